/* The queue of a shortest-path search: a binary heap that gives the cheapest entry first. A place
 * may be in it more than once, so a search skips entries that it has since bettered. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_HEAP_H
#define TAI_HOSTS_TEEWORLDS_MOVE_HEAP_H

#include <stdbool.h>
#include <stdlib.h>

typedef struct tw_heap_entry {
    float cost;
    int place;
} tw_heap_entry;

typedef struct tw_heap {
    tw_heap_entry *entries;
    int count, capacity;
} tw_heap;

/* False if out of memory. */
static inline bool tw_heap_init(tw_heap *heap, int capacity)
{
    *heap = (tw_heap){calloc((size_t)capacity, sizeof(tw_heap_entry)), 0, capacity};
    return heap->entries != NULL;
}

static inline void tw_heap_free(tw_heap *heap)
{
    free(heap->entries);
}

/* False if the heap is full. */
static inline bool tw_heap_push(tw_heap *heap, tw_heap_entry entry)
{
    if (heap->count == heap->capacity) {
        return false;
    }
    int at = heap->count++;
    while (at > 0 && heap->entries[(at - 1) / 2].cost > entry.cost) {
        heap->entries[at] = heap->entries[(at - 1) / 2];
        at = (at - 1) / 2;
    }
    heap->entries[at] = entry;
    return true;
}

/* The heap must not be empty. */
static inline tw_heap_entry tw_heap_pop(tw_heap *heap)
{
    tw_heap_entry *entries = heap->entries;
    const tw_heap_entry cheapest = entries[0];
    const int count = --heap->count;
    const tw_heap_entry last = entries[count];
    int at = 0;
    for (int child = 1; child < count; child = 2 * at + 1) {
        child += entries[child + 1].cost < entries[child].cost ? 1 : 0;
        if (entries[child].cost >= last.cost) {
            break;
        }
        entries[at] = entries[child];
        at = child;
    }
    entries[at] = last;
    return cheapest;
}

#endif
