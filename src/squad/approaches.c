#include "squad/approaches.h"

#include "nav/travel.h"

/* Travel times to the objective. */
static const float DOOR_S = 1.3F;
static const float THRESHOLD_S = 2.5F;
static const float OUTSIDE_S = 4.6F;

static const float SAME_DOOR_S = 1.0F; /* ways that pass this near each other are one */
static const float HALF_THREAT_S = 12.0F;

static float seconds_from(const tai_scene *scene, const tai_objective *objective, int region)
{
    return objective->seconds_to[scene->regions->list[region].centre];
}

/* The first place on the quickest way from `from` that is within `seconds` of the objective. */
static tai_place come_within(const tai_scene *scene, const tai_objective *objective,
                             tai_node_index from, float seconds)
{
    const float excess_s = objective->seconds_to[from] - seconds;
    return tai_scene_node_place(
        scene, excess_s > 0.0F
                   ? tai_travel_ahead(scene->graph, objective->seconds_to, from, excess_s)
                   : from);
}

/* A far region goes the way of its neighbour that is nearest to the objective. */
static tai_region_index last_region_outside(const tai_scene *scene, const tai_objective *objective,
                                            tai_region_index region)
{
    for (tai_region_index last = TAI_REGIONLESS; region != last;) {
        last = region;
        tai_region_index next = region;
        for (tai_region_set exits = scene->regions->list[region].exits; exits != 0;) {
            const tai_region_index exit = tai_region_take(&exits);
            next = seconds_from(scene, objective, exit) < seconds_from(scene, objective, next)
                       ? exit
                       : next;
        }
        region = seconds_from(scene, objective, next) >= OUTSIDE_S ? next : region;
    }
    return region;
}

static void add(tai_approaches *all, const tai_scene *scene, const tai_objective *objective,
                tai_region_index from, tai_region_set regions)
{
    tai_approach way = {
        .outside = come_within(scene, objective, scene->regions->list[from].centre, OUTSIDE_S),
        .regions = regions};
    way.threshold = come_within(scene, objective, way.outside.node, THRESHOLD_S);
    way.door = come_within(scene, objective, way.threshold.node, DOOR_S);
    for (tai_approach *known = all->list; known < all->list + all->count; known++) {
        if (tai_scene_estimate(scene, way.door, known->door) < SAME_DOOR_S) {
            known->regions |= regions;
            return;
        }
    }
    if (all->count < TAI_MAX_APPROACHES) {
        all->list[all->count++] = way;
    }
}

tai_approaches tai_approaches_find(const tai_scene *scene, const tai_objective *objective)
{
    tai_approaches all = {.graph = scene->graph};
    tai_region_set through[TAI_MAX_REGIONS] = {0};
    const int count = scene->regions && objective->seconds_to ? scene->regions->count : 0;
    for (int i = 0; i < count; i++) {
        const float seconds = seconds_from(scene, objective, i);
        if (seconds > THRESHOLD_S && tai_travel_possible(seconds)) {
            through[last_region_outside(scene, objective, (tai_region_index)i)] |=
                tai_region_bit((tai_region_index)i);
        }
    }
    /* If there are too many, those that serve most of the map are kept. */
    for (int size = count; size > 0; size--) {
        for (int i = 0; i < count; i++) {
            if (tai_region_count(through[i]) == size) {
                add(&all, scene, objective, (tai_region_index)i, through[i]);
            }
        }
    }
    return all;
}

float tai_approach_threat(const tai_approach *approach, const tai_objective *objective,
                          const tai_beliefs *beliefs)
{
    const tai_scene *scene = beliefs->knowledge->scene;
    float threat = 0.0F;
    for (tai_region_set rest = approach->regions; rest != 0;) {
        const tai_region_index region = tai_region_take(&rest);
        threat += beliefs->unsensed[region] /
                  (1.0F + seconds_from(scene, objective, region) / HALF_THREAT_S);
    }
    float certainty = 0.0F;
    for (const tai_report *report = NULL;
         (report = tai_knowledge_next_report(beliefs->knowledge, report, &certainty)) != NULL;) {
        const bool comes_this_way =
            (approach->regions &
             tai_region_bit(tai_region_of(scene->regions, report->place.node))) != 0;
        threat +=
            comes_this_way && scene->now - report->at < TAI_FRESH_REPORT_MS ? certainty : 0.0F;
    }
    return threat;
}
