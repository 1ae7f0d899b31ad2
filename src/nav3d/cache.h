/* The grid on disk. A file is named by a hash of the level and the physics, and holds a checksum of
 * the map's walls. A file that differs in any of these is ignored, and later replaced. */
#ifndef TAI_NAV3D_CACHE_H
#define TAI_NAV3D_CACHE_H

#include "common/files.h"
#include "nav3d/grid.h"

#include <stdio.h>

enum { NAV3D_PATH_SIZE = 4096 };

/* The nodes and then the links follow it in the file, as they are in memory. */
typedef struct nav3d_cache_header {
    uint64_t key, wall_checksum, checksum;
    uint32_t node_count, link_count;
} nav3d_cache_header;

typedef struct nav3d_cache {
    char folder[NAV3D_PATH_SIZE]; /* empty for no cache */
    uint64_t key;
    uint64_t wall_checksum;

    /* Of the load or save that is under way. A record is a node or a link. */
    FILE *source;
    temporary_file temporary;
    nav3d_cache_header header;
    uint32_t records_done;
    uint64_t checksum; /* of the records done */
} nav3d_cache;

typedef enum nav3d_transfer {
    NAV3D_TRANSFERRING,
    NAV3D_TRANSFERRED,
    NAV3D_NOT_TRANSFERRED
} nav3d_transfer;

void nav3d_cache_init(nav3d_cache *cache, const char *folder, const nav3d_sim *sim);

/* The next two handle at most `most` records. Call them again while they return NAV3D_TRANSFERRING.
 */

/* Fills the empty grid and sets `wall_checksum`. If it fails, the grid is empty again. */
nav3d_transfer nav3d_cache_load(nav3d_cache *cache, const nav3d_level *level, nav3d_grid *grid,
                                uint32_t most);

/* The grid must not grow meanwhile. No reader ever sees half a file. */
nav3d_transfer nav3d_cache_save(nav3d_cache *cache, const nav3d_grid *grid, uint32_t most,
                                tai_error *error);

/* A hash of the walls around one node. `wall_checksum` is the sum over all nodes. */
uint64_t nav3d_cache_hash_walls(nav3d_sim *sim, const nav3d_grid *grid, uint32_t node);

#endif
