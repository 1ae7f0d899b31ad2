#include "cli/ab/experiment.h"

#include "cli/ab/map_list.h"

#include <stdlib.h>

tai_status ab_record_init(ab_record *record, cJSON *setup, tai_error *error)
{
    *record = (ab_record){.setup = setup};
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

tai_status ab_experiment_play(const ab_experiment *experiment, ab_record *record, int match,
                              tai_error *error)
{
    const int red = match % 2 == 0 ? AB_A : AB_B;
    const int blue = match % 2 == 0 ? AB_B : AB_A;
    const ab_fixture fixture = {
        .mode = experiment->mode,
        .map = record->maps.items[ab_map_of(record, match)],
        .rosters = {experiment->rosters[red], experiment->rosters[blue]},
        .bots = experiment->bots,
        .seconds = experiment->seconds,
        .seed = experiment->seed + (uint64_t)(match / 2),
    };
    ab_result by_team[AB_SIDES] = {0};
    const tai_status status = experiment->host->play(&fixture, by_team, error);
    record->matches[match].played = status == TAI_OK;
    record->matches[match].results[red] = by_team[TAI_TEAM_RED];
    record->matches[match].results[blue] = by_team[TAI_TEAM_BLUE];
    return status;
}
