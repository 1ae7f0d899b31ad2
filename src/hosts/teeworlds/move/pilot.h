/* Works one bot's movement keys so as to bring it to a goal. This is the folder's entry point. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_PILOT_H
#define TAI_HOSTS_TEEWORLDS_MOVE_PILOT_H

#include "hosts/teeworlds/move/plan.h"

enum {
    TW_PILOT_MAX_LEAD = 32, /* ticks by which controls may run ahead of the body's known state */
    TW_PILOT_USUAL_EFFORT = 30,
    TW_PILOT_MAX_STEPS = 8 /* ticks of controls from one call */
};

typedef struct tw_step {
    tw_controls controls;
    bool needs_aim; /* the hook is launched: use this aim. In other ticks the aim is free */
} tw_step;

typedef struct tw_pilot tw_pilot;

/* Borrows a terrain, which must be charted before the first tw_pilot_steer. NULL if out
 * of memory. */
tw_pilot *tw_pilot_create(tw_terrain *terrain, uint64_t seed);

/* NULL is allowed. */
void tw_pilot_destroy(tw_pilot *pilot);

/* Advances a body from the end of `tick` to the end of `until`, by the steps given for them. */
void tw_pilot_foresee(const tw_pilot *pilot, tw_body *body, int tick, int until);

/* Writes the steps for `count` ticks from `first_tick`, which is later than the scene's tick.
 * The pilot takes it that its earlier steps fill the ticks between, and that the last of them is
 * repeated through any gap. Deaths and respawns need no notice. The work done is in proportion
 * to `count`. Never allocates. */
void tw_pilot_steer(tw_pilot *pilot, const tw_scene *scene, const tw_goal *goal, int first_tick,
                    tw_step *steps, int count);

/* True once each time that the pilot has tried for long, and finds no way to its goal. It goes on
 * trying for as long as it is given that goal. */
bool tw_pilot_gives_up(tw_pilot *pilot);

#endif
