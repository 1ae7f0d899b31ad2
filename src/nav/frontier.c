#include "nav/frontier.h"

#include "base/memory.h"

#include <string.h>

bool tai_frontier_init(tai_frontier *frontier, uint32_t node_count, const tai_allocator *allocator)
{
    *frontier = (tai_frontier){.heap.capacity = node_count};
    tai_heap *heap = &frontier->heap;
    frontier->visits = tai_allocate(allocator, node_count, sizeof *frontier->visits);
    heap->entries = tai_allocate(allocator, node_count, sizeof *heap->entries);
    heap->places = tai_allocate(allocator, node_count, sizeof *heap->places);
    return frontier->visits && heap->entries && heap->places;
}

void tai_frontier_release(tai_frontier *frontier, const tai_allocator *allocator)
{
    tai_release(allocator, frontier->heap.places);
    tai_release(allocator, frontier->heap.entries);
    tai_release(allocator, frontier->visits);
}

void tai_frontier_clear(tai_frontier *frontier)
{
    if (++frontier->search == 0) {
        memset(frontier->visits, 0, frontier->heap.capacity * sizeof *frontier->visits);
        frontier->search = 1;
    }
    frontier->heap.count = 0;
}

void tai_frontier_start(tai_frontier *frontier, tai_node_index origin)
{
    tai_frontier_clear(frontier);
    tai_frontier_offer(frontier, origin, TAI_NO_NODE, 0.0F, 0.0F);
}

void tai_frontier_offer(tai_frontier *frontier, tai_node_index node, tai_node_index parent,
                        float cost, float remainder)
{
    tai_visit *visit = &frontier->visits[node];
    const tai_heap_entry entry = {cost + remainder, (int32_t)node};
    if (visit->search == frontier->search) {
        tai_heap_lower(&frontier->heap, frontier->heap.places[node], entry);
    } else {
        tai_heap_push(&frontier->heap, entry);
    }
    *visit = (tai_visit){.search = frontier->search, .cost = cost, .parent = parent};
}

tai_node_index tai_frontier_take(tai_frontier *frontier)
{
    if (frontier->heap.count == 0) {
        return TAI_NO_NODE;
    }
    const tai_node_index best = (tai_node_index)tai_heap_pop(&frontier->heap).node;
    frontier->heap.places[best] = TAI_EXPANDED;
    return best;
}
