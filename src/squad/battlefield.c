#include "squad/battlefield.h"

#include "base/id.h"
#include "base/memory.h"
#include "nav/travel.h"

#include <string.h>

tai_objective *tai_battlefield_objective(const tai_battlefield *field, tai_objective_id id)
{
    const int slot = tai_id_slot(id.bits);
    const bool current =
        slot >= 0 && slot < field->objective_count && field->objectives[slot].id.bits == id.bits;
    return current ? &field->objectives[slot] : NULL;
}

tai_objective *tai_battlefield_base(const tai_battlefield *field, tai_team team)
{
    for (int i = 0; i < field->objective_count; i++) {
        if (field->objectives[i].owner == team) {
            return &field->objectives[i];
        }
    }
    return NULL;
}

static void measure(tai_battlefield *field, tai_objective *objective, float *seconds)
{
    tai_scene *scene = &field->scene;
    objective->home = tai_scene_place(scene, objective->home.position);
    objective->seconds_to = objective->home.node != TAI_NO_NODE ? seconds : NULL;
    objective->walled_in = objective->kind == TAI_OBJECTIVE_CARRY && objective->seconds_to &&
                           !tai_sight_clear(&scene->sight, objective->home.position,
                                            tai_graph_position(scene->graph, objective->home.node));
    if (objective->seconds_to) {
        tai_travel_times_to(scene->graph, objective->home.node, seconds);
    }
}

static void derive(tai_battlefield *field, tai_objective *objective)
{
    memset(objective->routes, 0, sizeof objective->routes);
    objective->posts.count = 0;
    if (!objective->seconds_to) {
        return;
    }
    for (int team = 0; team < TAI_MAX_TEAMS && !field->tactics->baseless; team++) {
        const tai_objective *base = tai_battlefield_base(field, (tai_team)team);
        if (base && base->home.node != TAI_NO_NODE) {
            objective->routes[team] =
                tai_routes_derive(&field->scene, objective, base->home.node, field->tables);
        }
    }
    objective->posts = tai_posts_derive(&field->scene, objective);
}

/* Everything is allocated before anything changes, so a failure leaves the old survey whole. */
static bool survey(tai_battlefield *field, tai_graph *graph)
{
    const tai_allocator *allocator = &field->allocator;
    tai_scene *scene = &field->scene;
    const size_t nodes = graph ? graph->node_count : 0;
    const size_t areas = graph ? graph->areas.count : 0;
    const size_t per_area = areas * (1 + TAI_MAX_TEAMS);
    tai_danger *danger = NULL;
    float *tables = NULL;
    if (graph) {
        danger = tai_allocate(allocator, TAI_MAX_TEAMS * areas, sizeof *danger);
        tables = tai_allocate(allocator, per_area + nodes * (size_t)field->objective_count,
                              sizeof *tables);
        if (!danger || !tables) {
            tai_release(allocator, danger);
            tai_release(allocator, tables);
            return false;
        }
    }
    tai_release(allocator, scene->danger);
    tai_release(allocator, field->tables);
    scene->graph = graph;
    scene->danger = danger;
    field->tables = tables;
    for (size_t team = 0; team < TAI_MAX_TEAMS; team++) {
        field->intel[team].traffic = graph ? tables + areas * (1 + team) : NULL;
    }

    for (int i = 0; i < field->objective_count; i++) {
        measure(field, &field->objectives[i], graph ? tables + per_area + nodes * (size_t)i : NULL);
    }
    for (int i = 0; i < field->objective_count; i++) {
        derive(field, &field->objectives[i]);
    }
    for (int i = 0; i < scene->item_count; i++) {
        scene->items[i].node = tai_scene_node_at(scene, scene->items[i].def.position);
    }
    return true;
}

bool tai_battlefield_set_graph(tai_battlefield *field, tai_graph *graph)
{
    tai_graph *old = field->scene.graph;
    const bool surveyed = survey(field, graph);
    tai_graph_destroy(surveyed ? old : graph);
    return surveyed;
}

bool tai_battlefield_add(tai_battlefield *field, const tai_objective *objective)
{
    field->objectives[field->objective_count++] = *objective;
    if (!survey(field, field->scene.graph)) {
        field->objective_count--;
        return false;
    }
    return true;
}

void tai_battlefield_clear(tai_battlefield *field)
{
    field->objective_count = 0;
    field->scene.item_count = 0;
    tai_battlefield_set_graph(field, NULL);
}
