/* The queue of a shortest-path search: a binary heap that gives the cheapest entry first. Its owner
 * provides the memory. */
#ifndef TAI_BASE_HEAP_H
#define TAI_BASE_HEAP_H

#include <stdbool.h>
#include <stdint.h>

typedef struct tai_heap_entry {
    float cost;
    int32_t node;
} tai_heap_entry;

typedef struct tai_heap {
    tai_heap_entry *entries;
    uint32_t count, capacity;
    /* By node, where its entry is, for tai_heap_lower. Without it, a search pushes a node again and
     * skips the entries that it has bettered. */
    uint32_t *places;
} tai_heap;

static inline void tai_heap_put(tai_heap *heap, uint32_t place, tai_heap_entry entry)
{
    heap->entries[place] = entry;
    if (heap->places) {
        heap->places[entry.node] = place;
    }
}

/* Replaces the entry at `place` with one that costs no more. */
static inline void tai_heap_lower(tai_heap *heap, uint32_t place, tai_heap_entry entry)
{
    while (place > 0 && entry.cost < heap->entries[(place - 1) / 2].cost) {
        tai_heap_put(heap, place, heap->entries[(place - 1) / 2]);
        place = (place - 1) / 2;
    }
    tai_heap_put(heap, place, entry);
}

/* False if the heap is full. */
static inline bool tai_heap_push(tai_heap *heap, tai_heap_entry entry)
{
    if (heap->count == heap->capacity) {
        return false;
    }
    tai_heap_lower(heap, heap->count++, entry);
    return true;
}

/* The heap must not be empty. */
static inline tai_heap_entry tai_heap_pop(tai_heap *heap)
{
    const tai_heap_entry *entries = heap->entries;
    const tai_heap_entry cheapest = entries[0];
    const uint32_t count = --heap->count;
    const tai_heap_entry last = entries[count];
    uint32_t place = 0;
    for (uint32_t child = 1; child < count; child = 2 * place + 1) {
        /* The entry past the end is `last` itself, so it needs no guard. */
        child += entries[child + 1].cost < entries[child].cost ? 1 : 0;
        if (last.cost <= entries[child].cost) {
            break;
        }
        tai_heap_put(heap, place, entries[child]);
        place = child;
    }
    tai_heap_put(heap, place, last);
    return cheapest;
}

#endif
