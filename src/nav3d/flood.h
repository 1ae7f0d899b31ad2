/* Travel times over the chart from one or more nodes, up to a limit. Adding an origin later only
 * revisits what it improves, which is what a growing chart needs. */
#ifndef TAI_NAV3D_FLOOD_H
#define TAI_NAV3D_FLOOD_H

#include "nav3d/chart.h"

typedef struct nav3d_reach {
    uint32_t flood; /* the rest holds only if this is the present one */
    float seconds;
    uint32_t parent; /* the node before, or none */
    bool queued;
} nav3d_reach;

typedef struct nav3d_flood {
    uint32_t number;
    float limit_s;
    int shut_door;                     /* never passed */
    uint32_t reached[NAV3D_MAX_NODES]; /* in no order */
    uint32_t reached_count;
    uint32_t head, waiting;
    uint32_t queue[NAV3D_MAX_NODES];
    nav3d_reach nodes[NAV3D_MAX_NODES];
} nav3d_flood;

void nav3d_flood_start(nav3d_flood *flood, float limit_s, int shut_door);

void nav3d_flood_seed(nav3d_flood *flood, uint32_t node, float seconds);

/* Spreads from the seeds. Returns its cost, in traces. */
uint32_t nav3d_flood_run(nav3d_flood *flood, const nav3d_chart *chart);

/* Infinite where the flood did not come. */
static inline float nav3d_flood_seconds(const nav3d_flood *flood, uint32_t node)
{
    return flood->nodes[node].flood == flood->number ? flood->nodes[node].seconds : INFINITY;
}

#endif
