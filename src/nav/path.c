#include "nav/path.h"

#include "nav/travel.h"

/* A path is at most this much slower than the best, and on open ground no slower at all. */
static const float GREED = 1.2F;

static float entry_toll(const tai_tolls *tolls, tai_area_index area)
{
    float seconds = tolls->danger ? tai_danger_seconds(tolls->danger[area], tolls->now) : 0.0F;
    for (int i = 0; i < tolls->shunned_count; i++) {
        seconds += tolls->shunned[i] == area ? tolls->shunned_s : 0.0F;
    }
    return seconds;
}

static void expand(tai_graph *graph, tai_node_index node, tai_node_index goal,
                   const tai_tolls *tolls)
{
    tai_frontier *frontier = &graph->frontier;
    const tai_area_index area = graph->areas.of_node[node];
    const float pace = 1.0F + (tolls->slowdown ? tolls->slowdown[area] : 0.0F);
    const float so_far = frontier->visits[node].cost;
    for (uint32_t i = graph->out.first[node]; i < graph->out.first[node + 1]; i++) {
        const tai_node_index next = graph->out.edges[i].node;
        const tai_area_index next_area = graph->areas.of_node[next];
        const float cost = so_far + pace * graph->out.edges[i].seconds +
                           (next_area != area ? entry_toll(tolls, next_area) : 0.0F) +
                           (next == tolls->blocked ? tolls->blocked_s : 0.0F);
        if (tai_frontier_improves(frontier, next, cost)) {
            const float remainder = tai_travel_estimate(graph, next, goal);
            if (tai_travel_possible(remainder)) {
                tai_frontier_offer(frontier, next, node, cost, GREED * remainder);
            }
        }
    }
}

static void trace_back(const tai_frontier *frontier, tai_path *path)
{
    int length = 0;
    for (tai_node_index at = path->goal; at != TAI_NO_NODE; at = frontier->visits[at].parent) {
        length++;
    }
    path->count = length < TAI_PATH_NODES ? length : TAI_PATH_NODES;
    path->seconds = frontier->visits[path->goal].cost;
    for (tai_node_index at = path->goal; at != TAI_NO_NODE; at = frontier->visits[at].parent) {
        if (--length < TAI_PATH_NODES) {
            path->nodes[length] = at;
        }
    }
}

bool tai_path_find(tai_graph *graph, tai_node_index from, tai_node_index to, const tai_tolls *tolls,
                   tai_path *path, uint32_t *work)
{
    path->count = 0;
    path->goal = to;
    path->seconds = TAI_NO_WAY_S;
    tai_frontier_start(&graph->frontier, from);
    for (tai_node_index node; (node = tai_frontier_take(&graph->frontier)) != TAI_NO_NODE;) {
        if (node == to) {
            trace_back(&graph->frontier, path);
            return true;
        }
        expand(graph, node, to, tolls);
        ++*work;
    }
    return false;
}
