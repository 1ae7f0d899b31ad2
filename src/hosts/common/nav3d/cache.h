/* The chart on disk. A file is named by a hash of the level and the physics, and it holds a
 * witness of the map's walls. One that does not fit in every way is ignored, and later replaced. */
#ifndef TAI_HOSTS_COMMON_NAV3D_CACHE_H
#define TAI_HOSTS_COMMON_NAV3D_CACHE_H

#include "hosts/common/nav3d/chart.h"

enum { NAV3D_PATH_SIZE = 4096 };

typedef struct nav3d_cache {
    char folder[NAV3D_PATH_SIZE]; /* empty for no cache */
    uint64_t key;
    uint64_t witness;
} nav3d_cache;

void nav3d_cache_init(nav3d_cache *cache, const char *folder, const nav3d_stage *stage);

/* Fills the empty chart and sets the witness, or leaves the chart empty and returns false. */
bool nav3d_cache_load(nav3d_cache *cache, const nav3d_level *level, nav3d_chart *chart);

/* No reader ever sees half a file. Fails with TAI_ERR_SYSTEM. */
tai_status nav3d_cache_save(const nav3d_cache *cache, const nav3d_chart *chart, tai_error *error);

/* A hash of the walls around one node. The witness is the sum over all nodes. */
uint64_t nav3d_cache_witness(nav3d_stage *stage, const nav3d_chart *chart, uint32_t node);

#endif
