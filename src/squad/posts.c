#include "squad/posts.h"

#include "base/geometry.h"
#include "nav/travel.h"
#include "squad/objective.h"

enum { MAX_APPROACHES = TAI_MAX_TEAMS * TAI_MAX_ROUTES, RATED_AT_ONCE = 48 };

/* In rule units, at company scale. */
static const float NEAREST = 180.0F;
static const float IDEAL = 400.0F;
static const float FARTHEST = 1000.0F;
static const float SPACING = 300.0F;
static const float SNIPING_FROM = 650.0F;

static const float LONGEST_RETURN_S = 3.0F;
static const float APPROACH_S = 2.5F;

/* Points that attackers pass shortly before they arrive. */
typedef struct approaches {
    tai_vec3 points[MAX_APPROACHES];
    int count;
} approaches;

static approaches find_approaches(const tai_scene *scene, const tai_objective *objective)
{
    approaches found = {0};
    for (int team = 0; team < TAI_MAX_TEAMS; team++) {
        for (int i = 0; i < objective->routes[team].count; i++) {
            const tai_node_index last =
                objective->routes[team].list[i].stages[TAI_ROUTE_STAGES - 1];
            const tai_node_index node = tai_travel_ahead(scene->graph, objective->seconds_to, last,
                                                         objective->seconds_to[last] - APPROACH_S);
            found.points[found.count++] = tai_graph_position(scene->graph, node);
        }
    }
    return found;
}

static bool is_in_range(const tai_scene *scene, const tai_objective *objective, tai_node_index node)
{
    const tai_vec3 position = tai_graph_position(scene->graph, node);
    const tai_vec3 home = objective->home.position;
    return objective->seconds_to[node] <= LONGEST_RETURN_S &&
           tai_graph_may_stop(scene->graph, node) &&
           !tai_within(position, home, tai_company_length(scene, NEAREST)) &&
           tai_within(position, home, tai_company_length(scene, FARTHEST));
}

static bool can_guard(const tai_scene *scene, const tai_objective *objective, tai_node_index node)
{
    return tai_scene_in_sight(scene, tai_graph_position(scene->graph, node),
                              objective->home.position) &&
           tai_travel_possible(tai_travel_estimate(scene->graph, objective->home.node, node));
}

static bool stands_apart(const tai_scene *scene, const tai_posts *taken, tai_node_index node)
{
    for (int i = 0; i < taken->count; i++) {
        if (tai_within(tai_graph_position(scene->graph, node), taken->list[i].place.position,
                       tai_company_length(scene, SPACING))) {
            return false;
        }
    }
    return true;
}

/* Describes a post at `node`, and returns how good it is. */
static float assess(const tai_scene *scene, const tai_objective *objective, const approaches *ways,
                    tai_node_index node, tai_post *post)
{
    *post = (tai_post){.place = tai_scene_node_place(scene, node)};
    const tai_vec3 position = post->place.position;
    float covered = 0.0F;
    for (int i = 0; i < ways->count; i++) {
        if (tai_scene_in_sight(scene, position, ways->points[i])) {
            covered += 1.0F / (float)ways->count;
            post->watch = tai_add(post->watch, tai_direction(position, ways->points[i]));
        }
    }
    /* Leaning toward the objective keeps it in view, and settles opposite approaches. */
    post->watch =
        tai_unit(tai_advance(post->watch, tai_direction(position, objective->home.position), 0.5F));

    const float range = tai_distance(position, objective->home.position);
    const bool far_back = range > tai_company_length(scene, SNIPING_FROM);
    const tai_post_kind with_view = far_back ? TAI_POST_SNIPING : TAI_POST_FIXED;
    post->kind = covered > 0.0F ? with_view : TAI_POST_ROAMING;
    post->priority = (covered > 0.0F ? 1 : 0) + (far_back ? 0 : 1);
    return covered - fabsf(range / tai_company_length(scene, IDEAL) - 1.0F);
}

tai_node_index tai_posts_rate(const tai_scene *scene, const tai_objective *objective,
                              tai_node_index node, float *ratings)
{
    const approaches ways = find_approaches(scene, objective);
    for (int rated = 0; node < scene->graph->node_count && rated < RATED_AT_ONCE; node++) {
        const bool in_range = is_in_range(scene, objective, node);
        tai_post post;
        ratings[node] = in_range && can_guard(scene, objective, node)
                            ? assess(scene, objective, &ways, node, &post)
                            : -INFINITY;
        rated += in_range;
    }
    return node;
}

tai_posts tai_posts_choose(const tai_scene *scene, const tai_objective *objective,
                           const float *ratings)
{
    const approaches ways = find_approaches(scene, objective);
    tai_posts posts = {0};
    while (posts.count < TAI_MAX_POSTS) {
        tai_node_index best = TAI_NO_NODE;
        float best_rating = -INFINITY;
        for (tai_node_index node = 0; node < scene->graph->node_count; node++) {
            if (ratings[node] > best_rating && stands_apart(scene, &posts, node)) {
                best = node;
                best_rating = ratings[node];
            }
        }
        if (best == TAI_NO_NODE) {
            break;
        }
        assess(scene, objective, &ways, best, &posts.list[posts.count++]);
    }
    return posts;
}
