#include "bot/scene.h"

#include "base/chance.h"
#include "base/geometry.h"
#include "nav/travel.h"

/* Searching gets so many nodes a second for each player, counting at least a few. Beyond a full
 * server's worth it gets less: in an army, one bot's way round danger matters little. */
enum { WORK_PER_S = 120, ARMY_WORK_PER_S = 30, LEAST_PLAYERS = 10, FULL_SERVER = 32 };
enum { MOST_FUNDED_MS = 1000 };

static const float SURELY_IN_SIGHT = 1.5F; /* body radii */

void tai_scene_line_up(tai_scene *scene)
{
    tai_lineup_entry *entries = scene->player_lineup;
    for (; scene->players_lined_up < scene->player_slots; scene->players_lined_up++) {
        entries[scene->players_lined_up].slot = (uint16_t)scene->players_lined_up;
    }
    int counts[TAI_MAX_TEAMS + 1] = {0};
    float top_squared = 0.0F;
    scene->earshot = 0.0F;
    for (int i = 0; i < scene->player_slots; i++) {
        const tai_player *player = &scene->players[entries[i].slot];
        const bool in_play = tai_player_in_play(player) && player->team != TAI_TEAM_NONE;
        entries[i].position = player->position;
        entries[i].group = (uint16_t)(in_play ? player->team : TAI_MAX_TEAMS);
        counts[entries[i].group]++;
        tai_lineup_insert(entries, i);
        if (in_play) {
            top_squared = tai_max(top_squared, tai_dot(player->velocity, player->velocity));
        }
        if (scene->now - player->noise_at <= TAI_NOISE_MS) {
            scene->earshot = tai_max(scene->earshot, player->noise_range);
        }
    }
    scene->top_speed = sqrtf(top_squared);
    for (int team = 0; team < TAI_MAX_TEAMS; team++) {
        scene->teams[team] = (tai_lineup){entries, entries + counts[team]};
        entries += counts[team];
    }
}

void tai_scene_begin_step(tai_scene *scene, tai_time elapsed_ms)
{
    const int players = scene->player_slots > LEAST_PLAYERS ? scene->player_slots : LEAST_PLAYERS;
    const int army = players > FULL_SERVER ? players - FULL_SERVER : 0;
    const int per_s = (players - army) * WORK_PER_S + army * ARMY_WORK_PER_S;
    const tai_time funded_ms = elapsed_ms < MOST_FUNDED_MS ? elapsed_ms : MOST_FUNDED_MS;
    scene->search_work = (int)(per_s * funded_ms / 1000);
    scene->search_work_left = scene->search_work;
    scene->now += elapsed_ms;
    scene->step++;
}

void tai_scene_add_item(tai_scene *scene)
{
    const int slot = scene->item_count++;
    scene->items[slot].id.bits = scene->items_before + (uint32_t)slot + 1;
    scene->item_lineup[slot] =
        (tai_lineup_entry){.position = scene->items[slot].def.position, .slot = (uint16_t)slot};
    tai_lineup_insert(scene->item_lineup, slot);
}

tai_player *tai_scene_player(const tai_scene *scene, tai_player_id id)
{
    const int slot = tai_id_slot(scene->player_mask, id.bits);
    if (slot < 0 || slot >= scene->player_slots) {
        return NULL;
    }
    tai_player *player = &scene->players[slot];
    return player->present && player->id.bits == id.bits ? player : NULL;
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
    const tai_areas *areas = &scene->graph->areas;
    const tai_node_index any = tai_areas_nearest(areas, point, &(tai_sight){0});
    return any == TAI_NO_NODE || tai_within(point, tai_graph_position(scene->graph, any),
                                            SURELY_IN_SIGHT * scene->body_radius)
               ? any
               : tai_areas_nearest(areas, point, &scene->sight);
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
    if (from.node == TAI_NO_NODE || to.node == TAI_NO_NODE) {
        return tai_distance(from.position, to.position) / scene->run_speed;
    }
    return tai_travel_estimate(scene->graph, from.node, to.node);
}

tai_place tai_scene_stroll(const tai_scene *scene, tai_place from, tai_vec3 direction,
                           float distance)
{
    if (from.node == TAI_NO_NODE) {
        return (tai_place){tai_advance(from.position, direction, distance), TAI_NO_NODE};
    }
    return tai_scene_node_place(scene,
                                tai_graph_stroll(scene->graph, from.node, direction, distance));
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

tai_danger *tai_scene_danger(const tai_scene *scene, tai_team team)
{
    return &scene->danger[(size_t)team * scene->graph->areas.count];
}
