/* The host's description of a map. */
#include "base/geometry.h"
#include "base/id.h"
#include "base/sized.h"
#include "base/text.h"
#include "teamai/world_state.h"

static const float AREA_SIZE = 8.0F; /* body radii: about the spacing of the original's nodes */

tai_status tai_world_set_map(tai_world *world, const char *name, const char *mode, tai_error *error)
{
    const tai_mode *found = tai_mode_named(world, mode, error);
    if (!found) {
        return TAI_ERR_ARGUMENT;
    }
    tai_scene *scene = &world->field.scene;
    world->mode = found;
    world->field.tactics = found->tactics;
    world->match = (tai_match_facts){.size = sizeof world->match};
    tai_text_copy(world->map_name, sizeof world->map_name, name);
    tai_battlefield_clear(&world->field);

    for (int slot = 0; slot < scene->player_slots; slot++) {
        tai_player *player = &scene->players[slot];
        player->alive = player->carrying = false;
        player->located_at = TAI_LONG_AGO;
        world->seats[slot].member.holding = false;
        world->seats[slot].order.objective = NULL;
    }
    for (int team = 0; team < world->team_count; team++) {
        tai_world_configure_team(world, &world->teams[team]);
    }
    tai_world_unsettle_bots(world);
    return TAI_OK;
}

tai_status tai_objective_add(tai_world *world, const tai_objective_def *def, tai_objective_id *id)
{
    tai_battlefield *field = &world->field;
    tai_objective_def given = {.size = sizeof given};
    *id = (tai_objective_id){0};
    if (!tai_sized_copy(&given, def) || !given.name ||
        (unsigned)given.kind > TAI_OBJECTIVE_DELIVER || !tai_is_finite(given.position) ||
        !isfinite(given.radius) ||
        !(given.owner == TAI_TEAM_NONE || tai_world_has_team(world, given.owner))) {
        return TAI_ERR_ARGUMENT;
    }
    const int slot = field->objective_count;
    if (slot == world->max_objectives) {
        return TAI_ERR_FULL;
    }
    tai_objective objective = {.id = {tai_id_after(field->objectives[slot].id.bits, slot)},
                               .kind = given.kind,
                               .home = {given.position, TAI_NO_NODE},
                               .radius = given.radius,
                               .priority = given.priority,
                               .owner = given.owner,
                               .located = true,
                               .position = given.position};
    tai_text_copy(objective.name, sizeof objective.name, given.name);
    if (!tai_battlefield_add(field, &objective)) {
        return TAI_ERR_MEMORY;
    }
    /* Bots who joined before their team had objectives were dealt the wrong orders. */
    const bool first_of_team = tai_battlefield_base(field, given.owner) == &field->objectives[slot];
    world->redeal_due |= first_of_team;
    world->new_objectives_due = true;
    tai_world_unsettle_bots(world);
    *id = objective.id;
    return TAI_OK;
}

tai_status tai_item_add(tai_world *world, const tai_item_def *def, tai_item_id *id)
{
    tai_scene *scene = &world->field.scene;
    tai_item_def given = {.size = sizeof given};
    *id = (tai_item_id){0};
    if (!tai_sized_copy(&given, def) || (unsigned)given.kind > TAI_ITEM_SUPER ||
        !tai_is_finite(given.position) || !isfinite(given.amount) ||
        (given.kind == TAI_ITEM_WEAPON && (given.weapon < 0 || given.weapon >= TAI_MAX_WEAPONS))) {
        return TAI_ERR_ARGUMENT;
    }
    if (scene->item_count == world->max_items) {
        return TAI_ERR_FULL;
    }
    const int slot = scene->item_count;
    tai_item *item = &scene->items[slot];
    *item = (tai_item){.id = {tai_id_after(item->id.bits, slot)},
                       .def = given,
                       .node = tai_scene_node_at(scene, given.position),
                       .present = true};
    tai_scene_add_item(scene);
    *id = item->id;
    return TAI_OK;
}

tai_status tai_world_set_graph(tai_world *world, const tai_graph_def *def, tai_error *error)
{
    tai_battlefield *field = &world->field;
    tai_graph_def given = {.size = sizeof given};
    if (!tai_sized_copy(&given, def)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "the graph def's size is not set");
    }
    tai_graph *graph = NULL;
    if (given.node_count > 0) {
        const tai_status status = tai_graph_create(&given, AREA_SIZE * field->scene.body_radius,
                                                   &field->allocator, &graph, error);
        if (status != TAI_OK) {
            return status;
        }
    }
    if (!tai_battlefield_set_graph(field, graph)) {
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for travel times to %d objectives",
                        field->objective_count);
    }
    for (int i = 0; i < field->objective_count; i++) {
        field->objectives[i].reported_unreachable = false;
    }
    tai_world_unsettle_bots(world);
    return TAI_OK;
}
