/* Makes a world's graph from a Detour navigation mesh. See docs/detour.md.
 *
 * Detour's y points up and teamai's z does, so pass every position and direction between the two
 * through tai_from_detour and tai_to_detour. */
#ifndef TEAMAI_DETOUR_H
#define TEAMAI_DETOUR_H

#include "teamai/map.h"

#ifdef __cplusplus
class dtNavMesh;
class dtQueryFilter;
extern "C" {
#else
typedef struct dtNavMesh dtNavMesh;
typedef struct dtQueryFilter dtQueryFilter;
#endif

/* A rotation, so left stays left. */
static inline tai_vec3 tai_from_detour(const float v[3])
{
    return tai_vec(v[0], -v[2], v[1]);
}

static inline void tai_to_detour(tai_vec3 v, float detour[3])
{
    detour[0] = v.x;
    detour[1] = v.z;
    detour[2] = -v.y;
}

/* A polygon of the ground. */
typedef struct tai_detour_polygon {
    uint8_t area;
    uint16_t flags;
    /* The game may change these. */
    uint32_t node_flags; /* such as TAI_NODE_HARMFUL; 0 at first */
    tai_link_kind kind;  /* of the links across it; TAI_LINK_WALK at first */
} tai_detour_polygon;

/* One direction of an off-mesh connection. */
typedef struct tai_detour_connection {
    uint32_t user_id;
    uint8_t area;
    uint16_t flags;
    uint32_t from, to;          /* its nodes, for tai_world_switch_link */
    tai_vec3 take_off, landing; /* of the body's centre, with z up */
    /* The game may change these. */
    tai_link_kind kind; /* at first a drop if it ends more than a step lower, and else a jump */
    float seconds;      /* from take-off to landing; at first as long as running that far */
} tai_detour_connection;

typedef struct tai_detour_def {
    uint32_t size;
    const dtNavMesh *mesh;
    /* Leaves out the polygons and connections that it excludes, and multiplies times by its area
     * costs. NULL: Detour's default, which takes all that have any flag. */
    const dtQueryFilter *filter;
    float centre_height; /* of a body above the mesh; default 0: half the mesh's agent height */
    float spacing;       /* between nodes; default 0: four of the world's body radii */
    /* Each is called once for each that passes the filter, and may be NULL. */
    void (*describe_polygon)(void *user, tai_detour_polygon *polygon);
    void (*describe_connection)(void *user, tai_detour_connection *connection);
    void *user;
} tai_detour_def;

typedef struct tai_detour_graph tai_detour_graph;

/* Converts every tile that the mesh has now, with the world's run speed, body radius and allocator.
 * It keeps neither the world nor the mesh. Fails with TAI_ERR_ARGUMENT, TAI_ERR_FULL or
 * TAI_ERR_MEMORY, and leaves `*graph` NULL. */
TAI_API tai_status tai_detour_graph_create(const tai_world *world, const tai_detour_def *def,
                                           tai_detour_graph **graph, tai_error *error);

/* For tai_world_set_graph or tai_world_begin_graph, which copy it. It lasts as long as `graph`, and
 * is NULL if that is. */
TAI_API const tai_graph_def *tai_detour_graph_def(const tai_detour_graph *graph);

/* NULL is allowed. */
TAI_API void tai_detour_graph_destroy(tai_detour_graph *graph);

#ifdef __cplusplus
}
#endif

#endif
