/* A plan is the keys for about the next second, with the states to which they lead. It is kept from
 * call to call and improved by trial: change it somewhere, simulate, and keep what costs less.
 * Where that second ends over a pit, the plan goes on until the body is safe. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_PLAN_H
#define TAI_HOSTS_TEEWORLDS_MOVE_PLAN_H

#include "hosts/teeworlds/move/errand.h"

enum { TW_PLAN_MAX_TICKS = 128 };

/* How things stand before one of a plan's ticks. */
typedef struct tw_moment {
    tw_body body;
    float cost;      /* so far */
    float remaining; /* the way left to the goal's edge, when last measured */
    bool arrived;    /* it has passed through a goal at which it need not stay */
} tw_moment;

typedef struct tw_plan {
    tw_controls controls[TW_PLAN_MAX_TICKS];
    tw_moment moments[TW_PLAN_MAX_TICKS + 1];
    int length;
    float cost;
    bool safe;
    bool retreats; /* where its keys run out, it makes for safety instead of the goal */
} tw_plan;

/* Drops the keys of ticks that have passed. */
void tw_plan_advance(tw_plan *plan, int ticks);

/* Plays the plan's keys again from `start`, and makes up any more that it needs. */
void tw_plan_rehearse(tw_plan *plan, const tw_errand *errand, const tw_body *start,
                      tai_random *random);

/* Tries changes to a rehearsed plan, until it has simulated about `effort` ticks. With `afresh`,
 * the first keeps nothing of it. */
void tw_plan_improve(tw_plan *plan, const tw_errand *errand, int effort, bool afresh,
                     tai_random *random);

#endif
