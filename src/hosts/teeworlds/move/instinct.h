/* Plausible keys for the next tick, chosen partly by chance: run the way the field leads, jump at
 * walls, throw the hook ahead. Most series of them are poor, and the planner keeps the best. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_INSTINCT_H
#define TAI_HOSTS_TEEWORLDS_MOVE_INSTINCT_H

#include "hosts/teeworlds/move/errand.h"

enum { TW_AIM_LENGTH = 256 };

typedef struct tw_instinct {
    tw_controls held;
    tw_vec heading;            /* a unit vector along the way */
    int patience;              /* ticks until it thinks again */
    int bolt_ticks;            /* for which it first runs from a grenade, whatever the goal */
    bool recalls;              /* it joins trails where it can */
    const tw_footprint *trail; /* the next to repeat, while `trail_ticks` is above 0 */
    int trail_ticks;
    bool calm; /* it walks, and jumps only where it must */
} tw_instinct;

/* Carries on from a body whose last keys were `held`. */
tw_instinct tw_instinct_start(const tw_errand *errand, const tw_body *body, tw_controls held,
                              tai_random *random);

tw_controls tw_instinct_next(tw_instinct *instinct, const tw_errand *errand, const tw_body *body,
                             tai_random *random);

/* Keys that forget the goal and make for the nearest place that is not over a pit. */
tw_controls tw_instinct_retreat(const tw_terrain *terrain, const tw_body *body);

#endif
