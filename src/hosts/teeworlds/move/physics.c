/* To match the server's bits, sums and products here keep the order that it gives them. */
#include "hosts/teeworlds/move/physics.h"

#include <float.h>

/* Tuning */

/* Places in the server's list (Teeworlds 0.7.5, src/game/tuning.h). The ones left out are for
 * weapons. */
enum {
    GROUND_SPEED,
    GROUND_ACCELERATION,
    GROUND_FRICTION,
    GROUND_JUMP,
    AIR_JUMP,
    AIR_SPEED,
    AIR_ACCELERATION,
    AIR_FRICTION,
    HOOK_LENGTH,
    HOOK_FLIGHT_SPEED,
    HOOK_ACCELERATION,
    HOOK_DRAG_SPEED,
    GRAVITY,
    RAMP_START,
    RAMP_RANGE,
    RAMP_CURVATURE,
    BODIES_COLLIDE = 30,
    BODIES_HOOKABLE
};

/* In hundredths. Within them the simulation stays finite and a tick stays cheap. */
enum {
    MAX_SPEED = 20000,
    MAX_FRICTION = 100,
    MAX_HOOK = 400000,
    MIN_RAMP_RANGE = 50000,
    MIN_RAMP_CURVATURE = 100,
    MAX_RAMP_CURVATURE = 1000
};

static float within(int32_t hundredths, int low, int high)
{
    return (float)tw_clamp(hundredths, low, high) / 100.0F;
}

tw_tuning tw_tuning_from_list(const int32_t hundredths[TW_TUNING_COUNT])
{
    return (tw_tuning){
        .ground_speed = within(hundredths[GROUND_SPEED], 1, MAX_SPEED),
        .ground_acceleration = within(hundredths[GROUND_ACCELERATION], 0, MAX_SPEED),
        .ground_friction = within(hundredths[GROUND_FRICTION], 0, MAX_FRICTION),
        .ground_jump = within(hundredths[GROUND_JUMP], 0, MAX_SPEED),
        .air_jump = within(hundredths[AIR_JUMP], 0, MAX_SPEED),
        .air_speed = within(hundredths[AIR_SPEED], 0, MAX_SPEED),
        .air_acceleration = within(hundredths[AIR_ACCELERATION], 0, MAX_SPEED),
        .air_friction = within(hundredths[AIR_FRICTION], 0, MAX_FRICTION),
        .hook_length = within(hundredths[HOOK_LENGTH], 0, MAX_HOOK),
        .hook_flight_speed = within(hundredths[HOOK_FLIGHT_SPEED], 1, MAX_HOOK),
        .hook_acceleration = within(hundredths[HOOK_ACCELERATION], -MAX_SPEED, MAX_SPEED),
        .hook_drag_speed = within(hundredths[HOOK_DRAG_SPEED], 0, MAX_SPEED),
        .gravity = within(hundredths[GRAVITY], -MAX_SPEED, MAX_SPEED),
        .ramp_start = within(hundredths[RAMP_START], 0, INT32_MAX),
        .ramp_range = within(hundredths[RAMP_RANGE], MIN_RAMP_RANGE, INT32_MAX),
        .ramp_curvature =
            within(hundredths[RAMP_CURVATURE], MIN_RAMP_CURVATURE, MAX_RAMP_CURVATURE),
        .bodies_collide = hundredths[BODIES_COLLIDE] != 0,
        .bodies_hookable = hundredths[BODIES_HOOKABLE] != 0,
    };
}

tw_tuning tw_tuning_default(void)
{
    static const int32_t defaults[TW_TUNING_COUNT] = {
        [GROUND_SPEED] = 1000,
        [GROUND_ACCELERATION] = 200,
        [GROUND_FRICTION] = 50,
        [GROUND_JUMP] = 1320,
        [AIR_JUMP] = 1200,
        [AIR_SPEED] = 500,
        [AIR_ACCELERATION] = 150,
        [AIR_FRICTION] = 95,
        [HOOK_LENGTH] = 38000,
        [HOOK_FLIGHT_SPEED] = 8000,
        [HOOK_ACCELERATION] = 300,
        [HOOK_DRAG_SPEED] = 1500,
        [GRAVITY] = 50,
        [RAMP_START] = 55000,
        [RAMP_RANGE] = 200000,
        [RAMP_CURVATURE] = 140,
        [BODIES_COLLIDE] = 100,
        [BODIES_HOOKABLE] = 100,
    };
    return tw_tuning_from_list(defaults);
}

/* Collision with walls and other bodies */

static const float half_body = TW_BODY_SIZE / 2.0F;
static const float half_mortal_body = TW_BODY_SIZE * (2.0F / 3.0F) * 0.5F;

enum {
    AIR_BIT = 1 << TW_TILE_AIR,
    DEATH_BIT = 1 << TW_TILE_DEATH,
    WALL_BITS = 1 << TW_TILE_SOLID | 1 << TW_TILE_UNHOOKABLE
};

/* The columns and rows that a square's corners are in. */
typedef struct tile_box {
    int left, right, top, bottom;
} tile_box;

/* Positions at which a body is known to touch nothing. Most steps of a slide stay inside the
 * same free_area, and need no look at the map. */
typedef struct free_area {
    tw_vec low, high;
} free_area;

static inline tile_box tile_box_of(tw_vec centre, float half)
{
    return (tile_box){tw_tile_of(centre.x - half), tw_tile_of(centre.x + half),
                      tw_tile_of(centre.y - half), tw_tile_of(centre.y + half)};
}

/* One bit for each kind of tile under the corners. */
static inline unsigned tiles_under(const tw_map *map, tile_box at)
{
    return 1U << tw_map_tile(map, at.left, at.top) | 1U << tw_map_tile(map, at.right, at.top) |
           1U << tw_map_tile(map, at.left, at.bottom) | 1U << tw_map_tile(map, at.right, at.bottom);
}

static bool in_wall(const tw_map *map, tw_vec centre)
{
    return (tiles_under(map, tile_box_of(centre, half_body)) & WALL_BITS) != 0;
}

static inline free_area free_area_of(tile_box at)
{
    const float inset = half_body + 1.0F / 32; /* the fraction allows for rounding */
    return (free_area){{(float)(at.left * TW_TILE_SIZE) - 0.5F + inset,
                        (float)(at.top * TW_TILE_SIZE) - 0.5F + inset},
                       {(float)((at.right + 1) * TW_TILE_SIZE) - 0.5F - inset,
                        (float)((at.bottom + 1) * TW_TILE_SIZE) - 0.5F - inset}};
}

static inline bool inside(free_area area, tw_vec point)
{
    return point.x > area.low.x && point.x < area.high.x && point.y > area.low.y &&
           point.y < area.high.y;
}

/* Ends a step that would lead into a wall. A corner met head on stops both ways. */
static tw_vec deflect(const tw_map *map, tw_vec from, tw_vec to, tw_vec *velocity)
{
    const bool floor_or_ceiling = in_wall(map, (tw_vec){from.x, to.y});
    const bool side = in_wall(map, (tw_vec){to.x, from.y});
    if (floor_or_ceiling || !side) {
        to.y = from.y;
        velocity->y = 0;
    }
    if (side || !floor_or_ceiling) {
        to.x = from.x;
        velocity->x = 0;
    }
    return to;
}

/* True if adding up `steps` small steps could round to another unit than one long step does. */
static bool is_close_to_half(float coordinate, int steps)
{
    const float error = (fabsf(coordinate) + TW_TILE_SIZE) * FLT_EPSILON * (float)(steps + 1);
    return fabsf(fabsf(coordinate - (float)(int)coordinate) - 0.5F) <= error;
}

static bool is_all_air(const tw_map *map, tw_vec from, tw_vec to)
{
    const float half = half_body + 0.25F; /* the fraction allows for rounding */
    const float stride = tai_max(fabsf(to.x - from.x), fabsf(to.y - from.y));
    if (stride + half < (float)((map->room[tw_map_cell_at(map, from)] - 1) * TW_TILE_SIZE)) {
        return true;
    }
    const int left = tw_tile_of(tai_min(from.x, to.x) - half);
    const int right = tw_tile_of(tai_max(from.x, to.x) + half);
    const int top = tw_tile_of(tai_min(from.y, to.y) - half);
    const int bottom = tw_tile_of(tai_max(from.y, to.y) + half);
    if (left < 0 || top < 0 || right >= map->width || bottom >= map->height || right - left > 2 ||
        bottom - top > 2) {
        return false;
    }
    const int middle = (left + right) / 2;
    const int rows[] = {top, (top + bottom) / 2, bottom};
    int tiles = TW_TILE_AIR;
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        const int first = rows[i] * map->width;
        tiles |= map->tiles[first + left] | map->tiles[first + middle] | map->tiles[first + right];
    }
    return tiles == TW_TILE_AIR;
}

/* Carries the body along its velocity for a tick. A wall takes away the part of the velocity that
 * runs into it, and a death tile sets `dead`. */
static void tw_slide(tw_body *body, const tw_map *map)
{
    const int steps = (int)tw_length(body->velocity) + 1;
    const tw_vec end = tw_add(body->position, body->velocity);
    const bool in_open_air = is_all_air(map, body->position, end);
    if (in_open_air && !is_close_to_half(end.x, steps) && !is_close_to_half(end.y, steps)) {
        body->position = end;
        return;
    }
    const float share = 1.0F / (float)steps;
    tw_vec stride = tw_scale(body->velocity, share);
    tw_vec at = body->position;
    const float reach = in_open_air ? INFINITY : 0;
    free_area known = {{-reach, -reach}, {reach, reach}};
    for (int step = 0; step < steps; step++) {
        tw_vec next = tw_add(at, stride);
        if (!inside(known, next)) {
            const tile_box corners = tile_box_of(next, half_body);
            const unsigned touched = tiles_under(map, corners);
            if (touched == AIR_BIT) {
                known = free_area_of(corners);
            }
            if ((touched & DEATH_BIT) != 0 &&
                (tiles_under(map, tile_box_of(next, half_mortal_body)) & DEATH_BIT) != 0) {
                body->dead = true;
            }
            if ((touched & WALL_BITS) != 0) {
                next = deflect(map, at, next, &body->velocity);
                stride = tw_scale(body->velocity, share);
            }
        }
        at = next;
    }
    body->position = at;
}

float tw_squared_distance_to_line(tw_vec point, tw_vec from, tw_vec to)
{
    const tw_vec span = tw_sub(to, from);
    const tw_vec offset = tw_sub(point, from);
    const float squared_length = tw_dot(span, span);
    const float along = squared_length > 0 ? tw_dot(offset, span) / squared_length : 0;
    const tw_vec gap = tw_sub(offset, tw_scale(span, tai_max(0, tai_min(along, 1))));
    return tw_dot(gap, gap);
}

/* Bodies that already overlap may only part. */
static tw_vec stop_at_body(tw_vec from, tw_vec to, tw_vec other)
{
    const float gap = tw_distance(from, other);
    if (gap < TW_BODY_SIZE) {
        return tw_distance(to, other) > gap ? to : from;
    }
    const tw_vec heading = tw_unit(tw_sub(to, from));
    const int units = (int)tw_distance(from, to);
    for (int unit = 1; unit <= units; unit++) {
        if (tw_distance(tw_add(from, tw_scale(heading, (float)unit)), other) < TW_BODY_SIZE) {
            return tw_add(from, tw_scale(heading, (float)(unit - 1)));
        }
    }
    return to;
}

/* How far a body gets on its way from `from` to `to` before it meets one of the crowd. */
static tw_vec stop_at_crowd(tw_vec from, tw_vec to, tw_crowd crowd)
{
    for (int i = 0; i < crowd.count; i++) {
        const tw_vec other = crowd.positions[i];
        if (tw_squared_distance_to_line(other, from, to) < TW_BODY_SIZE * TW_BODY_SIZE) {
            to = stop_at_body(from, to, other);
        }
    }
    return to;
}

/* One tick of a character */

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
        body->velocity.x = tai_min(forward + gain, top) * (float)body->direction;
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
    return 1.0F / powf(tuning->ramp_curvature, tai_min(excess, 30));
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
        body->position = stop_at_crowd(start, body->position, crowd);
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

bool tw_body_lost(const tw_body *body, const tw_map *map)
{
    return body->dead || body->position.y > (float)((map->height + 1) * TW_TILE_SIZE);
}

/* Grenades and lasers */

enum { STRIDE_TICKS = 4 };

tw_burst tw_grenade_burst(const tw_grenade *grenade, const tw_map *map)
{
    tw_burst burst = {tw_grenade_position(grenade, 0), 0};
    while (grenade->age + burst.ticks < TW_GRENADE_LIFE_TICKS) {
        const tw_vec next = tw_grenade_position(grenade, burst.ticks + STRIDE_TICKS);
        const tw_trace trace = tw_map_trace(map, burst.position, next);
        if (trace.wall != TW_TILE_AIR) {
            const float share =
                tw_distance(burst.position, trace.end) / (tw_distance(burst.position, next) + 1);
            return (tw_burst){trace.end, burst.ticks + 1 + (int)(share * STRIDE_TICKS)};
        }
        burst = (tw_burst){next, burst.ticks + STRIDE_TICKS};
    }
    return burst;
}

bool tw_laser_bounce(const tw_map *map, tw_vec from, tw_vec direction, tw_beam *rebound)
{
    const tw_trace first =
        tw_map_trace(map, from, tw_add(from, tw_scale(direction, TW_LASER_REACH)));
    if (first.wall == TW_TILE_AIR) {
        return false;
    }
    const tw_vec start = tw_sub(first.end, direction);
    const tw_vec probe = tw_add(start, tw_scale(direction, 4));
    const bool side = tw_tile_is_wall(tw_map_tile_at(map, (tw_vec){probe.x, start.y}));
    const bool floor_or_ceiling = tw_tile_is_wall(tw_map_tile_at(map, (tw_vec){start.x, probe.y}));
    /* A corner met head on sends it back. */
    const tw_vec turned = {side || !floor_or_ceiling ? -direction.x : direction.x,
                           floor_or_ceiling || !side ? -direction.y : direction.y};
    const float left = TW_LASER_REACH - tw_distance(from, start);
    *rebound =
        (tw_beam){start, tw_map_trace(map, start, tw_add(start, tw_scale(turned, left))).end};
    return true;
}
