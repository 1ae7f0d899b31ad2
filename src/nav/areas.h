/* A grid of cubes over the nodes. It finds the node nearest a point, and it is the grain at which
 * danger is remembered: on a dense graph a bot would simply step round one costly node. */
#ifndef TAI_NAV_AREAS_H
#define TAI_NAV_AREAS_H

#include "nav/node.h"
#include "teamai/map.h"

typedef uint32_t tai_area_index;

/* A node with a copy of its position, so that an area is read from one stretch of memory. */
typedef struct tai_area_member {
    tai_vec3 position;
    tai_node_index node;
} tai_area_member;

typedef struct tai_areas {
    const tai_node *nodes; /* borrowed */
    tai_vec3 corner;
    float size;
    int extent[3];
    uint32_t count;
    tai_area_index *of_node;
    uint32_t *first; /* area a holds members[first[a]] up to members[first[a + 1]] */
    tai_area_member *members;
} tai_areas;

/* The host's test for walls. */
typedef struct tai_sight {
    bool (*line_clear)(void *user, tai_vec3 from, tai_vec3 to);
    void *user;
} tai_sight;

static inline bool tai_sight_clear(const tai_sight *sight, tai_vec3 from, tai_vec3 to)
{
    return !sight->line_clear || sight->line_clear(sight->user, from, to);
}

/* The cubes are larger than `size` where the nodes are sparse. False if memory is short;
 * release `areas` either way. */
bool tai_areas_init(tai_areas *areas, const tai_node *nodes, uint32_t node_count, float size,
                    const tai_allocator *allocator);

void tai_areas_release(tai_areas *areas, const tai_allocator *allocator);

/* The nearest node in sight of `point`, else the nearest of any; none if all are far away. */
tai_node_index tai_areas_nearest(const tai_areas *areas, tai_vec3 point, const tai_sight *sight);

#endif
