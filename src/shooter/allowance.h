/* How much of each frame the survey may take: half of what the game leaves spare, within bounds. */
#ifndef TAI_SHOOTER_ALLOWANCE_H
#define TAI_SHOOTER_ALLOWANCE_H

#include <stdbool.h>
#include <stdint.h>

/* Zeroed, it is at the start of a map. Times are in microseconds. */
typedef struct tai_allowance {
    uint64_t played;  /* the sum of the frames */
    uint64_t left_at; /* the CPU time at which the survey last stopped; or 0 */
} tai_allowance;

/* `now` is the CPU time. The bound is higher in a map's first second, while players load it, if
 * the bots are `lost`: they know no way to their objectives yet. */
uint32_t tai_allowance_for(tai_allowance *allowance, uint32_t frame, uint64_t now, bool lost);

#endif
