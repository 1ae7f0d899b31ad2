/* The grid as bytes, which the game keeps. They are named by a hash of the level and the physics,
 * and hold a checksum of the map's walls. Bytes that differ in any of these are ignored. */
#ifndef TAI_NAV3D_CACHE_H
#define TAI_NAV3D_CACHE_H

#include "nav3d/grid.h"

/* The nodes and then the links follow it, as they are in memory. */
typedef struct nav3d_cache_header {
    uint64_t key, wall_checksum, checksum;
    uint32_t node_count, link_count;
} nav3d_cache_header;

typedef struct nav3d_cache {
    const tai_nav3d_def *def; /* for its callbacks */
    uint64_t key;
    char name[TAI_NAME_SIZE];
    uint64_t wall_checksum;
} nav3d_cache;

void tai_nav3d_cache_init(nav3d_cache *cache, const tai_nav3d_def *def, const nav3d_sim *sim);

/* Fills the empty grid and sets `wall_checksum`. It fails with TAI_ERR_INPUT if there is no sound
 * cache, or with TAI_ERR_MEMORY, and then the grid is empty again. */
tai_status tai_nav3d_cache_load(nav3d_cache *cache, const nav3d_level *level, nav3d_grid *grid);

/* Fails with TAI_ERR_MEMORY, or as the game's `save_cache` does. */
tai_status tai_nav3d_cache_save(const nav3d_cache *cache, const nav3d_grid *grid, tai_error *error);

/* A hash of the walls around one node. `wall_checksum` is the sum over all nodes. */
uint64_t tai_nav3d_cache_hash_walls(nav3d_sim *sim, const nav3d_grid *grid, uint32_t node);

#endif
