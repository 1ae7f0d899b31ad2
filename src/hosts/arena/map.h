/* An arena map: a grid of tiles, read from text.
 *
 * The grid is the file's with a ring of wall added, so the first tile in the file is (1, 1) and
 * every floor tile has eight neighbours. Tile (x, y) covers positions from (x, y) up to
 * (x + 1, y + 1); y grows downward. */
#ifndef TAI_HOSTS_ARENA_MAP_H
#define TAI_HOSTS_ARENA_MAP_H

#include "common/embedded.h"
#include "teamai/teamai.h"

/* A file's bytes, which need not end in a NUL, and its name for messages. */
typedef struct arena_text {
    const char *source;
    const char *bytes;
    size_t length;
} arena_text;

/* Splits a map or an orders file into lines, whichever way its editor ended them. */
typedef struct arena_lines {
    const char *next, *limit;
    const char *start, *end; /* the present line, without its trailing blanks */
    int indent;              /* how many blanks it starts with */
    int number;              /* counted from 1 */
} arena_lines;

/* Skips a byte order mark. Fails with TAI_ERR_INPUT if the text holds a NUL, as UTF-16 does. */
tai_status arena_lines_open(arena_lines *lines, const arena_text *text, tai_error *error);

/* Moves to the next line that is not blank and does not start with one of `comment_marks`. */
bool arena_lines_next(arena_lines *lines, const char *comment_marks);

static inline bool arena_is_blank(char c)
{
    return c == ' ' || c == '\t';
}

enum { ARENA_TEAMS = 2, ARENA_MAX_MAP_SIDE = 1024, ARENA_NO_TILE = -1 };

enum {
    ARENA_WALL = '#',
    ARENA_RED_SPAWN = 'r',
    ARENA_BLUE_SPAWN = 'b',
    ARENA_RED_BASE = 'R',
    ARENA_BLUE_BASE = 'B',
    ARENA_HEALTH_TILE = '+',
    ARENA_WEAPON_TILE = 'w',
    ARENA_SITE_A = 'X',
    ARENA_SITE_B = 'Y'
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

/* The first of them, or ARENA_NO_TILE. */
int arena_map_find(const arena_map *map, char symbol);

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

/* The files in maps/, compiled in. */
#define ARENA_DEFAULT_MAP "lanes"

extern const embedded_file arena_builtin_maps[];

/* True if no wall lies between two points. Any points will do: outside the map all is wall. */
bool arena_line_clear(const arena_map *map, tai_vec3 from, tai_vec3 to);

/* How far a ray goes from a point on the floor, along a unit vector, before a wall or `range`. */
float arena_wall_distance(const arena_map *map, tai_vec3 from, tai_vec3 direction, float range);

/* Directions are numbered from 0, the straight ones before the diagonals. */
enum { ARENA_STRAIGHT_DIRECTIONS = 4, ARENA_DIRECTIONS = 8 };

/* The tile beside a floor tile, or ARENA_NO_TILE if that step meets a wall or cuts a corner. */
int arena_step(const arena_map *map, int tile, int direction);

/* A breadth-first search over the tiles. */
typedef struct arena_flood {
    const arena_map *map;
    int *order; /* the tiles reached, sources first, then nearest first */
    int count;
    uint8_t *came_by; /* for each tile, the direction of the step that reached it */
} arena_flood;

/* Returns false if memory runs out. Free the flood either way. */
bool arena_flood_init(arena_flood *flood, const arena_map *map);
void arena_flood_free(arena_flood *flood);

/* A search is: clear, add one or more floor tiles as sources, spread. */
void arena_flood_clear(arena_flood *flood);
void arena_flood_add_source(arena_flood *flood, int tile);
void arena_flood_spread(arena_flood *flood);

/* The next tile on the way to a source: a source itself, or ARENA_NO_TILE if there is no way. */
int arena_flood_back(const arena_flood *flood, int tile);

#endif
