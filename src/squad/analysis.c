#include "squad/analysis.h"

#include "base/memory.h"
#include "nav/travel.h"

#include <string.h>

/* Routes */

enum { ATTEMPTS = 8 };

static const float WAYPOINT_SHARES[TAI_ROUTE_WAYPOINTS] = {0.3F, 0.5F, 0.7F};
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

/* Reads the last search. Returns the path's time without extra costs. */
static float place_waypoints(const tai_graph *graph, tai_node_index goal, tai_route *route)
{
    const tai_visit *visits = graph->frontier.visits;
    float total = 0.0F;
    for (tai_node_index node = goal; node != TAI_NO_NODE; node = visits[node].parent) {
        total += link_seconds(graph, node);
    }
    float from_origin = total;
    for (tai_node_index node = goal; node != TAI_NO_NODE; node = visits[node].parent) {
        for (int index = 0; index < TAI_ROUTE_WAYPOINTS; index++) {
            if (node == goal || (from_origin >= WAYPOINT_SHARES[index] * total &&
                                 tai_graph_may_stop(graph, node))) {
                route->waypoints[index] = node;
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
                tai_graph_walk(graph, node, ways[i], tai_rule_length(scene, CORRIDOR));
            slowdown[graph->grid.of_node[beside]] = wear;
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
        for (int index = 0; index < TAI_ROUTE_WAYPOINTS; index++) {
            if (same_spot(scene, route->waypoints[index], known->list[i].waypoints[index])) {
                route->waypoints[index] = known->list[i].waypoints[index];
                shared++;
            }
        }
        if (shared == TAI_ROUTE_WAYPOINTS) {
            return false;
        }
    }
    return true;
}

/* Attempt 0 finds the quickest way from `origin`. Each later one may add another that keeps clear
 * of those already found and is not much slower. False once there is no more to try. `slowdown`
 * is scratch, one per cell, that lasts through the attempts. */
static bool seek_route(tai_routes *routes, int attempt, const tai_scene *scene,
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
        memset(slowdown, 0, graph->grid.count * sizeof *slowdown);
    }
    tai_path path;
    uint32_t work = 0;
    tai_path_find(graph, origin, goal, &(tai_path_costs){.slowdown = slowdown}, &path, &work);

    tai_route route = {0};
    const float share = place_waypoints(graph, goal, &route) / quickest;
    wear_path(scene, goal, slowdown, FIRST_WEAR + WEAR_PER_ATTEMPT * (float)attempt);
    if (share <= SLOWEST_SHARE && join_known_routes(scene, routes, &route)) {
        route.weight = 1.0F / (share * share * share * share);
        routes->list[routes->count++] = route;
    }
    return true;
}

/* Defence posts */

enum { MAX_APPROACHES = TAI_MAX_TEAMS * TAI_MAX_ROUTES, RATED_AT_ONCE = 48 };

/* In rule units, at company scale. */
static const float NEAREST = 180.0F;
static const float IDEAL = 400.0F;
static const float FARTHEST = 1000.0F;
static const float SPACING = 300.0F;
static const float SNIPING_FROM = 650.0F;

static const float LONGEST_RETURN_S = 3.0F;
static const float APPROACH_S = 2.5F;

/* Points that attackers pass shortly before they arrive. */
typedef struct approaches {
    tai_vec3 points[MAX_APPROACHES];
    int count;
} approaches;

static approaches find_approaches(const tai_scene *scene, const tai_objective *objective)
{
    approaches found = {0};
    for (int team = 0; team < TAI_MAX_TEAMS; team++) {
        for (int i = 0; i < objective->routes[team].count; i++) {
            const tai_node_index last =
                objective->routes[team].list[i].waypoints[TAI_ROUTE_WAYPOINTS - 1];
            const tai_node_index node = tai_travel_ahead(scene->graph, objective->seconds_to, last,
                                                         objective->seconds_to[last] - APPROACH_S);
            found.points[found.count++] = tai_graph_position(scene->graph, node);
        }
    }
    return found;
}

static bool is_in_range(const tai_scene *scene, const tai_objective *objective, tai_node_index node)
{
    const tai_vec3 position = tai_graph_position(scene->graph, node);
    const tai_vec3 home = objective->home.position;
    return objective->seconds_to[node] <= LONGEST_RETURN_S &&
           tai_graph_may_stop(scene->graph, node) &&
           !tai_within(position, home, tai_company_length(scene, NEAREST)) &&
           tai_within(position, home, tai_company_length(scene, FARTHEST));
}

static bool can_guard(const tai_scene *scene, const tai_objective *objective, tai_node_index node)
{
    return tai_scene_in_sight(scene, tai_graph_position(scene->graph, node),
                              objective->home.position) &&
           tai_travel_possible(tai_travel_estimate(scene->graph, objective->home.node, node));
}

static bool stands_apart(const tai_scene *scene, const tai_posts *taken, tai_node_index node)
{
    for (int i = 0; i < taken->count; i++) {
        if (tai_within(tai_graph_position(scene->graph, node), taken->list[i].place.position,
                       tai_company_length(scene, SPACING))) {
            return false;
        }
    }
    return true;
}

/* Describes a post at `node`, and returns how good it is. */
static float assess(const tai_scene *scene, const tai_objective *objective, const approaches *ways,
                    tai_node_index node, tai_post *post)
{
    *post = (tai_post){.place = tai_scene_node_place(scene, node)};
    const tai_vec3 position = post->place.position;
    float covered = 0.0F;
    for (int i = 0; i < ways->count; i++) {
        if (tai_scene_in_sight(scene, position, ways->points[i])) {
            covered += 1.0F / (float)ways->count;
            post->watch = tai_add(post->watch, tai_direction(position, ways->points[i]));
        }
    }
    /* Leaning toward the objective keeps it in view, and settles opposite approaches. */
    post->watch =
        tai_unit(tai_advance(post->watch, tai_direction(position, objective->home.position), 0.5F));

    const float range = tai_distance(position, objective->home.position);
    const bool far_back = range > tai_company_length(scene, SNIPING_FROM);
    const tai_post_kind with_view = far_back ? TAI_POST_SNIPING : TAI_POST_FIXED;
    post->kind = covered > 0.0F ? with_view : TAI_POST_ROAMING;
    post->priority = (covered > 0.0F ? 1 : 0) + (far_back ? 0 : 1);
    return covered - fabsf(range / tai_company_length(scene, IDEAL) - 1.0F);
}

/* Rates some of the nodes from `node` on, and returns the next. A post must see the objective, and
 * is better if it also sees the ways in. The objective has its travel times and routes already. */
static tai_node_index rate_posts(const tai_scene *scene, const tai_objective *objective,
                                 tai_node_index node, float *ratings)
{
    const approaches ways = find_approaches(scene, objective);
    for (int rated = 0; node < scene->graph->node_count && rated < RATED_AT_ONCE; node++) {
        const bool in_range = is_in_range(scene, objective, node);
        tai_post post;
        ratings[node] = in_range && can_guard(scene, objective, node)
                            ? assess(scene, objective, &ways, node, &post)
                            : -INFINITY;
        rated += in_range;
    }
    return node;
}

/* Picks the best that stand apart, once every node is rated. */
static tai_posts choose_posts(const tai_scene *scene, const tai_objective *objective,
                              const float *ratings)
{
    const approaches ways = find_approaches(scene, objective);
    tai_posts posts = {0};
    while (posts.count < TAI_MAX_POSTS) {
        tai_node_index best = TAI_NO_NODE;
        float best_rating = -INFINITY;
        for (tai_node_index node = 0; node < scene->graph->node_count; node++) {
            if (ratings[node] > best_rating && stands_apart(scene, &posts, node)) {
                best = node;
                best_rating = ratings[node];
            }
        }
        if (best == TAI_NO_NODE) {
            break;
        }
        assess(scene, objective, &ways, best, &posts.list[posts.count++]);
    }
    return posts;
}

/* Doing it in pieces */

/* Where the table of that objective begins. Past the last objective is the scratch. */
static size_t table_offset(const tai_graph *graph, int objective)
{
    return (size_t)graph->grid.count * TAI_MAX_TEAMS +
           (size_t)graph->node_count * (size_t)objective;
}

bool tai_analysis_begin(tai_analysis *work, const tai_map_view *map, tai_graph *graph,
                        const tai_allocator *allocator)
{
    const size_t cells = graph->grid.count;
    const size_t count = (size_t)map->objective_count;
    const size_t scratch = cells > graph->node_count ? cells : graph->node_count;
    *work = (tai_analysis){.graph = graph, .objective_count = map->objective_count};
    work->danger = tai_allocate(allocator, TAI_MAX_TEAMS * cells, sizeof *work->danger);
    work->tables = tai_allocate(allocator, table_offset(graph, map->objective_count) + scratch,
                                sizeof *work->tables);
    work->objectives = tai_allocate(allocator, count, sizeof *work->objectives);
    if (!work->danger || !work->tables || !work->objectives) {
        tai_analysis_release(work, allocator);
        return false;
    }
    memcpy(work->objectives, map->objectives, count * sizeof *work->objectives);
    return true;
}

static void measure(const tai_scene *scene, tai_objective *objective, float *seconds)
{
    const bool moves = objective->player.bits != 0;
    objective->home.node = moves ? TAI_NO_NODE : tai_scene_node_at(scene, objective->home.position);
    objective->seconds_to = objective->home.node != TAI_NO_NODE ? seconds : NULL;
    objective->walled_in = objective->kind == TAI_OBJECTIVE_CARRY && objective->seconds_to &&
                           !tai_sight_clear(&scene->sight, objective->home.position,
                                            tai_graph_position(scene->graph, objective->home.node));
    memset(objective->routes, 0, sizeof objective->routes);
    objective->posts.count = 0;
    if (objective->seconds_to) {
        tai_travel_times_to(scene->graph, objective->home.node, seconds);
    }
}

/* The node of the team's first objective, which its routes start from; or none. */
static tai_node_index base_node(const tai_analysis *work, const tai_map_view *map, int team)
{
    for (int i = 0; i < work->objective_count && map->has_bases; i++) {
        if (map->objectives[i].owner == team) {
            return work->objectives[i].home.node;
        }
    }
    return TAI_NO_NODE;
}

/* One piece of the objective's routes or posts. False if that was the last. */
static bool derive(tai_analysis *work, const tai_map_view *map, const tai_scene *scene,
                   tai_objective *objective)
{
    float *scratch = work->tables + table_offset(work->graph, work->objective_count);
    for (; work->next.team < TAI_MAX_TEAMS; work->next.team++) {
        const tai_node_index base = base_node(work, map, work->next.team);
        if (base != TAI_NO_NODE &&
            seek_route(&objective->routes[work->next.team], work->next.attempt++, scene, objective,
                       base, scratch)) {
            return true;
        }
        work->next.attempt = 0;
    }
    if (work->next.rated < work->graph->node_count) {
        work->next.rated = rate_posts(scene, objective, work->next.rated, scratch);
        return true;
    }
    objective->posts = choose_posts(scene, objective, scratch);
    return false;
}

bool tai_analysis_advance(tai_analysis *work, const tai_map_view *map)
{
    /* The graph in play has its landmarks already. */
    if (work->graph != map->scene->graph &&
        tai_travel_build_landmarks(work->graph, &work->landmarks)) {
        return true;
    }
    if (work->finished == work->objective_count) {
        return false;
    }
    tai_scene scene = *map->scene;
    scene.graph = work->graph;
    tai_objective *objective = &work->objectives[work->finished];
    if (work->measured < work->objective_count) {
        measure(&scene, &work->objectives[work->measured],
                work->tables + table_offset(work->graph, work->measured));
        work->measured++;
    } else if (!objective->seconds_to || !derive(work, map, &scene, objective)) {
        work->finished++;
        memset(&work->next, 0, sizeof work->next);
    }
    return true;
}

static void adopt(tai_objective *objective, const tai_objective *copy)
{
    objective->home.node = copy->home.node;
    objective->seconds_to = copy->seconds_to;
    objective->walled_in = copy->walled_in;
    objective->posts = copy->posts;
    memcpy(objective->routes, copy->routes, sizeof objective->routes);
}

void tai_analysis_exchange(tai_analysis *work, const tai_map_view *map)
{
    tai_scene *scene = map->scene;
    const tai_analysis fresh = *work;
    work->graph = scene->graph;
    work->danger = scene->danger;
    work->tables = scene->traffic;
    scene->graph = fresh.graph;
    scene->danger = fresh.danger;
    scene->traffic = fresh.tables;
    const tai_objective unmapped = {.home.node = TAI_NO_NODE};
    for (int i = 0; i < map->objective_count; i++) {
        adopt(&map->objectives[i], i < fresh.objective_count ? &fresh.objectives[i] : &unmapped);
    }
    for (int i = 0; i < scene->item_count; i++) {
        scene->items[i].node = tai_scene_node_at(scene, scene->items[i].def.position);
    }
}

void tai_analysis_release(tai_analysis *work, const tai_allocator *allocator)
{
    tai_release(allocator, work->objectives);
    tai_release(allocator, work->tables);
    tai_release(allocator, work->danger);
    *work = (tai_analysis){0};
}
