/* The working state of a best-first search: what each node has cost so far, and a heap of the
 * nodes still to expand. Starting a search takes constant time. */
#ifndef TAI_NAV_FRONTIER_H
#define TAI_NAV_FRONTIER_H

#include "base/heap.h"
#include "nav/grid.h"
#include "teamai/types.h"

typedef struct tai_visit {
    uint32_t search; /* the rest holds only if this is the frontier's */
    float cost;
    tai_node_index parent;
} tai_visit;

typedef struct tai_frontier {
    tai_visit *visits;
    tai_heap heap; /* with room for every node; an expanded one has the place TAI_EXPANDED */
    uint32_t search;
} tai_frontier;

#define TAI_EXPANDED UINT32_MAX

/* False if memory is short; release `frontier` either way. */
bool tai_frontier_init(tai_frontier *frontier, uint32_t node_count, const tai_allocator *allocator);

void tai_frontier_release(tai_frontier *frontier, const tai_allocator *allocator);

/* Begins a search with nothing in it; or with `origin`, at no cost. */
void tai_frontier_clear(tai_frontier *frontier);
void tai_frontier_start(tai_frontier *frontier, tai_node_index origin);

/* Is `cost` the best way yet to a node that has not been expanded? */
static inline bool tai_frontier_improves(const tai_frontier *frontier, tai_node_index node,
                                         float cost)
{
    const tai_visit *visit = &frontier->visits[node];
    return visit->search != frontier->search ||
           (cost < visit->cost && frontier->heap.places[node] != TAI_EXPANDED);
}

/* Records a way that improves. `remainder` is the node's estimated cost to the goal. */
void tai_frontier_offer(tai_frontier *frontier, tai_node_index node, tai_node_index parent,
                        float cost, float remainder);

/* The node with the least cost plus remainder, or none. */
tai_node_index tai_frontier_take(tai_frontier *frontier);

/* The same, but it stays. */
static inline tai_node_index tai_frontier_peek(const tai_frontier *frontier)
{
    return frontier->heap.count > 0 ? (tai_node_index)frontier->heap.entries[0].node : TAI_NO_NODE;
}

#endif
