#include "cli/replay/maps.h"

#include "base/text.h"
#include "cli/output.h"

#include <stdlib.h>
#include <string.h>

/* Destroys `past`, which may be NULL. False if memory is short. */
static bool finish_map(chronicle *past, const replay_listener *listener)
{
    if (past == NULL) {
        return true;
    }
    const story tale = story_of(past);
    cJSON *reports = story_reports(&tale);
    const bool whole = !past->starved && reports != NULL && !cli_json_ran_short() &&
                       listener->map(listener->user, &tale, reports);
    cJSON_Delete(reports);
    free(tale.deeds.items);
    chronicle_destroy(past);
    return whole;
}

tai_status replay_walk_maps(const char *records, const replay_listener *listener, tai_error *error)
{
    char host[TAI_TEXT_SIZE] = "";
    chronicle *past = NULL;
    bool whole = true;
    for (const char *line = records; *line != '\0' && whole;) {
        const size_t length = strcspn(line, "\n");
        cJSON *record = cJSON_ParseWithLength(line, length);
        const char *type = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(record, "type"));
        if (type == NULL) {
            whole = false;
        } else if (strcmp(type, "teamai-recording") == 0) {
            tai_text_copy(host, sizeof host,
                          cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(record, "host")));
        } else if (strcmp(type, "map") == 0) {
            if (past != NULL) {
                past->finished = true;
            }
            whole = finish_map(past, listener);
            past = chronicle_create(record, host);
            whole &= past != NULL;
        } else if (past != NULL) {
            chronicle_take(past, record);
        }
        if (whole && listener->line != NULL) {
            listener->line(listener->user, type, line, length);
        }
        cJSON_Delete(record);
        line += length + (line[length] == '\n');
    }
    whole &= finish_map(past, listener);
    return whole ? TAI_OK : tai_fail(error, TAI_ERR_MEMORY, "out of memory for the match report");
}
