#include "bot/knowledge.h"

#include "base/memory.h"
#include "bot/truth.h"

#include <string.h>

enum { REFRESH_MS = 400, REPORT_HALF_MS = 6000, TRAFFIC_FADE_MS = 5000 };

static const float TRAFFIC_KEPT = 0.95F; /* at each fading */
static const float TRAFFIC_BESIDE = 0.5F;
static const float PICKUP_EARSHOT = 1400.0F; /* rule units */

bool tai_knowledge_init(tai_knowledge *knowledge, const tai_truth *truth, tai_scene *scene,
                        tai_team team, const tai_allocator *allocator)
{
    *knowledge = (tai_knowledge){.truth = truth, .scene = scene, .team = team};
    knowledge->reports = tai_allocate(allocator, (size_t)truth->max_players, sizeof(tai_report));
    knowledge->item_notes =
        tai_allocate(allocator, (size_t)scene->max_items, sizeof(tai_item_notes));
    return knowledge->reports && knowledge->item_notes;
}

void tai_knowledge_release(tai_knowledge *knowledge, const tai_allocator *allocator)
{
    tai_release(allocator, knowledge->item_notes);
    tai_release(allocator, knowledge->reports);
}

static bool is_teammate(const tai_knowledge *knowledge, const tai_player *player)
{
    return knowledge->loner ? player == knowledge->loner : player->team == knowledge->team;
}

static tai_score_line line_of(const tai_knowledge *knowledge, const tai_player *player)
{
    return player ? (tai_score_line){.present = true,
                                     .alive = player->alive,
                                     .is_human = player->is_human,
                                     .carrying = player->carrying,
                                     .is_enemy = player->team != TAI_TEAM_NONE &&
                                                 !is_teammate(knowledge, player),
                                     .team = player->team,
                                     .id = player->id,
                                     .slot = (int)(player - knowledge->truth->players),
                                     .name = player->name}
                  : (tai_score_line){.team = TAI_TEAM_NONE};
}

tai_score_line tai_scoreboard(const tai_knowledge *knowledge, tai_player_id player)
{
    return line_of(knowledge, tai_truth_player(knowledge->truth, player));
}

const tai_player *tai_teammate(const tai_knowledge *knowledge, tai_player_id player)
{
    const tai_player *found = tai_truth_player(knowledge->truth, player);
    return found && is_teammate(knowledge, found) ? found : NULL;
}

static const tai_player *next_present(const tai_truth *truth, const tai_player *last)
{
    const tai_player *end = truth->players + truth->player_slots;
    const tai_player *next = last ? last + 1 : truth->players;
    while (next < end && !next->present) {
        next++;
    }
    return next < end ? next : NULL;
}

tai_score_line tai_scoreboard_next(const tai_knowledge *knowledge, tai_player_id last)
{
    return line_of(knowledge,
                   next_present(knowledge->truth, tai_truth_player(knowledge->truth, last)));
}

const tai_player *tai_next_teammate(const tai_knowledge *knowledge, const tai_player *last)
{
    do {
        last = next_present(knowledge->truth, last);
    } while (last && !is_teammate(knowledge, last));
    return last;
}

tai_nearby tai_teammates_near(const tai_knowledge *knowledge, tai_vec3 centre, float reach)
{
    return tai_index_near(knowledge->truth->teams[knowledge->team], centre, reach);
}

const tai_player *tai_next_teammate_near(const tai_knowledge *knowledge, tai_nearby *nearby)
{
    int slot = 0;
    while (tai_nearby_next(nearby, &slot)) {
        if (is_teammate(knowledge, &knowledge->truth->players[slot])) {
            return &knowledge->truth->players[slot];
        }
    }
    return NULL;
}

float tai_knowledge_top_speed(const tai_knowledge *knowledge)
{
    return knowledge->truth->top_speed;
}

void tai_knowledge_hear_item(tai_knowledge *knowledge, const tai_player *listener,
                             const tai_item *item)
{
    const tai_scene *scene = knowledge->scene;
    if (tai_player_in_play(listener) && tai_within(listener->position, item->def.position,
                                                   tai_rule_length(scene, PICKUP_EARSHOT))) {
        tai_item_notes *notes = tai_knowledge_item(knowledge, item);
        notes->absent_until = scene->now;
        notes->due_at = scene->now + (item->present ? 0 : item->def.respawn_ms);
    }
}

void tai_knowledge_forget_items(tai_knowledge *knowledge)
{
    memset(knowledge->item_notes, 0, (size_t)knowledge->scene->max_items * sizeof(tai_item_notes));
}

static tai_report *report_on(const tai_knowledge *knowledge, const tai_player *player)
{
    return &knowledge->reports[player - knowledge->truth->players];
}

void tai_knowledge_spot(tai_knowledge *knowledge, tai_player_id player)
{
    const tai_player *found = tai_truth_player(knowledge->truth, player);
    if (found && tai_player_in_play(found) && !is_teammate(knowledge, found)) {
        *report_on(knowledge, found) =
            (tai_report){player, found->lives, tai_scene_place(knowledge->scene, found->position),
                         found->health, knowledge->scene->now};
    }
}

tai_vec3 tai_knowledge_marker(const tai_knowledge *knowledge, int slot, tai_vec3 otherwise)
{
    const tai_prop prop = tai_truth_prop(knowledge->truth, slot);
    const tai_score_line carrier = tai_scoreboard(knowledge, prop.carrier);
    return carrier.present && !tai_teammate(knowledge, carrier.id) ? otherwise : prop.position;
}

tai_danger *tai_knowledge_danger(const tai_knowledge *knowledge)
{
    const tai_scene *scene = knowledge->scene;
    return knowledge->loner ? NULL
                            : &scene->danger[(size_t)knowledge->team * scene->graph->grid.count];
}

float *tai_knowledge_traffic(const tai_knowledge *knowledge)
{
    const tai_scene *scene = knowledge->scene;
    return knowledge->loner ? NULL
                            : &scene->traffic[(size_t)knowledge->team * scene->graph->grid.count];
}

/* 1 for a report's first half, and then falling to 0. */
static float certainty_of(const tai_report *report, const tai_player *enemy, tai_time now)
{
    if (report->enemy.bits != enemy->id.bits || report->life != enemy->lives || !enemy->alive) {
        return 0.0F;
    }
    return tai_clamp(2.0F - (float)(now - report->at) / REPORT_HALF_MS, 0.0F, 1.0F);
}

/* The cells beside it count too, or a path would merely step round the very spot. */
static void add_traffic(tai_knowledge *knowledge, tai_node_index node)
{
    const tai_graph *graph = knowledge->scene->graph;
    const tai_region_index region = tai_region_of(knowledge->scene->regions, node);
    float *traffic = tai_knowledge_traffic(knowledge);
    if (region != TAI_REGIONLESS) {
        knowledge->region_traffic[region] += 1.0F;
    }
    if (!traffic) {
        return;
    }
    static const tai_vec3 ways[] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}};
    traffic[graph->grid.of_node[node]] += 1.0F;
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        const tai_node_index beside = tai_graph_walk(graph, node, ways[i], graph->grid.size);
        traffic[graph->grid.of_node[beside]] += TRAFFIC_BESIDE;
    }
}

bool tai_knowledge_report(tai_knowledge *knowledge, tai_player_id enemy, tai_vec3 position,
                          float health)
{
    const tai_scene *scene = knowledge->scene;
    const tai_player *player = tai_truth_player(knowledge->truth, enemy);
    tai_report *report = report_on(knowledge, player);
    const float certainty = certainty_of(report, player, scene->now);
    if (health == 0.0F) {
        health = certainty > 0.0F ? report->health : scene->full_health;
    }
    if (certainty < 1.0F || scene->now - report->at >= REFRESH_MS) {
        *report = (tai_report){enemy, player->lives, tai_scene_place(scene, position), health,
                               scene->now};
        if (report->place.node != TAI_NO_NODE) {
            add_traffic(knowledge, report->place.node);
        }
    }
    return certainty < 1.0F;
}

tai_belief tai_knowledge_belief(const tai_knowledge *knowledge, tai_player_id player)
{
    const tai_player *found = tai_truth_player(knowledge->truth, player);
    if (!found || !found->alive) {
        return (tai_belief){0};
    }
    if (is_teammate(knowledge, found)) {
        return found->located_at >= found->spawned_at
                   ? (tai_belief){true, found->position, found->health}
                   : (tai_belief){0};
    }
    const tai_report *report = report_on(knowledge, found);
    return certainty_of(report, found, knowledge->scene->now) > 0.0F
               ? (tai_belief){true, report->place.position, report->health}
               : (tai_belief){0};
}

const tai_report *tai_knowledge_report_on(const tai_knowledge *knowledge, tai_player_id enemy)
{
    const tai_player *found = tai_truth_player(knowledge->truth, enemy);
    const tai_report *report = found ? report_on(knowledge, found) : NULL;
    return report && certainty_of(report, found, knowledge->scene->now) > 0.0F ? report : NULL;
}

const tai_report *tai_knowledge_next_report(const tai_knowledge *knowledge, const tai_report *last,
                                            float *certainty)
{
    const tai_truth *truth = knowledge->truth;
    for (ptrdiff_t slot = last ? last + 1 - knowledge->reports : 0; slot < truth->player_slots;
         slot++) {
        *certainty =
            certainty_of(&knowledge->reports[slot], &truth->players[slot], knowledge->scene->now);
        if (*certainty > 0.0F) {
            return &knowledge->reports[slot];
        }
    }
    return NULL;
}

void tai_knowledge_retract(tai_knowledge *knowledge, const tai_report *report)
{
    knowledge->reports[report - knowledge->reports] = (tai_report){0};
}

static void fade(float *traffic, uint32_t count)
{
    for (uint32_t i = 0; traffic && i < count; i++) {
        /* Left to shrink for ever, it would reach the subnormal numbers, which are slow. */
        const float kept = TRAFFIC_KEPT * traffic[i];
        traffic[i] = kept > 0.01F ? kept : 0.0F;
    }
}

void tai_knowledge_age(tai_knowledge *knowledge)
{
    const tai_scene *scene = knowledge->scene;
    if (!scene->graph || scene->now < knowledge->fade_at) {
        return;
    }
    knowledge->fade_at = scene->now + TRAFFIC_FADE_MS;
    fade(tai_knowledge_traffic(knowledge), scene->graph->grid.count);
    fade(knowledge->region_traffic, TAI_MAX_REGIONS);
}

void tai_knowledge_forget_regions(tai_knowledge *knowledge)
{
    memset(knowledge->region_traffic, 0, sizeof knowledge->region_traffic);
}

void tai_knowledge_forget(tai_knowledge *knowledge)
{
    memset(knowledge->reports, 0, (size_t)knowledge->truth->player_slots * sizeof(tai_report));
}
