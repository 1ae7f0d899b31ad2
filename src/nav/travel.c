#include "nav/travel.h"

#include "base/geometry.h"

enum { MAINLAND_SAMPLES = 5 };

typedef enum traveller { ALONE, LEADING } traveller;

static const float LED_JUMP_S = 20.0F;
static const float LED_BARRIER_S = 120.0F;
static const float DEEPEST_LED_DROP_S = 0.35F; /* of running */

/* What a link costs on top for one who is leading a walker. */
static float led_surcharge(const tai_graph *graph, tai_node_index node, const tai_edge *edge)
{
    if (edge->kind == TAI_LINK_WALK) {
        return 0.0F;
    }
    if (edge->kind == TAI_LINK_DROP) {
        const float height =
            fabsf(tai_graph_position(graph, node).z - tai_graph_position(graph, edge->node).z);
        return height > DEEPEST_LED_DROP_S * graph->typical_speed ? LED_JUMP_S : 0.0F;
    }
    return edge->kind == TAI_LINK_JUMP ? LED_JUMP_S : LED_BARRIER_S;
}

static float seconds_of(const tai_graph *graph, tai_node_index node, const tai_edge *edge,
                        traveller who)
{
    return edge->seconds + (who == LEADING ? led_surcharge(graph, node, edge) : 0.0F);
}

/* Dijkstra's search, which leaves its times in the graph's frontier. Returns how many nodes it
 * reached. */
static uint32_t flood(tai_graph *graph, const tai_adjacency *links, tai_node_index origin,
                      traveller who)
{
    tai_frontier *frontier = &graph->frontier;
    uint32_t reached = 0;
    tai_frontier_start(frontier, origin);
    for (tai_node_index node; (node = tai_frontier_take(frontier)) != TAI_NO_NODE; reached++) {
        const float so_far = frontier->visits[node].cost;
        for (uint32_t i = links->first[node]; i < links->first[node + 1]; i++) {
            const tai_edge *edge = &links->edges[i];
            const float seconds = so_far + seconds_of(graph, node, edge, who);
            if (tai_frontier_improves(frontier, edge->node, seconds)) {
                tai_frontier_offer(frontier, edge->node, node, seconds, 0.0F);
            }
        }
    }
    return reached;
}

static float flooded_seconds(const tai_graph *graph, tai_node_index node)
{
    const tai_visit *visit = &graph->frontier.visits[node];
    return visit->search == graph->frontier.search ? visit->cost : TAI_NO_WAY_S;
}

static void fill_times(tai_graph *graph, tai_node_index goal, traveller who, float *seconds)
{
    flood(graph, &graph->in, goal, who);
    for (tai_node_index node = 0; node < graph->node_count; node++) {
        seconds[node] = flooded_seconds(graph, node);
    }
}

void tai_travel_times_to(tai_graph *graph, tai_node_index goal, float *seconds)
{
    fill_times(graph, goal, ALONE, seconds);
}

void tai_travel_led_times_to(tai_graph *graph, tai_node_index goal, float *seconds)
{
    fill_times(graph, goal, LEADING, seconds);
}

static tai_node_index next_of(const tai_graph *graph, const float *seconds, tai_node_index node,
                              traveller who)
{
    tai_node_index best = node;
    float best_total = TAI_NO_WAY_S;
    for (uint32_t i = graph->out.first[node]; i < graph->out.first[node + 1]; i++) {
        const tai_edge *edge = &graph->out.edges[i];
        const float total = seconds_of(graph, node, edge, who) + seconds[edge->node];
        if (seconds[edge->node] < seconds[node] && total < best_total) {
            best = edge->node;
            best_total = total;
        }
    }
    return best;
}

tai_node_index tai_travel_next(const tai_graph *graph, const float *seconds, tai_node_index node)
{
    return next_of(graph, seconds, node, ALONE);
}

static tai_node_index ahead_of(const tai_graph *graph, const float *seconds, tai_node_index node,
                               float duration_s, traveller who)
{
    const float wanted = seconds[node] - duration_s;
    for (tai_node_index last = TAI_NO_NODE; node != last && seconds[node] > wanted;) {
        last = node;
        node = next_of(graph, seconds, node, who);
    }
    return node;
}

tai_node_index tai_travel_ahead(const tai_graph *graph, const float *seconds, tai_node_index node,
                                float duration_s)
{
    return ahead_of(graph, seconds, node, duration_s, ALONE);
}

tai_node_index tai_travel_led_ahead(const tai_graph *graph, const float *seconds,
                                    tai_node_index node, float duration_s)
{
    return ahead_of(graph, seconds, node, duration_s, LEADING);
}

float tai_travel_estimate(const tai_graph *graph, tai_node_index from, tai_node_index to)
{
    const tai_landmark_times *start = &graph->landmark_times[from];
    const tai_landmark_times *end = &graph->landmark_times[to];
    float seconds = tai_distance(tai_graph_position(graph, from), tai_graph_position(graph, to)) /
                    graph->typical_speed;
    for (int i = 0; i < TAI_LANDMARKS; i++) {
        seconds = tai_max(seconds, end->from[i] - start->from[i]);
        seconds = tai_max(seconds, start->to[i] - end->to[i]);
    }
    return seconds;
}

/* The first landmark reaches much of the graph, so that none is lost on an island. */
static void sample_mainland(tai_graph *graph, tai_landmark_builder *builder)
{
    const tai_node_index node = graph->node_count * ++builder->samples / (MAINLAND_SAMPLES + 1);
    const uint32_t reach = flood(graph, &graph->out, node, ALONE);
    if (reach > builder->reach) {
        builder->landmark = node;
        builder->reach = reach;
    }
}

/* The reachable node that is farthest from all of the first `count` landmarks. */
static tai_node_index most_remote(const tai_graph *graph, int count)
{
    tai_node_index best = 0;
    float best_seconds = -1.0F;
    for (tai_node_index node = 0; node < graph->node_count; node++) {
        float seconds = TAI_NO_WAY_S;
        for (int i = 0; i < count; i++) {
            seconds = tai_min(seconds, graph->landmark_times[node].from[i]);
        }
        if (tai_travel_possible(seconds) && seconds > best_seconds) {
            best = node;
            best_seconds = seconds;
        }
    }
    return best;
}

bool tai_travel_build_landmarks(tai_graph *graph, tai_landmark_builder *builder)
{
    if (builder->samples < MAINLAND_SAMPLES && builder->reach <= graph->node_count / 2) {
        sample_mainland(graph, builder);
        return true;
    }
    if (builder->taken == 2 * TAI_LANDMARKS) {
        return false;
    }
    const int i = builder->taken / 2;
    const bool outward = builder->taken++ % 2 == 0;
    if (outward && i > 0) {
        builder->landmark = most_remote(graph, i);
    }
    flood(graph, outward ? &graph->out : &graph->in, builder->landmark, ALONE);
    for (tai_node_index node = 0; node < graph->node_count; node++) {
        tai_landmark_times *times = &graph->landmark_times[node];
        (outward ? times->from : times->to)[i] = flooded_seconds(graph, node);
    }
    return true;
}
