/* Sums pairs of matches, and says how far the sums can be trusted.
 *
 * The two matches of a pair share their map and luck, so the pair is the unit of every interval. */
#ifndef TAI_CLI_AB_TALLY_H
#define TAI_CLI_AB_TALLY_H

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

void ab_tally_add(ab_tally *tally, const ab_match pair[2]);

/* The share of matches won, a draw counting half. The tally must not be empty. */
ab_estimate ab_tally_share(const ab_tally *tally);

/* A's score minus B's in a match. The interval is infinite for fewer than three pairs. */
ab_estimate ab_tally_margin(const ab_tally *tally);

/* True if the share's interval leaves out one half. */
bool ab_tally_is_significant(const ab_tally *tally);

#endif
