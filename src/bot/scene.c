#include "bot/scene.h"

#include "base/chance.h"
#include "base/geometry.h"
#include "base/text.h"
#include "nav/travel.h"

/* Searching gets so many nodes a second for each player, counting at least a few. Beyond a full
 * server's worth it gets less: in an army, one bot's way round danger matters little. */
enum { WORK_PER_S = 120, ARMY_WORK_PER_S = 20, LEAST_PLAYERS = 10, FULL_SERVER = 32 };
enum { MOST_COUNTED_MS = 1000 };

static const float SURELY_IN_SIGHT = 1.5F; /* body radii */

void tai_scene_begin_step(tai_scene *scene, tai_time elapsed_ms, int player_count)
{
    const int players = player_count > LEAST_PLAYERS ? player_count : LEAST_PLAYERS;
    const int army = players > FULL_SERVER ? players - FULL_SERVER : 0;
    const int per_s = (players - army) * WORK_PER_S + army * ARMY_WORK_PER_S;
    const tai_time counted_ms = elapsed_ms < MOST_COUNTED_MS ? elapsed_ms : MOST_COUNTED_MS;
    scene->search_work = (int)(per_s * counted_ms / 1000);
    scene->search_work_left = scene->search_work;
    scene->now += elapsed_ms;
    scene->step++;
}

tai_item_id tai_scene_add_item(tai_scene *scene, const tai_item_def *def)
{
    const int slot = scene->item_count++;
    scene->items[slot] = (tai_item){.id = {scene->items_before + (uint32_t)slot + 1},
                                    .def = *def,
                                    .node = tai_scene_node_at(scene, def->position),
                                    .present = true};
    scene->item_index[slot] = (tai_index_entry){.position = def->position, .slot = (uint16_t)slot};
    tai_index_insert(scene->item_index, slot);
    return scene->items[slot].id;
}

void tai_scene_clear_items(tai_scene *scene)
{
    scene->items_before += (uint32_t)scene->item_count;
    scene->item_count = 0;
}

void tai_scene_set_weapon(tai_scene *scene, int index, const tai_weapon_def *def)
{
    tai_weapon *weapon = &scene->weapons[index];
    *weapon = (tai_weapon){.def = *def};
    tai_text_copy(weapon->name, sizeof weapon->name, def->name ? def->name : "");
    weapon->def.name = NULL;
    scene->weapon_slots = index < scene->weapon_slots ? scene->weapon_slots : index + 1;
    scene->grenades = 0;
    scene->gunplay = false;
    for (int i = 0; i < scene->weapon_slots; i++) {
        scene->grenades |= scene->weapons[i].def.grenade != TAI_NO_GRENADE ? 1U << i : 0;
        scene->gunplay |= scene->weapons[i].def.moving_spread > 0.0F;
    }
}

int tai_scene_in_holster(const tai_scene *scene, const tai_player *player, int holster)
{
    for (int i = 0; i < scene->weapon_slots && holster != 0; i++) {
        if (tai_player_carries(player, i) && scene->weapons[i].def.holster == holster) {
            return i;
        }
    }
    return -1;
}

tai_item *tai_scene_item(const tai_scene *scene, tai_item_id id)
{
    const uint32_t slot = id.bits - scene->items_before - 1;
    return slot < (uint32_t)scene->item_count ? &scene->items[slot] : NULL;
}

bool tai_scene_in_sight(const tai_scene *scene, tai_vec3 from, tai_vec3 to)
{
    return tai_within(from, to, scene->sight_range) && tai_sight_clear(&scene->sight, from, to);
}

tai_node_index tai_scene_node_at(const tai_scene *scene, tai_vec3 point)
{
    if (!scene->graph) {
        return TAI_NO_NODE;
    }
    /* A body fits at a node, so no wall comes between it and a point so near. */
    const tai_grid *grid = &scene->graph->grid;
    const tai_node_index any = tai_grid_nearest(grid, point, &(tai_sight){0});
    return any == TAI_NO_NODE || tai_within(point, tai_graph_position(scene->graph, any),
                                            SURELY_IN_SIGHT * scene->body_radius)
               ? any
               : tai_grid_nearest(grid, point, &scene->sight);
}

tai_place tai_scene_place(const tai_scene *scene, tai_vec3 point)
{
    return (tai_place){point, tai_scene_node_at(scene, point)};
}

tai_place tai_scene_node_place(const tai_scene *scene, tai_node_index node)
{
    return (tai_place){tai_graph_position(scene->graph, node), node};
}

float tai_scene_estimate(const tai_scene *scene, tai_place from, tai_place to)
{
    if (from.node != TAI_NO_NODE && to.node != TAI_NO_NODE) {
        return tai_travel_estimate(scene->graph, from.node, to.node);
    }
    if (!scene->travel_seconds) {
        return tai_distance(from.position, to.position) / scene->run_speed;
    }
    const float seconds = scene->travel_seconds(scene->sight.user, from.position, to.position);
    return seconds >= 0.0F ? tai_min(seconds, TAI_NO_WAY_S) : TAI_NO_WAY_S;
}

tai_place tai_scene_walk(const tai_scene *scene, tai_place from, tai_vec3 direction, float distance)
{
    if (from.node == TAI_NO_NODE) {
        return (tai_place){tai_advance(from.position, direction, distance), TAI_NO_NODE};
    }
    return tai_scene_node_place(scene,
                                tai_graph_walk(scene->graph, from.node, direction, distance));
}

tai_vec3 tai_scene_side(const tai_scene *scene, tai_vec3 direction)
{
    const tai_vec3 side = scene->space == TAI_SPACE_SIDE_ON
                              ? tai_unit(tai_vec(-direction.z, 0, direction.x))
                              : tai_unit(tai_vec(-direction.y, direction.x, 0));
    return tai_dot(side, side) > 0.0F ? side : tai_vec(1, 0, 0);
}

tai_vec3 tai_scene_random_heading(const tai_scene *scene, tai_random *random)
{
    const float angle = tai_random_between(random, -TAI_PI, TAI_PI);
    if (scene->space == TAI_SPACE_SIDE_ON) {
        return tai_vec(angle < 0.0F ? -1.0F : 1.0F, 0, 0);
    }
    return tai_turn(tai_vec(1, 0, 0), tai_vec(0, 1, 0), angle);
}
