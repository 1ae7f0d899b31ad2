/* The motion planner. A plan is the keys for about the next second, with the states to which they
 * lead. It is kept from call to call and improved by stochastic hill climbing. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_PLAN_H
#define TAI_HOSTS_TEEWORLDS_MOVE_PLAN_H

#include "hosts/teeworlds/move/terrain.h"

/* It may change at any call. A zeroed goal means: come to rest somewhere safe. */
typedef struct tw_goal {
    bool moving;
    tw_vec position;
    float radius;
    bool stay;       /* come to rest there; otherwise arrive at full speed */
    float speed;     /* as a share of running speed; at 1, as fast as hook and jumps allow */
    bool hop;        /* jump now, if it is safe */
    bool turns_back; /* it will leave the way it came, as from a flag stand */
    int effort;      /* ticks simulated for each one played; 0 for TW_PILOT_USUAL_EFFORT */
} tw_goal;

/* The latest that is known. Every body is as it was at the end of `tick`. */
typedef struct tw_scene {
    int tick;
    tw_body self;
    const tw_body *others; /* of both teams: the pilot goes round them */
    int other_count;
    const tw_body *hook_target; /* one of them to hook, where that is safe; or NULL */
    const tw_grenade *grenades; /* to keep away from */
    int grenade_count;
} tw_scene;

enum { TW_FORECAST_BODIES = 6, TW_FORECAST_TICKS = 12, TW_FORECAST_GRENADES = 4 };

typedef struct tw_threat {
    tw_grenade grenade;
    tw_burst burst;
} tw_threat;

/* Where the nearest other bodies and grenades will be in the ticks that a plan covers. Bodies that
 * stand still come first, and only they are expected to be there beyond TW_FORECAST_TICKS. */
typedef struct tw_forecast {
    tw_vec positions[TW_FORECAST_TICKS][TW_FORECAST_BODIES];
    int count, still_count;
    tw_threat threats[TW_FORECAST_GRENADES];
    int threat_count;
} tw_forecast;

/* Tick 0 of the forecast is `lead` ticks after the scene. */
void tw_forecast_make(tw_forecast *forecast, const tw_physics *physics, const tw_scene *scene,
                      int lead);

/* The problem that a plan must solve. */
typedef struct tw_problem {
    const tw_terrain *terrain;
    const tw_field *field; /* from at or near the goal; NULL to head straight for it */
    const tw_forecast *forecast;
    tw_goal goal;
    bool hook_busy; /* with an enemy, so the plan must do without it */
} tw_problem;

/* The length of the way from `point` to the goal: straight, once that is close and clear. */
static inline float tw_problem_distance(const tw_problem *problem, tw_vec point)
{
    const float straight = tw_distance(point, problem->goal.position);
    if (problem->field == NULL) {
        return straight;
    }
    const float by_field = tw_field_distance(problem->field, point);
    const bool close = straight < problem->goal.radius + 2 * TW_TILE_SIZE;
    return close && by_field < 1.6F * straight + TW_TILE_SIZE ? straight
                                                              : tai_max(by_field, straight);
}

enum { TW_PLAN_MAX_TICKS = 128 };

/* The state before one of a plan's ticks. */
typedef struct tw_plan_state {
    tw_body body;
    float cost;      /* so far */
    float remaining; /* the way left to the goal's edge, when last measured */
    bool arrived;    /* it has passed through a goal at which it need not stay */
} tw_plan_state;

typedef struct tw_plan {
    tw_controls controls[TW_PLAN_MAX_TICKS];
    tw_plan_state states[TW_PLAN_MAX_TICKS + 1];
    int length;
    float cost;
    bool safe;
    bool retreats; /* where its keys run out, it makes for safety instead of the goal */
} tw_plan;

/* Drops the keys of ticks that have passed. */
void tw_plan_advance(tw_plan *plan, int ticks);

/* Plays the plan's keys again from `start`, and makes up any more that it needs. */
void tw_plan_simulate(tw_plan *plan, const tw_problem *problem, const tw_body *start,
                      tai_random *random);

/* Tries changes to a simulated plan, until it has simulated about `effort` ticks. With `afresh`,
 * the first keeps nothing of it. */
void tw_plan_improve(tw_plan *plan, const tw_problem *problem, int effort, bool afresh,
                     tai_random *random);

/* True if a plan may end with the body so. */
bool tw_is_safe(const tw_terrain *terrain, const tw_body *body);

#endif
