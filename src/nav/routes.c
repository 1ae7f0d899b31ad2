#include "nav/routes.h"

#include "base/geometry.h"

enum { ATTEMPTS = 8 };

static const float WAYPOINT_SHARES[TAI_ROUTE_WAYPOINTS] = {0.3F, 0.5F, 0.7F};
static const float LONGEST = 1.5F; /* of the quickest route's time */
static const float SHORTEST_S = 3.0F;
static const float WEAR = 0.6F;        /* the share added to a region's time whenever it is used */
static const float MOST_SHARED = 0.6F; /* of a route's regions, with any one other route */

/* Dijkstra's search, with each region's time raised by its wear. False if there is no way. */
static bool search(const tai_regions *regions, tai_region_index from, tai_region_index to,
                   const float *wear, tai_route *route)
{
    float cost[TAI_MAX_REGIONS];
    tai_region_index parent[TAI_MAX_REGIONS];
    tai_region_set open = tai_region_bit(from);
    tai_region_set met = open;
    cost[from] = 0.0F;
    parent[from] = TAI_REGIONLESS;
    while (open != 0) {
        tai_region_set rest = open;
        tai_region_index here = tai_region_take(&rest);
        while (rest != 0) {
            const tai_region_index other = tai_region_take(&rest);
            here = cost[other] < cost[here] ? other : here;
        }
        open &= ~tai_region_bit(here);
        for (tai_region_set exits = regions->list[here].exits & (open | ~met); exits != 0;) {
            const tai_region_index next = tai_region_take(&exits);
            const float total =
                cost[here] + regions->portals[here][next].seconds * (1.0F + wear[next]);
            if ((met & tai_region_bit(next)) == 0 || total < cost[next]) {
                cost[next] = total;
                parent[next] = here;
                met |= tai_region_bit(next);
                open |= tai_region_bit(next);
            }
        }
    }
    if ((met & tai_region_bit(to)) == 0) {
        return false;
    }
    *route = (tai_route){0};
    for (tai_region_index at = to; at != TAI_REGIONLESS; at = parent[at]) {
        route->region_count++;
    }
    int index = route->region_count;
    for (tai_region_index at = to; at != TAI_REGIONLESS; at = parent[at]) {
        route->regions[--index] = at;
    }
    return true;
}

static const tai_portal *portal_into(const tai_regions *regions, const tai_route *route, int index)
{
    return &regions->portals[route->regions[index - 1]][route->regions[index]];
}

/* Returns the route's time. */
static float place_waypoints(const tai_regions *regions, tai_route *route)
{
    float total_s = 0.0F;
    for (int i = 1; i < route->region_count; i++) {
        total_s += portal_into(regions, route, i)->seconds;
    }
    for (int waypoint = 0; waypoint < TAI_ROUTE_WAYPOINTS; waypoint++) {
        float so_far_s = 0.0F;
        int i = 1;
        for (; i + 1 < route->region_count; i++) {
            so_far_s += portal_into(regions, route, i)->seconds;
            if (so_far_s >= WAYPOINT_SHARES[waypoint] * total_s) {
                break;
            }
        }
        const tai_node_index node = portal_into(regions, route, i)->node;
        route->waypoints[waypoint] =
            regions->graph->nodes[node].flags & ~(unsigned)TAI_NODE_PROVISIONAL
                ? regions->list[route->regions[i]].centre
                : node;
    }
    return total_s;
}

tai_region_set tai_route_between(const tai_route *route)
{
    tai_region_set between = 0;
    for (int i = 1; i + 1 < route->region_count; i++) {
        between |= tai_region_bit(route->regions[i]);
    }
    return between;
}

static bool is_distinct(const tai_routes *known, const tai_route *route)
{
    const tai_region_set own = tai_route_between(route);
    for (int i = 0; i < known->count; i++) {
        const int shared = tai_region_count(own & tai_route_between(&known->list[i]));
        if ((float)shared >= MOST_SHARED * (float)(route->region_count - 2)) {
            return false;
        }
    }
    return true;
}

tai_routes tai_routes_find(const tai_regions *regions, tai_region_index from, tai_region_index to)
{
    tai_routes routes = {0};
    if (from == TAI_REGIONLESS || to == TAI_REGIONLESS || from == to) {
        return routes;
    }
    float wear[TAI_MAX_REGIONS] = {0};
    float quickest_s = 0.0F;
    tai_route route;
    for (int attempt = 0; attempt < ATTEMPTS && routes.count < TAI_MAX_ROUTES &&
                          search(regions, from, to, wear, &route);
         attempt++) {
        const float seconds = place_waypoints(regions, &route);
        quickest_s = attempt == 0 ? seconds : quickest_s;
        if (quickest_s < SHORTEST_S) {
            break;
        }
        route.length = seconds / quickest_s;
        if (route.length <= LONGEST && is_distinct(&routes, &route)) {
            int rank = routes.count++;
            for (; rank > 0 && route.length < routes.list[rank - 1].length; rank--) {
                routes.list[rank] = routes.list[rank - 1];
            }
            routes.list[rank] = route;
        }
        for (tai_region_set used = tai_route_between(&route); used != 0;) {
            wear[tai_region_take(&used)] += WEAR;
        }
    }
    return routes;
}
