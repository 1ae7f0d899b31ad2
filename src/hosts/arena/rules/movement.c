/* Each obstacle near a body limits its velocity to a half-plane, and the body takes the allowed
 * velocity closest to the one it wants. Two bodies may each use half of the gap between them
 * (the buffered Voronoi cells of Zhou, Wang, Bandyopadhyay and Schwager), so all can move at
 * once, in any order, without meeting. Standing still is always allowed. */
#include "hosts/arena/rules/movement.h"

#include "hosts/arena/rules/crowd.h"

#define ACCELERATION 40.0F /* tiles per second squared */
#define LONGEST_STEP (ARENA_RUN_SPEED * ARENA_TICK_S)
#define PARALLEL 1e-4F /* the sine of an angle too small to intersect two edges at */

/* Allows velocities whose part along the unit vector `toward` is at most `speed`. */
typedef struct limit {
    tai_vec3 toward;
    float speed;
} limit;

typedef struct limits {
    int count;
    limit each[ARENA_MAX_NEARBY + 4];
} limits;

static tai_vec3 cut_to_length(tai_vec3 v, float longest)
{
    const float length = tai_length(v);
    return length > longest ? tai_scale(v, longest / length) : v;
}

static void add_limit(limits *all, tai_vec3 toward, float room)
{
    if (room < LONGEST_STEP) {
        all->each[all->count++] = (limit){toward, room > 0 ? room / ARENA_TICK_S : 0};
    }
}

/* Looks toward each corner of the body's tile. A wall on the diagonal counts only if it juts
 * out: as part of a flat wall, its corner would snag a body that slides along. */
static void add_wall_limits(limits *all, const arena_map *map, tai_vec3 position)
{
    const int tile = arena_tile_at(map, position);
    const float inside_x = position.x - (float)(int)position.x;
    const float inside_y = position.y - (float)(int)position.y;
    for (int side = -1; side <= 1; side += 2) {
        const float to_x = side < 0 ? -inside_x : 1 - inside_x;
        if (arena_is_wall(map, tile + side)) {
            add_limit(all, tai_vec((float)side, 0, 0), fabsf(to_x) - ARENA_BODY_RADIUS);
        }
        if (arena_is_wall(map, tile + side * map->width)) {
            const float to_y = side < 0 ? inside_y : 1 - inside_y;
            add_limit(all, tai_vec(0, (float)side, 0), to_y - ARENA_BODY_RADIUS);
        }
        for (int end = -1; end <= 1; end += 2) {
            const int beyond = tile + end * map->width;
            if (arena_is_wall(map, beyond + side) && !arena_is_wall(map, beyond) &&
                !arena_is_wall(map, tile + side)) {
                const tai_vec3 corner = tai_vec(to_x, end < 0 ? -inside_y : 1 - inside_y, 0);
                add_limit(all, tai_unit(corner), tai_length(corner) - ARENA_BODY_RADIUS);
            }
        }
    }
}

static void add_body_limits(limits *all, const arena_game *game, int self)
{
    const tai_vec3 position = game->bodies[self].position;
    arena_nearby nearby;
    arena_crowd_near(game, position, 2 * (ARENA_BODY_RADIUS + LONGEST_STEP), &nearby);
    for (int i = 0; i < nearby.count; i++) {
        if (nearby.bodies[i] != self) {
            const tai_vec3 offset = tai_sub(game->bodies[nearby.bodies[i]].position, position);
            add_limit(all, tai_unit(offset), tai_length(offset) / 2 - ARENA_BODY_RADIUS);
        }
    }
}

/* The point on the edge of limit `index` that is closest to `wish` within the limits before it. */
static tai_vec3 slide(const limits *all, int index, tai_vec3 wish)
{
    const limit *edge = &all->each[index];
    const tai_vec3 origin = tai_scale(edge->toward, edge->speed);
    const tai_vec3 along = tai_vec(-edge->toward.y, edge->toward.x, 0);
    float travel = tai_dot(wish, along);
    for (int i = 0; i < index; i++) {
        const float slope = tai_dot(along, all->each[i].toward);
        const float room = all->each[i].speed - tai_dot(origin, all->each[i].toward);
        if (travel * slope > room && fabsf(slope) > PARALLEL) {
            travel = room / slope;
        }
    }
    return tai_add(origin, tai_scale(along, travel));
}

static tai_vec3 next_velocity(const arena_game *game, int self)
{
    const arena_body *body = &game->bodies[self];
    const tai_vec3 wanted = tai_scale(cut_to_length(body->controls.move, 1), ARENA_RUN_SPEED);
    const tai_vec3 change = tai_sub(wanted, body->velocity);
    const tai_vec3 wish =
        tai_add(body->velocity, cut_to_length(change, ACCELERATION * ARENA_TICK_S));

    limits all;
    all.count = 0;
    add_wall_limits(&all, game->map, body->position);
    add_body_limits(&all, game, self);

    tai_vec3 velocity = wish;
    for (int i = 0; i < all.count; i++) {
        if (tai_dot(velocity, all.each[i].toward) > all.each[i].speed) {
            velocity = slide(&all, i, wish);
        }
    }
    return cut_to_length(velocity, ARENA_RUN_SPEED);
}

void arena_movement_tick(arena_game *game)
{
    for (int i = 0; i < game->slots; i++) {
        if (game->bodies[i].alive) {
            game->bodies[i].velocity = next_velocity(game, i);
        }
    }
    for (int i = 0; i < game->slots; i++) {
        arena_body *body = &game->bodies[i];
        if (body->alive) {
            body->position = tai_add(body->position, tai_scale(body->velocity, ARENA_TICK_S));
        }
    }
}
