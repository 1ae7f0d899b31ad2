/* How a plan is improved.
 *
 * A trial copies the plan and changes it from some tick on, by editing one key or by rolling out
 * new keys. It is simulated from that tick only, and replaces the plan if it is better.
 *   - states[i] is the state before controls[i], with the cost so far. That holds for every i up to
 *     `length`, except between tw_plan_advance and tw_plan_simulate.
 *   - Progress counts for the first HORIZON_TICKS. A plan that is over a pit by then goes on until
 *     the body is safe or dead, or the plan is full.
 *   - Any safe plan beats any plan that is not, whatever their costs.
 *   - Effort is counted in simulated ticks and never in time, so one seed gives one plan. */
#include "hosts/teeworlds/move/plan.h"

#include "base/chance.h"

#include <string.h>

/* Forecasting other bodies and grenades */

static const float forecast_range = 400;
static const float still_speed = 1;

typedef struct neighbour {
    const tw_body *body;
    float distance;
} neighbour;

/* Nearest first. Returns how many there are. */
static int find_nearest(const tw_scene *scene, neighbour nearest[TW_FORECAST_BODIES + 1])
{
    int count = 0;
    for (int i = 0; i < scene->other_count; i++) {
        const tw_body *other = &scene->others[i];
        const float distance = tw_distance(other->position, scene->self.position);
        if (distance < forecast_range) {
            int at = count;
            for (; at > 0 && nearest[at - 1].distance > distance; at--) {
                nearest[at] = nearest[at - 1];
            }
            nearest[at] = (neighbour){other, distance};
            count += count < TW_FORECAST_BODIES ? 1 : 0;
        }
    }
    return count;
}

static bool is_still(const tw_body *body, const tw_map *map)
{
    return tw_length(body->velocity) < still_speed && tw_body_grounded(body, map);
}

static void foresee_grenades(tw_forecast *forecast, const tw_map *map, const tw_scene *scene,
                             int lead)
{
    forecast->threat_count = 0;
    for (int i = 0; i < scene->grenade_count && forecast->threat_count < TW_FORECAST_GRENADES;
         i++) {
        tw_grenade grenade = scene->grenades[i];
        tw_burst burst = tw_grenade_burst(&grenade, map);
        grenade.age += lead;
        burst.ticks -= lead;
        if (burst.ticks > 0 &&
            tw_squared_distance_to_line(scene->self.position, tw_grenade_position(&grenade, 0),
                                        burst.position) < forecast_range * forecast_range) {
            forecast->threats[forecast->threat_count++] = (tw_threat){grenade, burst};
        }
    }
}

void tw_forecast_make(tw_forecast *forecast, const tw_physics *physics, const tw_scene *scene,
                      int lead)
{
    foresee_grenades(forecast, physics->map, scene, lead);
    neighbour nearest[TW_FORECAST_BODIES + 1];
    forecast->count = find_nearest(scene, nearest);
    forecast->still_count = 0;
    int first_moving = forecast->count;
    for (int i = 0; i < forecast->count; i++) {
        tw_body body = *nearest[i].body;
        const bool still = is_still(&body, physics->map);
        const int slot = still ? forecast->still_count++ : --first_moving;
        tw_body_coast(&body, physics, still ? 0 : lead);
        for (int tick = 0; tick < TW_FORECAST_TICKS; tick++) {
            forecast->positions[tick][slot] = body.position;
            tw_body_coast(&body, physics, still ? 0 : 1);
        }
    }
}

/* Costs are in units of distance from the goal, summed over ticks: being a tile behind for ten
 * ticks costs 320. */

enum { HORIZON_TICKS = 40 }; /* progress counts up to here; after it, only safety */

/* The sideways speed that the goal allows, in units per tick. */
static inline float speed_limit(const tw_problem *problem)
{
    const float slowest = 0.2F;
    const float running = problem->terrain->physics.tuning.ground_speed;
    return problem->goal.speed < 1 ? tai_max(problem->goal.speed, slowest) * running : INFINITY;
}

static inline tw_crowd tw_forecast_at(const tw_forecast *forecast, int tick)
{
    return tick < TW_FORECAST_TICKS ? (tw_crowd){forecast->positions[tick], forecast->count}
                                    : (tw_crowd){forecast->positions[0], forecast->still_count};
}

enum { MEASURE_TICKS = 4 };

/* The distance left at the horizon counts for this many ticks more, and the speed there is taken
 * to last a while. */
static const float horizon_ticks = 24;
static const float momentum_ticks = 2.7F;

/* Costs for each tick. */
static const float lateness_cost = 17; /* of not being there yet */
static const float fidget_cost = 3;    /* per unit of speed, where it should rest */
static const float hover_cost = 10;
static const float speeding_cost = 150; /* per unit of speed over the limit */
static const float over_death_cost = 3;
static const float near_death_cost = 60;
static const float jostle_cost = 40;
static const float hooking_cost = 3000; /* the hook is on a player, or flies close by one */

/* For each jump or throw. They keep a bot from jumping and hooking for next to no gain. */
static const float jump_cost = 25;
static const float throw_cost = 28;
static const float slow_throw_cost = 2000; /* below full speed, it hooks only where it must */
static const float hop_reward = 20000;
static const float leisure_factor = 14; /* on both costs, at low speed or for a last few steps */
static const float last_steps = 4 * TW_TILE_SIZE;

static const float overshoot_cost = 35; /* per unit of speed, at a goal from which it turns back */

static const float grenade_cost = 20000; /* of a direct hit */

/* These rank plans that are not safe. Any safe plan beats them all. */
static const float death_cost = 1e6F;
static const float reprieve_reward = 1000; /* per tick: a later death leaves time to think */

static const float speed_allowance = 1.2F; /* keys are on or off, so a slow pace is uneven */
static const float jostle_range = TW_BODY_SIZE * 1.3F;
static const float hook_clearance = 56;
static const float grenade_clearance = 50;
static const float blast_radius = 135;
static const float blast_falloff = 87; /* the outer part, in which damage fades */

static float way_left(const tw_problem *problem, const tw_body *body)
{
    return tai_max(0, tw_problem_distance(problem, body->position) - problem->goal.radius);
}

static tw_plan_state first_state(const tw_problem *problem, const tw_body *body)
{
    return (tw_plan_state){.body = *body, .remaining = way_left(problem, body)};
}

static float cost_of_keys(const tw_problem *problem, const tw_plan_state *state,
                          tw_controls controls, int tick)
{
    const tw_body *body = &state->body;
    const bool slow = problem->goal.speed < 1;
    const bool leisurely = slow || (problem->goal.stay && state->remaining < last_steps);
    const float factor = leisurely ? leisure_factor : 1;
    float cost = 0;
    if (controls.hook && body->hook == TW_HOOK_IDLE) {
        cost += slow ? slow_throw_cost : throw_cost * factor;
    }
    if (controls.jump && !body->jump_held) {
        const bool hops =
            problem->goal.hop && tick == 0 && tw_body_grounded(body, problem->terrain->physics.map);
        cost += hops ? -hop_reward : jump_cost * factor;
    }
    return cost;
}

/* For a tick that took a body from `before` to `body`. */
static float cost_of_crowd(const tw_body *before, const tw_body *body, tw_crowd crowd)
{
    const bool hook_flew = body->hook != TW_HOOK_IDLE &&
                           (before->hook == TW_HOOK_IDLE || before->hook == TW_HOOK_FLYING);
    float cost = body->hooks_player ? hooking_cost : 0;
    for (int i = 0; i < crowd.count; i++) {
        const tw_vec offset = tw_sub(crowd.positions[i], body->position);
        cost += tw_dot(offset, offset) < jostle_range * jostle_range ? jostle_cost : 0;
        if (hook_flew &&
            tw_squared_distance_to_line(crowd.positions[i], before->hook_position,
                                        body->hook_position) < hook_clearance * hook_clearance) {
            cost += hooking_cost;
        }
    }
    return cost;
}

static float cost_of_grenades(const tw_forecast *forecast, tw_vec position, int tick)
{
    float cost = 0;
    for (int i = 0; i < forecast->threat_count; i++) {
        const tw_threat *threat = &forecast->threats[i];
        if (tick + 1 == threat->burst.ticks) {
            const float gap = tw_distance(position, threat->burst.position);
            cost += grenade_cost * tai_max(0, tai_min((blast_radius - gap) / blast_falloff, 1));
        } else if (tick + 1 < threat->burst.ticks) {
            const tw_vec offset = tw_sub(position, tw_grenade_position(&threat->grenade, tick + 1));
            cost += tw_dot(offset, offset) < grenade_clearance * grenade_clearance
                        ? grenade_cost / 2
                        : 0;
        }
    }
    return cost;
}

/* Per tick. */
static float cost_of_style(const tw_problem *problem, const tw_plan_state *state)
{
    const tw_body *body = &state->body;
    const tw_air air = tw_air_at(problem->terrain, body->position);
    float cost = (air.over_death ? over_death_cost : 0) + (air.near_death ? near_death_cost : 0);
    const float allowed = speed_allowance * speed_limit(problem);
    cost += speeding_cost * tai_max(0, fabsf(body->velocity.x) - allowed);
    if (state->remaining == 0) {
        const float fidget = fidget_cost * tw_length(body->velocity);
        const bool grounded = tw_body_grounded(body, problem->terrain->physics.map);
        cost += problem->goal.stay ? fidget + (grounded ? 0 : hover_cost) : 0;
    }
    return cost;
}

static void measure_progress(tw_plan_state *state, const tw_problem *problem, bool at_horizon)
{
    const float before = state->remaining;
    state->remaining = state->arrived ? 0 : way_left(problem, &state->body);
    state->cost += MEASURE_TICKS * (state->remaining + cost_of_style(problem, state));
    if (at_horizon) {
        const float speed = (before - state->remaining) / MEASURE_TICKS;
        state->cost += horizon_ticks * tai_max(0, state->remaining - speed * momentum_ticks);
    }
}

/* Simulates and prices tick number `tick` of a plan. */
static void advance_state(tw_plan_state *state, const tw_problem *problem, tw_controls controls,
                          int tick)
{
    tw_body *body = &state->body;
    const tw_crowd crowd = tw_forecast_at(problem->forecast, tick);
    const tw_body before = *body;
    const float keys = cost_of_keys(problem, state, controls, tick);
    tw_body_step(body, &problem->terrain->physics, controls, crowd);
    if (tick >= HORIZON_TICKS) {
        return;
    }
    state->cost += keys + cost_of_crowd(&before, body, crowd) +
                   cost_of_grenades(problem->forecast, body->position, tick);
    if (!state->arrived) {
        const tw_vec gap = tw_sub(body->position, problem->goal.position);
        const bool there = tw_dot(gap, gap) <= problem->goal.radius * problem->goal.radius &&
                           way_left(problem, body) == 0;
        state->arrived = there && !problem->goal.stay;
        state->cost += there ? 0 : lateness_cost;
        state->cost += state->arrived && problem->goal.turns_back
                           ? overshoot_cost * fabsf(body->velocity.x)
                           : 0;
    }
    if ((tick + 1) % MEASURE_TICKS == 0) {
        measure_progress(state, problem, tick + 1 == HORIZON_TICKS);
    }
}

bool tw_is_safe(const tw_terrain *terrain, const tw_body *body)
{
    const bool grounded = tw_body_grounded(body, terrain->physics.map);
    const float run_out_ticks = grounded ? 2 : 8;
    const tw_vec stop = {body->position.x + body->velocity.x * run_out_ticks, body->position.y};
    const bool hangs = body->hook == TW_HOOK_HOLDING && !body->hooks_player &&
                       body->hook_position.y < body->position.y && body->velocity.y <= 0;
    const tw_air air = tw_air_at(terrain, body->position);
    if (hangs && !air.near_death) {
        return true;
    }
    return !air.over_death && !tw_air_at(terrain, stop).over_death;
}

/* What is added for a plan that ends in death or danger after `length` ticks. */
static float cost_of_death(const tw_problem *problem, const tw_body *body, int length)
{
    if (!tw_body_lost(body, problem->terrain->physics.map)) {
        return 0;
    }
    /* An early death is charged for the ticks that it cuts off, or it would look cheap. */
    const float unpaid_ticks =
        length < HORIZON_TICKS ? (float)(HORIZON_TICKS - length) + horizon_ticks : 0;
    const float farthest =
        problem->field != NULL ? problem->field->extent : way_left(problem, body);
    return death_cost - reprieve_reward * (float)length + unpaid_ticks * farthest;
}

/* The rollout policy makes up plausible keys, partly by chance: run the way the field leads, jump
 * at walls, throw the hook ahead. Most rollouts are poor, and the search keeps the best. */

enum { AIM_LENGTH = 256 };

typedef struct rollout_state {
    tw_controls held;
    tw_vec heading;            /* a unit vector along the way */
    int hold_ticks;            /* until it chooses new keys */
    int flee_ticks;            /* for which it first runs from a grenade, whatever the goal */
    bool joins_trails;         /* it joins trails where it can */
    const tw_footprint *trail; /* the next to repeat, while `trail_ticks` is above 0 */
    int trail_ticks;
    bool calm; /* it walks, and jumps only where it must */
} rollout_state;

enum {
    AIM_TRIES = 3,
    LONGEST_FLEE_TICKS = 24,
    SHORTEST_TRAIL_TICKS = 8,
    RETREAT_TILES = 12,
    NEAREST_LOOK_TILES = 3,
    FARTHEST_LOOK_TILES = 9,
    LONGEST_HOLD_TICKS = 9
};

static const float near_goal = 6 * TW_TILE_SIZE;
static const float calm_distance = 3 * TW_TILE_SIZE;
static const float steep = 0.35F;           /* the sine from which a heading counts as a climb */
static const float spent_jump_speed = 2.3F; /* a body that rises more slowly may as well jump */
static const float momentum_share = 0.022F; /* of the velocity, that a throw tries to cancel */
static const float aim_lift = 0.3F;
static const float aim_scatter = 0.7F;
static const float shortest_rope = 22;
static const float steering_dead_zone =
    0.06F; /* a heading with less to the side than this needs no steering */

/* For joining a trail. Gains and costs are in units of distance. */
static const float widest_speed_gap = 8;
static const float least_gain = 150;
static const float speed_gap_cost = 12;
static const float offset_cost = 1.5F;
static const float gain_wobble = 60;
static const float trail_chance = 0.55F; /* for a series of keys that is not calm */

/* Chances that a whole series of keys is calm. */
static const float far_calm_chance = 0.05F;
static const float near_calm_chance = 0.4F;
static const float slow_calm_chance = 0.85F;

static const float flee_chance = 0.4F; /* with a grenade near */

/* Chances, each time that a rollout chooses new keys. */
static const float climb_jump_chance = 0.8F;
static const float brink_jump_chance = 0.35F;
static const float level_jump_chance = 0.08F;
static const float idle_jump_chance = 0.03F;
static const float random_steer_chance = 0.05F; /* of steering at random */
static const float throw_chance = 0.97F;
static const float release_chance = 0.12F;

static int8_t sign_beyond(float value, float dead_zone)
{
    if (fabsf(value) <= dead_zone) {
        return 0;
    }
    return (int8_t)(value > 0 ? 1 : -1);
}

static bool is_near_goal(const tw_problem *problem, const tw_body *body)
{
    return tw_distance(body->position, problem->goal.position) < near_goal + problem->goal.radius;
}

/* Carries on from a body whose last keys were `held`. */
static rollout_state start_rollout(const tw_problem *problem, const tw_body *body, tw_controls held,
                                   tai_random *random)
{
    float calm_chance = is_near_goal(problem, body) ? near_calm_chance : far_calm_chance;
    if (problem->goal.speed < 1 || problem->hook_busy ||
        (problem->goal.stay &&
         tw_distance(body->position, problem->goal.position) < calm_distance)) {
        calm_chance = slow_calm_chance;
    }
    if (problem->forecast->threat_count > 0 && tai_chance(random, flee_chance)) {
        held.direction = (int8_t)(tai_chance(random, 0.5F) ? -1 : 1);
        held.jump = tai_chance(random, 0.5F);
        held.hook = false;
        return (rollout_state){.held = held,
                               .flee_ticks = tw_random_int(random, 4, LONGEST_FLEE_TICKS)};
    }
    const bool calm = tai_chance(random, calm_chance);
    return (rollout_state){
        .held = held, .calm = calm, .joins_trails = !calm && tai_chance(random, trail_chance)};
}

/* Joins the trail that gains the most ground, less an allowance for being off it. */
static bool join_trail(rollout_state *rollout, const tw_problem *problem, const tw_body *body,
                       tai_random *random)
{
    const tw_footprint *junctions[TW_MAX_JUNCTIONS];
    const int count = tw_trails_near(&problem->terrain->trails, body->position, junctions);
    const float here = tw_field_distance(problem->field, body->position);
    float best = least_gain;
    for (int i = 0; i < count; i++) {
        const tw_footprint *footprint = junctions[i];
        const float speed_gap = tw_distance(footprint->velocity, body->velocity);
        if (speed_gap > widest_speed_gap) {
            continue;
        }
        const float gain =
            here - tw_field_distance(problem->field, footprint[TW_TRAIL_FORESIGHT].position);
        const float lag = tw_dot(tw_sub(body->position, footprint->position), footprint->velocity) /
                          (tw_dot(footprint->velocity, footprint->velocity) + 1);
        footprint += tw_clamp((int)(lag + 0.5F), 0, TW_TRAIL_FORESIGHT / 4);
        const float score = gain - speed_gap_cost * speed_gap -
                            offset_cost * tw_distance(footprint->position, body->position) +
                            tw_random_signed(random, gain_wobble);
        if (score > best) {
            best = score;
            rollout->trail = footprint;
            rollout->trail_ticks =
                tw_random_int(random, SHORTEST_TRAIL_TICKS, TW_TRAIL_FORESIGHT * 3 / 4);
        }
    }
    return rollout->trail_ticks > 0;
}

/* Aims where a pull would help, and returns false if it finds nothing there to hold. */
static bool find_anchor(rollout_state *rollout, const tw_physics *physics, const tw_body *body,
                        tai_random *random)
{
    tw_vec wanted = tw_sub(rollout->heading, tw_scale(body->velocity, momentum_share));
    wanted.y -= aim_lift;
    wanted = tw_unit(wanted);
    for (int i = 0; i < AIM_TRIES; i++) {
        const tw_vec across = {-wanted.y, wanted.x};
        const float scatter = tw_random_signed(random, aim_scatter * (float)(i + 1));
        const tw_vec aim = tw_unit(tw_add(wanted, tw_scale(across, scatter)));
        const tw_vec tip = tw_add(body->position, tw_scale(aim, physics->tuning.hook_length));
        if (tw_map_trace(physics->map, body->position, tip).wall == TW_TILE_SOLID) {
            rollout->held.aim_x = (int16_t)(aim.x * AIM_LENGTH);
            rollout->held.aim_y = (int16_t)(aim.y * AIM_LENGTH);
            return true;
        }
    }
    return false;
}

static float chance_of_jump(const rollout_state *rollout, const tw_problem *problem,
                            const tw_body *body)
{
    if (body->velocity.y < -spent_jump_speed) {
        return 0;
    }
    if (rollout->heading.y < -steep) {
        return climb_jump_chance;
    }
    const tw_vec soon = {body->position.x + body->velocity.x * 4, body->position.y};
    if (tw_air_at(problem->terrain, soon).over_death) {
        return brink_jump_chance;
    }
    if (rollout->calm) {
        return problem->forecast->count > 0 ? level_jump_chance : 0;
    }
    return rollout->heading.y > steep ? idle_jump_chance : level_jump_chance;
}

static void choose_keys(rollout_state *rollout, const tw_problem *problem, const tw_body *body,
                        tai_random *random)
{
    const int tiles = tw_random_int(random, NEAREST_LOOK_TILES, FARTHEST_LOOK_TILES);
    const tw_vec ahead = problem->field != NULL
                             ? tw_field_ahead(problem->field, body->position, tiles)
                             : problem->goal.position;
    rollout->heading = tw_unit(tw_sub(ahead, body->position));
    rollout->hold_ticks = tw_random_int(random, 2, LONGEST_HOLD_TICKS);

    tw_controls *held = &rollout->held;
    held->direction = sign_beyond(rollout->heading.x, steering_dead_zone);
    held->jump = tai_chance(random, chance_of_jump(rollout, problem, body));
    if (rollout->calm) {
        held->hook = false;
        return;
    }
    if (tai_chance(random, random_steer_chance)) {
        held->direction = (int8_t)tw_random_int(random, -1, 1);
    }
    if (body->hook == TW_HOOK_IDLE) {
        held->hook = tai_chance(random, throw_chance) &&
                     find_anchor(rollout, &problem->terrain->physics, body, random);
    } else if (body->hook == TW_HOOK_HOLDING && tai_chance(random, release_chance)) {
        held->hook = false;
        rollout->hold_ticks = 1;
    }
}

static bool hook_is_useless(const rollout_state *rollout, const tw_body *body, tai_random *random)
{
    if (body->hook != TW_HOOK_HOLDING) {
        return body->hook != TW_HOOK_IDLE && body->hook != TW_HOOK_FLYING;
    }
    const tw_vec rope = tw_sub(body->hook_position, body->position);
    const bool hinders = tw_dot(rope, rollout->heading) < 0 || tw_length(rope) < shortest_rope;
    return body->hooks_player || (hinders && tai_chance(random, 0.5F));
}

/* The key that stops a body level with the goal. */
static int8_t braking_direction(const tw_problem *problem, const tw_body *body, bool grounded)
{
    const tw_tuning *tuning = &problem->terrain->physics.tuning;
    const float speed = body->velocity.x;
    const float run_out =
        grounded ? speed : speed * fabsf(speed) / (2 * tuning->air_acceleration + 0.01F);
    const float gap = problem->goal.position.x - body->position.x - run_out;
    return sign_beyond(gap, tai_max(problem->goal.radius / 2, TW_TAKE_OFF_TOLERANCE));
}

static tw_controls roll_out(rollout_state *rollout, const tw_problem *problem, const tw_body *body,
                            tai_random *random)
{
    if (rollout->flee_ticks > 0) {
        rollout->flee_ticks--;
        return rollout->held;
    }
    if (rollout->trail_ticks > 0 ||
        (rollout->hold_ticks <= 1 && rollout->joins_trails && problem->field != NULL &&
         join_trail(rollout, problem, body, random))) {
        rollout->trail_ticks--;
        rollout->held = tw_footprint_keys(rollout->trail++, body);
        return rollout->held;
    }
    rollout->held.jump = false;
    if (--rollout->hold_ticks <= 0) {
        choose_keys(rollout, problem, body, random);
    }
    if (rollout->held.hook && hook_is_useless(rollout, body, random)) {
        rollout->held.hook = false;
        rollout->hold_ticks = 1;
    }
    tw_controls controls = rollout->held;
    if (!rollout->calm && !problem->goal.stay) {
        return controls;
    }
    const bool grounded = tw_body_grounded(body, problem->terrain->physics.map);
    const float way = tw_problem_distance(problem, body->position);
    if (problem->goal.stay && way < problem->goal.radius + 2 * TW_TILE_SIZE) {
        controls.direction = braking_direction(problem, body, grounded);
        if (way <= problem->goal.radius) {
            controls.jump = controls.hook = false;
        }
    }
    if (body->velocity.x * (float)controls.direction > speed_limit(problem)) {
        controls.direction = 0;
    }
    return controls;
}

/* In units, negative to the left. */
static float way_to_safety(const tw_terrain *terrain, tw_vec from)
{
    for (int i = 0; i <= 2 * RETREAT_TILES; i++) {
        const int tiles = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
        const tw_vec aside = {from.x + (float)(tiles * TW_TILE_SIZE), from.y};
        if (tw_map_tile_at(terrain->physics.map, aside) == TW_TILE_AIR &&
            !tw_air_at(terrain, aside).over_death) {
            return aside.x - from.x;
        }
    }
    return 0;
}

/* Keys that forget the goal and make for the nearest place that is not over a pit. */
static tw_controls retreat_keys(const tw_terrain *terrain, const tw_body *body)
{
    const float way = way_to_safety(terrain, body->position);
    return (tw_controls){
        .direction = sign_beyond(way != 0 ? way : -body->velocity.x, 1),
        .jump = way != 0 && body->velocity.y > spent_jump_speed,
    };
}

/* The search */

enum { TRIAL_OVERHEAD_TICKS = 3, LONGEST_EDIT_TICKS = 8 };

static const float hopeless_lag = 45; /* a trial this far behind the plan is given up */
static const float fresh_start_share = 0.8F;
static const float retreat_share = 0.3F; /* of the trials on a plan that is not safe */
static const float aim_nudge = 0.19F;

void tw_plan_advance(tw_plan *plan, int ticks)
{
    if (ticks < 0 || ticks >= plan->length) {
        plan->length = 0;
        return;
    }
    plan->length -= ticks;
    memmove(plan->controls, plan->controls + ticks, (size_t)plan->length * sizeof(tw_controls));
}

static bool is_hopeless(const tw_plan *trial, const tw_plan *rival, int tick)
{
    const tw_plan_state *state = &trial->states[tick];
    if (!rival->safe) {
        return false;
    }
    return state->cost > rival->cost ||
           (tick <= HORIZON_TICKS && state->cost > rival->states[tick].cost &&
            state->remaining > rival->states[tick].remaining + hopeless_lag);
}

/* Simulates from tick `from`, by the plan's keys while they last and then by rollout, and sets the
 * plan's length and cost. With a `rival`, it gives up once it can hardly beat that. */
static void play(tw_plan *plan, int from, const tw_problem *problem, const tw_plan *rival,
                 tai_random *random)
{
    const int scripted = plan->length;
    rollout_state rollout = {0};
    tw_plan_state state = plan->states[from];
    plan->safe = false;
    plan->length = from;
    for (int tick = from; tick < TW_PLAN_MAX_TICKS && !plan->safe; tick++) {
        if (tick == scripted) {
            const tw_controls held = tick > 0
                                         ? plan->controls[tick - 1]
                                         : (tw_controls){.hook = state.body.hook != TW_HOOK_IDLE};
            rollout = start_rollout(problem, &state.body, held, random);
        }
        if (tick >= scripted) {
            plan->controls[tick] = plan->retreats
                                       ? retreat_keys(problem->terrain, &state.body)
                                       : roll_out(&rollout, problem, &state.body, random);
        }
        tw_controls *controls = &plan->controls[tick];
        if (problem->hook_busy ||
            (state.body.hook == TW_HOOK_IDLE && controls->aim_x == 0 && controls->aim_y == 0)) {
            controls->hook = false;
        }
        advance_state(&state, problem, *controls, tick);
        plan->states[++plan->length] = state;
        if (tw_body_lost(&state.body, problem->terrain->physics.map)) {
            break;
        }
        if (rival != NULL && is_hopeless(plan, rival, plan->length)) {
            plan->cost = INFINITY;
            return;
        }
        plan->safe = plan->length >= HORIZON_TICKS && tw_is_safe(problem->terrain, &state.body);
    }
    plan->cost = state.cost + (plan->safe ? 0 : cost_of_death(problem, &state.body, plan->length));
}

void tw_plan_simulate(tw_plan *plan, const tw_problem *problem, const tw_body *start,
                      tai_random *random)
{
    const int scripted = plan->length;
    plan->states[0] = first_state(problem, start);
    plan->retreats = false;
    play(plan, 0, problem, NULL, random);
    if (!plan->safe && scripted < plan->length) { /* keep the way out that it had */
        plan->length = scripted;
        plan->retreats = true;
        play(plan, scripted, problem, NULL, random);
    }
}

static bool is_throw(const tw_plan *plan, int tick)
{
    return plan->controls[tick].hook && plan->states[tick].body.hook == TW_HOOK_IDLE;
}

/* Each edit changes a copy of the plan's keys at `tick` or later, and returns the first tick that
 * it changed. */
typedef int edit(tw_plan *trial, const tw_plan *plan, int tick, tai_random *random);

static int edit_direction(tw_plan *trial, const tw_plan *plan, int tick, tai_random *random)
{
    const int8_t direction =
        (int8_t)((plan->controls[tick].direction + 1 + tw_random_int(random, 1, 2)) % 3 - 1);
    const int end = tw_clamp(tick + tw_random_int(random, 1, LONGEST_EDIT_TICKS), 0, plan->length);
    for (int i = tick; i < end; i++) {
        trial->controls[i].direction = direction;
    }
    return tick;
}

/* Adds a jump, takes one away, or moves one. */
static int edit_jump(tw_plan *trial, const tw_plan *plan, int tick, tai_random *random)
{
    const int end = tw_clamp(tick + LONGEST_EDIT_TICKS, 0, plan->length);
    bool had_one = false;
    for (int i = tick; i < end; i++) {
        had_one = had_one || plan->controls[i].jump;
        trial->controls[i].jump = false;
    }
    if (!had_one || tai_chance(random, 0.6F)) {
        trial->controls[had_one ? tw_random_int(random, tick, end - 1) : tick].jump = true;
    }
    return tick;
}

/* Turns the next throw a little. */
static int edit_aim(tw_plan *trial, const tw_plan *plan, int tick, tai_random *random)
{
    for (int i = tick; i < plan->length; i++) {
        if (is_throw(plan, i)) {
            tw_controls *keys = &trial->controls[i];
            const tw_vec aim = {keys->aim_x, keys->aim_y};
            const tw_vec nudge =
                tw_scale((tw_vec){-aim.y, aim.x}, tw_random_signed(random, aim_nudge));
            const tw_vec turned = tw_scale(tw_unit(tw_add(aim, nudge)), AIM_LENGTH);
            keys->aim_x = (int16_t)turned.x;
            keys->aim_y = (int16_t)turned.y;
            return i;
        }
    }
    return edit_jump(trial, plan, tick, random);
}

/* Lets go of the hook at `tick` until its next throw, or holds on a little longer. */
static int edit_release(tw_plan *trial, const tw_plan *plan, int tick, tai_random *random)
{
    int release = tick;
    while (release < plan->length && plan->controls[release].hook) {
        release++;
    }
    if (release == tick) {
        return edit_direction(trial, plan, tick, random);
    }
    const int moved = tw_random_int(random, tick, tw_clamp(release + 3, tick, plan->length - 1));
    for (int i = tick; i < release || i < moved; i++) {
        trial->controls[i].hook = i < moved;
    }
    trial->controls[moved].hook = false;
    return moved < release ? moved : release;
}

/* Readies a trial that differs from the plan, and returns the first tick at which it may. */
static int vary(tw_plan *trial, const tw_plan *plan, const tw_problem *problem, tai_random *random)
{
    static edit *const edits[] = {edit_direction, edit_jump, edit_aim, edit_release};
    const int span = plan->safe ? HORIZON_TICKS - 4 : plan->length;
    const float early = tai_random_unit(random);
    const int tick = (int)(early * early * (float)span);
    memcpy(trial->controls, plan->controls, (size_t)plan->length * sizeof(tw_controls));
    trial->length = plan->length;
    trial->retreats = !plan->safe && tai_chance(random, retreat_share);
    if (problem->goal.hop && !plan->controls[0].jump && tai_chance(random, 0.3F)) {
        trial->controls[0].jump = true;
        trial->length = tw_random_int(random, 1, plan->length);
        return 0;
    }
    if (tai_chance(random, fresh_start_share)) {
        trial->length = tick;
        return tick;
    }
    const int choice = tw_random_int(random, 0, (int)(sizeof edits / sizeof *edits) - 1);
    return edits[choice](trial, plan, tick, random);
}

static void adopt(tw_plan *plan, const tw_plan *trial, int from)
{
    const size_t ticks = (size_t)(trial->length - from);
    memcpy(&plan->controls[from], &trial->controls[from], ticks * sizeof(tw_controls));
    memcpy(&plan->states[from + 1], &trial->states[from + 1], ticks * sizeof(tw_plan_state));
    plan->length = trial->length;
    plan->cost = trial->cost;
    plan->safe = trial->safe;
}

void tw_plan_improve(tw_plan *plan, const tw_problem *problem, int effort, bool afresh,
                     tai_random *random)
{
    tw_plan trial;
    for (; effort > 0; afresh = false) {
        trial.length = 0;
        trial.retreats = false;
        const int from = afresh ? 0 : vary(&trial, plan, problem, random);
        trial.states[from] = plan->states[from];
        play(&trial, from, problem, plan, random);
        effort -= trial.length - from + TRIAL_OVERHEAD_TICKS;
        if (trial.safe != plan->safe ? trial.safe : trial.cost < plan->cost) {
            adopt(plan, &trial, from);
        }
    }
}
