/* The builder takes a map from its entities to the world's graph, a little in each frame: by the
 * cache if that is sound, and otherwise by a survey. It then keeps the graph up to date. */
#ifndef TAI_NAV3D_BUILDER_H
#define TAI_NAV3D_BUILDER_H

#include "nav3d/cache.h"
#include "nav3d/chart.h"
#include "nav3d/entities.h"

/* The four from PRICING to HANDING_OVER give the world a graph, in that order. After those, the
 * first of the rest that has any work is next. */
typedef enum nav3d_build_state {
    NAV3D_READING_ENTITIES,
    NAV3D_LOADING,
    NAV3D_PRICING,
    NAV3D_DRAWING,
    NAV3D_PUBLISHING,
    NAV3D_HANDING_OVER,
    NAV3D_CHECKING, /* that a cached grid is of these walls */
    NAV3D_HASHING_WALLS,
    NAV3D_SAVING,
    NAV3D_SURVEYING,
    NAV3D_RESTING
} nav3d_build_state;

typedef struct nav3d_builder {
    const tai_nav3d_def *def;
    const tai_allocator *allocator;
    nav3d_sim *sim; /* whose level it fills, and frees */
    nav3d_entities entities;
    nav3d_cache cache;
    nav3d_survey survey;
    nav3d_chart chart;
    const nav3d_correction *misfit; /* or NULL */

    nav3d_build_state state;
    uint32_t cursor;        /* the next node or mover to work on */
    uint64_t wall_checksum; /* of the nodes that have been checked */
    uint32_t generation;    /* how often the grid has been thrown away */

    bool from_cache;
    bool unchecked;  /* the grid is a cached one that may yet be thrown away */
    bool surveyed;   /* the survey has no more to do */
    bool complete;   /* and has had none before */
    bool cut_short;  /* the survey is not whole, for want of memory */
    bool uncachable; /* the physics have changed since the map began */
    bool save_due, save_failed;
    bool routed; /* the world's graph leads from each spawn to each objective */
    bool stale;  /* a gate is not as the world's graph has it */

    uint64_t effort;                 /* that the survey has taken, in traces, */
    uint64_t published_at, saved_at; /* and had when these were last done */
    uint32_t published_routes;

    nav3d_grid grid;
    nav3d_flood flood;
} nav3d_builder;

/* The builder is zeroed. It borrows the other three. */
void tai_nav3d_builder_init(nav3d_builder *builder, const tai_nav3d_def *def, nav3d_sim *sim,
                            const tai_allocator *allocator);

/* Caches the survey so far, or what bots have learned, and frees all. */
void tai_nav3d_builder_finish(nav3d_builder *builder);

/* As tai_nav3d_add, tai_nav3d_work and tai_nav3d_get_progress. */
tai_status tai_nav3d_builder_add(nav3d_builder *builder, const tai_nav3d_entity *entity,
                                 tai_error *error);
tai_status tai_nav3d_builder_work(nav3d_builder *builder, uint32_t effort, tai_error *error);
tai_nav3d_progress tai_nav3d_builder_progress(const nav3d_builder *builder);

/* Has the graph made again if a gate has opened or shut to stay. True if one has. */
bool tai_nav3d_builder_heed_gates(nav3d_builder *builder);

/* Has every leap surveyed again under that gravity. */
void tai_nav3d_builder_set_gravity(nav3d_builder *builder, float gravity);

#endif
