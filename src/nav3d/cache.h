/* A survey, whole or not, as bytes that the game keeps. They are named by a hash of the level and
 * the physics, and hold a checksum of the map's walls. Bytes that differ in any of these are
 * ignored. */
#ifndef TAI_NAV3D_CACHE_H
#define TAI_NAV3D_CACHE_H

#include "nav3d/survey.h"

/* What is known of a grid besides its nodes and links. */
typedef struct nav3d_cache_notes {
    uint64_t wall_checksum; /* the sum of the hashes of the first `hashed` nodes */
    uint64_t places;        /* a hash of the items and objectives that it reached for */
    uint32_t hashed;
    uint16_t complete;
    uint16_t in_one_go; /* so it is the grid that any survey of this map gives */
    nav3d_bookmark done;
} nav3d_cache_notes;

/* The nodes and then the links follow it, as they are in memory. */
typedef struct nav3d_cache_header {
    uint64_t key, checksum; /* the second is of all that comes after it */
    uint32_t node_count, link_count;
    nav3d_cache_notes notes;
} nav3d_cache_header;

typedef struct nav3d_cache {
    const tai_nav3d_def *def; /* for its callbacks */
    uint64_t key;
    uint64_t places; /* of this level */
    char name[TAI_NAME_SIZE];
    nav3d_cache_notes notes;
} nav3d_cache;

void tai_nav3d_cache_init(nav3d_cache *cache, const tai_nav3d_def *def, const nav3d_sim *sim);

/* Fills the empty grid and sets `notes`. It fails with TAI_ERR_INPUT if there is no sound
 * cache, or with TAI_ERR_MEMORY, and then the grid is empty again. */
tai_status tai_nav3d_cache_load(nav3d_cache *cache, const nav3d_level *level, nav3d_grid *grid);

/* Fails with TAI_ERR_MEMORY, or as the game's `save_cache` does. */
tai_status tai_nav3d_cache_save(const nav3d_cache *cache, const nav3d_grid *grid, tai_error *error);

/* A hash of the walls around one node. */
uint64_t tai_nav3d_cache_hash_walls(nav3d_sim *sim, const nav3d_grid *grid, uint32_t node);

#endif
