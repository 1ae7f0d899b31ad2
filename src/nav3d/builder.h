/* The builder takes a map from its entities to the world's graph, a little in each frame: by the
 * cache if that is sound, and otherwise by a survey. */
#ifndef TAI_NAV3D_BUILDER_H
#define TAI_NAV3D_BUILDER_H

#include "nav3d/cache.h"
#include "nav3d/entities.h"
#include "nav3d/survey.h"

/* In order. A cached grid goes from CHECKING to PRICING if its wall checksum matches. A survey goes
 * through PRICING to HANDING_OVER whenever the grid has grown much, and then resumes. */
typedef enum nav3d_build_state {
    NAV3D_READING_ENTITIES,
    NAV3D_LOADING,
    NAV3D_CHECKING,
    NAV3D_SURVEYING,
    NAV3D_PRICING,
    NAV3D_MAKING_GRAPH,
    NAV3D_PUBLISHING,
    NAV3D_HANDING_OVER,
    NAV3D_HASHING_WALLS,
    NAV3D_SAVING,
    NAV3D_RESTING
} nav3d_build_state;

typedef struct nav3d_builder {
    const tai_nav3d_def *def;
    const tai_allocator *allocator;
    nav3d_sim *sim; /* whose level it fills, and frees */
    nav3d_entities entities;
    nav3d_cache cache;
    nav3d_survey survey;
    bool from_cache;
    bool surveyed;
    bool cut_short; /* the survey is not whole, and so is not to be cached */

    nav3d_build_state state;
    uint32_t cursor; /* the next node or mover to work on */
    uint64_t wall_checksum;
    tai_node *nodes; /* with the next two, the arrays of `graph` while it is handed over */
    tai_link *links;
    tai_link_ends *ends;
    tai_graph_def graph;
    uint32_t published_links, published_leapt;

    nav3d_grid grid;
    nav3d_flood flood;
} nav3d_builder;

/* The builder is zeroed. It borrows the other three. */
void tai_nav3d_builder_init(nav3d_builder *builder, const tai_nav3d_def *def, nav3d_sim *sim,
                            const tai_allocator *allocator);

/* Caches what bots have learned, and frees all. */
void tai_nav3d_builder_finish(nav3d_builder *builder);

/* As tai_nav3d_add, tai_nav3d_work and tai_nav3d_get_progress. */
tai_status tai_nav3d_builder_add(nav3d_builder *builder, const tai_nav3d_entity *entity,
                                 tai_error *error);
tai_status tai_nav3d_builder_work(nav3d_builder *builder, uint32_t effort, tai_error *error);
tai_nav3d_progress tai_nav3d_builder_progress(const nav3d_builder *builder);

/* False while the grid is a cached one that may yet be thrown away. */
static inline bool nav3d_builder_is_usable(const nav3d_builder *builder)
{
    return builder->state != NAV3D_CHECKING;
}

#endif
