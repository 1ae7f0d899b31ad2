/* To match the server's bits, sums and products here keep the order that it gives them. */
#include "hosts/teeworlds/move/physics.h"

#include "hosts/teeworlds/move/collision.h"

static const float ground_gap = 5;       /* a floor this near counts as underfoot */
static const float hook_start = 1.5F;    /* body sizes from the centre */
static const float hook_slack = 46;      /* a shorter hook does not pull */
static const float hook_catch = 30;      /* it catches a body whose centre is this near */
static const float downward_pull = 0.3F; /* shares of the hook's pull */
static const float steered_pull = 0.95F;
static const float unsteered_pull = 0.75F;
static const float push_range = TW_BODY_SIZE * 1.25F;
static const float push_depth = TW_BODY_SIZE * 1.45F;
static const float push_strength = 0.75F;
static const float push_damping = 0.85F;
static const float fixed_point = 256;

/* Our own limit, which no living character on a sane server meets. */
static const float max_speed = 300;

void tw_body_sanitise(tw_body *body)
{
    body->position = tw_limit(body->position, TW_MAX_COORDINATE);
    body->hook_position = tw_limit(body->hook_position, TW_MAX_COORDINATE);
    body->velocity = tw_limit(body->velocity, max_speed);
    body->hook_direction = tw_limit(body->hook_direction, 1);
    body->direction = tw_clamp(body->direction, -1, 1);
    body->hook = (tw_hook_state)tw_clamp(body->hook, TW_HOOK_SPENT, TW_HOOK_HOLDING);
}

bool tw_body_grounded(const tw_body *body, const tw_map *map)
{
    const float half = TW_BODY_SIZE / 2.0F;
    const int row = tw_tile_of(body->position.y + half + ground_gap);
    return tw_tile_is_wall(tw_map_tile(map, tw_tile_of(body->position.x - half), row)) ||
           tw_tile_is_wall(tw_map_tile(map, tw_tile_of(body->position.x + half), row));
}

static void work_jump_key(tw_body *body, const tw_tuning *tuning, bool pressed, bool grounded)
{
    if (!pressed) {
        body->jump_held = false;
    } else if (!body->jump_held && (grounded || !body->air_jump_used)) {
        body->velocity.y = grounded ? -tuning->ground_jump : -tuning->air_jump;
        body->jump_held = true;
        body->air_jump_used = !grounded;
    }
}

static void work_hook_key(tw_body *body, tw_controls controls)
{
    if (!controls.hook) {
        body->hook = TW_HOOK_IDLE;
        body->hooks_player = false;
    } else if (body->hook == TW_HOOK_IDLE) {
        const tw_vec aim = tw_unit((tw_vec){controls.aim_x, controls.aim_y});
        body->hook = TW_HOOK_FLYING;
        body->hook_direction = aim;
        body->hook_position =
            tw_add(body->position, tw_scale(tw_scale(aim, TW_BODY_SIZE), hook_start));
    }
}

/* Steering never slows a body that already goes faster than it could run. */
static void steer(tw_body *body, const tw_tuning *tuning, bool grounded)
{
    if (body->direction == 0) {
        body->velocity.x *= grounded ? tuning->ground_friction : tuning->air_friction;
        return;
    }
    const float top = grounded ? tuning->ground_speed : tuning->air_speed;
    const float gain = grounded ? tuning->ground_acceleration : tuning->air_acceleration;
    const float forward = body->velocity.x * (float)body->direction;
    if (forward <= top) {
        body->velocity.x = tw_min(forward + gain, top) * (float)body->direction;
    }
}

static bool catch_player(tw_body *body, tw_vec end, tw_crowd crowd)
{
    for (int i = 0; i < crowd.count; i++) {
        const tw_vec other = crowd.positions[i];
        if (tw_squared_distance_to_line(other, body->hook_position, end) <
            hook_catch * hook_catch) {
            body->hook = TW_HOOK_HOLDING;
            body->hooks_player = true;
            body->hook_position = other;
            return true;
        }
    }
    return false;
}

/* A hook that runs out of length holds no wall, even one that it met on this last stretch. */
static void fly_hook(tw_body *body, const tw_physics *physics, tw_crowd crowd)
{
    const tw_tuning *tuning = &physics->tuning;
    tw_vec tip =
        tw_add(body->hook_position, tw_scale(body->hook_direction, tuning->hook_flight_speed));
    const bool ran_out = tw_distance(body->position, tip) > tuning->hook_length;
    if (ran_out) {
        tip = tw_add(body->position,
                     tw_scale(tw_unit(tw_sub(tip, body->position)), tuning->hook_length));
    }
    const tw_trace trace = tw_map_trace(physics->map, body->hook_position, tip);
    if (tuning->bodies_hookable && catch_player(body, trace.end, crowd)) {
        return;
    }
    if (ran_out) {
        body->hook = TW_HOOK_MISSED;
        return;
    }
    body->hook_position = trace.end;
    if (trace.wall != TW_TILE_AIR) {
        body->hook = trace.wall == TW_TILE_SOLID ? TW_HOOK_HOLDING : TW_HOOK_MISSED;
    }
}

static void advance_hook(tw_body *body, const tw_physics *physics, tw_crowd crowd)
{
    switch (body->hook) {
    case TW_HOOK_IDLE:
        body->hook_position = body->position;
        break;
    case TW_HOOK_MISSED:
        body->hook = TW_HOOK_RETURNING;
        break;
    case TW_HOOK_RETURNING:
        body->hook = TW_HOOK_RETURNED;
        break;
    case TW_HOOK_RETURNED:
        body->hook = TW_HOOK_SPENT;
        break;
    case TW_HOOK_FLYING:
        fly_hook(body, physics, crowd);
        break;
    case TW_HOOK_SPENT:
    case TW_HOOK_HOLDING:
        break;
    }
}

static void pull_to_wall(tw_body *body, const tw_tuning *tuning)
{
    const tw_vec rope = tw_sub(body->hook_position, body->position);
    if (tw_length(rope) <= hook_slack) {
        return;
    }
    tw_vec pull = tw_scale(tw_unit(rope), tuning->hook_acceleration);
    pull.x *= pull.x * (float)body->direction > 0 ? steered_pull : unsteered_pull;
    pull.y *= pull.y > 0 ? downward_pull : 1;
    const tw_vec pulled = tw_add(body->velocity, pull);
    const float speed = tw_length(pulled);
    if (speed < tuning->hook_drag_speed || speed < tw_length(body->velocity)) {
        body->velocity = pulled;
    }
}

static void take_pushes(tw_body *body, tw_crowd crowd)
{
    for (int i = 0; i < crowd.count; i++) {
        const tw_vec offset = tw_sub(body->position, crowd.positions[i]);
        const float squared_gap = tw_dot(offset, offset);
        if (squared_gap > 0 && squared_gap < push_range * push_range) {
            const tw_vec away = tw_unit(offset);
            const float head_on = 1 - (tw_dot(tw_unit(body->velocity), away) + 1) / 2;
            const tw_vec push =
                tw_scale(tw_scale(away, push_depth - sqrtf(squared_gap)), head_on * push_strength);
            body->velocity = tw_scale(tw_add(body->velocity, push), push_damping);
        }
    }
}

/* The share of its sideways velocity by which a body really moves. */
static float sideways_share(tw_vec velocity, const tw_tuning *tuning)
{
    const float per_second = tw_length(velocity) * TW_TICKS_PER_SECOND;
    if (per_second < tuning->ramp_start) {
        return 1;
    }
    const float excess = (per_second - tuning->ramp_start) / tuning->ramp_range;
    return 1.0F / powf(tuning->ramp_curvature, tw_min(excess, 30));
}

static void travel(tw_body *body, const tw_physics *physics, tw_crowd crowd)
{
    const tw_vec start = body->position;
    body->velocity = tw_limit(body->velocity, max_speed);
    const float share = sideways_share(body->velocity, &physics->tuning);
    body->velocity.x *= share;
    tw_slide(body, physics->map);
    body->velocity.x *= 1.0F / share;
    if (physics->tuning.bodies_collide && crowd.count > 0) {
        body->position = tw_stop_at_crowd(start, body->position, crowd);
    }
}

/* To whole multiples of 1 / `parts`, halves away from zero. */
static inline tw_vec rounded(tw_vec v, float parts)
{
    return (tw_vec){(float)(int)(v.x * parts + copysignf(0.5F, v.x)) / parts,
                    (float)(int)(v.y * parts + copysignf(0.5F, v.y)) / parts};
}

/* `controls` is NULL for a tick without input. */
static void tick(tw_body *body, const tw_physics *physics, const tw_controls *controls,
                 tw_crowd crowd)
{
    const tw_tuning *tuning = &physics->tuning;
    const bool grounded = tw_body_grounded(body, physics->map);
    body->velocity.y += tuning->gravity;
    if (controls != NULL) {
        body->direction = (int)controls->direction;
        work_jump_key(body, tuning, controls->jump, grounded);
        work_hook_key(body, *controls);
    }
    body->air_jump_used = body->air_jump_used && !grounded;
    steer(body, tuning, grounded);
    const bool hook_was_loose = body->hook == TW_HOOK_FLYING;
    advance_hook(body, physics, crowd);
    if (body->hook == TW_HOOK_HOLDING && !body->hooks_player) {
        pull_to_wall(body, tuning);
    }
    if (tuning->bodies_collide) {
        take_pushes(body, crowd);
    }
    travel(body, physics, crowd);

    body->position = rounded(body->position, 1);
    body->velocity = rounded(body->velocity, fixed_point);
    if (hook_was_loose) {
        body->hook_position = rounded(body->hook_position, 1);
        body->hook_direction = rounded(body->hook_direction, fixed_point);
    }
}

void tw_body_step(tw_body *body, const tw_physics *physics, tw_controls controls, tw_crowd crowd)
{
    tick(body, physics, &controls, crowd);
}

void tw_body_coast(tw_body *body, const tw_physics *physics, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        tick(body, physics, NULL, (tw_crowd){NULL, 0});
    }
}
