#include "hosts/arena/rules/pickups.h"

#include "hosts/arena/rules/crowd.h"

#include <stdlib.h>

bool arena_pickups_place(arena_game *game)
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

void arena_pickups_tick(arena_game *game)
{
    for (int i = 0; i < game->pickup_count; i++) {
        arena_pickup *pickup = &game->pickups[i];
        if (!arena_pickup_present(game, pickup)) {
            continue;
        }
        const int taker = arena_crowd_claimant(game, pickup->position, has_use_for, pickup);
        if (taker != ARENA_NOBODY) {
            give(&game->bodies[taker], pickup->kind);
            pickup->back_ms = game->time_ms + ARENA_PICKUP_RESPAWN_MS;
        }
    }
}
