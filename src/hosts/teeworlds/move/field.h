/* How far each tile is from a goal, by way of the open tiles. Tiles through which a body could
 * hardly rise or stay up count as longer. It is still only a guess: see detour.h.
 *
 * The field spreads from the goal only as far as it is needed, so a near goal is cheap. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_FIELD_H
#define TAI_HOSTS_TEEWORLDS_MOVE_FIELD_H

#include "hosts/teeworlds/move/airspace.h"
#include "hosts/teeworlds/move/frontier.h"

typedef struct tw_field {
    const tw_map *map;
    const tw_air *air;
    float *distance; /* for each cell; 0 if the field has not reached it */
    uint8_t *onward; /* for each cell reached, the neighbour that is nearer to the goal */
    tw_frontier frontier;
    tw_vec goal;
    float extent;              /* distances up to this are final */
    int first_cell, last_cell; /* every cell reached lies between these */
} tw_field;

/* False if out of memory; free the field in either case. */
bool tw_field_init(tw_field *field, const tw_map *map, const tw_air *air);
void tw_field_free(tw_field *field);

/* Starts again from a new goal. */
void tw_field_restart(tw_field *field, tw_vec goal);

/* Spreads the field some way past `point`, with a bounded amount of work. False if it has not got
 * there yet, or never will. */
bool tw_field_cover(tw_field *field, tw_vec point);

/* A point that the field has not reached is farther than any that it has. */
float tw_field_distance(const tw_field *field, tw_vec point);

/* Where the way from `point` to the goal is after `tiles` tiles. */
tw_vec tw_field_ahead(const tw_field *field, tw_vec point, int tiles);

#endif
