/* Distinct routes between two regions: ways that pass mostly through different ones. */
#ifndef TAI_NAV_ROUTES_H
#define TAI_NAV_ROUTES_H

#include "nav/regions.h"

enum { TAI_ROUTE_WAYPOINTS = 3 };

typedef struct tai_route {
    tai_region_index regions[TAI_MAX_REGIONS]; /* in order, both ends included */
    int region_count;
    /* Portals spread along it. Routes fork wherever they share one. */
    tai_node_index waypoints[TAI_ROUTE_WAYPOINTS];
    float length; /* its time, divided by that of the quickest */
} tai_route;

typedef struct tai_routes {
    tai_route list[TAI_MAX_ROUTES]; /* the quickest first */
    int count;
} tai_routes;

/* There are none without regions, or if `to` is out of reach or only a few seconds away. */
tai_routes tai_routes_find(const tai_regions *regions, tai_region_index from, tai_region_index to);

/* The region from which it enters the last. */
static inline tai_region_index tai_route_entrance(const tai_route *route)
{
    return route->regions[route->region_count - 2];
}

/* The regions between its ends. */
tai_region_set tai_route_between(const tai_route *route);

#endif
