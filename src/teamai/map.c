/* The host's description of a map. */
#include "base/geometry.h"
#include "base/sized.h"
#include "base/text.h"
#include "teamai/world_state.h"

static const float AREA_SIZE = 8.0F; /* body radii: about the spacing of the original's nodes */

tai_status tai_world_set_map(tai_world *world, const char *name, const char *mode, tai_error *error)
{
    if (!name || !mode) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "the map's %s is NULL", name ? "mode" : "name");
    }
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
        world->seats[slot].member.named_objective = NULL;
        tai_script_set_destination(&world->seats[slot].script, NULL);
    }
    for (int team = 0; team < world->team_count; team++) {
        tai_world_configure_team(world, &world->teams[team]);
    }
    tai_world_unsettle_bots(world);
    return TAI_OK;
}

static const char *flaw_of_objective(const tai_world *world, const tai_objective_def *def)
{
    if (!def->name) {
        return "has no name";
    }
    if ((unsigned)def->kind > TAI_OBJECTIVE_DELIVER) {
        return "has an unknown kind";
    }
    if (def->owner != TAI_TEAM_NONE && !tai_world_has_team(world, def->owner)) {
        return "has an owner that is not one of this world's teams";
    }
    return tai_is_finite(def->position) && isfinite(def->radius) ? NULL : TAI_NOT_FINITE;
}

tai_status tai_objective_add(tai_world *world, const tai_objective_def *def, tai_objective_id *id,
                             tai_error *error)
{
    tai_battlefield *field = &world->field;
    tai_objective_def given = {.size = sizeof given};
    TAI_GIVE(id, (tai_objective_id){0});
    const char *flaw =
        tai_sized_copy_with_pointers(&given, def) ? flaw_of_objective(world, &given) : TAI_NO_SIZE;
    if (flaw) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "an objective's def %s", flaw);
    }
    const int slot = field->objective_count;
    if (slot - field->player_objectives == world->max_objectives) {
        return tai_fail(error, TAI_ERR_FULL, "no room for \"%s\": max_objectives is %d", given.name,
                        world->max_objectives);
    }
    tai_objective objective = {.id = tai_battlefield_new_id(field),
                               .kind = given.kind,
                               .home = {given.position, TAI_NO_NODE},
                               .radius = given.radius,
                               .priority = given.priority,
                               .owner = given.owner,
                               .located = true,
                               .position = given.position};
    tai_text_copy(objective.name, sizeof objective.name, given.name);
    while (tai_world_advance_graph(world)) {
    }
    if (!tai_battlefield_add(field, &objective)) {
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for travel times to \"%s\"", given.name);
    }
    /* Bots who joined before their team had objectives were dealt the wrong orders. */
    const bool first_of_team = tai_battlefield_base(field, given.owner) == &field->objectives[slot];
    world->redeal_due |= first_of_team;
    world->new_objectives_due = true;
    tai_world_unsettle_bots(world);
    TAI_GIVE(id, objective.id);
    return TAI_OK;
}

static const char *flaw_of_item(const tai_item_def *def)
{
    if ((unsigned)def->kind > TAI_ITEM_SUPER) {
        return "has an unknown kind";
    }
    if (def->kind == TAI_ITEM_WEAPON && (def->weapon < 0 || def->weapon >= TAI_MAX_WEAPONS)) {
        return "has a weapon index that is out of range";
    }
    return tai_is_finite(def->position) && isfinite(def->amount) && !isnan(def->limit)
               ? NULL
               : TAI_NOT_FINITE;
}

tai_status tai_item_add(tai_world *world, const tai_item_def *def, tai_item_id *id,
                        tai_error *error)
{
    tai_scene *scene = &world->field.scene;
    tai_item_def given = {.size = sizeof given};
    TAI_GIVE(id, (tai_item_id){0});
    const char *flaw = tai_sized_copy(&given, def) ? flaw_of_item(&given) : TAI_NO_SIZE;
    if (flaw) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "an item's def %s", flaw);
    }
    if (scene->item_count == world->max_items) {
        return tai_fail(error, TAI_ERR_FULL, "no room for an item: max_items is %d",
                        world->max_items);
    }
    tai_item *item = &scene->items[scene->item_count];
    *item =
        (tai_item){.def = given, .node = tai_scene_node_at(scene, given.position), .present = true};
    tai_scene_add_item(scene);
    TAI_GIVE(id, item->id);
    return TAI_OK;
}

static void settle_on_new_graph(tai_world *world)
{
    for (int i = 0; i < world->field.objective_count; i++) {
        world->field.objectives[i].reported_unreachable = false;
    }
    tai_world_unsettle_bots(world);
}

tai_status tai_world_begin_graph(tai_world *world, const tai_graph_def *def, tai_error *error)
{
    tai_battlefield *field = &world->field;
    tai_graph_def given = {.size = sizeof given};
    if (!tai_sized_copy_with_pointers(&given, def)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "the graph's def " TAI_NO_SIZE);
    }
    tai_graph *graph = NULL;
    if (given.node_count > 0) {
        const tai_status status = tai_graph_create(&given, AREA_SIZE * field->scene.body_radius,
                                                   &field->allocator, &graph, error);
        if (status != TAI_OK) {
            return status;
        }
    }
    if (!tai_battlefield_begin_graph(field, graph)) {
        tai_graph_destroy(graph);
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for travel times to %d objectives",
                        field->objective_count);
    }
    if (!graph) {
        tai_battlefield_advance_graph(field);
        settle_on_new_graph(world);
    }
    return TAI_OK;
}

bool tai_world_advance_graph(tai_world *world)
{
    if (world->field.groundwork.graph && !tai_battlefield_advance_graph(&world->field)) {
        settle_on_new_graph(world);
    }
    return world->field.groundwork.graph != NULL;
}

tai_status tai_world_set_graph(tai_world *world, const tai_graph_def *def, tai_error *error)
{
    const tai_status status = tai_world_begin_graph(world, def, error);
    while (status == TAI_OK && tai_world_advance_graph(world)) {
    }
    return status;
}
