#include "hosts/teeworlds/move/instinct.h"

#include "hosts/teeworlds/move/dice.h"

enum {
    AIM_TRIES = 3,
    LONGEST_BOLT_TICKS = 24,
    SHORTEST_RECALL_TICKS = 8,
    RETREAT_TILES = 12,
    NEAREST_LOOK_TILES = 3,
    FARTHEST_LOOK_TILES = 9,
    LONGEST_PATIENCE_TICKS = 9
};

static const float near_goal = 6 * TW_TILE_SIZE;
static const float last_steps = 3 * TW_TILE_SIZE;
static const float steep = 0.35F;           /* the sine from which a heading counts as a climb */
static const float spent_jump_speed = 2.3F; /* a body that rises more slowly may as well jump */
static const float momentum_share = 0.022F; /* of the velocity, that a throw tries to cancel */
static const float aim_lift = 0.3F;
static const float aim_scatter = 0.7F;
static const float shortest_rope = 22;
static const float plumb = 0.06F; /* a heading with less to the side than this needs no steering */

/* For joining a trail. Gains and costs are in units of distance. */
static const float widest_speed_gap = 8;
static const float least_gain = 150;
static const float speed_gap_cost = 12;
static const float offset_cost = 1.5F;
static const float gain_wobble = 60;
static const float recall_chance = 0.55F; /* for a series of keys that is not calm */

/* Chances that a whole series of keys is calm. */
static const float far_calm_chance = 0.05F;
static const float near_calm_chance = 0.4F;
static const float slow_calm_chance = 0.85F;

static const float bolt_chance = 0.4F; /* with a grenade near */

/* Chances, each time that it thinks. */
static const float climb_jump_chance = 0.8F;
static const float brink_jump_chance = 0.35F;
static const float level_jump_chance = 0.08F;
static const float idle_jump_chance = 0.03F;
static const float whim_chance = 0.05F; /* of steering at random */
static const float throw_chance = 0.97F;
static const float release_chance = 0.12F;

static int8_t sign_beyond(float value, float dead_zone)
{
    if (fabsf(value) <= dead_zone) {
        return 0;
    }
    return (int8_t)(value > 0 ? 1 : -1);
}

static bool is_near_goal(const tw_errand *errand, const tw_body *body)
{
    return tw_distance(body->position, errand->goal.position) < near_goal + errand->goal.radius;
}

tw_instinct tw_instinct_start(const tw_errand *errand, const tw_body *body, tw_controls held,
                              tai_random *random)
{
    float calm_chance = is_near_goal(errand, body) ? near_calm_chance : far_calm_chance;
    if (errand->goal.speed < 1 || errand->hook_busy ||
        (errand->goal.stay && tw_distance(body->position, errand->goal.position) < last_steps)) {
        calm_chance = slow_calm_chance;
    }
    if (errand->forecast->threat_count > 0 && tw_chance(random, bolt_chance)) {
        held.direction = (int8_t)(tw_chance(random, 0.5F) ? -1 : 1);
        held.jump = tw_chance(random, 0.5F);
        held.hook = false;
        return (tw_instinct){.held = held, .bolt_ticks = tw_roll(random, 4, LONGEST_BOLT_TICKS)};
    }
    const bool calm = tw_chance(random, calm_chance);
    return (tw_instinct){
        .held = held, .calm = calm, .recalls = !calm && tw_chance(random, recall_chance)};
}

/* Joins the trail that gains the most ground, less an allowance for being off it. */
static bool join_trail(tw_instinct *instinct, const tw_errand *errand, const tw_body *body,
                       tai_random *random)
{
    const tw_footprint *junctions[TW_MAX_JUNCTIONS];
    const int count = tw_trails_near(&errand->terrain->trails, body->position, junctions);
    const float here = tw_field_distance(errand->field, body->position);
    float best = least_gain;
    for (int i = 0; i < count; i++) {
        const tw_footprint *footprint = junctions[i];
        const float speed_gap = tw_distance(footprint->velocity, body->velocity);
        if (speed_gap > widest_speed_gap) {
            continue;
        }
        const float gain =
            here - tw_field_distance(errand->field, footprint[TW_TRAIL_FORESIGHT].position);
        const float lag = tw_dot(tw_sub(body->position, footprint->position), footprint->velocity) /
                          (tw_dot(footprint->velocity, footprint->velocity) + 1);
        footprint += tw_clamp((int)(lag + 0.5F), 0, TW_TRAIL_FORESIGHT / 4);
        const float score = gain - speed_gap_cost * speed_gap -
                            offset_cost * tw_distance(footprint->position, body->position) +
                            tw_wobble(random, gain_wobble);
        if (score > best) {
            best = score;
            instinct->trail = footprint;
            instinct->trail_ticks =
                tw_roll(random, SHORTEST_RECALL_TICKS, TW_TRAIL_FORESIGHT * 3 / 4);
        }
    }
    return instinct->trail_ticks > 0;
}

/* Aims where a pull would help, and returns false if it finds nothing there to hold. */
static bool find_anchor(tw_instinct *instinct, const tw_physics *physics, const tw_body *body,
                        tai_random *random)
{
    tw_vec wanted = tw_sub(instinct->heading, tw_scale(body->velocity, momentum_share));
    wanted.y -= aim_lift;
    wanted = tw_unit(wanted);
    for (int i = 0; i < AIM_TRIES; i++) {
        const tw_vec across = {-wanted.y, wanted.x};
        const float scatter = tw_wobble(random, aim_scatter * (float)(i + 1));
        const tw_vec aim = tw_unit(tw_add(wanted, tw_scale(across, scatter)));
        const tw_vec tip = tw_add(body->position, tw_scale(aim, physics->tuning.hook_length));
        if (tw_map_trace(physics->map, body->position, tip).wall == TW_TILE_SOLID) {
            instinct->held.aim_x = (int16_t)(aim.x * TW_AIM_LENGTH);
            instinct->held.aim_y = (int16_t)(aim.y * TW_AIM_LENGTH);
            return true;
        }
    }
    return false;
}

static float urge_to_jump(const tw_instinct *instinct, const tw_errand *errand, const tw_body *body)
{
    if (body->velocity.y < -spent_jump_speed) {
        return 0;
    }
    if (instinct->heading.y < -steep) {
        return climb_jump_chance;
    }
    const tw_vec soon = {body->position.x + body->velocity.x * 4, body->position.y};
    if (tw_air_at(errand->terrain, soon).over_death) {
        return brink_jump_chance;
    }
    if (instinct->calm) {
        return errand->forecast->count > 0 ? level_jump_chance : 0;
    }
    return instinct->heading.y > steep ? idle_jump_chance : level_jump_chance;
}

static void think(tw_instinct *instinct, const tw_errand *errand, const tw_body *body,
                  tai_random *random)
{
    const int tiles = tw_roll(random, NEAREST_LOOK_TILES, FARTHEST_LOOK_TILES);
    const tw_vec ahead = errand->field != NULL
                             ? tw_field_ahead(errand->field, body->position, tiles)
                             : errand->goal.position;
    instinct->heading = tw_unit(tw_sub(ahead, body->position));
    instinct->patience = tw_roll(random, 2, LONGEST_PATIENCE_TICKS);

    tw_controls *held = &instinct->held;
    held->direction = sign_beyond(instinct->heading.x, plumb);
    held->jump = tw_chance(random, urge_to_jump(instinct, errand, body));
    if (instinct->calm) {
        held->hook = false;
        return;
    }
    if (tw_chance(random, whim_chance)) {
        held->direction = (int8_t)tw_roll(random, -1, 1);
    }
    if (body->hook == TW_HOOK_IDLE) {
        held->hook = tw_chance(random, throw_chance) &&
                     find_anchor(instinct, &errand->terrain->physics, body, random);
    } else if (body->hook == TW_HOOK_HOLDING && tw_chance(random, release_chance)) {
        held->hook = false;
        instinct->patience = 1;
    }
}

static bool hook_is_useless(const tw_instinct *instinct, const tw_body *body, tai_random *random)
{
    if (body->hook != TW_HOOK_HOLDING) {
        return body->hook != TW_HOOK_IDLE && body->hook != TW_HOOK_FLYING;
    }
    const tw_vec rope = tw_sub(body->hook_position, body->position);
    const bool hinders = tw_dot(rope, instinct->heading) < 0 || tw_length(rope) < shortest_rope;
    return body->hooks_player || (hinders && tw_chance(random, 0.5F));
}

/* The key that stops a body level with the goal. */
static int8_t braking_direction(const tw_errand *errand, const tw_body *body, bool grounded)
{
    const tw_tuning *tuning = &errand->terrain->physics.tuning;
    const float speed = body->velocity.x;
    const float run_out =
        grounded ? speed : speed * fabsf(speed) / (2 * tuning->air_acceleration + 0.01F);
    const float gap = errand->goal.position.x - body->position.x - run_out;
    return sign_beyond(gap, tw_max(errand->goal.radius / 2, TW_TAKE_OFF_TOLERANCE));
}

tw_controls tw_instinct_next(tw_instinct *instinct, const tw_errand *errand, const tw_body *body,
                             tai_random *random)
{
    if (instinct->bolt_ticks > 0) {
        instinct->bolt_ticks--;
        return instinct->held;
    }
    if (instinct->trail_ticks > 0 ||
        (instinct->patience <= 1 && instinct->recalls && errand->field != NULL &&
         join_trail(instinct, errand, body, random))) {
        instinct->trail_ticks--;
        instinct->held = tw_footprint_keys(instinct->trail++, body);
        return instinct->held;
    }
    instinct->held.jump = false;
    if (--instinct->patience <= 0) {
        think(instinct, errand, body, random);
    }
    if (instinct->held.hook && hook_is_useless(instinct, body, random)) {
        instinct->held.hook = false;
        instinct->patience = 1;
    }
    tw_controls controls = instinct->held;
    if (!instinct->calm && !errand->goal.stay) {
        return controls;
    }
    const bool grounded = tw_body_grounded(body, errand->terrain->physics.map);
    const float way = tw_errand_distance(errand, body->position);
    if (errand->goal.stay && way < errand->goal.radius + 2 * TW_TILE_SIZE) {
        controls.direction = braking_direction(errand, body, grounded);
        if (way <= errand->goal.radius) {
            controls.jump = controls.hook = false;
        }
    }
    if (body->velocity.x * (float)controls.direction > tw_errand_speed_limit(errand)) {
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

tw_controls tw_instinct_retreat(const tw_terrain *terrain, const tw_body *body)
{
    const float way = way_to_safety(terrain, body->position);
    return (tw_controls){
        .direction = sign_beyond(way != 0 ? way : -body->velocity.x, 1),
        .jump = way != 0 && body->velocity.y > spent_jump_speed,
    };
}
