/* Sight tests are the host's, and dear. So candidates are first ranked by what needs none, and are
 * then tested in that order, until the effort is spent or none that is left could win. */
#include "bot/position.h"

#include "nav/travel.h"

enum { MOST_CANDIDATES = 48, USUAL_EFFORT = 10, PER_CELL = 3, RING_SPOTS = 12 };

static const float WINDING = 1.6F; /* of the straight way's time, which the real way may take */
static const float WINDING_SLACK_S = 0.5F;

typedef struct candidate {
    tai_place place;
    float score;
} candidate;

/* The best so far, in falling order. */
typedef struct shortlist {
    const tai_scene *scene;
    const tai_position_query *query;
    candidate list[MOST_CANDIDATES];
    int count, capacity;
} shortlist;

static bool is_apart(const tai_position_query *query, tai_vec3 position)
{
    for (int i = 0; i < query->taken.count; i++) {
        if (tai_within(position, query->taken.list[i], query->spacing)) {
            return false;
        }
    }
    return true;
}

/* Best at right angles to the nearest of the others: from opposite sides they would hit each other.
 */
static float crossfire_score(const tai_position_query *query, tai_vec3 position)
{
    const tai_vec3 way = tai_direction(query->centre.position, position);
    float score = 1.0F;
    for (int i = 0; i < query->taken.count; i++) {
        const float cosine =
            tai_dot(way, tai_direction(query->centre.position, query->taken.list[i]));
        score = tai_min(score, 1.0F - cosine * cosine);
    }
    return score;
}

static float blind_score(const tai_position_query *query, tai_vec3 position, float distance)
{
    float score = -fabsf(distance - query->ideal) / tai_max(query->ideal, query->farthest / 2.0F);
    score += query->crossfire ? crossfire_score(query, position) : 0.0F;
    if (query->flees && query->threats.count > 0) {
        const tai_vec3 threat = query->threats.list[0];
        score += (tai_distance(threat, position) - tai_distance(threat, query->centre.position)) /
                 query->farthest;
    }
    return score;
}

static bool is_within_reach(const shortlist *best, tai_place place)
{
    const tai_scene *scene = best->scene;
    const tai_position_query *query = best->query;
    const float limit_s = WINDING * query->farthest / scene->run_speed + WINDING_SLACK_S;
    return tai_scene_estimate(scene, place, query->centre) <= limit_s &&
           tai_travel_possible(tai_scene_estimate(scene, query->centre, place));
}

static void consider(shortlist *best, tai_place place)
{
    const tai_position_query *query = best->query;
    const float distance = tai_distance(place.position, query->centre.position);
    if (distance < query->nearest || distance > query->farthest ||
        (query->leash && place.node != TAI_NO_NODE && query->leash[place.node] > query->leash_s)) {
        return;
    }
    const float score = blind_score(query, place.position, distance);
    if ((best->count == best->capacity && score <= best->list[best->count - 1].score) ||
        !is_apart(query, place.position) || !is_within_reach(best, place)) {
        return;
    }
    int rank = best->count < best->capacity ? best->count++ : best->count - 1;
    for (; rank > 0 && score > best->list[rank - 1].score; rank--) {
        best->list[rank] = best->list[rank - 1];
    }
    best->list[rank] = (candidate){place, score};
}

/* A few nodes of each cell stand for the rest. */
static void consider_cell(void *user, const tai_grid_entry *entries, uint32_t count)
{
    shortlist *best = user;
    const uint32_t samples = count < PER_CELL ? count : PER_CELL;
    for (uint32_t i = 0; i < samples; i++) {
        const tai_grid_entry *entry = &entries[(2 * i + 1) * count / (2 * samples)];
        if (tai_graph_may_stop(best->scene->graph, entry->node) &&
            !tai_scene_harms(best->scene, entry->node)) {
            consider(best, (tai_place){entry->position, entry->node});
        }
    }
}

static void generate(shortlist *best)
{
    const tai_scene *scene = best->scene;
    const tai_position_query *query = best->query;
    if (query->centre.node != TAI_NO_NODE) {
        tai_grid_visit(&scene->graph->grid, query->centre.position, query->farthest, consider_cell,
                       best);
        return;
    }
    const tai_vec3 east = tai_vec(1, 0, 0);
    const int spots = scene->space == TAI_SPACE_SIDE_ON ? 2 : RING_SPOTS;
    for (int i = 0; i < spots; i++) {
        const float angle = (float)(2 * i - spots) * TAI_PI / (float)spots;
        const tai_vec3 way = tai_turn(east, tai_scene_side(scene, east), angle);
        const tai_vec3 spot = tai_advance(query->centre.position, way, 0.99F * query->ideal);
        consider(best, (tai_place){spot, TAI_NO_NODE});
    }
}

/* The share of `points` that are in sight of `position`. */
static float share_in_sight(const tai_scene *scene, tai_points points, tai_vec3 position)
{
    int seen = 0;
    for (int i = 0; i < points.count; i++) {
        seen += tai_scene_in_sight(scene, position, points.list[i]);
    }
    return seen == 0 ? 0.0F : (float)seen / (float)points.count;
}

bool tai_position_find(const tai_scene *scene, const tai_position_query *query, tai_place *found)
{
    shortlist best = {.scene = scene, .query = query, .capacity = MOST_CANDIDATES};
    const int effort = query->effort > 0 ? query->effort : USUAL_EFFORT;
    best.capacity = effort < MOST_CANDIDATES ? effort : MOST_CANDIDATES;
    generate(&best);

    const float most_to_gain = query->watched.count > 0 ? 1.0F : 0.0F;
    float top = -INFINITY;
    for (int i = 0; i < best.count && best.list[i].score + most_to_gain > top; i++) {
        const tai_vec3 position = best.list[i].place.position;
        if (query->sees_centre && !tai_scene_in_sight(scene, position, query->centre.position)) {
            continue;
        }
        const float score = best.list[i].score + share_in_sight(scene, query->watched, position) -
                            2.0F * share_in_sight(scene, query->threats, position);
        if (score > top) {
            top = score;
            *found = best.list[i].place;
        }
    }
    return top > -INFINITY;
}
