/* An experiment: two contenders, A and B, over pairs of matches.
 *
 * Both matches of a pair have the same map and seed; A is red in the first and blue in the second.
 * Pairs take the maps in turn, and pair N has seed `seed` + N, counting from 0. */
#ifndef TAI_CLI_AB_EXPERIMENT_H
#define TAI_CLI_AB_EXPERIMENT_H

#include "cli/ab/host.h"
#include "cli/options.h"

enum { AB_A, AB_B, AB_MAX_MATCHES = 1000000 };

typedef struct ab_match {
    bool played;
    ab_result results[AB_SIDES]; /* A's, then B's */
} ab_match;

/* What the report and the shards need. It owns all that it points to. */
typedef struct ab_record {
    cJSON *setup; /* all that decides the results */
    cli_list maps;
    int match_count; /* even */
    ab_match *matches;
    rig_warnings warnings;
} ab_record;

typedef struct ab_experiment {
    const ab_host *host;
    const char *mode;
    tai_roster *rosters[AB_SIDES]; /* A's, then B's */
    int bots, seconds;
    uint64_t seed;
} ab_experiment;

/* The place in `maps` of the map that a match is played on. */
static inline int ab_map_of(const ab_record *record, int match)
{
    return match / 2 % record->maps.count;
}

/* There may be more maps than pairs. */
static inline int ab_count_played_maps(const ab_record *record)
{
    const int pairs = record->match_count / 2;
    return record->maps.count < pairs ? record->maps.count : pairs;
}

/* Takes over `setup`, and makes room for the matches that it describes. Fails with TAI_ERR_INPUT
 * or TAI_ERR_MEMORY. Free the record either way. */
tai_status ab_record_init(ab_record *record, cJSON *setup, tai_error *error);
void ab_record_free(ab_record *record);

/* Prints the warning and keeps it, unless the record has it already. */
void ab_record_warn(ab_record *record, const char *text);

/* Plays one match of the record. Threads may play different ones at once. `listener` hears its
 * warnings, which name a side where the match named a colour, and the map if it is at fault. */
tai_status ab_experiment_play(const ab_experiment *experiment, ab_record *record, int match,
                              rig_listener listener, tai_error *error);

#endif
