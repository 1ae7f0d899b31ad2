/* Steps between neighbouring tiles, and breadth-first search over them. */
#ifndef TAI_HOSTS_ARENA_FLOOD_H
#define TAI_HOSTS_ARENA_FLOOD_H

#include "hosts/arena/map.h"

/* Directions are numbered from 0, the straight ones before the diagonals. */
enum { ARENA_STRAIGHT_DIRECTIONS = 4, ARENA_DIRECTIONS = 8 };

/* The tile beside a floor tile, or ARENA_NO_TILE if that step meets a wall or cuts a corner. */
int arena_step(const arena_map *map, int tile, int direction);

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
