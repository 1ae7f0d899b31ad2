#include "hosts/teeworlds/move/pilot.h"

#include <stdlib.h>

#include "hosts/teeworlds/move/cost.h"
#include "hosts/teeworlds/move/detour.h"
#include "hosts/teeworlds/move/grapple.h"

enum {
    HISTORY_TICKS = 64,
    RESCUE_EFFORT = 300,
    RESCUE_ROUNDS = 8,
    THINK_TICKS = 6,   /* between thoughts, while all goes to plan */
    URGENT_TICKS = 16, /* a new plan gets the effort of this many */
    JOLT_TICKS = 4,
    STALL_TICKS = 60,
    GOAL_LEAD_TICKS = 14,
    ABSENCE_TICKS = 20 /* a longer gap between calls is taken for a death */
};

_Static_assert(HISTORY_TICKS > TW_PILOT_MAX_LEAD + TW_PILOT_MAX_STEPS, "history is too short");

static const float least_progress = TW_TILE_SIZE;
static const float first_detour_gain = 3 * TW_TILE_SIZE;
static const float new_goal_distance = 6 * TW_TILE_SIZE;
static const float goal_drift_share = 0.15F; /* of the way, before the field is made again */
static const float fastest_leader = 30;      /* units per tick */
static const float perched_speed = 3;
static const float smallest_radius = 4;
static const float passing_radius = TW_BODY_SIZE; /* near enough to touch a flag or a pickup */

/* Each stretch is measured in the field of its time, so that a moving goal does not count. */
typedef struct progress {
    tw_vec last_position;
    float gained; /* since the last time that it was enough */
    int stalled_ticks;
} progress;

struct tw_pilot {
    tw_terrain *terrain;
    tai_random random;
    tw_controls history[HISTORY_TICKS]; /* by tick */
    int64_t plan_tick;                  /* the first tick of the last call */
    int64_t next_tick;                  /* the first that has no controls yet */
    tw_plan plan;
    bool on_plan;   /* the last thought gave a safe plan */
    int played;     /* ticks since that thought */
    bool grappling; /* the hook is kept for a quarry */
    tw_tracks tracks;
    tw_body expected; /* at `next_tick` */
    tw_forecast forecast;
    tw_field *field;   /* the one last used, or NULL */
    tw_vec field_goal; /* as it was then */
    tw_vec last_goal;
    bool goal_moved; /* between the last two thoughts */
    bool urgent;     /* the plan was made for something else */
    progress progress;
    tw_detour detour;
    bool on_detour;
    float detour_gain; /* the progress that ends a detour; it doubles with each for one goal */
    int last_stand;
    int airborne_ticks; /* since it was there */
};

tw_goal tw_goal_of(const tai_intent *intent, tai_task_kind task)
{
    return (tw_goal){.moving = intent->moving,
                     .position = tw_from_core(intent->goal),
                     .radius = intent->goal_radius,
                     .stay = task == TAI_TASK_DEFEND || task == TAI_TASK_HOLD ||
                             task == TAI_TASK_FOLLOW || task == TAI_TASK_HIDE ||
                             task == TAI_TASK_REGROUP,
                     .speed = intent->speed,
                     .hop = intent->hop};
}

tw_pilot *tw_pilot_create(tw_terrain *terrain, uint64_t seed)
{
    tw_pilot *pilot = calloc(1, sizeof *pilot);
    if (pilot == NULL) {
        return NULL;
    }
    pilot->terrain = terrain;
    pilot->random.state = seed;
    pilot->last_stand = TW_NO_STAND;
    if (!tw_detour_init(&pilot->detour, &terrain->stands)) {
        tw_pilot_destroy(pilot);
        return NULL;
    }
    return pilot;
}

void tw_pilot_destroy(tw_pilot *pilot)
{
    if (pilot != NULL) {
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
    pilot->progress = (progress){.last_position = pilot->progress.last_position};
    pilot->on_detour = false;
}

/* Brings the history and the plan up to `first_tick`. */
static void catch_up(tw_pilot *pilot, int64_t first_tick)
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
        pilot->on_plan = false;
        pilot->played = 0;
        pilot->field = NULL;
        pilot->last_stand = TW_NO_STAND;
    } else {
        pilot->played += (int)elapsed;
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
        tw_body_step(&body, physics, *controls_at(pilot, pilot->plan_tick - lead + i),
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

/* A field that leads to the goal, or NULL while none reaches the body. */
static const tw_field *find_field(tw_pilot *pilot, tw_vec goal, bool is_new, tw_vec position)
{
    const float tolerance = tw_max(tw_distance(goal, position) * goal_drift_share, TW_TILE_SIZE);
    if (pilot->field == NULL || is_new) {
        start_afresh(pilot);
        pilot->urgent = true;
        pilot->detour_gain = 0;
        pilot->progress.last_position = position;
    }
    tw_field *field = tw_atlas_find(&pilot->terrain->atlas, pilot->field, goal, tolerance);
    const bool changed = tw_distance(field->goal, pilot->field_goal) > 0;
    pilot->field = field;
    pilot->field_goal = field->goal;
    const bool covered = tw_field_cover(field, position);
    if (changed || !covered) {
        tw_detour_forget_route(&pilot->detour);
    }
    return covered ? field : NULL;
}

/* Starts a detour when the body has stopped getting nearer, and ends it once it is past that. */
static void watch_progress(tw_pilot *pilot, const tw_errand *errand, const tw_body *body,
                           int elapsed)
{
    progress *made = &pilot->progress;
    made->gained += tw_field_distance(pilot->field, made->last_position) -
                    tw_field_distance(pilot->field, body->position);
    made->last_position = body->position;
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
    const tw_controls *keys = &sidesteps[pilot->airborne_ticks / STALL_TICKS % 2];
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
    const bool urgent = pilot->urgent || plan->length == 0;
    tw_plan_rehearse(plan, errand, body, &pilot->random);
    tw_plan_improve(plan, errand, effort * (urgent ? URGENT_TICKS : elapsed),
                    urgent || pilot->goal_moved, &pilot->random);
    for (int round = 0; round < RESCUE_ROUNDS && !plan->safe; round++) {
        tw_plan_improve(plan, errand, RESCUE_EFFORT, false, &pilot->random);
    }
    pilot->urgent = false;
    pilot->on_plan = plan->safe;
    return (script){plan->controls, plan->length};
}

/* A place to stay at that keeps moving is a leader. The body makes for where that will be, and
 * brakes only when it is close. */
static tw_goal lead_goal(const tw_pilot *pilot, tw_goal goal, tw_vec position, int elapsed)
{
    const tw_vec moved = tw_sub(goal.position, pilot->last_goal);
    if (!goal.stay || !pilot->goal_moved || elapsed == 0 || tw_length(moved) < 1 ||
        tw_length(moved) > fastest_leader * (float)elapsed) {
        return goal;
    }
    goal.stay = tw_distance(goal.position, position) < goal.radius + 2 * TW_TILE_SIZE;
    const float lead = goal.stay ? THINK_TICKS : GOAL_LEAD_TICKS;
    const tw_vec ahead = {goal.position.x + moved.x * lead / (float)elapsed, goal.position.y};
    if (tw_map_line_clear(pilot->terrain->physics.map, goal.position, ahead) &&
        !tw_air_at(pilot->terrain, ahead).over_death) {
        goal.position = ahead;
    }
    return goal;
}

static script decide(tw_pilot *pilot, tw_goal goal, const tw_body *body, int elapsed)
{
    const tw_terrain *terrain = pilot->terrain;
    if (!goal.moving) {
        start_afresh(pilot);
        if (!goal.hop && pilot->forecast.threat_count == 0 && can_let_go(terrain, *body)) {
            return hands_off(pilot);
        }
        const bool hop = goal.hop;
        goal = refuge(pilot, body);
        goal.hop = hop;
    }
    goal.position = tw_limit(goal.position, TW_MAX_COORDINATE);
    const tw_vec given = goal.position;
    goal = lead_goal(pilot, goal, body->position, elapsed);
    goal.radius = tw_max(goal.radius, goal.stay ? smallest_radius : passing_radius);
    const tw_field *field =
        find_field(pilot, goal.position, tw_distance(given, pilot->last_goal) > new_goal_distance,
                   body->position);
    pilot->goal_moved = tw_distance(given, pilot->last_goal) > smallest_radius;
    pilot->last_goal = given;
    tw_errand errand = {terrain, field, &pilot->forecast, goal, pilot->grappling};
    if (field == NULL) {
        return search(pilot, &errand, body, elapsed);
    }
    watch_progress(pilot, &errand, body, elapsed);
    tw_detour *detour = &pilot->detour;
    switch (pilot->on_detour ? tw_detour_advise(detour, field, body, elapsed) : TW_ADVICE_NONE) {
    case TW_ADVICE_LEAP:
        pilot->plan.length = 0;
        return (script){detour->controls + detour->leap_tick,
                        detour->leap_length - detour->leap_tick};
    case TW_ADVICE_WALK:
        if (pilot->airborne_ticks > STALL_TICKS && can_let_go(terrain, *body)) {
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
        if (pilot->on_detour) {
            start_afresh(pilot);
        }
        break;
    }
    return search(pilot, &errand, body, elapsed);
}

/* While all goes to plan, the pilot thinks only now and then. A jolt can wait a little, unless a
 * pit is near. */
static bool can_carry_on(const tw_pilot *pilot, const tw_goal *goal, const tw_body *body)
{
    const float drift = goal->moving ? tw_distance(goal->position, pilot->last_goal) : 0;
    const float tolerance = goal->stay
                                ? goal_drift_share * tw_distance(goal->position, body->position)
                                : new_goal_distance;
    if (!pilot->on_plan || pilot->played >= THINK_TICKS || goal->hop || drift > tolerance) {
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
    pilot->urgent = pilot->urgent || pilot->forecast.threat_count > threats;
    return decide(pilot, *goal, &body, elapsed);
}

void tw_pilot_foresee(const tw_pilot *pilot, tw_body *body, int tick, int until)
{
    for (int64_t next = (int64_t)tick + 1; next <= until; next++) {
        const int64_t given = next < pilot->next_tick ? next : pilot->next_tick - 1;
        tw_body_step(body, &pilot->terrain->physics, pilot->history[(uint64_t)given % HISTORY_TICKS],
                     (tw_crowd){NULL, 0});
    }
}

void tw_pilot_steer(tw_pilot *pilot, const tw_scene *scene, const tw_goal *goal, int first_tick,
                    tw_step *steps, int count)
{
    tw_terrain *terrain = pilot->terrain;
    catch_up(pilot, first_tick);
    const int lead =
        (int)tw_max(0, tw_min((float)(pilot->plan_tick - scene->tick - 1), TW_PILOT_MAX_LEAD));
    tw_body body = predict(pilot, scene, lead);
    const int stand = tw_stand_under(&terrain->stands, &body);
    if (stand != TW_NO_STAND) {
        pilot->last_stand = stand;
        pilot->airborne_ticks = 0;
    }
    tw_vec throw = {0, 0};
    const bool grappling = scene->quarry != NULL && !pilot->on_detour &&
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
        *controls_at(pilot, pilot->plan_tick + i) = controls;
        tw_body_step(&body, &terrain->physics, controls, crowd_of(scene));
        tw_tracks_add(&pilot->tracks, &terrain->trails, &before, controls, &body);
    }
    pilot->expected = body;
    pilot->next_tick = pilot->plan_tick + count;
}
