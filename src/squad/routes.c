#include "squad/routes.h"

#include "base/chance.h"
#include "base/geometry.h"
#include "nav/path.h"
#include "nav/travel.h"
#include "squad/objective.h"

#include <string.h>

enum { ATTEMPTS = 8 };

static const float STAGE_SHARES[TAI_ROUTE_STAGES] = {0.3F, 0.5F, 0.7F};
static const float SLOWEST_SHARE = 1.5F; /* of the quickest route's time */
static const float SHORTEST_ROUTE_S = 3.0F;
static const float FIRST_WEAR = 1.0F;
static const float WEAR_PER_ATTEMPT = 0.4F;

/* In rule units. */
static const float CORRIDOR = 250.0F;
static const float SAME_WAYPOINT = 450.0F;

static float link_seconds(const tai_graph *graph, tai_node_index node)
{
    const tai_node_index parent = graph->frontier.visits[node].parent;
    return parent == TAI_NO_NODE ? 0.0F : tai_graph_edge(graph, parent, node)->seconds;
}

/* Reads the last search. Returns the path's time without tolls. */
static float place_waypoints(const tai_graph *graph, tai_node_index goal, tai_route *route)
{
    const tai_visit *visits = graph->frontier.visits;
    float total = 0.0F;
    for (tai_node_index node = goal; node != TAI_NO_NODE; node = visits[node].parent) {
        total += link_seconds(graph, node);
    }
    float from_origin = total;
    for (tai_node_index node = goal; node != TAI_NO_NODE; node = visits[node].parent) {
        for (int stage = 0; stage < TAI_ROUTE_STAGES; stage++) {
            if (node == goal ||
                (from_origin >= STAGE_SHARES[stage] * total && tai_graph_may_stop(graph, node))) {
                route->stages[stage] = node;
            }
        }
        from_origin -= link_seconds(graph, node);
    }
    return total;
}

/* Makes a corridor along the last search's path slower for the next search. */
static void wear_path(const tai_scene *scene, tai_node_index goal, float *slowdown, float wear)
{
    static const tai_vec3 ways[] = {{0, 0, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}};
    const tai_graph *graph = scene->graph;
    for (tai_node_index node = goal; node != TAI_NO_NODE;
         node = graph->frontier.visits[node].parent) {
        for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
            const tai_node_index beside =
                tai_graph_stroll(graph, node, ways[i], tai_rule_length(scene, CORRIDOR));
            slowdown[graph->areas.of_node[beside]] = wear;
        }
    }
}

static bool same_spot(const tai_scene *scene, tai_node_index a, tai_node_index b)
{
    const tai_vec3 at_a = tai_graph_position(scene->graph, a);
    const tai_vec3 at_b = tai_graph_position(scene->graph, b);
    return tai_within(at_a, at_b, tai_rule_length(scene, SAME_WAYPOINT)) &&
           tai_sight_clear(&scene->sight, at_a, at_b);
}

/* Shares the waypoints that lie beside a known route's. False if nothing new is left. */
static bool join_known_routes(const tai_scene *scene, const tai_routes *known, tai_route *route)
{
    for (int i = 0; i < known->count; i++) {
        int shared = 0;
        for (int stage = 0; stage < TAI_ROUTE_STAGES; stage++) {
            if (same_spot(scene, route->stages[stage], known->list[i].stages[stage])) {
                route->stages[stage] = known->list[i].stages[stage];
                shared++;
            }
        }
        if (shared == TAI_ROUTE_STAGES) {
            return false;
        }
    }
    return true;
}

bool tai_routes_seek(tai_routes *routes, int attempt, const tai_scene *scene,
                     const tai_objective *objective, tai_node_index origin, float *slowdown)
{
    tai_graph *graph = scene->graph;
    const tai_node_index goal = objective->home.node;
    const float quickest = objective->seconds_to[origin];
    if (!tai_travel_possible(quickest) || quickest < SHORTEST_ROUTE_S || attempt == ATTEMPTS ||
        routes->count == TAI_MAX_ROUTES) {
        return false;
    }
    if (attempt == 0) {
        memset(slowdown, 0, graph->areas.count * sizeof *slowdown);
    }
    tai_path path;
    uint32_t work = 0;
    tai_path_find(graph, origin, goal, &(tai_tolls){.slowdown = slowdown}, &path, &work);

    tai_route route = {0};
    const float share = place_waypoints(graph, goal, &route) / quickest;
    wear_path(scene, goal, slowdown, FIRST_WEAR + WEAR_PER_ATTEMPT * (float)attempt);
    if (share <= SLOWEST_SHARE && join_known_routes(scene, routes, &route)) {
        route.weight = 1.0F / (share * share * share * share);
        routes->list[routes->count++] = route;
    }
    return true;
}

int tai_routes_draw(const tai_routes *routes, int current, int stage, tai_random *random)
{
    int drawn = 0;
    float total = 0.0F;
    for (int i = 0; i < routes->count; i++) {
        const tai_route *route = &routes->list[i];
        if ((stage < 0 || route->stages[stage] == routes->list[current].stages[stage]) &&
            tai_random_displaces(random, route->weight, &total)) {
            drawn = i;
        }
    }
    return drawn;
}
