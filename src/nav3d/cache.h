/* The chart on disk. A file is named by a hash of the level and the physics, and it holds a
 * witness of the map's walls. One that does not fit in every way is ignored, and later replaced. */
#ifndef TAI_NAV3D_CACHE_H
#define TAI_NAV3D_CACHE_H

#include "common/files.h"
#include "nav3d/chart.h"

enum { NAV3D_PATH_SIZE = 4096 };

/* The nodes and then the links follow it in the file, as they are in memory. */
typedef struct nav3d_cache_header {
    uint64_t key, witness, checksum;
    uint32_t node_count, link_count;
} nav3d_cache_header;

typedef struct nav3d_cache {
    char folder[NAV3D_PATH_SIZE]; /* empty for no cache */
    uint64_t key;
    uint64_t witness;

    /* Of the load or save that is under way. A record is a node or a link. */
    FILE *source;
    temporary_file draft;
    nav3d_cache_header header;
    uint32_t records_done;
    uint64_t checksum; /* of those */
} nav3d_cache;

typedef enum nav3d_transfer {
    NAV3D_TRANSFERRING,
    NAV3D_TRANSFERRED,
    NAV3D_NOT_TRANSFERRED
} nav3d_transfer;

void nav3d_cache_init(nav3d_cache *cache, const char *folder, const nav3d_stage *stage);

/* Each handles `most` records at a call, and is called again for as long as it is under way. */

/* Fills the empty chart and sets the witness. If it fails, the chart is empty again. */
nav3d_transfer nav3d_cache_load(nav3d_cache *cache, const nav3d_level *level, nav3d_chart *chart,
                                uint32_t most);

/* The chart must not grow meanwhile. No reader ever sees half a file. */
nav3d_transfer nav3d_cache_save(nav3d_cache *cache, const nav3d_chart *chart, uint32_t most,
                                tai_error *error);

/* A hash of the walls around one node. The witness is the sum over all nodes. */
uint64_t nav3d_cache_witness(nav3d_stage *stage, const nav3d_chart *chart, uint32_t node);

#endif
