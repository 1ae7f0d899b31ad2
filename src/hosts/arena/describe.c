#include "hosts/arena/describe.h"

#include "hosts/arena/graph.h"
#include "hosts/arena/rules/combat.h"
#include "hosts/arena/rules/pickups.h"

static tai_status describe_weapons(arena_bridge *bridge)
{
    tai_status status = TAI_OK;
    for (int i = 0; i < ARENA_WEAPONS && status == TAI_OK; i++) {
        status = tai_world_set_weapon(bridge->world, i, &arena_weapons[i].traits, NULL);
    }
    return status;
}

static tai_status describe_objectives(arena_bridge *bridge)
{
    tai_status status = TAI_OK;
    for (int i = 0; i < bridge->game->objective_count && status == TAI_OK; i++) {
        const arena_objective *objective = &bridge->game->objectives[i];
        const tai_objective_def def = {
            .size = sizeof def,
            .name = objective->name,
            .kind = objective->kind,
            .owner = objective->owner,
            .position = objective->home,
            .radius = objective->radius,
            .priority = objective->priority,
        };
        status = tai_objective_add(bridge->world, &def, &bridge->objectives[i], NULL);
    }
    return status;
}

static tai_status describe_items(arena_bridge *bridge)
{
    tai_status status = TAI_OK;
    for (int i = 0; i < bridge->game->pickup_count && status == TAI_OK; i++) {
        const arena_pickup *pickup = &bridge->game->pickups[i];
        const bool health = pickup->kind == TAI_ITEM_HEALTH;
        const tai_item_def def = {
            .size = sizeof def,
            .kind = pickup->kind,
            .position = pickup->position,
            .weapon = health ? 0 : ARENA_ROCKET,
            .amount = health ? (float)ARENA_HEALTH_PER_PACK : 0,
            .respawn_ms = ARENA_PICKUP_RESPAWN_MS,
        };
        status = tai_item_add(bridge->world, &def, &bridge->items[i], NULL);
    }
    return status;
}

static tai_status describe_graph(arena_bridge *bridge, tai_error *error)
{
    arena_graph graph;
    tai_status status = TAI_OK;
    if (arena_graph_build(&graph, bridge->game->map)) {
        const tai_graph_def def = {sizeof def, graph.nodes, graph.node_count, graph.links,
                                   graph.link_count};
        status = tai_world_set_graph(bridge->world, &def, error);
    } else {
        status = tai_fail(error, TAI_ERR_MEMORY, "out of memory for the map's graph");
    }
    arena_graph_free(&graph);
    return status;
}

tai_status arena_describe(arena_bridge *bridge, tai_error *error)
{
    tai_status status = describe_weapons(bridge);
    if (status == TAI_OK) {
        status = describe_objectives(bridge);
    }
    if (status == TAI_OK) {
        status = describe_items(bridge);
    }
    if (status != TAI_OK) {
        return tai_fail(error, status, "%s: cannot describe the map to the bots: %s",
                        bridge->game->map->source, tai_status_text(status));
    }
    return describe_graph(bridge, error);
}
