#include "cli/replay/reader.h"

#include "cli/output.h"
#include "cli/replay/schema.h"
#include "common/files.h"
#include "common/recorder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_LINE_BYTES = 16 << 20 };

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

typedef struct reading {
    const char *path;
    size_t line; /* from 1 */
    char *kept;  /* the end of the sound lines, which move up over the rest */
    bool begun, has_map, ended;
    size_t damaged;
    char first_damage[TAI_TEXT_SIZE];
} reading;

static bool is_type(const cJSON *record, const char *type)
{
    const char *own = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(record, "type"));
    return own != NULL && strcmp(own, type) == 0;
}

static tai_status refuse_stranger(const reading *file, tai_error *error)
{
    return tai_fail(
        error, TAI_ERR_INPUT,
        "%s is not a recording: it should be UTF-8, a record on each line, starting with "
        "{\"type\":\"teamai-recording\", as --record writes it",
        file->path);
}

static tai_status check_header(reading *file, const cJSON *record, tai_error *error)
{
    if (!is_type(record, "teamai-recording")) {
        return file->begun ? TAI_OK : refuse_stranger(file, error);
    }
    file->begun = true;
    const double version =
        cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(record, "version"));
    if (version > RECORDING_VERSION) {
        return tai_fail(error, TAI_ERR_INPUT,
                        "%s is a version %g recording, and this teamai reads up to version %d: "
                        "open it with a newer teamai",
                        file->path, version, RECORDING_VERSION);
    }
    return TAI_OK;
}

static void note_damage(reading *file, const char *field)
{
    if (file->damaged++ == 0) {
        (void)snprintf(file->first_damage, sizeof file->first_damage,
                       field != NULL ? "line %zu: \"%s\" is missing or malformed"
                                     : "line %zu is not JSON%s",
                       file->line, field != NULL ? field : "");
    }
}

/* `line` ends with a NUL in place of its newline, unless it is `unfinished`. */
static tai_status take_line(reading *file, const char *line, bool unfinished, tai_error *error)
{
    cJSON *record = cJSON_ParseWithOpts(line, NULL, true);
    if (record == NULL && cli_json_ran_short()) {
        return tai_fail(error, TAI_ERR_MEMORY, "%s:%zu: out of memory", file->path, file->line);
    }
    const tai_status status = check_header(file, record, error);
    const char *faulty = record != NULL ? replay_faulty_field(record) : NULL;
    if (record != NULL && faulty == NULL) {
        file->has_map |= is_type(record, "map");
        file->ended = is_type(record, "end");
        const size_t length = strlen(line);
        memmove(file->kept, line, length);
        file->kept += length;
        *file->kept++ = '\n';
    } else if (!unfinished) {
        note_damage(file, faulty);
    }
    cJSON_Delete(record);
    return status;
}

static tai_status take_lines(reading *file, char *at, char *end, tai_error *error)
{
    tai_status status = TAI_OK;
    for (; at < end && status == TAI_OK; file->line++) {
        char *newline = memchr(at, '\n', (size_t)(end - at));
        char *line_end = newline != NULL ? newline : end;
        *line_end = '\0';
        if (line_end - at > MAX_LINE_BYTES) {
            return !file->begun
                       ? refuse_stranger(file, error)
                       : tai_fail(error, TAI_ERR_INPUT, "%s:%zu: longer than the limit of %d bytes",
                                  file->path, file->line, MAX_LINE_BYTES);
        }
        at += strspn(at, " \t\r");
        if (at < line_end) {
            status = take_line(file, at, newline == NULL, error);
        }
        at = line_end + 1;
    }
    return status;
}

static tai_status conclude(const reading *file, tai_error *error)
{
    if (!file->begun) {
        return refuse_stranger(file, error);
    }
    if (file->damaged > 0) {
        cli_note("%s: left out %zu damaged line%s; %s", file->path, file->damaged,
                 file->damaged == 1 ? "" : "s", file->first_damage);
    }
    if (!file->has_map) {
        return tai_fail(error, TAI_ERR_INPUT, "%s has nothing to show: it ends before any map",
                        file->path);
    }
    if (!file->ended) {
        cli_note("%s was cut short or is still being written; the page shows what there is",
                 file->path);
    }
    return TAI_OK;
}

tai_status replay_read(const char *path, char **records, tai_error *error)
{
    size_t length = 0;
    tai_status status = read_file(path, RECORDING_MAX_BYTES, records, &length, error);
    if (status != TAI_OK) {
        return status;
    }
    char *text = *records;
    const size_t mark =
        strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0 ? strlen(BYTE_ORDER_MARK) : 0;
    reading file = {.path = path, .line = 1, .kept = text};
    status = take_lines(&file, text + mark, text + length, error);
    if (status == TAI_OK) {
        status = conclude(&file, error);
    }
    if (status == TAI_OK) {
        file.kept[-1] = '\0';
    } else {
        free(text);
        *records = NULL;
    }
    return status;
}
