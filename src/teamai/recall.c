/* Reading the host's reports back. */
#include "teamai/recall.h"

#include "base/sized.h"
#include "teamai/world_state.h"

tai_status tai_world_recall(const tai_world *world, tai_world_def *def)
{
    const tai_scene *scene = &world->field.scene;
    const tai_world_def own = {.size = sizeof own,
                               .team_count = world->team_count,
                               .max_players = world->max_players,
                               .max_objectives = world->max_objectives,
                               .max_items = world->max_items,
                               .space = scene->space,
                               .run_speed = scene->run_speed,
                               .body_radius = scene->body_radius,
                               .full_health = scene->full_health,
                               .sight_range = scene->sight_range,
                               .formation_radius = scene->formation_radius,
                               .widest_view_degrees = scene->manners.widest_view_degrees,
                               .hop_chance = scene->manners.hop_chance,
                               .shift_distance = scene->manners.shift_distance,
                               .arrival_radius = scene->arrival_radius,
                               .join_gap_ms = world->join_gap_ms};
    return tai_sized_copy(def, &own) ? TAI_OK : TAI_ERR_ARGUMENT;
}

void tai_world_recall_map(const tai_world *world, const char **name, const char **mode)
{
    TAI_GIVE(name, world->map_name);
    TAI_GIVE(mode, world->mode->name);
}

tai_status tai_match_recall(const tai_world *world, tai_match_facts *facts)
{
    return tai_sized_copy(facts, &world->match) ? TAI_OK : TAI_ERR_ARGUMENT;
}

tai_player_id tai_player_in_slot(const tai_world *world, int slot)
{
    const tai_scene *scene = &world->field.scene;
    const bool taken = slot >= 0 && slot < scene->player_slots && scene->players[slot].present;
    return taken ? scene->players[slot].id : (tai_player_id){0};
}

tai_status tai_player_recall(const tai_world *world, tai_player_id id, tai_player_facts *facts)
{
    const tai_player *player = tai_scene_player(&world->field.scene, id);
    if (!player) {
        return TAI_ERR_STALE_ID;
    }
    const tai_player_facts own = {.size = sizeof own,
                                  .alive = player->alive,
                                  .unlocated = !player->located,
                                  .position = player->position,
                                  .velocity = player->velocity,
                                  .facing = player->facing,
                                  .health = player->health,
                                  .armour = player->armour,
                                  .weapon = player->weapon,
                                  .weapons = player->weapons,
                                  .short_of = player->short_of};
    return tai_sized_copy(facts, &own) ? TAI_OK : TAI_ERR_ARGUMENT;
}

/* Those that a mode derives from the players were not the host's to tell. */
tai_objective_id tai_objective_in_slot(const tai_world *world, int slot)
{
    const tai_battlefield *field = &world->field;
    for (int i = 0; i < field->objective_count && slot >= 0; i++) {
        if (field->objectives[i].player.bits == 0 && slot-- == 0) {
            return field->objectives[i].id;
        }
    }
    return (tai_objective_id){0};
}

tai_item_id tai_item_in_slot(const tai_world *world, int slot)
{
    const tai_scene *scene = &world->field.scene;
    return slot >= 0 && slot < scene->item_count ? scene->items[slot].id : (tai_item_id){0};
}

tai_status tai_objective_recall(const tai_world *world, tai_objective_id id, tai_objective_def *def,
                                tai_objective_facts *facts)
{
    const tai_objective *objective = tai_battlefield_objective(&world->field, id);
    if (!objective) {
        return TAI_ERR_STALE_ID;
    }
    const tai_objective_def own_def = {.size = sizeof own_def,
                                       .name = objective->name,
                                       .kind = objective->kind,
                                       .owner = objective->owner,
                                       .position = objective->home.position,
                                       .radius = objective->radius,
                                       .priority = objective->priority};
    const tai_objective_facts own_facts = {.size = sizeof own_facts,
                                           .owner = objective->owner,
                                           .disabled = objective->disabled,
                                           .state = objective->state,
                                           .carrier = objective->carrier,
                                           .unlocated = !objective->located,
                                           .position = objective->position,
                                           .progress = objective->progress};
    return tai_sized_copy(def, &own_def) && tai_sized_copy(facts, &own_facts) ? TAI_OK
                                                                              : TAI_ERR_ARGUMENT;
}

tai_status tai_item_recall(const tai_world *world, tai_item_id id, tai_item_def *def, bool *present)
{
    const tai_item *item = tai_scene_item(&world->field.scene, id);
    if (!item) {
        return TAI_ERR_STALE_ID;
    }
    TAI_GIVE(present, item->present);
    return tai_sized_copy(def, &item->def) ? TAI_OK : TAI_ERR_ARGUMENT;
}

int tai_bot_route(const tai_world *world, tai_player_id bot, tai_vec3 *points, int capacity)
{
    const tai_scene *scene = &world->field.scene;
    const tai_player *player = tai_scene_player(scene, bot);
    if (!player || !player->is_bot || !player->alive || !points) {
        return 0;
    }
    const tai_journey *journey = &tai_world_seat(world, player)->member.bot.journey;
    if (!journey->under_way) {
        return 0;
    }
    const tai_path *path = &journey->path;
    int count = 0;
    for (int i = journey->cursor; i < path->count && count < capacity; i++) {
        points[count++] = tai_graph_position(scene->graph, path->nodes[i]);
    }
    const bool whole = path->count == 0 || path->nodes[path->count - 1] == journey->leg.place.node;
    if ((whole || count == 0) && count < capacity) {
        points[count++] = journey->leg.place.position;
    }
    return count;
}
