/* An arena map: a grid of tiles, read from text.
 *
 * The grid is the file's with a ring of wall added, so the first tile in the file is (1, 1) and
 * every floor tile has eight neighbours. Tile (x, y) covers positions from (x, y) up to
 * (x + 1, y + 1); y grows downward. */
#ifndef TAI_HOSTS_ARENA_MAP_H
#define TAI_HOSTS_ARENA_MAP_H

#include "hosts/arena/lines.h"

enum { ARENA_TEAMS = 2, ARENA_MAX_MAP_SIDE = 1024, ARENA_NO_TILE = -1 };

enum {
    ARENA_WALL = '#',
    ARENA_RED_SPAWN = 'r',
    ARENA_BLUE_SPAWN = 'b',
    ARENA_RED_BASE = 'R',
    ARENA_BLUE_BASE = 'B',
    ARENA_HEALTH_TILE = '+',
    ARENA_WEAPON_TILE = 'w'
};

typedef struct arena_map {
    const char *source;       /* borrowed from the text */
    char name[TAI_NAME_SIZE]; /* the source without folder or extension */
    int width, height;        /* the ring included */
    char *tiles;              /* row by row, as in the file; a tile's index is y * width + x */
    int base[ARENA_TEAMS];    /* a tile index, or ARENA_NO_TILE */
} arena_map;

/* Fails with TAI_ERR_INPUT, giving the place and the cause, or TAI_ERR_MEMORY. */
tai_status arena_map_parse(arena_map *map, const arena_text *text, tai_error *error);

/* A zeroed map is allowed. */
void arena_map_free(arena_map *map);

/* How many tiles are written as `symbol`. */
int arena_map_count(const arena_map *map, char symbol);

static inline int arena_map_area(const arena_map *map)
{
    return map->width * map->height;
}

static inline bool arena_is_wall(const arena_map *map, int tile)
{
    return map->tiles[tile] == ARENA_WALL;
}

/* `position` must lie inside the grid. */
static inline int arena_tile_at(const arena_map *map, tai_vec3 position)
{
    return (int)position.y * map->width + (int)position.x;
}

static inline tai_vec3 arena_tile_centre(const arena_map *map, int tile)
{
    const int row = tile / map->width;
    return tai_vec((float)(tile % map->width) + 0.5F, (float)row + 0.5F, 0);
}

static inline char arena_spawn_symbol(tai_team team)
{
    return team == TAI_TEAM_RED ? ARENA_RED_SPAWN : ARENA_BLUE_SPAWN;
}

static inline tai_team arena_opponent(tai_team team)
{
    return team == TAI_TEAM_RED ? TAI_TEAM_BLUE : TAI_TEAM_RED;
}

#endif
