#include "hosts/arena/record.h"

static recorder_tile tile_of(const void *map, int index)
{
    return arena_is_wall(map, index) ? RECORDER_WALL : RECORDER_OPEN;
}

void arena_record_start(arena_bridge *bridge, recorder *recording)
{
    const arena_map *map = bridge->game->map;
    bridge->recording = recording;
    recorder_map(recording, bridge->world);
    recorder_tiles(recording, &(recorder_grid){map->width, map->height, 1, tile_of, map});
}

void arena_record_result(const arena_bridge *bridge)
{
    for (int i = 0; i < bridge->game->slots; i++) {
        const arena_body_news *news = &bridge->game->bodies[i].news;
        if (news->died) {
            const bool by_player = news->attacker != ARENA_NOBODY;
            recorder_kill(bridge->recording, bridge->seats[i].id,
                          by_player ? bridge->seats[news->attacker].id : (tai_player_id){0});
        }
    }
    tai_match_facts facts = {.size = sizeof facts};
    (void)tai_match_recall(bridge->world, &facts);
    for (int team = 0; team < ARENA_TEAMS; team++) {
        facts.score[team] = bridge->game->teams[team].score;
    }
    (void)tai_match_report(bridge->world, &facts);
    recorder_step(bridge->recording, 0);
}
