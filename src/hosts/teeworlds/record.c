#include "hosts/teeworlds/record.h"

static recorder_tile tile_of(const void *user, int index)
{
    static const recorder_tile tiles[] = {[TW_TILE_AIR] = RECORDER_OPEN,
                                          [TW_TILE_SOLID] = RECORDER_WALL,
                                          [TW_TILE_DEATH] = RECORDER_HAZARD,
                                          [TW_TILE_UNHOOKABLE] = RECORDER_SLICK_WALL};
    const tw_map *map = user;
    return tiles[map->tiles[index]];
}

void tw_record_level(const tw_game *game)
{
    const tw_map *map = &game->pitch.level.map;
    recorder_map_as(game->recording, game->pitch.world, game->pitch.level.mode);
    recorder_tiles(game->recording,
                   &(recorder_grid){map->width, map->height, TW_TILE_SIZE, tile_of, map});
}
