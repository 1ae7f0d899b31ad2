/* The result of a whole experiment, by map and overall.
 *
 * The two matches of a pair share their map and luck, so the pair is the unit of every interval. */
#ifndef TAI_CLI_AB_REPORT_H
#define TAI_CLI_AB_REPORT_H

#include "cli/ab/experiment.h"

/* The sum of a value over the pairs, and of its square. */
typedef struct ab_moments {
    double sum, squares;
} ab_moments;

/* From A's side. A zeroed tally is empty. */
typedef struct ab_tally {
    int pairs, wins, draws, losses;
    int red_wins;
    ab_moments share, margin;
    ab_result totals[AB_SIDES];
} ab_tally;

/* A mean and its 95% interval. */
typedef struct ab_estimate {
    double mean, low, high;
} ab_estimate;

/* A's share of the two matches, a draw counting half. */
double ab_share_of_pair(const ab_match pair[2]);

void ab_tally_add(ab_tally *tally, const ab_match pair[2]);

/* The share of matches won, a draw counting half. The tally must not be empty. */
ab_estimate ab_tally_share(const ab_tally *tally);

/* A's score minus B's in a match. The interval is infinite for fewer than three pairs. */
ab_estimate ab_tally_margin(const ab_tally *tally);

/* True if the share's interval leaves out one half. */
bool ab_tally_is_significant(const ab_tally *tally);

/* Whether the game kept a score of its own. */
bool ab_tally_has_game_score(const ab_tally *tally);

/* Each adds fields to an object. An infinite bound becomes null. */
void ab_estimate_add_to_json(cJSON *json, const char *key, const char *interval_key,
                             ab_estimate value);
void ab_tally_add_to_json(cJSON *json, const ab_tally *tally);

/* Was each pair the same match twice, to the millisecond of life? Matches in which nobody died say
 * nothing either way. */
bool ab_played_alike(const ab_record *record, ab_pairing pairing);

/* Prints a comparison as a table or JSON. Every match must have been played. */
cli_exit ab_report(const ab_record *record, bool as_json);

/* True if every value in A's roster is as in B's. */
bool ab_rosters_are_alike(const ab_record *record);

#endif
