#include "cli/ab/experiment.h"

#include "cli/ab/map_list.h"
#include "cli/output.h"

#include <stdlib.h>
#include <string.h>

tai_status ab_record_init(ab_record *record, cJSON *setup, tai_error *error)
{
    *record = (ab_record){.setup = setup};
    if (!setup || cli_json_ran_short()) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory for the experiment");
    }
    const char *maps = cJSON_GetStringValue(cJSON_GetObjectItem(setup, "maps"));
    const double matches = cJSON_GetNumberValue(cJSON_GetObjectItem(setup, "matches"));
    if (!maps || !(matches >= 2 && matches <= AB_MAX_MATCHES) || (int)matches % 2 != 0) {
        return tai_fail(error, TAI_ERR_INPUT,
                        "an experiment needs maps and an even number of matches, since each seed "
                        "is played from both sides");
    }
    record->match_count = (int)matches;
    record->matches = calloc((size_t)record->match_count, sizeof *record->matches);
    if (!record->matches) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory for the results");
    }
    return ab_map_list_read(maps, &record->maps, error);
}

void ab_record_free(ab_record *record)
{
    cJSON_Delete(record->setup);
    cli_list_free(&record->maps);
    free(record->matches);
}

void ab_record_warn(ab_record *record, const char *text)
{
    const char *kept = rig_warnings_add(&record->warnings, text);
    if (kept) {
        cli_note("warning: %s", kept);
    }
}

typedef struct match_in_play {
    const char *map;
    int red; /* the side */
    rig_listener listener;
} match_in_play;

static void reword(void *user, const char *text)
{
    static const char *const OWNERS[AB_SIDES] = {"the red team's", "the blue team's"};
    const match_in_play *match = user;
    const bool of_map = rig_warning_is_of_map(text);
    char line[TAI_MESSAGE_SIZE];
    (void)snprintf(line, sizeof line, "%s%s%s", of_map ? match->map : "", of_map ? ": " : "", text);
    for (int team = 0; team < AB_SIDES; team++) {
        const size_t length = strlen(OWNERS[team]);
        if (strncmp(text, OWNERS[team], length) == 0) {
            (void)snprintf(line, sizeof line, "%c's%s", 'A' + (match->red + team) % AB_SIDES,
                           text + length);
        }
    }
    match->listener.warn(match->listener.user, line);
}

tai_status ab_experiment_play(const ab_experiment *experiment, ab_record *record, int match,
                              rig_listener listener, tai_error *error)
{
    const int red = match % 2 == 0 ? AB_A : AB_B;
    const int blue = match % 2 == 0 ? AB_B : AB_A;
    match_in_play playing = {record->maps.items[ab_map_of(record, match)], red, listener};
    const ab_fixture fixture = {
        .mode = experiment->mode,
        .map = playing.map,
        .rosters = {experiment->rosters[red], experiment->rosters[blue]},
        .bots = experiment->bots,
        .seconds = experiment->seconds,
        .seed = experiment->seed + (uint64_t)(match / 2),
        .listener = {reword, &playing},
    };
    ab_result by_team[AB_SIDES] = {0};
    const tai_status status = experiment->host->play(&fixture, by_team, error);
    record->matches[match].played = status == TAI_OK;
    record->matches[match].results[red] = by_team[TAI_TEAM_RED];
    record->matches[match].results[blue] = by_team[TAI_TEAM_BLUE];
    return status;
}
