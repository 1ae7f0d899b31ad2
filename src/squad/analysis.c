#include "squad/analysis.h"

#include "base/memory.h"
#include "bot/position.h"

#include <string.h>

/* Defence posts */

enum { MAX_APPROACHES = 8, POST_EFFORT = 40 };

/* In rule units, at company scale. */
static const float NEAREST = 180.0F;
static const float IDEAL = 400.0F;
static const float FARTHEST = 1000.0F;
static const float SPACING = 300.0F;
static const float SNIPING_FROM = 650.0F;

static const float APPROACH_S = 2.5F;

/* Points that attackers pass shortly before they arrive. */
typedef struct approaches {
    tai_vec3 points[MAX_APPROACHES];
    int count;
} approaches;

static void add_approach(approaches *found, const tai_scene *scene, const tai_objective *objective,
                         tai_node_index from)
{
    const tai_node_index node = tai_travel_ahead(scene->graph, objective->seconds_to, from,
                                                 objective->seconds_to[from] - APPROACH_S);
    if (found->count < MAX_APPROACHES) {
        found->points[found->count++] = tai_graph_position(scene->graph, node);
    }
}

/* Along its routes; or if it has none, from each neighbouring region. */
static approaches find_approaches(const tai_scene *scene, const tai_objective *objective)
{
    approaches found = {0};
    for (int team = 0; team < TAI_MAX_TEAMS; team++) {
        for (int i = 0; i < objective->routes[team].count; i++) {
            add_approach(&found, scene, objective,
                         objective->routes[team].list[i].waypoints[TAI_ROUTE_WAYPOINTS - 1]);
        }
    }
    const tai_regions *regions = scene->regions;
    const tai_region_set own =
        found.count == 0 ? tai_region_bit(tai_region_of(regions, objective->home.node)) : 0;
    for (int i = 0; i < regions->count; i++) {
        if ((regions->list[i].exits & own) != 0) {
            add_approach(&found, scene, objective, regions->list[i].centre);
        }
    }
    return found;
}

static tai_post describe_post(const tai_scene *scene, const tai_objective *objective,
                              const approaches *ways, tai_place place)
{
    tai_post post = {.place = place};
    bool has_view = false;
    for (int i = 0; i < ways->count; i++) {
        if (tai_scene_in_sight(scene, place.position, ways->points[i])) {
            has_view = true;
            post.watch = tai_add(post.watch, tai_direction(place.position, ways->points[i]));
        }
    }
    /* Leaning toward the objective keeps it in view, and settles opposite approaches. */
    post.watch = tai_unit(
        tai_advance(post.watch, tai_direction(place.position, objective->home.position), 0.5F));

    const bool far_back = !tai_within(place.position, objective->home.position,
                                      tai_company_length(scene, SNIPING_FROM));
    const tai_post_kind with_view = far_back ? TAI_POST_SNIPING : TAI_POST_FIXED;
    post.kind = has_view ? with_view : TAI_POST_ROAMING;
    post.priority = (has_view ? 1 : 0) + (far_back ? 0 : 1);
    return post;
}

/* A post must see the objective. It is better if it also sees the ways in, and crosses its fire
 * with the posts before it. False if there is no further one. */
static bool add_post(const tai_scene *scene, tai_objective *objective)
{
    tai_posts *posts = &objective->posts;
    const approaches ways = find_approaches(scene, objective);
    tai_vec3 taken[TAI_MAX_POSTS];
    for (int i = 0; i < posts->count; i++) {
        taken[i] = posts->list[i].place.position;
    }
    const tai_position_query query = {.centre = objective->home,
                                      .nearest = tai_company_length(scene, NEAREST),
                                      .ideal = tai_company_length(scene, IDEAL),
                                      .farthest = tai_company_length(scene, FARTHEST),
                                      .sees_centre = true,
                                      .watched = {ways.points, ways.count},
                                      .taken = {taken, posts->count},
                                      .spacing = tai_company_length(scene, SPACING),
                                      .crossfire = posts->count == 1,
                                      .effort = POST_EFFORT};
    tai_place place;
    if (posts->count == TAI_MAX_POSTS || !tai_position_find(scene, &query, &place)) {
        return false;
    }
    posts->list[posts->count++] = describe_post(scene, objective, &ways, place);
    return true;
}

/* Doing it in pieces */

/* Where the table of that objective begins. */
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
    const bool in_play = graph == map->scene->graph;
    *work = (tai_analysis){.graph = graph, .objective_count = map->objective_count};
    work->danger = tai_allocate(allocator, TAI_MAX_TEAMS * cells, sizeof *work->danger);
    work->tables =
        tai_allocate(allocator, table_offset(graph, map->objective_count), sizeof *work->tables);
    work->objectives = tai_allocate(allocator, count, sizeof *work->objectives);
    work->regions = in_play ? map->scene->regions : tai_regions_create(graph);
    if (!work->danger || !work->tables || !work->objectives || !work->regions) {
        tai_regions_destroy(in_play ? NULL : work->regions, allocator);
        tai_analysis_release(work, allocator);
        return false;
    }
    memcpy(work->objectives, map->objectives, count * sizeof *work->objectives);
    return true;
}

static void measure(const tai_scene *scene, tai_objective *objective, bool leads, float *seconds)
{
    const bool moves = objective->player.bits != 0;
    objective->home.node = moves ? TAI_NO_NODE : tai_scene_node_at(scene, objective->home.position);
    objective->seconds_to = objective->home.node != TAI_NO_NODE ? seconds : NULL;
    objective->walled_in = objective->kind == TAI_OBJECTIVE_CARRY && objective->seconds_to &&
                           !tai_sight_clear(&scene->sight, objective->home.position,
                                            tai_graph_position(scene->graph, objective->home.node));
    memset(objective->routes, 0, sizeof objective->routes);
    objective->posts.count = 0;
    if (objective->seconds_to && leads && objective->kind == TAI_OBJECTIVE_DELIVER) {
        tai_travel_led_times_to(scene->graph, objective->home.node, seconds);
    } else if (objective->seconds_to) {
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

static void find_routes(const tai_analysis *work, const tai_map_view *map, tai_objective *objective)
{
    const tai_region_index to = tai_region_of(work->regions, objective->home.node);
    for (int team = 0; team < TAI_MAX_TEAMS; team++) {
        const tai_node_index base = base_node(work, map, team);
        if (base != TAI_NO_NODE && tai_travel_possible(objective->seconds_to[base])) {
            objective->routes[team] =
                tai_routes_find(work->regions, tai_region_of(work->regions, base), to);
        }
    }
}

bool tai_analysis_advance(tai_analysis *work, const tai_map_view *map)
{
    /* The graph in play has its landmarks and regions already. */
    if (work->graph != map->scene->graph &&
        (tai_travel_build_landmarks(work->graph, &work->landmarks) ||
         tai_regions_build(work->regions, work->graph, &map->scene->sight,
                           map->scene->sight_range))) {
        return true;
    }
    if (work->finished == work->objective_count) {
        return false;
    }
    tai_scene scene = *map->scene;
    scene.graph = work->graph;
    scene.regions = work->regions;
    tai_objective *objective = &work->objectives[work->finished];
    if (work->measured < work->objective_count) {
        measure(&scene, &work->objectives[work->measured], map->leads,
                work->tables + table_offset(work->graph, work->measured));
        work->measured++;
        return true;
    }
    if (objective->seconds_to && objective->posts.count == 0) {
        find_routes(work, map, objective);
    }
    const bool is_loose =
        objective->kind == TAI_OBJECTIVE_CARRY && objective->owner == TAI_TEAM_NONE;
    const bool is_guarded = objective->seconds_to && !is_loose;
    work->finished += is_guarded && add_post(&scene, objective) ? 0 : 1;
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
    work->regions = scene->regions;
    work->danger = scene->danger;
    work->tables = scene->traffic;
    scene->graph = fresh.graph;
    scene->regions = fresh.regions;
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
