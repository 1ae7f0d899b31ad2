/* Flow fields: how far each tile is from a goal by way of the open tiles, and which way leads
 * there.
 *
 * Tiles through which a body could hardly rise or stay up count as longer. That is only an
 * estimate, so a field may lead where no body can go; the pilot then falls back on the graph.
 *
 * A field is a Dijkstra search from the goal that is paused and resumed. It spreads only as far as
 * it is needed, so a near goal is cheap. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_FIELD_H
#define TAI_HOSTS_TEEWORLDS_MOVE_FIELD_H

#include "base/heap.h"
#include "hosts/teeworlds/move/physics.h"

enum { TW_LIFT_PER_TILE = 2 };

/* An estimate of what a body in one tile can do, and what it must fear. */
typedef struct tw_air {
    uint8_t lift;    /* how much higher jumps or the hook could take a body, in half tiles */
    uint8_t exits;   /* bit N: a body can pass to neighbour N of tw_neighbours */
    bool anchored;   /* the hook can hold something above */
    bool over_death; /* a straight fall from here kills */
    bool near_death; /* a death tile is this tile or touches it */
} tw_air;

typedef struct tw_offset {
    int columns, rows;
} tw_offset;

enum { TW_RIGHT, TW_LEFT, TW_DOWN, TW_UP, TW_NEIGHBOUR_COUNT = 8 }; /* the rest are diagonal */

/* Neighbour N ^ 1 is opposite neighbour N. */
extern const tw_offset tw_neighbours[TW_NEIGHBOUR_COUNT];

/* Fills one row of `air`, which has an entry per cell. The rows below must be done. */
void tw_air_chart_row(tw_air *air, const tw_physics *physics, int row);

typedef struct tw_field {
    const tw_map *map;
    const tw_air *air;
    float *distance; /* for each cell; 0 if the field has not reached it */
    uint8_t *onward; /* for each cell reached, the neighbour that is nearer to the goal */
    tai_heap heap;
    tw_vec goal;
    float extent;              /* distances up to this are final */
    int first_cell, last_cell; /* every cell reached lies between these */
} tw_field;

/* Spreads the field some way past `point`, with a bounded amount of work. False if it has not got
 * there yet, or never will. */
bool tw_field_cover(tw_field *field, tw_vec point);

/* A point that the field has not reached is farther than any that it has. */
float tw_field_distance(const tw_field *field, tw_vec point);

/* Where the way from `point` to the goal is after `tiles` tiles. */
tw_vec tw_field_ahead(const tw_field *field, tw_vec point, int tiles);

#define TW_GOAL_DRIFT_SHARE 0.15F /* of the way, before a field is made again */

/* How far the goal may be from a field's own, for a body at `point` still to use that field. */
float tw_field_tolerance(tw_vec point, tw_vec goal);

enum { TW_CACHED_FIELDS = 40 };

/* The fields that were used lately. All the pilots on a map share them, since most goals are flags,
 * posts and pickups that someone has made for before. */
typedef struct tw_field_cache {
    tw_field fields[TW_CACHED_FIELDS];
    uint64_t used_at[TW_CACHED_FIELDS]; /* by `clock`; 0 for a field with no goal yet */
    uint64_t clock;
} tw_field_cache;

/* Borrows `map` and `air`. False if out of memory; free the cache in either case. */
bool tw_field_cache_init(tw_field_cache *cache, const tw_map *map, const tw_air *air);
void tw_field_cache_free(tw_field_cache *cache);

/* A field from within `tolerance` of `goal`: `last` if it still is one. Any later call may start it
 * again from another goal. */
tw_field *tw_field_cache_find(tw_field_cache *cache, tw_field *last, tw_vec goal, float tolerance);

#endif
