#include "hosts/teeworlds/move/pilot.h"

#include <stdlib.h>

#include "hosts/teeworlds/move/bearing.h"
#include "hosts/teeworlds/move/cost.h"
#include "hosts/teeworlds/move/grapple.h"
#include "hosts/teeworlds/move/keylog.h"

enum {
    RESCUE_EFFORT = 300,
    RESCUE_ROUNDS = 8,
    THINK_TICKS = 6,   /* between thoughts, while all goes to plan */
    URGENT_TICKS = 16, /* a new plan gets the effort of this many */
    JOLT_TICKS = 4
};

_Static_assert(TW_KEYLOG_TICKS > TW_PILOT_MAX_LEAD + TW_PILOT_MAX_STEPS, "the log is too short");

static const float perched_speed = 3;

struct tw_pilot {
    tw_terrain *terrain;
    tai_random random;
    tw_keylog log;
    tw_plan plan;
    bool on_plan;   /* the last thought gave a safe plan */
    int played;     /* ticks since that thought */
    bool grappling; /* the hook is kept for a quarry */
    tw_tracks tracks;
    tw_body expected; /* after the last keys given */
    tw_forecast forecast;
    tw_bearing bearing;
    int last_stand;
    int airborne_ticks; /* since it was there */
};

tw_pilot *tw_pilot_create(tw_terrain *terrain, uint64_t seed)
{
    tw_pilot *pilot = calloc(1, sizeof *pilot);
    if (pilot == NULL) {
        return NULL;
    }
    pilot->terrain = pilot->bearing.terrain = terrain;
    pilot->random.state = seed;
    pilot->last_stand = TW_NO_STAND;
    if (!tw_detour_init(&pilot->bearing.detour, &terrain->stands)) {
        tw_pilot_destroy(pilot);
        return NULL;
    }
    return pilot;
}

void tw_pilot_destroy(tw_pilot *pilot)
{
    if (pilot != NULL) {
        tw_detour_free(&pilot->bearing.detour);
        free(pilot);
    }
}

static void catch_up(tw_pilot *pilot, int first_tick)
{
    const int elapsed = tw_keylog_resume(&pilot->log, first_tick);
    if (elapsed == TW_KEYLOG_ABSENT) {
        pilot->plan.length = 0;
        pilot->on_plan = false;
        pilot->played = 0;
        pilot->bearing.field = NULL;
        pilot->last_stand = TW_NO_STAND;
    } else {
        pilot->played += elapsed;
    }
}

/* Between thoughts only the quarry counts, since the keys depend on whether the hook has it. */
static tw_crowd crowd_of(const tw_scene *scene)
{
    return scene->quarry != NULL ? (tw_crowd){&scene->quarry->position, 1} : (tw_crowd){NULL, 0};
}

/* The body as it will be when the new controls begin to act. */
static tw_body predict(tw_pilot *pilot, const tw_scene *scene, int lead)
{
    const tw_physics *physics = &pilot->terrain->physics;
    tw_body body = scene->self;
    for (int i = 0; i < lead; i++) {
        tw_body_step(&body, physics, tw_keylog_at(&pilot->log, pilot->log.next_tick - lead + i),
                     crowd_of(scene));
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
    return (tw_goal){
        .moving = true, .position = position, .radius = TW_TILE_SIZE, .stay = true, .speed = 1};
}

static bool is_resting_at_goal(const tw_errand *errand, const tw_body *body)
{
    return !errand->goal.hop && errand->forecast->threat_count == 0 &&
           tw_length(body->velocity) < 1 && tw_body_grounded(body, errand->terrain->physics.map) &&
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

/* Letting go is not enough for a body that stands on another's head. It tries each side in turn. */
static script come_down(tw_pilot *pilot, const tw_body *body)
{
    static const tw_controls sidesteps[] = {{.direction = -1}, {.direction = 1}};
    const tw_controls *keys = &sidesteps[pilot->airborne_ticks / TW_STALL_TICKS % 2];
    const tw_vec beside = {body->position.x + (float)(keys->direction * 2 * TW_TILE_SIZE),
                           body->position.y};
    const script none = hands_off(pilot);
    const bool perched = pilot->forecast.count > 0 && fabsf(body->velocity.y) < perched_speed;
    return perched && !tw_air_at(pilot->terrain, beside).over_death ? (script){keys, 1} : none;
}

static bool same_state(const tw_body *a, const tw_body *b)
{
    return a->hook == b->hook && tw_distance(a->position, b->position) < 2 &&
           tw_distance(a->velocity, b->velocity) < 0.5F;
}

static script search(tw_pilot *pilot, const tw_errand *errand, const tw_body *body, int elapsed)
{
    if (is_resting_at_goal(errand, body)) {
        return hands_off(pilot);
    }
    tw_plan *plan = &pilot->plan;
    const int effort = errand->goal.effort > 0 ? errand->goal.effort : TW_PILOT_USUAL_EFFORT;
    const bool urgent = pilot->bearing.urgent || plan->length == 0;
    tw_plan_rehearse(plan, errand, body, &pilot->random);
    tw_plan_improve(plan, errand, effort * (urgent ? URGENT_TICKS : elapsed),
                    urgent || pilot->bearing.goal_moved, &pilot->random);
    for (int round = 0; round < RESCUE_ROUNDS && !plan->safe; round++) {
        tw_plan_improve(plan, errand, RESCUE_EFFORT, false, &pilot->random);
    }
    pilot->bearing.urgent = false;
    pilot->on_plan = plan->safe;
    return (script){plan->controls, plan->length};
}

static script decide(tw_pilot *pilot, tw_goal goal, const tw_body *body, int elapsed)
{
    const tw_terrain *terrain = pilot->terrain;
    tw_bearing *bearing = &pilot->bearing;
    if (!goal.moving) {
        tw_bearing_start_afresh(bearing);
        if (!goal.hop && pilot->forecast.threat_count == 0 && can_let_go(terrain, *body)) {
            return hands_off(pilot);
        }
        const bool hop = goal.hop;
        goal = refuge(pilot, body);
        goal.hop = hop;
    }
    const tw_field *field = tw_bearing_take(bearing, &goal, body->position, elapsed);
    tw_errand errand = {terrain, field, &pilot->forecast, goal, pilot->grappling};
    if (field == NULL) {
        return search(pilot, &errand, body, elapsed);
    }
    tw_bearing_watch(bearing, &errand, body, pilot->last_stand, elapsed);
    tw_detour *detour = &pilot->bearing.detour;
    switch (pilot->bearing.on_detour ? tw_detour_advise(detour, field, body, elapsed)
                                     : TW_ADVICE_NONE) {
    case TW_ADVICE_LEAP:
        pilot->plan.length = 0;
        return (script){detour->controls + detour->leap_tick,
                        detour->leap_length - detour->leap_tick};
    case TW_ADVICE_WALK:
        if (pilot->airborne_ticks > TW_STALL_TICKS && can_let_go(terrain, *body)) {
            return come_down(pilot, body);
        }
        errand.field = NULL;
        errand.goal = (tw_goal){.moving = true,
                                .position = terrain->stands.stands[detour->take_off].position,
                                .radius = TW_TAKE_OFF_TOLERANCE,
                                .stay = true,
                                .speed = goal.speed};
        break;
    case TW_ADVICE_NONE:
        if (pilot->bearing.on_detour) {
            tw_bearing_start_afresh(bearing);
        }
        break;
    }
    return search(pilot, &errand, body, elapsed);
}

/* While all goes to plan, the pilot thinks only now and then. A jolt can wait a little, unless a
 * pit is near. */
static bool can_carry_on(const tw_pilot *pilot, const tw_goal *goal, const tw_body *body)
{
    if (!pilot->on_plan || pilot->played >= THINK_TICKS || goal->hop ||
        !tw_bearing_serves(&pilot->bearing, goal, body->position)) {
        return false;
    }
    return same_state(&pilot->plan.moments[pilot->played].body, body) ||
           (pilot->played < JOLT_TICKS && !tw_air_at(pilot->terrain, body->position).over_death);
}

static script think(tw_pilot *pilot, const tw_scene *scene, const tw_goal *goal, tw_body body,
                    int lead)
{
    const int elapsed = pilot->played;
    pilot->played = 0;
    pilot->on_plan = false;
    pilot->airborne_ticks += elapsed;
    tw_plan_advance(&pilot->plan, elapsed);
    const int threats = pilot->forecast.threat_count;
    tw_forecast_make(&pilot->forecast, &pilot->terrain->physics, scene, lead);
    pilot->bearing.urgent = pilot->bearing.urgent || pilot->forecast.threat_count > threats;
    return decide(pilot, *goal, &body, elapsed);
}

void tw_pilot_foresee(const tw_pilot *pilot, tw_body *body, int tick, int until)
{
    for (int64_t next = (int64_t)tick + 1; next <= until; next++) {
        tw_body_step(body, &pilot->terrain->physics, tw_keylog_at(&pilot->log, next),
                     (tw_crowd){NULL, 0});
    }
}

void tw_pilot_steer(tw_pilot *pilot, const tw_scene *scene, const tw_goal *goal, int first_tick,
                    tw_step *steps, int count)
{
    tw_terrain *terrain = pilot->terrain;
    catch_up(pilot, first_tick);
    const int lead =
        (int)tw_max(0, tw_min((float)((int64_t)first_tick - scene->tick - 1), TW_PILOT_MAX_LEAD));
    tw_body body = predict(pilot, scene, lead);
    const int stand = tw_stand_under(&terrain->stands, &body);
    if (stand != TW_NO_STAND) {
        pilot->last_stand = stand;
        pilot->airborne_ticks = 0;
    }
    tw_vec throw = {0, 0};
    const bool grappling = scene->quarry != NULL && !pilot->bearing.on_detour &&
                           tw_grapple_aim(terrain, &body, scene->quarry, lead, &throw);
    pilot->on_plan = pilot->on_plan && grappling == pilot->grappling;
    pilot->grappling = grappling;
    tw_body planned = body;
    if (grappling) {
        planned.hook = TW_HOOK_IDLE;
        planned.hooks_player = false;
    }
    const script keys =
        can_carry_on(pilot, goal, &planned)
            ? (script){pilot->plan.controls + pilot->played, pilot->plan.length - pilot->played}
            : think(pilot, scene, goal, planned, lead);
    if (!same_state(&body, &pilot->expected) || keys.count == 0 || grappling) {
        pilot->tracks.count = 0;
    }
    for (int i = 0; i < count; i++) {
        const tw_body before = body;
        tw_controls controls = i < keys.count ? keys.controls[i] : (tw_controls){0};
        if (grappling) {
            controls = tw_grapple_keys(controls, &body, throw);
        }
        steps[i] = (tw_step){controls, controls.hook && body.hook == TW_HOOK_IDLE};
        tw_keylog_add(&pilot->log, controls);
        tw_body_step(&body, &terrain->physics, controls, crowd_of(scene));
        tw_tracks_add(&pilot->tracks, &terrain->trails, &before, controls, &body);
    }
    pilot->expected = body;
}
