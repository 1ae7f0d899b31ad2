#include "hosts/arena/flood.h"

#include <stdlib.h>
#include <string.h>

enum { SOURCE = ARENA_DIRECTIONS, UNREACHED };

static const struct {
    int x, y;
} OFFSETS[ARENA_DIRECTIONS] = {{1, 0}, {-1, 0},  {0, 1},  {0, -1},
                               {1, 1}, {-1, -1}, {1, -1}, {-1, 1}};

int arena_step(const arena_map *map, int tile, int direction)
{
    const int across = OFFSETS[direction].x;
    const int down = OFFSETS[direction].y * map->width;
    const bool blocked = arena_is_wall(map, tile + across) || arena_is_wall(map, tile + down) ||
                         arena_is_wall(map, tile + across + down);
    return blocked ? ARENA_NO_TILE : tile + across + down;
}

bool arena_flood_init(arena_flood *flood, const arena_map *map)
{
    const size_t area = (size_t)arena_map_area(map);
    *flood = (arena_flood){
        .map = map,
        .order = calloc(area, sizeof *flood->order),
        .came_by = calloc(area, sizeof *flood->came_by),
    };
    return flood->order != NULL && flood->came_by != NULL;
}

void arena_flood_free(arena_flood *flood)
{
    free(flood->order);
    free(flood->came_by);
}

void arena_flood_clear(arena_flood *flood)
{
    memset(flood->came_by, UNREACHED, (size_t)arena_map_area(flood->map));
    flood->count = 0;
}

static void reach(arena_flood *flood, int tile, int came_by)
{
    if (tile != ARENA_NO_TILE && flood->came_by[tile] == UNREACHED) {
        flood->came_by[tile] = (uint8_t)came_by;
        flood->order[flood->count++] = tile;
    }
}

void arena_flood_add_source(arena_flood *flood, int tile)
{
    reach(flood, tile, SOURCE);
}

void arena_flood_spread(arena_flood *flood)
{
    for (int i = 0; i < flood->count; i++) {
        for (int direction = 0; direction < ARENA_DIRECTIONS; direction++) {
            reach(flood, arena_step(flood->map, flood->order[i], direction), direction);
        }
    }
}

int arena_flood_back(const arena_flood *flood, int tile)
{
    const int direction = flood->came_by[tile];
    if (direction >= ARENA_DIRECTIONS) {
        return direction == SOURCE ? tile : ARENA_NO_TILE;
    }
    return tile - OFFSETS[direction].x - OFFSETS[direction].y * flood->map->width;
}
