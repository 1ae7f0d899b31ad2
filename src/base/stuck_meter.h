/* Measures stuck time from a body's real positions, apart from what its bot believes.
 *
 * A bot is stuck through any spell of 2 s or more in which it means to move and stays within
 * one body width of the same spot. The whole spell counts. */
#ifndef TAI_BASE_STUCK_METER_H
#define TAI_BASE_STUCK_METER_H

#include "teamai/maths.h"
#include "teamai/types.h"

typedef struct tai_stuck_meter {
    uint64_t alive_ms;
    uint64_t stuck_ms;
    tai_vec3 spot;
    uint32_t spell_ms;
} tai_stuck_meter;

/* Call once per frame while the bot is alive. A zeroed meter is ready for use. */
void tai_stuck_meter_update(tai_stuck_meter *meter, tai_vec3 position, bool means_to_move,
                            float body_width, uint32_t elapsed_ms);

/* A bot paces through any spell of 6 s or more in which it means to go somewhere, and stays within
 * four body widths of the same spot. Call it as the one above, on a meter of its own. */
void tai_pace_meter_update(tai_stuck_meter *meter, tai_vec3 position, bool means_to_go,
                           float body_width, uint32_t elapsed_ms);

#endif
