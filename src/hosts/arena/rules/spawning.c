#include "hosts/arena/rules/spawning.h"

#include "hosts/arena/flood.h"
#include "hosts/arena/rules/crowd.h"

#include <stdlib.h>
#include <string.h>

static bool list_tiles(arena_spawns *spawns, arena_flood *flood, char symbol, int spare)
{
    arena_flood_clear(flood);
    for (int tile = 0; tile < arena_map_area(flood->map); tile++) {
        if (flood->map->tiles[tile] == symbol) {
            arena_flood_add_source(flood, tile);
        }
    }
    spawns->marked = flood->count;
    arena_flood_spread(flood);
    spawns->count = flood->count < spawns->marked + spare ? flood->count : spawns->marked + spare;

    const size_t size = (size_t)spawns->count * sizeof *spawns->tiles;
    spawns->tiles = malloc(size);
    if (spawns->tiles != NULL) {
        memcpy(spawns->tiles, flood->order, size);
    }
    return spawns->tiles != NULL;
}

bool arena_spawns_find(arena_game *game)
{
    arena_flood flood;
    const bool found =
        arena_flood_init(&flood, game->map) &&
        list_tiles(&game->spawns[TAI_TEAM_RED], &flood, ARENA_RED_SPAWN, game->slots) &&
        list_tiles(&game->spawns[TAI_TEAM_BLUE], &flood, ARENA_BLUE_SPAWN, game->slots);
    arena_flood_free(&flood);
    return found;
}

static bool is_free(const arena_game *game, int tile)
{
    arena_nearby nearby;
    arena_crowd_near(game, arena_tile_centre(game->map, tile), 2 * ARENA_BODY_RADIUS, &nearby);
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
    arena_crowd_add(game, index);
}

void arena_spawning_tick(arena_game *game)
{
    int taken[ARENA_TEAMS] = {0};
    for (int i = 0; i < game->slots; i++) {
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
