/* Where a bot looks, and whether it pulls the trigger. */
#ifndef TAI_BOT_AIM_H
#define TAI_BOT_AIM_H

#include "bot/scene.h"

struct tai_bot;

typedef struct tai_aim {
    tai_vec3 direction;
    /* The error drifts toward a goal that is redrawn now and then, as a hand does. Each runs from
     * -1 to 1: x across, y up. */
    tai_vec3 error;
    tai_vec3 error_goal;
    tai_time error_until;
    float glance; /* radians off the watched direction, at rest */
    tai_time glance_until;
} tai_aim;

/* The direction in which a shot from the weapon in hand would hit, with no error. */
tai_vec3 tai_aim_true(const struct tai_bot *bot, const tai_player *target);

/* Turns the view, and sets the intent's aim, fire and target. Call it after steering. */
void tai_aim_update(struct tai_bot *bot, tai_time elapsed_ms);

#endif
