/* A map's game layer: what each tile does to a body, and where things appear. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_MAP_H
#define TAI_HOSTS_TEEWORLDS_MOVE_MAP_H

#include "hosts/teeworlds/move/vec.h"

enum {
    TW_TILE_SIZE = 32,
    TW_MAP_MAX_BYTES = 64 << 20,
    TW_MAP_MAX_SIDE = 16384, /* tiles */
    TW_MAP_MAX_TILES = 4 << 20,
    TW_MAP_MAX_ENTITIES = 16384,
    TW_MAX_COORDINATE = 2 * TW_MAP_MAX_SIDE * TW_TILE_SIZE /* well outside any map */
};

/* The values of this enum and the next are the game layer's tile indices. */
typedef enum tw_tile { TW_TILE_AIR, TW_TILE_SOLID, TW_TILE_DEATH, TW_TILE_UNHOOKABLE } tw_tile;

typedef enum tw_entity_kind {
    TW_ENTITY_SPAWN = 192,
    TW_ENTITY_SPAWN_RED,
    TW_ENTITY_SPAWN_BLUE,
    TW_ENTITY_FLAG_RED,
    TW_ENTITY_FLAG_BLUE,
    TW_ENTITY_ARMOUR,
    TW_ENTITY_HEALTH,
    TW_ENTITY_SHOTGUN,
    TW_ENTITY_GRENADE,
    TW_ENTITY_NINJA,
    TW_ENTITY_LASER
} tw_entity_kind;

typedef struct tw_entity {
    tw_entity_kind kind;
    tw_vec position; /* the centre of its tile */
} tw_entity;

/* Read-only once made. A zeroed map may be freed. */
typedef struct tw_map {
    int width, height; /* in tiles */
    uint8_t *tiles;    /* a tw_tile each, row by row */
    uint8_t *room; /* for each, how many tiles away the nearest is that is not air, or the edge */
    tw_entity *entities; /* row by row, the order in which the server makes them */
    int entity_count;
} tw_map;

/* Reads a map file, version 3 or 4, from any bytes, and keeps no pointer to them. Fails with
 * TAI_ERR_INPUT or TAI_ERR_MEMORY, and leaves `map` zeroed. */
tai_status tw_map_parse(tw_map *map, const uint8_t *bytes, size_t size, tai_error *error);

/* Makes a map from a game layer's tile indices, row by row. Fails as tw_map_parse does. */
tai_status tw_map_from_indices(tw_map *map, const uint8_t *indices, int width, int height,
                               tai_error *error);

void tw_map_free(tw_map *map);

/* True if no wall lies between two points. */
bool tw_map_line_clear(const tw_map *map, tw_vec from, tw_vec to);

typedef struct tw_trace {
    tw_tile wall; /* TW_TILE_AIR if there was none */
    tw_vec end;
} tw_trace;

/* Follows a line to its first wall as the game does, looking once per unit of length. */
tw_trace tw_map_trace(const tw_map *map, tw_vec from, tw_vec to);

static inline bool tw_tile_is_wall(tw_tile tile)
{
    return tile == TW_TILE_SOLID || tile == TW_TILE_UNHOOKABLE;
}

/* A tile's index in `tiles`, called its cell. Outside the map, the edge repeats. */
static inline int tw_map_cell(const tw_map *map, int column, int row)
{
    return tw_clamp(row, 0, map->height - 1) * map->width + tw_clamp(column, 0, map->width - 1);
}

static inline tw_tile tw_map_tile(const tw_map *map, int column, int row)
{
    return (tw_tile)map->tiles[tw_map_cell(map, column, row)];
}

/* The column or row of a coordinate, which the game first rounds to a whole unit. */
static inline int tw_tile_of(float coordinate)
{
    return (int)(coordinate + 0.5F) / TW_TILE_SIZE;
}

static inline int tw_map_cell_at(const tw_map *map, tw_vec point)
{
    return tw_map_cell(map, tw_tile_of(point.x), tw_tile_of(point.y));
}

static inline tw_tile tw_map_tile_at(const tw_map *map, tw_vec point)
{
    return (tw_tile)map->tiles[tw_map_cell_at(map, point)];
}

static inline tw_vec tw_map_centre(const tw_map *map, int cell)
{
    const int row = cell / map->width;
    const int column = cell % map->width;
    return (tw_vec){((float)column + 0.5F) * TW_TILE_SIZE, ((float)row + 0.5F) * TW_TILE_SIZE};
}

#endif
