#include "squad/groundwork.h"

#include "base/memory.h"
#include "squad/battlefield.h"

#include <string.h>

/* Where the table of that objective begins. Past the last objective is the scratch. */
static size_t table_offset(const tai_graph *graph, int objective)
{
    return (size_t)graph->areas.count * TAI_MAX_TEAMS +
           (size_t)graph->node_count * (size_t)objective;
}

bool tai_groundwork_begin(tai_groundwork *work, const tai_battlefield *field, tai_graph *graph)
{
    const tai_allocator *allocator = &field->allocator;
    const size_t areas = graph->areas.count;
    const size_t count = (size_t)field->objective_count;
    const size_t scratch = areas > graph->node_count ? areas : graph->node_count;
    *work = (tai_groundwork){.graph = graph, .objective_count = field->objective_count};
    work->danger = tai_allocate(allocator, TAI_MAX_TEAMS * areas, sizeof *work->danger);
    work->tables = tai_allocate(allocator, table_offset(graph, field->objective_count) + scratch,
                                sizeof *work->tables);
    work->objectives = tai_allocate(allocator, count, sizeof *work->objectives);
    if (!work->danger || !work->tables || !work->objectives) {
        tai_groundwork_release(work, allocator);
        return false;
    }
    memcpy(work->objectives, field->objectives, count * sizeof *work->objectives);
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

static tai_node_index base_node(const tai_groundwork *work, const tai_battlefield *field, int team)
{
    const tai_objective *base = tai_battlefield_base(field, (tai_team)team);
    const ptrdiff_t slot = base ? base - field->objectives : work->objective_count;
    return slot < work->objective_count && !field->tactics->baseless
               ? work->objectives[slot].home.node
               : TAI_NO_NODE;
}

/* One piece of the objective's routes or posts. False if that was the last. */
static bool derive(tai_groundwork *work, const tai_battlefield *field, const tai_scene *scene,
                   tai_objective *objective)
{
    float *scratch = work->tables + table_offset(work->graph, work->objective_count);
    for (; work->next.team < TAI_MAX_TEAMS; work->next.team++) {
        const tai_node_index base = base_node(work, field, work->next.team);
        if (base != TAI_NO_NODE &&
            tai_routes_seek(&objective->routes[work->next.team], work->next.attempt++, scene,
                            objective, base, scratch)) {
            return true;
        }
        work->next.attempt = 0;
    }
    if (work->next.rated < work->graph->node_count) {
        work->next.rated = tai_posts_rate(scene, objective, work->next.rated, scratch);
        return true;
    }
    objective->posts = tai_posts_choose(scene, objective, scratch);
    return false;
}

bool tai_groundwork_advance(tai_groundwork *work, const tai_battlefield *field)
{
    /* The graph in play has its bearings already. */
    if (work->graph != field->scene.graph &&
        tai_travel_take_bearing(work->graph, &work->sounding)) {
        return true;
    }
    if (work->finished == work->objective_count) {
        return false;
    }
    tai_scene scene = field->scene;
    scene.graph = work->graph;
    tai_objective *objective = &work->objectives[work->finished];
    if (work->measured < work->objective_count) {
        measure(&scene, &work->objectives[work->measured],
                work->tables + table_offset(work->graph, work->measured));
        work->measured++;
    } else if (!objective->seconds_to || !derive(work, field, &scene, objective)) {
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

void tai_groundwork_exchange(tai_groundwork *work, tai_battlefield *field)
{
    tai_scene *scene = &field->scene;
    const tai_groundwork fresh = *work;
    work->graph = scene->graph;
    work->danger = scene->danger;
    work->tables = field->tables;
    scene->graph = fresh.graph;
    scene->danger = fresh.danger;
    field->tables = fresh.tables;
    for (size_t team = 0; team < TAI_MAX_TEAMS; team++) {
        field->intel[team].traffic =
            fresh.graph ? fresh.tables + fresh.graph->areas.count * team : NULL;
    }
    const tai_objective unmapped = {.home.node = TAI_NO_NODE};
    for (int i = 0; i < field->objective_count; i++) {
        adopt(&field->objectives[i], i < fresh.objective_count ? &fresh.objectives[i] : &unmapped);
    }
    for (int i = 0; i < scene->item_count; i++) {
        scene->items[i].node = tai_scene_node_at(scene, scene->items[i].def.position);
    }
}

void tai_groundwork_release(tai_groundwork *work, const tai_allocator *allocator)
{
    tai_release(allocator, work->objectives);
    tai_release(allocator, work->tables);
    tai_release(allocator, work->danger);
    *work = (tai_groundwork){0};
}
