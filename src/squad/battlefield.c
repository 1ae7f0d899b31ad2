#include "squad/battlefield.h"

tai_objective *tai_battlefield_objective(const tai_battlefield *field, tai_objective_id id)
{
    for (int i = 0; i < field->objective_count; i++) {
        if (field->objectives[i].id.bits == id.bits) {
            return &field->objectives[i];
        }
    }
    return NULL;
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

static void abandon_groundwork(tai_battlefield *field)
{
    if (field->groundwork.graph != field->scene.graph) {
        tai_graph_destroy(field->groundwork.graph);
    }
    tai_groundwork_release(&field->groundwork, &field->allocator);
}

bool tai_battlefield_begin_graph(tai_battlefield *field, tai_graph *graph)
{
    tai_groundwork work = {0};
    if (graph && !tai_groundwork_begin(&work, field, graph)) {
        return false;
    }
    abandon_groundwork(field);
    field->groundwork = work;
    return true;
}

bool tai_battlefield_advance_graph(tai_battlefield *field)
{
    if (field->groundwork.graph && tai_groundwork_advance(&field->groundwork, field)) {
        return true;
    }
    tai_groundwork_exchange(&field->groundwork, field);
    abandon_groundwork(field);
    return false;
}

bool tai_battlefield_add(tai_battlefield *field, const tai_objective *objective)
{
    field->objectives[field->objective_count++] = *objective;
    if (!tai_battlefield_begin_graph(field, field->scene.graph)) {
        field->objective_count--;
        return false;
    }
    while (tai_battlefield_advance_graph(field)) {
    }
    return true;
}

void tai_battlefield_clear(tai_battlefield *field)
{
    for (int team = 0; team < TAI_MAX_TEAMS; team++) {
        field->intel[team].focus = NULL;
    }
    field->objective_count = 0;
    field->player_objectives = 0;
    field->scene.items_before += (uint32_t)field->scene.item_count;
    field->scene.item_count = 0;
    abandon_groundwork(field);
    tai_battlefield_advance_graph(field);
}
