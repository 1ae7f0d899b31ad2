#include "nav/graph.h"

#include "base/geometry.h"
#include "base/memory.h"

#include <string.h>

static const float FAILURE_PENALTY_S = 2.0F;
static const float SLOWEST_LINK_S = 3600.0F;

static tai_status validate_ends(const tai_graph_def *def, tai_error *error)
{
    if (!def->link_ends && def->link_ends_count > 0) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "the graph's link_ends are NULL");
    }
    for (uint32_t i = 0; i < def->link_ends_count; i++) {
        const tai_link_ends *ends = &def->link_ends[i];
        if (ends->link >= def->link_count) {
            return tai_fail(error, TAI_ERR_ARGUMENT, "link_ends %u names a link past the last", i);
        }
        if (!tai_is_finite(ends->take_off) || !tai_is_finite(ends->landing)) {
            return tai_fail(error, TAI_ERR_ARGUMENT, "link_ends %u has a point that is not finite",
                            i);
        }
    }
    return TAI_OK;
}

static tai_status validate(const tai_graph_def *def, tai_error *error)
{
    if (def->node_count > TAI_MAX_NODES) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "the graph has %u nodes; the limit is %d",
                        def->node_count, TAI_MAX_NODES);
    }
    if (!def->nodes || (!def->links && def->link_count > 0)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "the graph's nodes or links are NULL");
    }
    if (!(def->typical_speed >= 0.0F && isfinite(def->typical_speed))) {
        return tai_fail(error, TAI_ERR_ARGUMENT,
                        "the graph's typical_speed is below 0, or not finite");
    }
    for (uint32_t i = 0; i < def->node_count; i++) {
        if (!tai_is_finite(def->nodes[i].position)) {
            return tai_fail(error, TAI_ERR_ARGUMENT, "node %u has no finite position", i);
        }
    }
    for (uint32_t i = 0; i < def->link_count; i++) {
        const tai_link *link = &def->links[i];
        if (link->from >= def->node_count || link->to >= def->node_count) {
            return tai_fail(error, TAI_ERR_ARGUMENT, "link %u names a node past the last", i);
        }
        if ((unsigned)link->kind > TAI_LINK_JUMP_PAD) {
            return tai_fail(error, TAI_ERR_ARGUMENT, "link %u has an unknown kind", i);
        }
        if (!(link->seconds > 0.0F && link->seconds <= SLOWEST_LINK_S)) {
            return tai_fail(error, TAI_ERR_ARGUMENT,
                            "link %u must take more than 0 seconds and at most an hour", i);
        }
    }
    return validate_ends(def, error);
}

static bool index_links(tai_adjacency *adjacency, const tai_graph_def *def, bool incoming,
                        const tai_allocator *allocator)
{
    adjacency->first = tai_allocate(allocator, (size_t)def->node_count + 1, sizeof(uint32_t));
    adjacency->edges = tai_allocate(allocator, def->link_count, sizeof(tai_edge));
    if (!adjacency->first || !adjacency->edges) {
        return false;
    }
    /* A counting sort: find where each node's run ends, then fill it backward. */
    for (uint32_t i = 0; i < def->link_count; i++) {
        adjacency->first[incoming ? def->links[i].to : def->links[i].from]++;
    }
    for (uint32_t node = 1; node <= def->node_count; node++) {
        adjacency->first[node] += adjacency->first[node - 1];
    }
    for (uint32_t i = def->link_count; i-- > 0;) {
        const tai_link *link = &def->links[i];
        adjacency->edges[--adjacency->first[incoming ? link->to : link->from]] =
            (tai_edge){.node = (incoming ? link->from : link->to) & (TAI_MAX_NODES - 1U),
                       .kind = (unsigned)link->kind & 15U,
                       .seconds = link->seconds};
    }
    return true;
}

/* Paths take the quickest of the links between two nodes, so only its ends matter. */
static bool index_ends(tai_graph *graph, const tai_graph_def *def)
{
    if (def->link_ends_count == 0) {
        return true;
    }
    graph->ends = tai_allocate(&graph->allocator, def->link_ends_count, sizeof *graph->ends);
    graph->ends_of_edge = tai_allocate(&graph->allocator, def->link_count, sizeof(uint32_t));
    if (!graph->ends || !graph->ends_of_edge) {
        return false;
    }
    for (uint32_t i = 0; i < def->link_ends_count; i++) {
        const tai_link *link = &def->links[def->link_ends[i].link];
        const tai_edge *edge = tai_graph_edge(graph, link->from, link->to);
        graph->ends[i] = def->link_ends[i];
        if (edge->kind == (unsigned)link->kind && edge->seconds == link->seconds) {
            graph->ends_of_edge[edge - graph->out.edges] = i + 1;
        }
    }
    return true;
}

static float typical_speed(const tai_graph_def *def)
{
    double length = 0;
    double seconds = 0;
    for (uint32_t i = 0; i < def->link_count; i++) {
        const tai_link *link = &def->links[i];
        length +=
            (double)tai_distance(def->nodes[link->from].position, def->nodes[link->to].position);
        seconds += (double)link->seconds;
    }
    return length > 0 ? (float)(length / seconds) : 1.0F;
}

static bool build(tai_graph *graph, const tai_graph_def *def, float cell_size)
{
    const tai_allocator *allocator = &graph->allocator;
    graph->node_count = def->node_count;
    graph->host_unsticks = def->host_unsticks;
    graph->typical_speed = def->typical_speed > 0.0F ? def->typical_speed : typical_speed(def);
    graph->nodes = tai_allocate(allocator, def->node_count, sizeof *graph->nodes);
    graph->landmark_times = tai_allocate(allocator, def->node_count, sizeof *graph->landmark_times);
    if (!graph->nodes || !graph->landmark_times) {
        return false;
    }
    memcpy(graph->nodes, def->nodes, def->node_count * sizeof *graph->nodes);
    return index_links(&graph->out, def, false, allocator) &&
           index_links(&graph->in, def, true, allocator) && index_ends(graph, def) &&
           tai_grid_init(&graph->grid, graph->nodes, def->node_count, cell_size, allocator) &&
           tai_frontier_init(&graph->frontier, def->node_count, allocator) &&
           tai_frontier_init(&graph->sliced_frontier, def->node_count, allocator);
}

tai_status tai_graph_create(const tai_graph_def *def, float cell_size,
                            const tai_allocator *allocator, tai_graph **graph, tai_error *error)
{
    const tai_status status = validate(def, error);
    if (status != TAI_OK) {
        return status;
    }
    tai_graph *made = tai_allocate(allocator, 1, sizeof *made);
    if (made) {
        made->allocator = *allocator;
    }
    if (!made || !build(made, def, cell_size)) {
        tai_graph_destroy(made);
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for a graph of %u nodes and %u links",
                        def->node_count, def->link_count);
    }
    *graph = made;
    return TAI_OK;
}

void tai_graph_destroy(tai_graph *graph)
{
    if (!graph) {
        return;
    }
    const tai_allocator allocator = graph->allocator;
    tai_frontier_release(&graph->sliced_frontier, &allocator);
    tai_frontier_release(&graph->frontier, &allocator);
    tai_grid_release(&graph->grid, &allocator);
    tai_release(&allocator, graph->ends_of_edge);
    tai_release(&allocator, graph->ends);
    tai_release(&allocator, graph->in.edges);
    tai_release(&allocator, graph->in.first);
    tai_release(&allocator, graph->out.edges);
    tai_release(&allocator, graph->out.first);
    tai_release(&allocator, graph->landmark_times);
    tai_release(&allocator, graph->nodes);
    tai_release(&allocator, graph);
}

tai_edge *tai_graph_edge(const tai_graph *graph, tai_node_index from, tai_node_index to)
{
    tai_edge *quickest = NULL;
    for (uint32_t i = graph->out.first[from]; i < graph->out.first[from + 1]; i++) {
        tai_edge *edge = &graph->out.edges[i];
        if (edge->node == to && (!quickest || edge->seconds < quickest->seconds)) {
            quickest = edge;
        }
    }
    return quickest;
}

const tai_link_ends *tai_graph_ends(const tai_graph *graph, tai_node_index from, tai_node_index to)
{
    const tai_edge *edge = graph->ends ? tai_graph_edge(graph, from, to) : NULL;
    const uint32_t number = edge ? graph->ends_of_edge[edge - graph->out.edges] : 0;
    return number > 0 ? &graph->ends[number - 1] : NULL;
}

bool tai_graph_switch(tai_graph *graph, tai_node_index from, tai_node_index to, unsigned teams,
                      bool open)
{
    bool found = false;
    for (uint32_t i = graph->out.first[from]; i < graph->out.first[from + 1]; i++) {
        tai_edge *edge = &graph->out.edges[i];
        if (edge->node == to) {
            const unsigned before = edge->closed;
            edge->closed = (open ? before & ~teams : before | teams) & TAI_ALL_TEAMS;
            graph->closures += edge->closed > before ? 1 : 0;
            found = true;
        }
    }
    return found;
}

void tai_graph_penalise(tai_graph *graph, tai_node_index from, tai_node_index to)
{
    tai_edge *edge = tai_graph_edge(graph, from, to);
    if (edge) {
        edge->seconds = tai_min(2.0F * edge->seconds + FAILURE_PENALTY_S, SLOWEST_LINK_S);
    }
}

tai_node_index tai_graph_walk(const tai_graph *graph, tai_node_index start, tai_vec3 direction,
                              float distance)
{
    const tai_vec3 aim = tai_advance(tai_graph_position(graph, start), direction, distance);
    tai_node_index best = start;
    float best_gap = tai_distance_squared(tai_graph_position(graph, start), aim);
    for (tai_node_index here = TAI_NO_NODE; here != best;) {
        here = best;
        for (uint32_t i = graph->out.first[here]; i < graph->out.first[here + 1]; i++) {
            const tai_edge *edge = &graph->out.edges[i];
            const float gap = tai_distance_squared(tai_graph_position(graph, edge->node), aim);
            if (edge->kind == TAI_LINK_WALK && edge->closed == 0 && gap < best_gap) {
                best = edge->node;
                best_gap = gap;
            }
        }
    }
    return best;
}
