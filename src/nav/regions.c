/* How a graph is divided. It is a watershed on clearance, as in Recast, but on any graph.
 *
 *   - A node's clearance is its time from the nearest edge of the floor. A node is at an edge if
 * its walking links leave a quarter of the compass empty. On a sparse graph that is every node, and
 *     the regions are then simply of even size.
 *   - Seeds are taken from the most open nodes down, wherever no region is yet within `radius_s`.
 *   - A node belongs to the seed that reaches it at least cost. Cost is time, plus a charge for
 * each gain in clearance. So a region fills its own room, and stops at the door to the next.
 *   - Links are followed both ways, so a region is connected, though not always in both directions.
 *   - If the seeds run out, the radius grows and the dividing starts again. */
#include "nav/regions.h"

#include "base/geometry.h"
#include "base/memory.h"
#include "nav/travel.h"

enum { LOOKS_AT_ONCE = 4, VIEWPOINTS = 3 };

static const float FIRST_RADIUS_S = 1.7F;
static const float RADIUS_GROWTH = 1.3F;
static const float WIDENING_COST = 4.0F; /* for each second of clearance gained */
static const float NOOK_CLEARANCE_S = 0.3F;
static const float NOOK_RELUCTANCE = 1.5F; /* a nook must lie so much farther out to be a region */
static const float CHOKE_CLEARANCE_S = 0.25F;
static const float CHOKE_SHARE = 0.55F; /* of the clearance on its more open side */

tai_regions *tai_regions_create(const tai_graph *graph)
{
    const tai_allocator *allocator = &graph->allocator;
    const size_t count = graph->node_count;
    tai_regions *regions = tai_allocate(allocator, 1, sizeof *regions);
    if (!regions) {
        return NULL;
    }
    tai_region_builder *builder = &regions->builder;
    regions->graph = graph;
    regions->of_node = tai_allocate(allocator, count, sizeof *regions->of_node);
    builder->order = tai_allocate(allocator, count, sizeof *builder->order);
    builder->clearance_s = tai_allocate(allocator, 3 * count, sizeof(float));
    if (!regions->of_node || !builder->order || !builder->clearance_s) {
        tai_regions_destroy(regions, allocator);
        return NULL;
    }
    builder->cost_s = builder->clearance_s + count;
    builder->walk_s = builder->cost_s + count;
    return regions;
}

void tai_regions_destroy(tai_regions *regions, const tai_allocator *allocator)
{
    if (regions) {
        tai_release(allocator, regions->builder.clearance_s);
        tai_release(allocator, regions->builder.order);
        tai_release(allocator, regions->of_node);
        tai_release(allocator, regions);
    }
}

/* Clearance */

/* Which of the eight points of the compass is nearest to `way`. */
static unsigned compass_point(tai_vec3 way)
{
    const float slant = 0.4142F; /* the tangent of half a point */
    if (fabsf(way.y) <= slant * fabsf(way.x)) {
        return way.x > 0.0F ? 0 : 4;
    }
    if (fabsf(way.x) <= slant * fabsf(way.y)) {
        return way.y > 0.0F ? 2 : 6;
    }
    if (way.x > 0.0F) {
        return way.y > 0.0F ? 1 : 7;
    }
    return way.y > 0.0F ? 3 : 5;
}

static bool is_at_an_edge(const tai_graph *graph, tai_node_index node)
{
    unsigned empty = UINT8_MAX;
    for (uint32_t i = graph->out.first[node]; i < graph->out.first[node + 1]; i++) {
        const tai_edge *edge = &graph->out.edges[i];
        if (edge->kind == TAI_LINK_WALK) {
            empty &= ~(1U << compass_point(tai_sub(tai_graph_position(graph, edge->node),
                                                   tai_graph_position(graph, node))));
        }
    }
    return (empty & (empty >> 1 | empty << 7)) != 0;
}

static void measure_clearance(tai_region_builder *builder, tai_graph *graph)
{
    tai_frontier *frontier = &graph->frontier;
    tai_frontier_clear(frontier);
    for (tai_node_index node = 0; node < graph->node_count; node++) {
        if (is_at_an_edge(graph, node)) {
            tai_frontier_offer(frontier, node, TAI_NO_NODE, 0.0F, 0.0F);
        }
    }
    uint32_t count = 0;
    for (tai_node_index node; (node = tai_frontier_take(frontier)) != TAI_NO_NODE;) {
        const float so_far = frontier->visits[node].cost;
        builder->clearance_s[node] = so_far;
        builder->order[count++] = node;
        for (uint32_t i = graph->in.first[node]; i < graph->in.first[node + 1]; i++) {
            const tai_edge *edge = &graph->in.edges[i];
            if (tai_frontier_improves(frontier, edge->node, so_far + edge->seconds)) {
                tai_frontier_offer(frontier, edge->node, node, so_far + edge->seconds, 0.0F);
            }
        }
    }
}

/* Growing */

static void start_growing(tai_regions *regions, float radius_s)
{
    tai_region_builder *builder = &regions->builder;
    builder->stage = TAI_GROWING;
    builder->radius_s = radius_s;
    builder->unseeded = regions->graph->node_count;
    regions->count = 0;
    for (tai_node_index node = 0; node < regions->graph->node_count; node++) {
        builder->cost_s[node] = INFINITY;
        regions->of_node[node] = TAI_REGIONLESS;
    }
}

static void spread(tai_regions *regions, tai_frontier *frontier, const tai_adjacency *links,
                   tai_node_index node)
{
    tai_region_builder *builder = &regions->builder;
    for (uint32_t i = links->first[node]; i < links->first[node + 1]; i++) {
        const tai_edge *edge = &links->edges[i];
        const bool carried = edge->kind == TAI_LINK_TELEPORT || edge->kind == TAI_LINK_JUMP_PAD;
        const float gain_s = builder->clearance_s[edge->node] - builder->clearance_s[node];
        const float cost_s = builder->cost_s[node] + edge->seconds +
                             WIDENING_COST * tai_max(gain_s, 0.0F) +
                             (carried ? FIRST_RADIUS_S : 0.0F);
        if (cost_s < builder->cost_s[edge->node]) {
            builder->cost_s[edge->node] = cost_s;
            builder->walk_s[edge->node] = builder->walk_s[node] + edge->seconds;
            regions->of_node[edge->node] = regions->of_node[node];
            tai_frontier_offer(frontier, edge->node, node, cost_s, 0.0F);
        }
    }
}

/* Returns how many nodes the new region takes. */
static uint32_t grow_from(tai_regions *regions, tai_graph *graph, tai_node_index seed)
{
    regions->builder.cost_s[seed] = regions->builder.walk_s[seed] = 0.0F;
    regions->of_node[seed] = (tai_region_index)regions->count;
    regions->list[regions->count++] = (tai_region){.centre = seed};
    tai_frontier_start(&graph->frontier, seed);
    uint32_t taken = 0;
    for (tai_node_index node; (node = tai_frontier_take(&graph->frontier)) != TAI_NO_NODE;
         taken++) {
        spread(regions, &graph->frontier, &graph->out, node);
        spread(regions, &graph->frontier, &graph->in, node);
    }
    return taken;
}

/* A seed is joined to the first landmark one way or the other, which keeps islands out. */
static bool may_seed(const tai_regions *regions, tai_node_index node)
{
    const tai_graph *graph = regions->graph;
    const tai_landmark_times *times = &graph->landmark_times[node];
    const tai_region_builder *builder = &regions->builder;
    const float reluctance = builder->clearance_s[node] < NOOK_CLEARANCE_S ? NOOK_RELUCTANCE : 1.0F;
    return builder->cost_s[node] > reluctance * builder->radius_s &&
           (graph->nodes[node].flags & (TAI_NODE_NO_STOP | TAI_NODE_HARMFUL)) == 0 &&
           tai_travel_possible(tai_min(times->from[0], times->to[0]));
}

static void grow(tai_regions *regions, tai_graph *graph)
{
    tai_region_builder *builder = &regions->builder;
    for (uint32_t work = 0; builder->unseeded > 0 && work < graph->node_count / 2 + 1;) {
        const tai_node_index node = builder->order[--builder->unseeded];
        if (!may_seed(regions, node)) {
            continue;
        }
        if (regions->count == TAI_MAX_REGIONS) {
            start_growing(regions, RADIUS_GROWTH * builder->radius_s);
            return;
        }
        work += grow_from(regions, graph, node);
    }
    builder->stage = builder->unseeded > 0 ? TAI_GROWING : TAI_JOINING;
}

/* Portals */

static bool touches_a_third(const tai_regions *regions, tai_node_index node, tai_region_set both)
{
    const tai_adjacency *out = &regions->graph->out;
    bool touches = false;
    for (uint32_t i = out->first[node]; i < out->first[node + 1]; i++) {
        touches |= out->edges[i].kind == TAI_LINK_WALK &&
                   (tai_region_bit(regions->of_node[out->edges[i].node]) & ~both) != 0;
    }
    return touches;
}

static void note_crossing(tai_regions *regions, tai_node_index node, const tai_edge *edge)
{
    const tai_region_builder *builder = &regions->builder;
    const tai_region_index from = regions->of_node[node];
    const tai_region_index to = regions->of_node[edge->node];
    tai_portal *portal = &regions->portals[from][to];
    const float seconds = builder->walk_s[node] + edge->seconds + builder->walk_s[edge->node];
    if ((regions->list[from].exits & tai_region_bit(to)) == 0 || seconds < portal->seconds) {
        portal->node = edge->node;
        portal->seconds = seconds;
    }
    /* A border that ends at a third region, and not at a wall, lies in the open however short it
     * is. */
    const float clearance_s =
        touches_a_third(regions, node, tai_region_bit(from) | tai_region_bit(to))
            ? INFINITY
            : tai_min(builder->clearance_s[node], builder->clearance_s[edge->node]);
    portal->clearance_s = tai_max(portal->clearance_s, clearance_s);
    regions->list[from].exits |= tai_region_bit(to);
}

static void join(tai_regions *regions)
{
    const tai_graph *graph = regions->graph;
    for (tai_node_index node = 0; node < graph->node_count; node++) {
        if (regions->of_node[node] == TAI_REGIONLESS) {
            continue;
        }
        regions->list[regions->of_node[node]].node_count++;
        for (uint32_t i = graph->out.first[node]; i < graph->out.first[node + 1]; i++) {
            if (regions->of_node[graph->out.edges[i].node] != regions->of_node[node]) {
                note_crossing(regions, node, &graph->out.edges[i]);
            }
        }
    }
    regions->builder.stage = TAI_LOOKING;
}

static bool has_way_round(const tai_regions *regions, tai_region_index from, tai_region_index to)
{
    tai_region_set onward = 0;
    for (tai_region_set rest = regions->list[from].exits; rest != 0;) {
        onward |= regions->list[tai_region_take(&rest)].exits;
    }
    return (onward & tai_region_bit(to)) != 0;
}

bool tai_regions_choke(const tai_regions *regions, tai_region_index from, tai_region_index to)
{
    const float *clearance_s = regions->builder.clearance_s;
    const float room_s =
        tai_max(clearance_s[regions->list[from].centre], clearance_s[regions->list[to].centre]);
    if (room_s == 0.0F) {
        return !has_way_round(regions, from, to);
    }
    return regions->portals[from][to].clearance_s <
           tai_min(CHOKE_CLEARANCE_S, CHOKE_SHARE * room_s);
}

/* Visibility */

/* The centre, and the portals by which the region is entered that lie nearest to `toward`. */
static int find_viewpoints(const tai_regions *regions, tai_region_index region, tai_vec3 toward,
                           tai_vec3 points[VIEWPOINTS])
{
    int count = 1;
    points[0] = tai_region_position(regions, region);
    for (int other = 0; other < regions->count; other++) {
        if ((regions->list[other].exits & tai_region_bit(region)) == 0) {
            continue;
        }
        const tai_vec3 point =
            tai_graph_position(regions->graph, regions->portals[other][region].node);
        int place = count < VIEWPOINTS ? count++ : VIEWPOINTS;
        for (; place > 1 && tai_distance_squared(point, toward) <
                                tai_distance_squared(points[place - 1], toward);
             place--) {
            if (place < VIEWPOINTS) {
                points[place] = points[place - 1];
            }
        }
        if (place < VIEWPOINTS) {
            points[place] = point;
        }
    }
    return count;
}

static bool are_in_sight(const tai_regions *regions, tai_region_index a, tai_region_index b,
                         const tai_sight *sight, float range)
{
    tai_vec3 here[VIEWPOINTS];
    tai_vec3 there[VIEWPOINTS];
    const int here_count = find_viewpoints(regions, a, tai_region_position(regions, b), here);
    const int there_count = find_viewpoints(regions, b, here[0], there);
    for (int i = 0; i < here_count * there_count; i++) {
        const tai_vec3 from = here[i % here_count];
        const tai_vec3 to = there[i / here_count];
        if (tai_within(from, to, range) && tai_sight_clear(sight, from, to)) {
            return true;
        }
    }
    return false;
}

/* A view is taken to spread from a region only through those that are themselves in view. */
static void look_from(tai_regions *regions, tai_region_index origin, const tai_sight *sight,
                      float range)
{
    tai_region *from = &regions->list[origin];
    tai_region_set tried = tai_region_bit(origin);
    from->sees |= tried;
    for (tai_region_set open = from->exits; open != 0;) {
        const tai_region_index next = tai_region_take(&open);
        tried |= tai_region_bit(next);
        if ((from->sees & tai_region_bit(next)) != 0 ||
            are_in_sight(regions, origin, next, sight, range)) {
            from->sees |= tai_region_bit(next);
            regions->list[next].sees |= tai_region_bit(origin);
            open |= regions->list[next].exits & ~tried;
        }
    }
}

bool tai_regions_build(tai_regions *regions, tai_graph *graph, const tai_sight *sight,
                       float sight_range)
{
    tai_region_builder *builder = &regions->builder;
    switch (builder->stage) {
    case TAI_CLEARING:
        measure_clearance(builder, graph);
        start_growing(regions, FIRST_RADIUS_S);
        return true;
    case TAI_GROWING:
        grow(regions, graph);
        return true;
    case TAI_JOINING:
        join(regions);
        return true;
    case TAI_LOOKING:
        for (int i = 0; i < LOOKS_AT_ONCE && builder->looked < regions->count; i++) {
            look_from(regions, (tai_region_index)builder->looked++, sight, sight_range);
        }
        builder->stage = builder->looked < regions->count ? TAI_LOOKING : TAI_DIVIDED;
        return true;
    case TAI_DIVIDED:
        break;
    }
    return false;
}
