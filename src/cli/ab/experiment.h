/* An experiment: each contender against each other, over pairs of matches. A comparison has two
 * contenders, and so one pairing. A league has more.
 *
 * The matches are numbered pairing by pairing: 0 against 1, 0 against 2, and so on. In a pairing
 * the earlier contender is A and the later is B. Every pairing plays the same maps and seeds.
 * Both matches of a pair have the same map and seed; A is red in the first and blue in the second.
 * Pairs take the maps in turn, and pair N has seed `seed` + N, counting from 0. */
#ifndef TAI_CLI_AB_EXPERIMENT_H
#define TAI_CLI_AB_EXPERIMENT_H

#include "cli/ab/host.h"
#include "cli/options.h"

enum { AB_A, AB_B, AB_MAX_MATCHES = 1000000, AB_MAX_CONTENDERS = 64 };

typedef enum ab_kind { AB_COMPARISON, AB_LEAGUE } ab_kind;

/* The subcommand: "ab" or "league". */
const char *ab_kind_name(ab_kind kind);

typedef struct ab_pairing {
    int contenders[AB_SIDES]; /* A, then B, which is the greater */
} ab_pairing;

typedef struct ab_match {
    bool played;
    ab_result results[AB_SIDES]; /* A's, then B's */
} ab_match;

/* What the report and the shards need. It owns all that it points to. */
typedef struct ab_record {
    cJSON *setup; /* all that decides the results */
    ab_kind kind;
    cli_list maps;
    int contender_count;
    int pairing_matches; /* in each pairing; even */
    int match_count;     /* in all */
    ab_match *matches;
    rig_warnings warnings;
} ab_record;

typedef struct ab_experiment {
    const ab_host *host;
    const char *mode;
    tai_roster *rosters[AB_MAX_CONTENDERS];
    int bots, seconds;
    uint64_t seed;
} ab_experiment;

/* The place in `maps` of the map that a match is played on. */
static inline int ab_map_of(const ab_record *record, int match)
{
    return match % record->pairing_matches / 2 % record->maps.count;
}

/* There may be more maps than pairs. */
static inline int ab_count_played_maps(const ab_record *record)
{
    const int pairs = record->pairing_matches / 2;
    return record->maps.count < pairs ? record->maps.count : pairs;
}

ab_pairing ab_pairing_of(const ab_record *record, int match);

/* The first of the pairing's matches. */
const ab_match *ab_matches_of(const ab_record *record, ab_pairing pairing);

/* "A" or "B" in a comparison, and in a league the roster's name as it was typed. */
const char *ab_contender_name(const ab_record *record, int contender);

/* A text in the setup, or "". */
const char *ab_setup_text(const ab_record *record, const char *key);

/* Takes over `setup`, and makes room for the matches that it describes. A league's is one that has
 * a list of `rosters`. Fails with TAI_ERR_INPUT or TAI_ERR_MEMORY. Free the record either way. */
tai_status ab_record_init(ab_record *record, cJSON *setup, tai_error *error);
void ab_record_free(ab_record *record);

/* Prints the warning and keeps it, unless the record has it already. */
void ab_record_warn(ab_record *record, const char *text);

enum { AB_MAX_MAPS = 100000 };

/* Loads the contenders, each a shipped roster or a file; in a comparison one name may serve for
 * both. Their bots will play either side, and the record gets a warning if `team` lines said
 * otherwise. The caller destroys the rosters, whatever fails. Fails with TAI_ERR_INPUT or
 * TAI_ERR_MEMORY. */
tai_status ab_contenders_load(const cli_list *names, tai_roster *rosters[AB_MAX_CONTENDERS],
                              ab_record *record, tai_error *error);

/* Covers every value in the roster, so that shards notice a file edited between them. */
uint64_t ab_contender_checksum(const tai_roster *roster);

/* A checksum of those maps that are files. The rest are part of the build. */
uint64_t ab_checksum_of_maps(const ab_record *record);

/* A checksum of this program, and the server, game and plug-in that it would run. */
uint64_t ab_checksum_of_build(const ab_host *host, const char *mode);

enum { AB_MAX_JOBS = 1024 };

/* Shard `index` of `count`, from 0, holds every `count`th match. */
typedef struct ab_shard {
    int index, count;
} ab_shard;

/* The cores that this process may use, which a batch system can limit. */
int ab_count_cores(void);

/* Plays the shard, with a progress bar if stderr is a terminal. Stops at the first failure, and
 * reports that of the earliest match. */
tai_status ab_run(const ab_experiment *experiment, ab_record *record, ab_shard shard, int jobs,
                  tai_error *error);

#endif
