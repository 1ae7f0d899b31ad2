/* A stretch of path on the chart, and a body's progress along it. */
#ifndef TAI_NAV3D_PILOT_ROUTE_H
#define TAI_NAV3D_PILOT_ROUTE_H

#include "nav3d/chart.h"

enum { NAV3D_ROUTE_NODES = 48 };

typedef struct nav3d_route {
    int count; /* of nodes; 0 for no route */
    uint32_t nodes[NAV3D_ROUTE_NODES];
    uint32_t links[NAV3D_ROUTE_NODES]; /* links[i] leaves nodes[i] */
} nav3d_route;

/* Replaces the route. Links that the old one shares with it are not looked up again. */
void nav3d_route_set(nav3d_route *route, const nav3d_chart *chart, const uint32_t *nodes,
                     int count);

/* Drops the first `count` nodes. */
void nav3d_route_skip(nav3d_route *route, int count);

/* How many plain links it begins with, up to `most`. */
int nav3d_route_plain_links(const nav3d_route *route, const nav3d_chart *chart, int most);

/* Which of the first few nodes is the nearest to `feet`. */
int nav3d_route_nearest(const nav3d_route *route, const nav3d_chart *chart, tai_vec3 feet);

/* A point on the route up to `distance` ahead, but not past node `last`. It is nearer where the
 * way is narrow. True if it is node `last` itself. */
bool nav3d_route_lead(const nav3d_route *route, const nav3d_chart *chart, tai_vec3 feet, int last,
                      float distance, tai_vec3 *lead);

static inline const nav3d_node *nav3d_route_node(const nav3d_route *route, const nav3d_chart *chart,
                                                 int index)
{
    return &chart->nodes[route->nodes[index]];
}

static inline const nav3d_link *nav3d_route_link(const nav3d_route *route, const nav3d_chart *chart,
                                                 int index)
{
    return &chart->links[route->links[index]];
}

#endif
