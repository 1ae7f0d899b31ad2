#include "squad/intel.h"

#include "base/geometry.h"

#include <string.h>

enum { REFRESH_MS = 400, REPORT_HALF_MS = 6000, TRAFFIC_FADE_MS = 5000 };

static const float TRAFFIC_KEPT = 0.95F; /* at each fading */
static const float TRAFFIC_BESIDE = 0.5F;

/* 1 for a report's first half, and then falling to 0. */
static float certainty(const tai_report *report, const tai_player *enemy, tai_time now)
{
    if (report->enemy.bits != enemy->id.bits || report->life != enemy->lives || !enemy->alive) {
        return 0.0F;
    }
    return tai_clamp(2.0F - (float)(now - report->at) / REPORT_HALF_MS, 0.0F, 1.0F);
}

/* The areas beside it count too, or a path would merely step round the very spot. */
static void add_traffic(tai_intel *intel, const tai_graph *graph, tai_node_index node)
{
    static const tai_vec3 ways[] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}};
    intel->traffic[graph->areas.of_node[node]] += 1.0F;
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        const tai_node_index beside = tai_graph_stroll(graph, node, ways[i], graph->areas.size);
        intel->traffic[graph->areas.of_node[beside]] += TRAFFIC_BESIDE;
    }
}

void tai_intel_gather(tai_intel *intel, const tai_bot *bot)
{
    const tai_scene *scene = bot->scene;
    for (int i = 0; i < bot->senses.count; i++) {
        const tai_player *enemy = tai_scene_player(scene, bot->senses.enemies[i].enemy);
        tai_report *report = &intel->reports[enemy - scene->players];
        const bool unknown = certainty(report, enemy, scene->now) < 1.0F;
        if (!unknown && scene->now - report->at < REFRESH_MS) {
            continue;
        }
        *report = (tai_report){enemy->id, enemy->lives, tai_scene_place(scene, enemy->position),
                               scene->now};
        intel->news |= unknown;
        if (report->place.node != TAI_NO_NODE) {
            add_traffic(intel, scene->graph, report->place.node);
        }
    }
}

void tai_intel_age(tai_intel *intel, const tai_scene *scene)
{
    if (!intel->traffic || scene->now < intel->fade_at) {
        return;
    }
    intel->fade_at = scene->now + TRAFFIC_FADE_MS;
    for (uint32_t area = 0; area < scene->graph->areas.count; area++) {
        /* Left to shrink for ever, it would reach the subnormal numbers, which are slow. */
        const float kept = TRAFFIC_KEPT * intel->traffic[area];
        intel->traffic[area] = kept > 0.01F ? kept : 0.0F;
    }
}

void tai_intel_forget(tai_intel *intel, const tai_scene *scene)
{
    memset(intel->reports, 0, (size_t)scene->player_slots * sizeof *intel->reports);
    intel->news = true;
}

float tai_intel_count_near(const tai_intel *intel, const tai_scene *scene,
                           const tai_objective *objective, float seconds)
{
    float count = 0.0F;
    for (int slot = 0; slot < scene->player_slots; slot++) {
        const tai_report *report = &intel->reports[slot];
        const float weight = certainty(report, &scene->players[slot], scene->now);
        if (weight > 0.0F &&
            tai_objective_seconds_from(objective, scene, report->place) < seconds) {
            count += weight;
        }
    }
    return count;
}
