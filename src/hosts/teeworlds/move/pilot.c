#include "hosts/teeworlds/move/pilot.h"

#include <stdlib.h>

#include "hosts/teeworlds/move/cost.h"
#include "hosts/teeworlds/move/detour.h"

enum {
    HISTORY_TICKS = 64,
    EFFORT_PER_TICK = 250, /* simulated ticks for each real one */
    URGENT_EFFORT_FACTOR = 4,
    STALL_TICKS = 60,
    SETTLING_TICKS = 8, /* a goal that has moved within this time is on the move */
    ABSENCE_TICKS = 20  /* a longer gap between calls is taken for a death */
};

_Static_assert(HISTORY_TICKS > TW_PILOT_MAX_LEAD + TW_PILOT_MAX_STEPS, "history is too short");

static const float least_progress = TW_TILE_SIZE;
static const float first_detour_gain = 3 * TW_TILE_SIZE;
static const float new_goal_distance = 6 * TW_TILE_SIZE;
static const float goal_drift_share = 0.15F; /* of the way, before the field is made again */
static const float smallest_radius = 4;
static const float passing_radius = TW_BODY_SIZE; /* near enough to touch a flag or a pickup */

/* Progress is summed, so that it means the same when a moving goal gets a new field. */
typedef struct progress {
    float last_distance;
    float gained; /* since the last time that it was enough */
    int stalled_ticks;
} progress;

struct tw_pilot {
    const tw_terrain *terrain;
    tai_random random;
    tw_controls history[HISTORY_TICKS]; /* by tick */
    int64_t plan_tick;                  /* the first tick of the last call */
    int64_t next_tick;                  /* the first that has no controls yet */
    tw_plan plan;
    tw_forecast forecast;
    tw_field field;
    bool has_field;
    tw_vec last_goal;
    int settled_ticks; /* since the goal last moved */
    bool urgent;       /* the plan was made for something else */
    progress progress;
    tw_detour detour;
    bool on_detour;
    float detour_gain; /* the progress that ends a detour; it doubles with each for one goal */
    int last_stand;
    int airborne_ticks; /* since it was there */
};

tw_pilot *tw_pilot_create(const tw_terrain *terrain, uint64_t seed)
{
    tw_pilot *pilot = calloc(1, sizeof *pilot);
    if (pilot == NULL) {
        return NULL;
    }
    pilot->terrain = terrain;
    pilot->random.state = seed;
    pilot->last_stand = TW_NO_STAND;
    if (!tw_field_init(&pilot->field, terrain) ||
        !tw_detour_init(&pilot->detour, &terrain->stands)) {
        tw_pilot_destroy(pilot);
        return NULL;
    }
    return pilot;
}

void tw_pilot_destroy(tw_pilot *pilot)
{
    if (pilot != NULL) {
        tw_field_free(&pilot->field);
        tw_detour_free(&pilot->detour);
        free(pilot);
    }
}

static tw_controls *controls_at(tw_pilot *pilot, int64_t tick)
{
    return &pilot->history[(uint64_t)tick % HISTORY_TICKS];
}

static void start_afresh(tw_pilot *pilot)
{
    pilot->progress = (progress){.last_distance = pilot->progress.last_distance};
    pilot->on_detour = false;
}

/* Brings the history and the plan up to `first_tick`, and returns the ticks since the last call. */
static int catch_up(tw_pilot *pilot, int64_t first_tick)
{
    const int64_t elapsed = first_tick - pilot->plan_tick;
    const bool absent = elapsed < 0 || elapsed > ABSENCE_TICKS;
    const tw_controls repeated = *controls_at(pilot, pilot->next_tick - 1);
    for (int back = 1; back <= HISTORY_TICKS; back++) {
        const int64_t tick = first_tick - back;
        if (absent || tick >= pilot->next_tick) {
            *controls_at(pilot, tick) = absent ? (tw_controls){0} : repeated;
        }
    }
    pilot->plan_tick = first_tick;
    if (absent) {
        pilot->plan.length = 0;
        pilot->has_field = false;
        pilot->last_stand = TW_NO_STAND;
        return 0;
    }
    tw_plan_advance(&pilot->plan, (int)elapsed);
    return (int)elapsed;
}

/* The body as it will be when the new controls begin to act. */
static tw_body predict(tw_pilot *pilot, const tw_scene *scene, int lead)
{
    const tw_physics *physics = &pilot->terrain->physics;
    tw_body body = scene->self;
    for (int i = 0; i < lead; i++) {
        tw_body_step(&body, physics, *controls_at(pilot, pilot->plan_tick - lead + i),
                     tw_forecast_at(&pilot->forecast, 0));
    }
    return body;
}

static bool can_let_go(const tw_terrain *terrain, tw_body body)
{
    for (int tick = 0; tick < TW_PLAN_MAX_TICKS; tick++) {
        if (tw_body_grounded(&body, terrain->physics.map) && tw_length(body.velocity) < 1) {
            return true;
        }
        tw_body_step(&body, &terrain->physics, (tw_controls){0}, (tw_crowd){NULL, 0});
        if (tw_body_lost(&body, terrain->physics.map)) {
            return false;
        }
    }
    return tw_is_safe(terrain, &body);
}

/* Somewhere to get back to for a body that is in danger and has no goal. */
static tw_goal refuge(const tw_pilot *pilot, const tw_body *body)
{
    const tw_vec position = pilot->last_stand != TW_NO_STAND
                                ? pilot->terrain->stands.stands[pilot->last_stand].position
                                : body->position;
    return (tw_goal){true, position, TW_TILE_SIZE, true, 1, false};
}

/* Makes the field lead to the goal. False while it does not reach the body. */
static bool aim_field(tw_pilot *pilot, tw_vec goal, tw_vec position)
{
    tw_field *field = &pilot->field;
    const float drift = tw_distance(goal, field->goal);
    const float allowed =
        tw_max(tw_distance(goal, position) * goal_drift_share, TW_TILE_SIZE / 2.0F);
    const bool stale = !pilot->has_field || drift > allowed;
    if (stale) {
        if (!pilot->has_field || drift > new_goal_distance) {
            start_afresh(pilot);
            pilot->urgent = true;
            pilot->detour_gain = 0;
        }
        tw_field_restart(field, goal);
        tw_detour_forget_route(&pilot->detour);
        pilot->has_field = true;
    }
    const bool covered = tw_field_cover(field, position);
    if (stale || !covered) {
        pilot->progress.last_distance = tw_field_distance(field, position);
    }
    return covered;
}

/* Starts a detour when the body has stopped getting nearer, and ends it once it is past that. */
static void watch_progress(tw_pilot *pilot, const tw_errand *errand, const tw_body *body,
                           int elapsed)
{
    progress *made = &pilot->progress;
    const float distance = tw_field_distance(&pilot->field, body->position);
    made->gained += made->last_distance - distance;
    made->last_distance = distance;
    made->stalled_ticks += elapsed;
    const bool on_stand = tw_stand_under(&pilot->terrain->stands, body) != TW_NO_STAND;
    const bool advanced = pilot->on_detour ? on_stand && made->gained > pilot->detour_gain
                                           : made->gained > least_progress;
    if (advanced || tw_errand_distance(errand, body->position) <= errand->goal.radius) {
        start_afresh(pilot);
    }
    if (!pilot->on_detour && made->stalled_ticks > (on_stand ? STALL_TICKS : 2 * STALL_TICKS)) {
        pilot->on_detour = true;
        pilot->detour_gain = 2 * pilot->detour_gain + first_detour_gain;
        tw_detour_begin(&pilot->detour, pilot->last_stand);
    }
}

static bool is_resting_at_goal(const tw_errand *errand, const tw_body *body)
{
    return !errand->goal.hop && tw_length(body->velocity) < 1 &&
           tw_body_grounded(body, errand->terrain->physics.map) &&
           tw_errand_distance(errand, body->position) <= errand->goal.radius;
}

/* Keys for the coming ticks. Those past `count` are all up. */
typedef struct script {
    const tw_controls *controls;
    int count;
} script;

static script hands_off(tw_pilot *pilot)
{
    pilot->plan.length = 0;
    return (script){NULL, 0};
}

static script search(tw_pilot *pilot, const tw_errand *errand, const tw_body *body, int ticks)
{
    if (is_resting_at_goal(errand, body)) {
        return hands_off(pilot);
    }
    tw_plan *plan = &pilot->plan;
    const bool urgent = pilot->urgent || plan->length == 0;
    pilot->urgent = false;
    tw_plan_rehearse(plan, errand, body, &pilot->random);
    tw_plan_improve(plan, errand, EFFORT_PER_TICK * ticks, &pilot->random);
    if (urgent || !plan->safe) {
        tw_plan_improve(plan, errand, URGENT_EFFORT_FACTOR * EFFORT_PER_TICK * ticks,
                        &pilot->random);
    }
    return (script){plan->controls, plan->length};
}

static script decide(tw_pilot *pilot, tw_goal goal, const tw_body *body, int elapsed, int ticks)
{
    const tw_terrain *terrain = pilot->terrain;
    if (!goal.moving) {
        start_afresh(pilot);
        if (!goal.hop && can_let_go(terrain, *body)) {
            return hands_off(pilot);
        }
        const bool hop = goal.hop;
        goal = refuge(pilot, body);
        goal.hop = hop;
    }
    goal.position = tw_limit(goal.position, TW_MAX_COORDINATE);
    pilot->settled_ticks = tw_distance(goal.position, pilot->last_goal) > 1
                               ? 0
                               : tw_clamp(pilot->settled_ticks + elapsed, 0, SETTLING_TICKS);
    pilot->last_goal = goal.position;
    goal.stay =
        goal.stay && (pilot->settled_ticks == SETTLING_TICKS ||
                      tw_distance(goal.position, body->position) < goal.radius + 2 * TW_TILE_SIZE);
    goal.radius = tw_max(goal.radius, goal.stay ? smallest_radius : passing_radius);
    tw_errand errand = {terrain, &pilot->field, &pilot->forecast, goal};
    if (!aim_field(pilot, goal.position, body->position)) {
        errand.field = NULL;
        return search(pilot, &errand, body, ticks);
    }
    watch_progress(pilot, &errand, body, elapsed);
    tw_detour *detour = &pilot->detour;
    switch (pilot->on_detour ? tw_detour_advise(detour, &pilot->field, body, elapsed)
                             : TW_ADVICE_NONE) {
    case TW_ADVICE_LEAP:
        pilot->plan.length = 0;
        return (script){detour->controls + detour->leap_tick,
                        detour->leap_length - detour->leap_tick};
    case TW_ADVICE_WALK:
        if (pilot->airborne_ticks > STALL_TICKS && can_let_go(terrain, *body)) {
            return hands_off(pilot);
        }
        errand.field = NULL;
        errand.goal = (tw_goal){true,
                                terrain->stands.stands[detour->take_off].position,
                                TW_TAKE_OFF_TOLERANCE,
                                true,
                                goal.speed,
                                false};
        break;
    case TW_ADVICE_NONE:
        if (pilot->on_detour) {
            start_afresh(pilot);
        }
        break;
    }
    return search(pilot, &errand, body, ticks);
}

void tw_pilot_steer(tw_pilot *pilot, const tw_scene *scene, const tw_goal *goal, int first_tick,
                    tw_step *steps, int count)
{
    const tw_terrain *terrain = pilot->terrain;
    const int elapsed = catch_up(pilot, first_tick);
    const int lead =
        (int)tw_max(0, tw_min((float)(pilot->plan_tick - scene->tick - 1), TW_PILOT_MAX_LEAD));
    tw_forecast_make(&pilot->forecast, &terrain->physics, scene, lead);
    tw_body body = predict(pilot, scene, lead);
    const int stand = tw_stand_under(&terrain->stands, &body);
    pilot->airborne_ticks += elapsed;
    if (stand != TW_NO_STAND) {
        pilot->last_stand = stand;
        pilot->airborne_ticks = 0;
    }
    const script keys = decide(pilot, *goal, &body, elapsed, count);
    for (int i = 0; i < count; i++) {
        const tw_controls controls = i < keys.count ? keys.controls[i] : (tw_controls){0};
        steps[i] = (tw_step){controls, controls.hook && body.hook == TW_HOOK_IDLE};
        *controls_at(pilot, pilot->plan_tick + i) = controls;
        tw_body_step(&body, &terrain->physics, controls, tw_forecast_at(&pilot->forecast, i));
    }
    pilot->next_tick = pilot->plan_tick + count;
}
