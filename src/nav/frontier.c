#include "nav/frontier.h"

#include "base/memory.h"

#include <string.h>

bool tai_frontier_init(tai_frontier *frontier, uint32_t node_count, const tai_allocator *allocator)
{
    *frontier = (tai_frontier){.node_count = node_count};
    frontier->visits = tai_allocate(allocator, node_count, sizeof *frontier->visits);
    frontier->heap = tai_allocate(allocator, node_count, sizeof *frontier->heap);
    return frontier->visits && frontier->heap;
}

void tai_frontier_release(tai_frontier *frontier, const tai_allocator *allocator)
{
    tai_release(allocator, frontier->heap);
    tai_release(allocator, frontier->visits);
}

void tai_frontier_start(tai_frontier *frontier, tai_node_index origin)
{
    if (++frontier->search == 0) {
        memset(frontier->visits, 0, frontier->node_count * sizeof *frontier->visits);
        frontier->search = 1;
    }
    frontier->heap_count = 0;
    tai_frontier_offer(frontier, origin, TAI_NO_NODE, 0.0F, 0.0F);
}

static void put(tai_frontier *frontier, uint32_t place, tai_candidate candidate)
{
    frontier->heap[place] = candidate;
    frontier->visits[candidate.node].place = place;
}

void tai_frontier_offer(tai_frontier *frontier, tai_node_index node, tai_node_index parent,
                        float cost, float remainder)
{
    tai_visit *visit = &frontier->visits[node];
    uint32_t place = visit->search == frontier->search ? visit->place : frontier->heap_count++;
    *visit = (tai_visit){.search = frontier->search, .cost = cost, .parent = parent};

    const tai_candidate candidate = {cost + remainder, node};
    while (place > 0 && candidate.rank < frontier->heap[(place - 1) / 2].rank) {
        put(frontier, place, frontier->heap[(place - 1) / 2]);
        place = (place - 1) / 2;
    }
    put(frontier, place, candidate);
}

tai_node_index tai_frontier_take(tai_frontier *frontier)
{
    if (frontier->heap_count == 0) {
        return TAI_NO_NODE;
    }
    const tai_candidate *heap = frontier->heap;
    const tai_node_index best = heap[0].node;
    const uint32_t count = --frontier->heap_count;
    const tai_candidate last = heap[count];
    uint32_t place = 0;
    for (uint32_t child = 1; child < count; child = 2 * place + 1) {
        if (child + 1 < count && heap[child + 1].rank < heap[child].rank) {
            child++;
        }
        if (last.rank <= heap[child].rank) {
            break;
        }
        put(frontier, place, heap[child]);
        place = child;
    }
    put(frontier, place, last);
    frontier->visits[best].place = TAI_EXPANDED;
    return best;
}
