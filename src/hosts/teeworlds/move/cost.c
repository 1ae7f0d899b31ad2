#include "hosts/teeworlds/move/cost.h"

#include "hosts/teeworlds/move/collision.h"

enum { MEASURE_TICKS = 4 };

/* The distance left at the horizon counts for this many ticks more, and the speed there is taken
 * to last a while. */
static const float horizon_ticks = 24;
static const float momentum_ticks = 2.7F;

/* For each tick. */
static const float lateness_cost = 17; /* of not being there yet */
static const float fidget_cost = 3;    /* per unit of speed, where it should rest */
static const float hover_cost = 10;
static const float speeding_cost = 150; /* per unit of speed over the limit */
static const float over_death_cost = 3;
static const float near_death_cost = 60;
static const float jostle_cost = 40;
static const float hooking_cost = 3000; /* the hook is on a player, or flies close by one */

/* For each time. They keep a bot from jumping and hooking for next to no gain. */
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

static float way_left(const tw_errand *errand, const tw_body *body)
{
    return tw_max(0, tw_errand_distance(errand, body->position) - errand->goal.radius);
}

tw_moment tw_moment_first(const tw_errand *errand, const tw_body *body)
{
    return (tw_moment){.body = *body, .remaining = way_left(errand, body)};
}

static float cost_of_keys(const tw_errand *errand, const tw_moment *moment, tw_controls controls,
                          int tick)
{
    const tw_body *body = &moment->body;
    const bool slow = errand->goal.speed < 1;
    const bool leisurely = slow || (errand->goal.stay && moment->remaining < last_steps);
    const float factor = leisurely ? leisure_factor : 1;
    float cost = 0;
    if (controls.hook && body->hook == TW_HOOK_IDLE) {
        cost += slow ? slow_throw_cost : throw_cost * factor;
    }
    if (controls.jump && !body->jump_held) {
        const bool hops =
            errand->goal.hop && tick == 0 && tw_body_grounded(body, errand->terrain->physics.map);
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
            cost += grenade_cost * tw_max(0, tw_min((blast_radius - gap) / blast_falloff, 1));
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
static float cost_of_manner(const tw_errand *errand, const tw_moment *moment)
{
    const tw_body *body = &moment->body;
    const tw_air air = tw_air_at(errand->terrain, body->position);
    float cost = (air.over_death ? over_death_cost : 0) + (air.near_death ? near_death_cost : 0);
    const float allowed = speed_allowance * tw_errand_speed_limit(errand);
    cost += speeding_cost * tw_max(0, fabsf(body->velocity.x) - allowed);
    if (moment->remaining == 0) {
        const float fidget = fidget_cost * tw_length(body->velocity);
        const bool grounded = tw_body_grounded(body, errand->terrain->physics.map);
        cost += errand->goal.stay ? fidget + (grounded ? 0 : hover_cost) : 0;
    }
    return cost;
}

static void measure_progress(tw_moment *moment, const tw_errand *errand, bool at_horizon)
{
    const float before = moment->remaining;
    moment->remaining = moment->arrived ? 0 : way_left(errand, &moment->body);
    moment->cost += MEASURE_TICKS * (moment->remaining + cost_of_manner(errand, moment));
    if (at_horizon) {
        const float speed = (before - moment->remaining) / MEASURE_TICKS;
        moment->cost += horizon_ticks * tw_max(0, moment->remaining - speed * momentum_ticks);
    }
}

void tw_moment_advance(tw_moment *moment, const tw_errand *errand, tw_controls controls, int tick)
{
    tw_body *body = &moment->body;
    const tw_crowd crowd = tw_forecast_at(errand->forecast, tick);
    const tw_body before = *body;
    const float keys = cost_of_keys(errand, moment, controls, tick);
    tw_body_step(body, &errand->terrain->physics, controls, crowd);
    if (tick >= TW_HORIZON_TICKS) {
        return;
    }
    moment->cost += keys + cost_of_crowd(&before, body, crowd) +
                    cost_of_grenades(errand->forecast, body->position, tick);
    if (!moment->arrived) {
        const tw_vec gap = tw_sub(body->position, errand->goal.position);
        const bool there = tw_dot(gap, gap) <= errand->goal.radius * errand->goal.radius &&
                           way_left(errand, body) == 0;
        moment->arrived = there && !errand->goal.stay;
        moment->cost += there ? 0 : lateness_cost;
        moment->cost += moment->arrived && errand->goal.turns_back
                            ? overshoot_cost * fabsf(body->velocity.x)
                            : 0;
    }
    if ((tick + 1) % MEASURE_TICKS == 0) {
        measure_progress(moment, errand, tick + 1 == TW_HORIZON_TICKS);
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

float tw_cost_of_peril(const tw_errand *errand, const tw_body *body, int length)
{
    if (!tw_body_lost(body, errand->terrain->physics.map)) {
        return 0;
    }
    /* An early death must not look cheap for the ticks that it leaves unpaid. */
    const float unpaid_ticks =
        length < TW_HORIZON_TICKS ? (float)(TW_HORIZON_TICKS - length) + horizon_ticks : 0;
    const float farthest = errand->field != NULL ? errand->field->extent : way_left(errand, body);
    return death_cost - reprieve_reward * (float)length + unpaid_ticks * farthest;
}
