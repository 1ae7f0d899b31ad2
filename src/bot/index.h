/* A spatial index: points in order of x, for finding those near a place without looking at the
 * rest.
 *
 * Unlike a grid it needs no bounds or cell size, so it suits every game's units. Players move
 * little between steps, so putting it back in order takes about linear time. */
#ifndef TAI_BOT_INDEX_H
#define TAI_BOT_INDEX_H

#include "base/geometry.h"

typedef struct tai_index_entry {
    tai_vec3 position;
    uint16_t group; /* sorted apart from the others, lowest first */
    uint16_t slot;  /* of what stands there */
} tai_index_entry;

/* A stretch of entries. */
typedef struct tai_index {
    const tai_index_entry *first, *end;
} tai_index;

/* Puts `entries[count]` in its place among the `count` sorted entries before it. */
void tai_index_insert(tai_index_entry *entries, int count);

/* A walk over the entries of one group that lie within `reach` of `centre`. */
typedef struct tai_nearby {
    tai_index rest;
    tai_vec3 centre;
    float reach;
} tai_nearby;

tai_nearby tai_index_near(tai_index group, tai_vec3 centre, float reach);

/* False at the end. */
static inline bool tai_nearby_next(tai_nearby *nearby, int *slot)
{
    const float last_x = nearby->centre.x + nearby->reach;
    for (const tai_index_entry *at = nearby->rest.first;
         at < nearby->rest.end && at->position.x <= last_x; at++) {
        if (tai_within(at->position, nearby->centre, nearby->reach)) {
            nearby->rest.first = at + 1;
            *slot = at->slot;
            return true;
        }
    }
    return false;
}

/* The slot nearest to `centre` in one group, other than `except`; -1 if there is none. */
int tai_index_nearest(tai_index group, tai_vec3 centre, int except);

#endif
