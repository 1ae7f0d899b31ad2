#include "nav/travel.h"

#include "base/geometry.h"
#include "base/memory.h"

enum { MAINLAND_SAMPLES = 5 };

/* Dijkstra's search. Returns how many nodes it reached. */
static uint32_t flood(tai_graph *graph, const tai_adjacency *links, tai_node_index origin,
                      float *seconds)
{
    tai_frontier *frontier = &graph->frontier;
    for (tai_node_index node = 0; node < graph->node_count; node++) {
        seconds[node] = TAI_NO_WAY_S;
    }
    uint32_t reached = 0;
    tai_frontier_start(frontier, origin);
    for (tai_node_index node; (node = tai_frontier_take(frontier)) != TAI_NO_NODE; reached++) {
        seconds[node] = frontier->visits[node].cost;
        for (uint32_t i = links->first[node]; i < links->first[node + 1]; i++) {
            const tai_edge *edge = &links->edges[i];
            const float cost = seconds[node] + edge->seconds;
            if (tai_frontier_improves(frontier, edge->node, cost)) {
                tai_frontier_offer(frontier, edge->node, node, cost, 0.0F);
            }
        }
    }
    return reached;
}

void tai_travel_times_to(tai_graph *graph, tai_node_index goal, float *seconds)
{
    flood(graph, &graph->in, goal, seconds);
}

tai_node_index tai_travel_next(const tai_graph *graph, const float *seconds, tai_node_index node)
{
    tai_node_index best = node;
    float best_total = TAI_NO_WAY_S;
    for (uint32_t i = graph->out.first[node]; i < graph->out.first[node + 1]; i++) {
        const tai_edge *edge = &graph->out.edges[i];
        const float total = edge->seconds + seconds[edge->node];
        if (seconds[edge->node] < seconds[node] && total < best_total) {
            best = edge->node;
            best_total = total;
        }
    }
    return best;
}

tai_node_index tai_travel_ahead(const tai_graph *graph, const float *seconds, tai_node_index node,
                                float duration_s)
{
    const float wanted = seconds[node] - duration_s;
    for (tai_node_index last = TAI_NO_NODE; node != last && seconds[node] > wanted;) {
        last = node;
        node = tai_travel_next(graph, seconds, node);
    }
    return node;
}

float tai_travel_estimate(const tai_graph *graph, tai_node_index from, tai_node_index to)
{
    const tai_bearings *start = &graph->bearings[from];
    const tai_bearings *end = &graph->bearings[to];
    float seconds = tai_distance(tai_graph_position(graph, from), tai_graph_position(graph, to)) /
                    graph->typical_speed;
    for (int i = 0; i < TAI_LANDMARKS; i++) {
        seconds = tai_max(seconds, end->from[i] - start->from[i]);
        seconds = tai_max(seconds, start->to[i] - end->to[i]);
    }
    return seconds;
}

/* A node from which much of the graph can be reached, so that no landmark is lost on an island. */
static tai_node_index find_mainland(tai_graph *graph, float *seconds)
{
    tai_node_index best = 0;
    uint32_t best_reach = 0;
    for (uint32_t i = 1; i <= MAINLAND_SAMPLES && best_reach <= graph->node_count / 2; i++) {
        const tai_node_index node = graph->node_count * i / (MAINLAND_SAMPLES + 1);
        const uint32_t reach = flood(graph, &graph->out, node, seconds);
        if (reach > best_reach) {
            best = node;
            best_reach = reach;
        }
    }
    return best;
}

/* The reachable node that is farthest from all of the first `count` landmarks. */
static tai_node_index most_remote(const tai_graph *graph, int count)
{
    tai_node_index best = 0;
    float best_seconds = -1.0F;
    for (tai_node_index node = 0; node < graph->node_count; node++) {
        float seconds = TAI_NO_WAY_S;
        for (int i = 0; i < count; i++) {
            seconds = tai_min(seconds, graph->bearings[node].from[i]);
        }
        if (tai_travel_possible(seconds) && seconds > best_seconds) {
            best = node;
            best_seconds = seconds;
        }
    }
    return best;
}

bool tai_travel_take_bearings(tai_graph *graph)
{
    float *seconds = tai_allocate(&graph->allocator, graph->node_count, sizeof *seconds);
    if (!seconds) {
        return false;
    }
    for (int i = 0; i < TAI_LANDMARKS; i++) {
        const tai_node_index landmark =
            i == 0 ? find_mainland(graph, seconds) : most_remote(graph, i);
        flood(graph, &graph->out, landmark, seconds);
        for (tai_node_index node = 0; node < graph->node_count; node++) {
            graph->bearings[node].from[i] = seconds[node];
        }
        flood(graph, &graph->in, landmark, seconds);
        for (tai_node_index node = 0; node < graph->node_count; node++) {
            graph->bearings[node].to[i] = seconds[node];
        }
    }
    tai_release(&graph->allocator, seconds);
    return true;
}
