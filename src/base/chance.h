/* Random choices. C leaves the order of operands open, so draw at most once per expression. */
#ifndef TAI_BASE_CHANCE_H
#define TAI_BASE_CHANCE_H

#include "teamai/maths.h"

#include <stdbool.h>

static inline bool tai_chance(tai_random *random, float probability)
{
    return tai_random_unit(random) < probability;
}

static inline float tai_random_between(tai_random *random, float low, float high)
{
    return low + (high - low) * tai_random_unit(random);
}

/* Picks from a stream of candidates in proportion to their weights. `total` starts at 0; the
 * last candidate for which this returns true is the pick. */
static inline bool tai_random_displaces(tai_random *random, float weight, float *total)
{
    *total += weight;
    return tai_random_unit(random) * *total < weight;
}

#endif
