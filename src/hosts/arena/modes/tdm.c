/* Team deathmatch: a point for each enemy killed. */
#include "hosts/arena/game.h"

#include "hosts/arena/map.h"

static bool spawns_are_joined(arena_flood *flood)
{
    const arena_map *map = flood->map;
    arena_flood_clear(flood);
    for (int tile = 0; tile < arena_map_area(map); tile++) {
        if (map->tiles[tile] == arena_spawn_symbol(TAI_TEAM_RED)) {
            arena_flood_add_source(flood, tile);
        }
    }
    arena_flood_spread(flood);
    bool joined = false;
    for (int i = 0; i < flood->count; i++) {
        joined |= map->tiles[flood->order[i]] == arena_spawn_symbol(TAI_TEAM_BLUE);
    }
    return joined;
}

/* In other modes the bots warn of an objective that they cannot reach. Here there is none. */
static tai_status set_up(arena_game *game, tai_error *error)
{
    arena_flood flood;
    const bool ready = arena_flood_init(&flood, game->map);
    if (ready && !spawns_are_joined(&flood)) {
        arena_game_announce(game, ARENA_EVENT_WARNING, TAI_TEAM_NONE, "",
                            "the teams cannot reach each other: walls part their spawns");
    }
    arena_flood_free(&flood);
    return ready ? TAI_OK : tai_fail(error, TAI_ERR_MEMORY, "out of memory for the map");
}

static void tick(arena_game *game)
{
    for (int team = 0; team < ARENA_TEAMS; team++) {
        game->teams[team].score = game->teams[team].kills;
    }
}

const arena_mode arena_mode_tdm = {
    .name = "tdm", .title = "Team deathmatch", .set_up = set_up, .tick = tick};
