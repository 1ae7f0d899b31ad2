/* A rough guess, for each tile, at what a body there can do and what it must fear. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_AIRSPACE_H
#define TAI_HOSTS_TEEWORLDS_MOVE_AIRSPACE_H

#include "hosts/teeworlds/move/physics.h"

enum { TW_LIFT_PER_TILE = 2 };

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
void tw_airspace_chart_row(tw_air *air, const tw_physics *physics, int row);

/* True if a body is dead, or has fallen out of the map. */
bool tw_body_lost(const tw_body *body, const tw_map *map);

#endif
