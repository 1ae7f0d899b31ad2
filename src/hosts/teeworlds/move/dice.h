/* Chances, drawn from a seeded generator. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_DICE_H
#define TAI_HOSTS_TEEWORLDS_MOVE_DICE_H

#include "teamai/teamai.h"

static inline bool tw_chance(tai_random *random, float probability)
{
    return tai_random_unit(random) < probability;
}

/* Both ends included. */
static inline int tw_roll(tai_random *random, int low, int high)
{
    return low + (int)tai_random_below(random, (uint32_t)(high - low + 1));
}

/* From -magnitude to magnitude. */
static inline float tw_wobble(tai_random *random, float magnitude)
{
    return (tai_random_unit(random) * 2 - 1) * magnitude;
}

#endif
