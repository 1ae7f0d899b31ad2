/* The problem that a plan must solve. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_ERRAND_H
#define TAI_HOSTS_TEEWORLDS_MOVE_ERRAND_H

#include "hosts/teeworlds/move/forecast.h"
#include "hosts/teeworlds/move/survey.h"

typedef struct tw_errand {
    const tw_terrain *terrain;
    const tw_field *field; /* from at or near the goal; NULL to head straight for it */
    const tw_forecast *forecast;
    tw_goal goal;
    bool hook_busy; /* with a quarry, so the plan must do without it */
} tw_errand;

/* The length of the way from `point` to the goal: straight, once that is close and clear. */
static inline float tw_errand_distance(const tw_errand *errand, tw_vec point)
{
    const float straight = tw_distance(point, errand->goal.position);
    if (errand->field == NULL) {
        return straight;
    }
    const float by_field = tw_field_distance(errand->field, point);
    const bool close = straight < errand->goal.radius + 2 * TW_TILE_SIZE;
    return close && by_field < 1.6F * straight + TW_TILE_SIZE ? straight
                                                              : tw_max(by_field, straight);
}

/* The sideways speed that the goal allows, in units per tick. */
static inline float tw_errand_speed_limit(const tw_errand *errand)
{
    const float slowest = 0.2F;
    const float running = errand->terrain->physics.tuning.ground_speed;
    return errand->goal.speed < 1 ? tw_max(errand->goal.speed, slowest) * running : INFINITY;
}

#endif
