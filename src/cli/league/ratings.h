/* Ratings from a round robin, on Elo's scale: a lead of 400 is odds of 10 to 1. Their mean is 0. */
#ifndef TAI_CLI_LEAGUE_RATINGS_H
#define TAI_CLI_LEAGUE_RATINGS_H

#include "cli/ab/report.h"

/* With fewer pairs of matches than this in a pairing, intervals are infinite. */
enum { LEAGUE_LEAST_PAIRS = 10 };

/* Gives each contender a rating and its 95% interval. Every match must have been played. Returns
 * false if memory runs out. */
bool league_rate(const ab_record *record, ab_estimate ratings[AB_MAX_CONTENDERS]);

#endif
