#include "hosts/arena/game.h"

#include "hosts/arena/map.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Finding bodies by place */

enum { CELL_TILES = 4 };

/* A coarse grid with a list of bodies in each cell. Links are an index plus 1, and 0 ends them. */
struct arena_body_grid {
    int columns, rows;
    int *first; /* by cell */
    struct entry {
        int cell, next;
    } entries[]; /* by body */
};

/* Returns NULL if memory runs out. */
static arena_body_grid *body_grid_create(const arena_map *map, int slots)
{
    arena_body_grid *grid = calloc(1, sizeof *grid + (size_t)slots * sizeof grid->entries[0]);
    if (grid == NULL) {
        return NULL;
    }
    grid->columns = map->width / CELL_TILES + 1;
    grid->rows = map->height / CELL_TILES + 1;
    grid->first = calloc((size_t)grid->columns * (size_t)grid->rows, sizeof *grid->first);
    if (grid->first == NULL) {
        free(grid);
        return NULL;
    }
    return grid;
}

static void body_grid_destroy(arena_body_grid *grid)
{
    if (grid != NULL) {
        free(grid->first);
        free(grid);
    }
}

static int cell_along(float coordinate, int cells)
{
    const int cell = coordinate > 0 ? (int)coordinate / CELL_TILES : 0;
    return cell < cells ? cell : cells - 1;
}

/* Adds a body that has come to life since the last rebuild. */
static void body_grid_add(arena_game *game, int body)
{
    arena_body_grid *grid = game->grid;
    const tai_vec3 position = game->bodies[body].position;
    const int cell =
        cell_along(position.y, grid->rows) * grid->columns + cell_along(position.x, grid->columns);
    grid->entries[body] = (struct entry){.cell = cell, .next = grid->first[cell]};
    grid->first[cell] = body + 1;
}

void arena_body_grid_rebuild(arena_game *game)
{
    for (int i = 0; i < game->slots; i++) {
        game->grid->first[game->grid->entries[i].cell] = 0;
    }
    for (int i = 0; i < game->slots; i++) {
        if (game->bodies[i].alive) {
            body_grid_add(game, i);
        }
    }
}

void arena_bodies_near(const arena_game *game, tai_vec3 centre, float radius, arena_nearby *nearby)
{
    const arena_body_grid *grid = game->grid;
    const int left = cell_along(centre.x - radius, grid->columns);
    const int right = cell_along(centre.x + radius, grid->columns);
    const int bottom = cell_along(centre.y + radius, grid->rows);

    nearby->count = 0;
    for (int row = cell_along(centre.y - radius, grid->rows); row <= bottom; row++) {
        for (int column = left; column <= right; column++) {
            int link = grid->first[row * grid->columns + column];
            for (; link != 0; link = grid->entries[link - 1].next) {
                const arena_body *body = &game->bodies[link - 1];
                const tai_vec3 offset = tai_sub(body->position, centre);
                if (body->alive && tai_dot(offset, offset) <= radius * radius &&
                    nearby->count < ARENA_MAX_NEARBY) {
                    nearby->bodies[nearby->count++] = link - 1;
                }
            }
        }
    }
}

int arena_nearest_claimant(arena_game *game, tai_vec3 place, arena_wants *wants, const void *thing)
{
    arena_nearby nearby;
    arena_bodies_near(game, place, ARENA_REACH, &nearby);

    int claimant = ARENA_NOBODY;
    float nearest = INFINITY;
    uint32_t tied = 0;
    for (int i = 0; i < nearby.count; i++) {
        const arena_body *body = &game->bodies[nearby.bodies[i]];
        const float distance = tai_distance(body->position, place);
        if (distance > nearest || !wants(body, thing) ||
            !arena_line_clear(game->map, body->position, place)) {
            continue;
        }
        tied = distance < nearest ? 1 : tied + 1;
        nearest = distance;
        if (tied == 1 || tai_random_below(&game->random, tied) == 0) {
            claimant = nearby.bodies[i];
        }
    }
    return claimant;
}

/* Weapons. Teammates can be hit. */

#define SWEEP_LENGTH 4.0F /* a shot looks for bodies this many tiles at a time */
#define WALL_GAP 0.05F    /* a rocket bursts this far before a wall, so its splash starts in air */

const arena_weapon arena_weapons[ARENA_WEAPONS] = {
    [ARENA_RIFLE] =
        {
            .traits =
                {
                    .size = sizeof(tai_weapon_def),
                    .name = "rifle",
                    .rating = 0.4F,
                    .best_range = 9,
                    .max_range = 22,
                    .spread = 0.04F,
                },
            .damage = 12,
            .reload_ms = 240,
        },
    [ARENA_ROCKET] =
        {
            .traits =
                {
                    .size = sizeof(tai_weapon_def),
                    .name = "rocket",
                    .rating = 0.7F,
                    .best_range = 7,
                    .max_range = 22,
                    .projectile_speed = 22,
                    .splash_radius = 2,
                },
            .damage = 60,
            .reload_ms = 800,
        },
    [ARENA_LAUNCHER] =
        {
            .traits =
                {
                    .size = sizeof(tai_weapon_def),
                    .name = "launcher",
                    .best_range = 16,
                    .max_range = 24,
                    .projectile_speed = 18,
                    .spread = 0.06F,
                    .throws = true,
                },
            .reload_ms = 400,
        },
};

typedef struct shot {
    int owner;
    tai_vec3 from, direction;
} shot;

typedef struct impact {
    float distance;
    int body; /* ARENA_NOBODY for a wall or the end of the range */
} impact;

static tai_vec3 point_along(const shot *path, float distance)
{
    return tai_add(path->from, tai_scale(path->direction, distance));
}

/* How far the shot goes before it enters a body at `centre`: infinity if it misses. */
static float distance_to_body(const shot *path, tai_vec3 centre)
{
    const tai_vec3 offset = tai_sub(centre, path->from);
    const float ahead = tai_dot(offset, path->direction);
    const float aside = offset.x * path->direction.y - offset.y * path->direction.x;
    const float depth_squared = ARENA_BODY_RADIUS * ARENA_BODY_RADIUS - aside * aside;
    if (depth_squared < 0 || ahead + sqrtf(depth_squared) < 0) {
        return INFINITY;
    }
    const float entry = ahead - sqrtf(depth_squared);
    return entry > 0 ? entry : 0;
}

static impact trace(const arena_game *game, const shot *path, float range)
{
    impact first = {arena_wall_distance(game->map, path->from, path->direction, range),
                    ARENA_NOBODY};
    for (int sweep = 0; (float)sweep * SWEEP_LENGTH < first.distance; sweep++) {
        arena_nearby nearby;
        arena_bodies_near(game, point_along(path, ((float)sweep + 0.5F) * SWEEP_LENGTH),
                          SWEEP_LENGTH / 2 + ARENA_BODY_RADIUS, &nearby);
        for (int i = 0; i < nearby.count; i++) {
            const int body = nearby.bodies[i];
            const float distance = distance_to_body(path, game->bodies[body].position);
            if (body != path->owner && distance < first.distance) {
                first = (impact){distance, body};
            }
        }
    }
    return first;
}

static void wound(arena_game *game, int victim, int attacker, int damage)
{
    arena_body *body = &game->bodies[victim];
    body->health -= damage;
    if (damage > body->events.worst_wound) {
        body->events.worst_wound = damage;
        body->events.attacker = attacker;
    }
    const tai_team team = game->bodies[attacker].team;
    if (!arena_are_allies(game, &game->bodies[attacker], body)) {
        game->teams[team].damage += damage;
    } else if (attacker != victim) {
        game->teams[team].team_damage += damage;
    }
}

static void burst(arena_game *game, const shot *path, impact hit)
{
    const arena_weapon *weapon = &arena_weapons[ARENA_ROCKET];
    const float radius = weapon->traits.splash_radius;
    const tai_vec3 centre = point_along(path, hit.distance - WALL_GAP);

    arena_nearby nearby;
    arena_bodies_near(game, centre, radius + ARENA_BODY_RADIUS, &nearby);
    for (int i = 0; i < nearby.count; i++) {
        const int victim = nearby.bodies[i];
        const tai_vec3 position = game->bodies[victim].position;
        const float share = 1 - (tai_distance(position, centre) - ARENA_BODY_RADIUS) / radius;
        if (victim == hit.body || share >= 1) {
            wound(game, victim, path->owner, weapon->damage);
        } else if (arena_line_clear(game->map, centre, position)) {
            wound(game, victim, path->owner, (int)((float)weapon->damage * share));
        }
    }
}

/* Returns false once the rocket has burst. */
static bool fly(arena_game *game, arena_rocket *rocket)
{
    const float step = arena_weapons[ARENA_ROCKET].traits.projectile_speed * ARENA_TICK_S;
    const shot path = {rocket->owner, rocket->position, rocket->direction};
    const impact hit = trace(game, &path, step + WALL_GAP);
    rocket->range_left -= step;
    if (hit.distance < step + WALL_GAP || rocket->range_left <= 0) {
        burst(game, &path, hit);
        return false;
    }
    rocket->position = point_along(&path, step);
    return true;
}

tai_vec3 arena_scatter(tai_random *random, tai_vec3 direction, float spread)
{
    const float aside = (2 * tai_random_unit(random) - 1) * spread;
    return tai_unit(tai_add(direction, tai_vec(-direction.y * aside, direction.x * aside, 0)));
}

static void fire(arena_game *game, int shooter)
{
    arena_body *body = &game->bodies[shooter];
    const arena_weapon *weapon = &arena_weapons[body->weapon];
    const shot path = {shooter, body->position,
                       arena_scatter(&game->random, body->facing, weapon->traits.spread)};
    body->ready_ms = game->time_ms + weapon->reload_ms;
    body->events.fired = true;

    if (body->weapon == ARENA_ROCKET) {
        body->rockets--;
        game->rockets[game->rocket_count++] =
            (arena_rocket){path.from, path.direction, weapon->traits.max_range, shooter};
        return;
    }
    const impact hit = trace(game, &path, weapon->traits.max_range);
    if (hit.body != ARENA_NOBODY) {
        wound(game, hit.body, shooter, weapon->damage);
    }
}

static void handle_weapon(arena_game *game, int index)
{
    arena_body *body = &game->bodies[index];
    const tai_vec3 aim = tai_unit(tai_vec(body->controls.aim.x, body->controls.aim.y, 0));
    if (tai_dot(aim, aim) > 0) {
        body->facing = aim;
    }
    if (body->weapon == ARENA_LAUNCHER) {
        return;
    }
    const bool rocket = body->controls.weapon == ARENA_ROCKET && body->rockets > 0;
    body->weapon = rocket ? ARENA_ROCKET : ARENA_RIFLE;
    if (body->controls.fire && !body->controls.use && game->time_ms >= body->ready_ms) {
        fire(game, index);
    }
}

/* Wounds bodies, but leaves even those without health alive. */
static void combat_tick(arena_game *game)
{
    for (int i = 0; i < game->slots; i++) {
        if (game->bodies[i].alive) {
            handle_weapon(game, i);
        }
    }
    for (int i = game->rocket_count - 1; i >= 0; i--) {
        if (!fly(game, &game->rockets[i])) {
            game->rockets[i] = game->rockets[--game->rocket_count];
        }
    }
}

/* Removes the rockets of a body that leaves. */
static void combat_forget(arena_game *game, int body)
{
    for (int i = game->rocket_count - 1; i >= 0; i--) {
        if (game->rockets[i].owner == body) {
            game->rockets[i] = game->rockets[--game->rocket_count];
        }
    }
}

/* Movement */

/* Each obstacle near a body limits its velocity to a half-plane, and the body takes the allowed
 * velocity closest to the one it wants. Two bodies may each use half of the gap between them
 * (the buffered Voronoi cells of Zhou, Wang, Bandyopadhyay and Schwager), so all can move at
 * once, in any order, without meeting. Standing still is always allowed. */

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
    arena_bodies_near(game, position, 2 * (ARENA_BODY_RADIUS + LONGEST_STEP), &nearby);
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

/* Moves every living body at once. None ends up in a wall or another body, and none is pushed. */
static void movement_tick(arena_game *game)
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

/* Spawning */

static bool list_tiles(const arena_game *game, arena_spawns *spawns, arena_flood *flood,
                       char symbol)
{
    arena_flood_clear(flood);
    for (int tile = 0; tile < arena_map_area(flood->map); tile++) {
        if (flood->map->tiles[tile] == symbol) {
            arena_flood_add_source(flood, tile);
        }
    }
    const int sources = flood->count;
    const int spare = game->slots;
    arena_flood_spread(flood);
    spawns->marked = game->mode->teamless ? flood->count : sources;
    spawns->count = flood->count < spawns->marked + spare ? flood->count : spawns->marked + spare;

    const size_t size = (size_t)spawns->count * sizeof *spawns->tiles;
    spawns->tiles = malloc(size);
    if (spawns->tiles != NULL) {
        memcpy(spawns->tiles, flood->order, size);
    }
    return spawns->tiles != NULL;
}

static char start_symbol(const arena_game *game, tai_team team)
{
    const int base = game->map->base[team];
    if (game->mode->starts_at_bases && base != ARENA_NO_TILE) {
        return game->map->tiles[base];
    }
    return arena_spawn_symbol(team);
}

/* Lists each team's spawn tiles. Returns false if memory runs out. */
static bool spawns_find(arena_game *game)
{
    arena_flood flood;
    bool found = arena_flood_init(&flood, game->map);
    for (tai_team team = TAI_TEAM_RED; team <= TAI_TEAM_BLUE && found; team++) {
        found = list_tiles(game, &game->spawns[team], &flood, start_symbol(game, team));
    }
    arena_flood_free(&flood);
    return found;
}

static bool is_free(const arena_game *game, int tile)
{
    arena_nearby nearby;
    arena_bodies_near(game, arena_tile_centre(game->map, tile), 2 * ARENA_BODY_RADIUS, &nearby);
    return nearby.count == 0;
}

/* A random marked tile, else the nearest spare one. The first `*taken` tiles are known to be
 * occupied in this tick, which keeps the spawning of a whole army linear. */
static int choose_tile(arena_game *game, const arena_spawns *spawns, int *taken)
{
    if (*taken < spawns->marked) {
        const int first = (int)tai_random_below(&game->random, (uint32_t)spawns->marked);
        for (int i = 0; i < spawns->marked; i++) {
            const int tile = spawns->tiles[(first + i) % spawns->marked];
            if (is_free(game, tile)) {
                return tile;
            }
        }
        *taken = spawns->marked;
    }
    while (*taken < spawns->count) {
        const int tile = spawns->tiles[(*taken)++];
        if (is_free(game, tile)) {
            return tile;
        }
    }
    return ARENA_NO_TILE;
}

/* A new body faces the middle of the map. */
static void spawn(arena_game *game, int index, int tile)
{
    arena_body *body = &game->bodies[index];
    const tai_vec3 middle = tai_vec((float)game->map->width / 2, (float)game->map->height / 2, 0);
    body->alive = true;
    body->position = arena_tile_centre(game->map, tile);
    body->velocity = tai_vec(0, 0, 0);
    const tai_vec3 inward = tai_unit(tai_sub(middle, body->position));
    body->facing = tai_dot(inward, inward) > 0 ? inward : tai_vec(0, 1, 0);
    body->health = ARENA_FULL_HEALTH;
    body->rockets = 0;
    body->weapon = ARENA_RIFLE;
    body_grid_add(game, index);
}

/* Puts each body that is due on a free tile. One that finds none waits. */
static void spawning_tick(arena_game *game)
{
    int taken[ARENA_TEAMS] = {0};
    for (int i = 0; i < game->slots && game->time_ms <= game->spawning_ends_ms; i++) {
        const arena_body *body = &game->bodies[i];
        if (!body->present || body->alive || body->team == TAI_TEAM_NONE ||
            game->time_ms < body->ready_ms) {
            continue;
        }
        const int tile = choose_tile(game, &game->spawns[body->team], &taken[body->team]);
        if (tile != ARENA_NO_TILE) {
            spawn(game, i, tile);
        }
    }
}

/* Pickups */

/* Makes the map's pickups. Returns false if memory runs out. */
static bool pickups_place(arena_game *game)
{
    const arena_map *map = game->map;
    const int count =
        arena_map_count(map, ARENA_HEALTH_TILE) + arena_map_count(map, ARENA_WEAPON_TILE);
    game->pickups = calloc((size_t)count + 1, sizeof *game->pickups);
    if (game->pickups == NULL) {
        return false;
    }
    for (int tile = 0; tile < arena_map_area(map); tile++) {
        const char symbol = map->tiles[tile];
        if (symbol == ARENA_HEALTH_TILE || symbol == ARENA_WEAPON_TILE) {
            game->pickups[game->pickup_count++] = (arena_pickup){
                .kind = symbol == ARENA_HEALTH_TILE ? TAI_ITEM_HEALTH : TAI_ITEM_WEAPON,
                .position = arena_tile_centre(map, tile),
            };
        }
    }
    return true;
}

static bool has_use_for(const arena_body *body, const void *thing)
{
    const arena_pickup *pickup = thing;
    return pickup->kind == TAI_ITEM_HEALTH ? body->health < ARENA_FULL_HEALTH
                                           : body->rockets < ARENA_ROCKETS_PER_PACK;
}

static void give(arena_body *body, tai_item_kind kind)
{
    if (kind == TAI_ITEM_HEALTH) {
        const int healed = body->health + ARENA_HEALTH_PER_PACK;
        body->health = healed < ARENA_FULL_HEALTH ? healed : ARENA_FULL_HEALTH;
    } else {
        body->rockets = ARENA_ROCKETS_PER_PACK;
    }
}

/* Gives each pickup to the nearest body in reach that has a use for it. */
static void pickups_tick(arena_game *game)
{
    for (int i = 0; i < game->pickup_count; i++) {
        arena_pickup *pickup = &game->pickups[i];
        if (!arena_pickup_present(game, pickup)) {
            continue;
        }
        const int taker = arena_nearest_claimant(game, pickup->position, has_use_for, pickup);
        if (taker != ARENA_NOBODY) {
            give(&game->bodies[taker], pickup->kind);
            pickup->back_ms = game->time_ms + ARENA_PICKUP_RESPAWN_MS;
        }
    }
}

/* Objectives */

arena_objective *arena_objective_add(arena_game *game, const char *name, tai_objective_kind kind,
                                     tai_team owner, int tile)
{
    arena_objective *objective = &game->objectives[game->objective_count++];
    *objective = (arena_objective){.kind = kind,
                                   .owner = owner,
                                   .taker = owner,
                                   .worker = ARENA_NOBODY,
                                   .secret_from = TAI_TEAM_NONE,
                                   .home = arena_tile_centre(game->map, tile),
                                   .radius = ARENA_REACH};
    (void)snprintf(objective->name, sizeof objective->name, "%s", name);
    arena_objective_send_home(objective);
    return objective;
}

tai_status arena_objective_add_marked(arena_game *game, const char *name, tai_objective_kind kind,
                                      char symbol, tai_error *error)
{
    const arena_map *map = game->map;
    const int count = arena_map_count(map, symbol);
    if (count != 1) {
        return tai_fail(error, TAI_ERR_INPUT, "%s: %s needs one '%c' (%s), and the map has %d",
                        map->source, game->mode->name, symbol, name, count);
    }
    (void)arena_objective_add(game, name, kind, TAI_TEAM_NONE, arena_map_find(map, symbol));
    return TAI_OK;
}

tai_status arena_objective_add_bases(arena_game *game, const char *noun, tai_objective_kind kind,
                                     tai_error *error)
{
    for (tai_team team = TAI_TEAM_RED; team <= TAI_TEAM_BLUE; team++) {
        if (game->map->base[team] == ARENA_NO_TILE) {
            return tai_fail(error, TAI_ERR_INPUT,
                            "%s: no %s base, which %s needs; add one '%c', or play tdm",
                            game->map->source, tai_team_colour(team), game->mode->name,
                            team == TAI_TEAM_RED ? ARENA_RED_BASE : ARENA_BLUE_BASE);
        }
        char name[TAI_NAME_SIZE];
        (void)snprintf(name, sizeof name, "%s %s", tai_team_colour(team), noun);
        (void)arena_objective_add(game, name, kind, team, game->map->base[team]);
    }
    return TAI_OK;
}

void arena_objective_send_home(arena_objective *objective)
{
    objective->state = TAI_AT_HOME;
    objective->position = objective->home;
    objective->carrier = ARENA_NOBODY;
}

void arena_objective_announce(const arena_game *game, arena_event_kind kind, int body,
                              const char *deed, const arena_objective *objective)
{
    char text[TAI_TEXT_SIZE];
    (void)snprintf(text, sizeof text, "%s %s", deed, objective->name);
    arena_game_announce(game, kind, game->bodies[body].team, game->bodies[body].name, text);
}

/* The fingerprint of a match */

/* The random generator's finaliser is a good mixing function. */
static uint64_t mix(uint64_t hash, uint64_t value)
{
    tai_random mixer = {hash ^ value};
    return tai_random_bits(&mixer);
}

static uint64_t pair(uint32_t high, uint32_t low)
{
    return (uint64_t)high << 32 | low;
}

static uint64_t vector_bits(tai_vec3 v)
{
    uint32_t x;
    uint32_t y;
    memcpy(&x, &v.x, sizeof x);
    memcpy(&y, &v.y, sizeof y);
    return pair(x, y);
}

static uint64_t mix_body(uint64_t hash, const arena_body *body)
{
    hash = mix(hash, vector_bits(body->position));
    hash = mix(hash, vector_bits(body->facing));
    hash = mix(hash, pair((uint32_t)body->health, (uint32_t)body->rockets));
    return mix(hash, pair(body->ready_ms, (uint32_t)body->team));
}

/* The game's hash so far, with its present state mixed in. */
static uint64_t hash_state(const arena_game *game)
{
    uint64_t hash = mix(game->hash, game->random.state);
    for (int i = 0; i < game->slots; i++) {
        if (game->bodies[i].alive) {
            hash = mix_body(hash, &game->bodies[i]);
        }
    }
    for (int i = 0; i < game->rocket_count; i++) {
        hash = mix(hash, vector_bits(game->rockets[i].position));
    }
    for (int i = 0; i < game->pickup_count; i++) {
        hash = mix(hash, game->pickups[i].back_ms);
    }
    for (int i = 0; i < game->objective_count; i++) {
        const arena_objective *objective = &game->objectives[i];
        hash = mix(hash, vector_bits(objective->position));
        hash = mix(hash, pair((uint32_t)objective->state, (uint32_t)objective->owner));
        hash = objective->used_ms > 0 ? mix(hash, objective->used_ms) : hash;
    }
    for (int i = 0; i < ARENA_TEAMS; i++) {
        hash = mix(hash, pair((uint32_t)game->teams[i].score, (uint32_t)game->teams[i].kills));
    }
    return hash;
}

/* The game */

static const arena_body_events NO_EVENTS = {.attacker = ARENA_NOBODY};

tai_status arena_game_init(arena_game *game, const arena_game_def *def, tai_error *error)
{
    const int slots = def->slots > 0 ? def->slots : 1;
    *game = (arena_game){
        .map = def->map,
        .mode = def->mode,
        .listener = def->listener,
        .random = {def->seed},
        .limit_ms = def->limit_ms,
        .spawning_ends_ms = UINT32_MAX,
        .slots = slots,
        .bodies = calloc((size_t)slots, sizeof *game->bodies),
        .rockets = calloc((size_t)slots * ARENA_ROCKETS_IN_FLIGHT, sizeof *game->rockets),
        .grid = body_grid_create(def->map, slots),
    };
    if (game->bodies == NULL || game->rockets == NULL || game->grid == NULL ||
        !pickups_place(game) || !spawns_find(game)) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory for the arena");
    }
    return game->mode->set_up != NULL ? game->mode->set_up(game, error) : TAI_OK;
}

void arena_game_free(arena_game *game)
{
    for (int team = 0; team < ARENA_TEAMS; team++) {
        free(game->spawns[team].tiles);
    }
    free(game->pickups);
    body_grid_destroy(game->grid);
    free(game->rockets);
    free(game->bodies);
}

int arena_game_join(arena_game *game, const char *name, tai_team team)
{
    for (int i = 0; i < game->slots; i++) {
        arena_body *body = &game->bodies[i];
        if (!body->present) {
            *body = (arena_body){.present = true, .team = team, .events = NO_EVENTS};
            (void)snprintf(body->name, sizeof body->name, "%s", name);
            return i;
        }
    }
    return ARENA_NOBODY;
}

static void take_out_of_play(arena_game *game, int body)
{
    game->bodies[body].alive = false;
    if (game->mode->lose_body != NULL) {
        game->mode->lose_body(game, body);
    }
}

void arena_game_leave(arena_game *game, int body)
{
    take_out_of_play(game, body);
    combat_forget(game, body);
    game->bodies[body].present = false;
}

void arena_game_kill(arena_game *game, int body)
{
    game->bodies[body].health = 0;
}

/* Comes after all the shooting, so two bodies can kill each other. */
static void process_deaths(arena_game *game)
{
    for (int i = 0; i < game->slots; i++) {
        arena_body *body = &game->bodies[i];
        if (!body->alive || body->health > 0) {
            continue;
        }
        body->events.died = true;
        body->deaths++;
        body->ready_ms = game->time_ms + ARENA_RESPAWN_MS + game->mode->extra_respawn_ms;
        const int killer = body->events.attacker;
        if (killer != ARENA_NOBODY && !arena_are_allies(game, &game->bodies[killer], body)) {
            game->bodies[killer].kills++;
            game->teams[game->bodies[killer].team].kills++;
        }
        take_out_of_play(game, i);
    }
}

static void break_tie(arena_game *game)
{
    const arena_team *red = &game->teams[TAI_TEAM_RED];
    const arena_team *blue = &game->teams[TAI_TEAM_BLUE];
    if (red->score == blue->score && red->merit != blue->merit) {
        const tai_team winner = red->merit > blue->merit ? TAI_TEAM_RED : TAI_TEAM_BLUE;
        game->teams[winner].score++;
        game->teams[winner].won_the_tie = true;
        char words[TAI_TEXT_SIZE];
        (void)snprintf(words, sizeof words, "wins the tie: %s", game->mode->tie_break);
        arena_game_announce(game, ARENA_EVENT_SCORE, winner, "", words);
    }
}

void arena_game_tick(arena_game *game)
{
    game->time_ms += ARENA_TICK_MS;
    game->restarted = false;
    for (int i = 0; i < game->slots; i++) {
        game->bodies[i].events = NO_EVENTS;
    }
    /* Shots come first, so they meet the positions that their aim was taken at. */
    combat_tick(game);
    process_deaths(game);
    movement_tick(game);
    arena_body_grid_rebuild(game);
    spawning_tick(game);
    pickups_tick(game);
    game->mode->tick(game);
    if (game->time_ms == game->limit_ms && game->mode->tie_break != NULL) {
        break_tie(game);
    }
    game->hash = hash_state(game);
}

bool arena_game_is_over(const arena_game *game)
{
    return game->mode->is_over != NULL ? game->mode->is_over(game)
                                       : game->time_ms >= game->limit_ms;
}

void arena_game_change_ends(arena_game *game)
{
    const arena_spawns red = game->spawns[TAI_TEAM_RED];
    game->spawns[TAI_TEAM_RED] = game->spawns[TAI_TEAM_BLUE];
    game->spawns[TAI_TEAM_BLUE] = red;
}

void arena_game_restart(arena_game *game)
{
    game->restarted = true;
    game->rocket_count = 0;
    for (int i = 0; i < game->slots; i++) {
        game->bodies[i].alive = false;
        game->bodies[i].ready_ms = game->time_ms;
    }
    for (int i = 0; i < game->pickup_count; i++) {
        game->pickups[i].back_ms = game->time_ms;
    }
    arena_body_grid_rebuild(game);
}

void arena_game_announce(const arena_game *game, arena_event_kind kind, tai_team team,
                         const char *player, const char *text)
{
    if (game->listener.hear != NULL) {
        const arena_event event = {kind, game->time_ms, team, player, text};
        game->listener.hear(game->listener.user, &event);
    }
}
