#include "nav/path.h"

#include "base/geometry.h"
#include "nav/travel.h"

/* A path is at most this much slower than the best, and on open ground no slower at all. */
static const float HEURISTIC_WEIGHT = 1.2F;

static const float HALF_COST_TRAFFIC = 8.0F;

float tai_path_cost_to_enter(const tai_path_costs *costs, tai_cell_index cell)
{
    float seconds = costs->danger ? tai_danger_seconds(costs->danger[cell], costs->now) : 0.0F;
    if (costs->traffic) {
        seconds +=
            costs->traffic_s * costs->traffic[cell] / (costs->traffic[cell] + HALF_COST_TRAFFIC);
    }
    for (int i = 0; i < costs->avoided_count; i++) {
        seconds += costs->avoided[i] == cell ? costs->avoided_s : 0.0F;
    }
    return seconds;
}

float tai_path_estimate(const tai_graph *graph, const tai_path_costs *costs, tai_node_index from,
                        tai_node_index to)
{
    const float seconds = tai_travel_estimate(graph, from, to);
    return costs->guide ? tai_max(seconds, costs->guide[from] - costs->guide[to]) : seconds;
}

static void expand(const tai_graph *graph, tai_search *search, tai_node_index node)
{
    tai_frontier *frontier = search->frontier;
    const tai_path_costs *costs = &search->costs;
    const tai_cell_index cell = graph->grid.of_node[node];
    const float so_far = frontier->visits[node].cost;
    for (uint32_t i = graph->out.first[node]; i < graph->out.first[node + 1]; i++) {
        const tai_node_index next = graph->out.edges[i].node;
        const tai_cell_index next_cell = graph->grid.of_node[next];
        const float entry_cost =
            next_cell != cell ? tai_path_cost_to_enter(costs, next_cell) : 0.0F;
        const float cost = so_far + graph->out.edges[i].seconds + search->cost_share * entry_cost +
                           (next == costs->blocked ? costs->blocked_s : 0.0F);
        search->met_entry_cost |= entry_cost > 0.0F;
        if ((graph->out.edges[i].closed & costs->teams) == 0 &&
            tai_frontier_improves(frontier, next, cost)) {
            const float remainder = tai_path_estimate(graph, costs, next, search->goal);
            if (tai_travel_possible(remainder)) {
                tai_frontier_offer(frontier, next, node, cost,
                                   search->heuristic_weight * remainder);
            }
        }
    }
}

tai_search tai_search_begin(tai_frontier *frontier, tai_node_index from, tai_node_index to,
                            const tai_path_costs *costs)
{
    tai_frontier_start(frontier, from);
    return (tai_search){.frontier = frontier,
                        .goal = to,
                        .costs = *costs,
                        .heuristic_weight = HEURISTIC_WEIGHT,
                        .cost_share = 1.0F};
}

int tai_search_advance(const tai_graph *graph, tai_search *search, int most_work)
{
    for (int work = 0;; work++) {
        const tai_node_index node = tai_frontier_peek(search->frontier);
        if (node == TAI_NO_NODE) {
            search->state = TAI_SEARCH_FAILED;
        } else if (node == search->goal ||
                   (search->near_enough_s > 0.0F &&
                    tai_path_estimate(graph, &search->costs, node, search->goal) <
                        search->near_enough_s)) {
            search->state = TAI_SEARCH_FOUND;
        }
        if (search->state != TAI_SEARCH_RUNNING || work >= most_work) {
            search->work += work;
            return work;
        }
        expand(graph, search, tai_frontier_take(search->frontier));
    }
}

void tai_search_path(const tai_graph *graph, const tai_search *search, tai_path *path)
{
    const tai_visit *visits = search->frontier->visits;
    const tai_node_index end = tai_frontier_peek(search->frontier);
    int length = 0;
    for (tai_node_index at = end; at != TAI_NO_NODE; at = visits[at].parent) {
        length++;
    }
    path->goal = search->goal;
    path->count = length < TAI_PATH_NODES ? length : TAI_PATH_NODES;
    path->seconds = end == TAI_NO_NODE
                        ? TAI_NO_WAY_S
                        : visits[end].cost + tai_travel_estimate(graph, end, search->goal);
    for (tai_node_index at = end; at != TAI_NO_NODE; at = visits[at].parent) {
        if (--length < TAI_PATH_NODES) {
            const tai_node_index from = visits[at].parent;
            path->nodes[length] = at;
            path->links[length] = from == TAI_NO_NODE
                                      ? TAI_LINK_WALK
                                      : (uint8_t)tai_graph_edge(graph, from, at)->kind;
        }
    }
}
