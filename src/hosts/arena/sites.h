/* Where a map's two bomb sites are: where it marks them, or else where they make the best game. */
#ifndef TAI_HOSTS_ARENA_SITES_H
#define TAI_HOSTS_ARENA_SITES_H

#include "hosts/arena/map.h"

enum { ARENA_SITES = 2 };

/* A step is a move to any of a tile's eight neighbours. */
typedef struct arena_sites {
    int tiles[ARENA_SITES];
    int approach_steps; /* from the attackers' start to the farther site */
    int rotation_steps; /* from one site to the other */
} arena_sites;

/* `attackers` and `defenders` are the tiles that the sides start from. Fails with TAI_ERR_INPUT
 * unless both can reach two sites, or with TAI_ERR_MEMORY. */
tai_status arena_sites_find(arena_sites *sites, const arena_map *map, int attackers, int defenders,
                            tai_error *error);

#endif
