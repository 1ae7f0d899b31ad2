/* Flood fill: travel times on the grid from one or more nodes, up to a limit. An origin that is
 * added later revisits only the nodes that it improves. */
#ifndef TAI_NAV3D_FLOOD_H
#define TAI_NAV3D_FLOOD_H

#include "nav3d/grid.h"

enum { NAV3D_MOST_BARRED = 4 };

/* A zeroed rule takes every link as it is. */
typedef struct nav3d_flood_rule {
    bool open_only;                /* see nav3d_link_is_open */
    float door_s;                  /* is added for each link through a gate */
    int barred[NAV3D_MOST_BARRED]; /* movers that are never passed, boarded or ridden */
    int barred_count;
} nav3d_flood_rule;

typedef struct nav3d_reach {
    uint32_t flood; /* the number of the flood that wrote the rest */
    float seconds;
    uint32_t parent; /* the node before, or none */
    bool queued;
} nav3d_reach;

/* A zeroed flood has room for no node. Each array has an element for every node. */
typedef struct nav3d_flood {
    uint32_t capacity;
    uint32_t number;
    float limit_s;
    nav3d_flood_rule rule;
    uint32_t *reached; /* in the order of finding */
    uint32_t reached_count;
    uint32_t head, waiting;
    uint32_t *queue;
    nav3d_reach *nodes;
    float *sums; /* scratch for adding up several floods */
} nav3d_flood;

/* Makes room for as many nodes as the grid has room for, and may forget the last flood. False if
 * memory is short. */
bool tai_nav3d_flood_reserve(nav3d_flood *flood, const nav3d_grid *grid);
void tai_nav3d_flood_release(nav3d_flood *flood, const tai_allocator *allocator);

void tai_nav3d_flood_start(nav3d_flood *flood, float limit_s, nav3d_flood_rule rule);

void tai_nav3d_flood_seed(nav3d_flood *flood, uint32_t node, float seconds);

/* Spreads from the seeds. Returns its cost, in traces. */
uint32_t tai_nav3d_flood_run(nav3d_flood *flood, const nav3d_grid *grid);

/* Infinite where the flood did not come. */
static inline float nav3d_flood_seconds(const nav3d_flood *flood, uint32_t node)
{
    return flood->nodes[node].flood == flood->number ? flood->nodes[node].seconds : INFINITY;
}

#endif
