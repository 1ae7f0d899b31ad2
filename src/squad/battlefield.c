#include "squad/battlefield.h"

#include "base/memory.h"
#include "base/text.h"

static const float DEFAULT_SIGHT_S = 8.0F;
static const float DEFAULT_FORMATION_S = 500.0F / TAI_RULE_SPEED;

static tai_scene scene_for(const tai_world_def *def)
{
    return (tai_scene){
        .space = def->space,
        .run_speed = def->run_speed,
        .body_radius = def->body_radius,
        .full_health = def->full_health,
        .sight_range =
            def->sight_range > 0.0F ? def->sight_range : DEFAULT_SIGHT_S * def->run_speed,
        .formation_radius = def->formation_radius > 0.0F ? def->formation_radius
                                                         : DEFAULT_FORMATION_S * def->run_speed,
        .quiet_speed = def->quiet_speed,
        .arrival_radius =
            def->arrival_radius > 0.0F ? def->arrival_radius : 2.0F * def->body_radius,
        .manners = {def->widest_view_degrees, def->hop_chance, def->shift_distance},
        .sight = {def->line_clear, def->user},
        .footing = {def->walk_clear, def->user},
        .travel_seconds = def->travel_seconds,
        .game_walks = def->game_walks,
        .max_items = def->max_items,
    };
}

bool tai_battlefield_init(tai_battlefield *field, const tai_world_def *def)
{
    *field = (tai_battlefield){.allocator = def->allocator, .scene = scene_for(def)};
    const size_t objectives = (size_t)def->max_objectives + (size_t)def->max_players;
    tai_scene *scene = &field->scene;
    field->objectives = tai_allocate(&def->allocator, objectives, sizeof *field->objectives);
    scene->items = tai_allocate(&def->allocator, (size_t)def->max_items, sizeof *scene->items);
    scene->item_index =
        tai_allocate(&def->allocator, (size_t)def->max_items, sizeof *scene->item_index);
    return field->objectives && scene->items && scene->item_index;
}

void tai_battlefield_release(tai_battlefield *field)
{
    tai_battlefield_clear(field);
    tai_release(&field->allocator, field->scene.item_index);
    tai_release(&field->allocator, field->scene.items);
    tai_release(&field->allocator, field->objectives);
}

tai_objective *tai_battlefield_objective(const tai_battlefield *field, tai_objective_id id)
{
    for (int i = 0; i < field->objective_count; i++) {
        if (field->objectives[i].id.bits == id.bits) {
            return &field->objectives[i];
        }
    }
    return NULL;
}

const tai_objective *tai_battlefield_secret(const tai_battlefield *field, tai_team team)
{
    for (int i = 0; i < field->objective_count; i++) {
        if (field->objectives[i].notes[team].hidden) {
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

static tai_map_view view_of(tai_battlefield *field)
{
    return (tai_map_view){&field->scene, field->objectives, field->objective_count,
                          field->tactics && !field->tactics->baseless,
                          field->tactics && field->tactics->leads};
}

static void abandon_analysis(tai_battlefield *field)
{
    if (field->analysis.graph != field->scene.graph) {
        tai_regions_destroy(field->analysis.regions, &field->allocator);
        tai_graph_destroy(field->analysis.graph);
    }
    tai_analysis_release(&field->analysis, &field->allocator);
}

bool tai_battlefield_begin_graph(tai_battlefield *field, tai_graph *graph)
{
    const tai_map_view map = view_of(field);
    tai_analysis work = {0};
    if (graph && !tai_analysis_begin(&work, &map, graph, &field->allocator)) {
        return false;
    }
    abandon_analysis(field);
    field->analysis = work;
    return true;
}

bool tai_battlefield_advance_graph(tai_battlefield *field)
{
    const tai_map_view map = view_of(field);
    if (field->analysis.graph && tai_analysis_advance(&field->analysis, &map)) {
        return true;
    }
    tai_analysis_exchange(&field->analysis, &map);
    abandon_analysis(field);
    return false;
}

void tai_battlefield_clear(tai_battlefield *field)
{
    field->objective_count = 0;
    field->deadline_s = INFINITY;
    field->player_objectives = 0;
    field->place_name_count = 0;
    tai_scene_clear_items(&field->scene);
    abandon_analysis(field);
    tai_battlefield_advance_graph(field);
}

static tai_objective *put_objective(tai_battlefield *field, int slot, const tai_objective_def *def)
{
    tai_objective *objective = &field->objectives[slot];
    *objective = (tai_objective){.id = {++field->objectives_ever},
                                 .slot = slot,
                                 .kind = def->kind,
                                 .home = {def->position, TAI_NO_NODE},
                                 .radius = def->radius,
                                 .priority = def->priority,
                                 .owner = def->owner};
    tai_text_copy(objective->name, sizeof objective->name, def->name);
    return objective;
}

tai_objective *tai_battlefield_add(tai_battlefield *field, const tai_objective_def *def)
{
    tai_objective *objective = put_objective(field, field->objective_count++, def);
    if (!tai_battlefield_begin_graph(field, field->scene.graph)) {
        field->objective_count--;
        return NULL;
    }
    while (tai_battlefield_advance_graph(field)) {
    }
    return objective;
}

void tai_battlefield_add_player(tai_battlefield *field, const tai_score_line *player,
                                tai_objective *spare)
{
    const tai_objective_def def = {.name = player->name,
                                   .kind = TAI_OBJECTIVE_USE,
                                   .owner = player->team,
                                   .radius = field->scene.body_radius};
    tai_objective *objective =
        put_objective(field, spare ? spare->slot : field->objective_count++, &def);
    objective->player = player->id;
    objective->disabled = true;
    field->player_objectives += spare ? 0 : 1;
}
