/* What is learnt about a map, before bots move on it and as they do. One terrain serves
 * them all. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_TERRAIN_H
#define TAI_HOSTS_TEEWORLDS_MOVE_TERRAIN_H

#include "hosts/teeworlds/move/graph.h"
#include "hosts/teeworlds/move/trails.h"

typedef struct tw_terrain {
    tw_physics physics;
    tw_air *air; /* for each cell */
    int uncharted_rows;
    tw_graph graph;
    tw_trails trails;
    tw_field_cache fields;
} tw_terrain;

/* Copies `physics` and borrows its map. New tuning needs a new terrain. NULL if out of memory. */
tw_terrain *tw_terrain_create(const tw_physics *physics);

/* NULL is allowed. */
void tw_terrain_destroy(tw_terrain *terrain);

/* Does the next slice of the survey, some 3 ms of work, and returns true once it is complete.
 * The result does not depend on the clock. */
bool tw_terrain_survey(tw_terrain *terrain);

/* True once pilots can steer. Until the survey is complete, they have few detours to take. */
bool tw_terrain_charted(const tw_terrain *terrain);

/* The graph of a complete survey, for tai_world_set_graph. It points into the terrain. */
tai_graph_def tw_terrain_graph(const tw_terrain *terrain);

static inline tw_air tw_air_at(const tw_terrain *terrain, tw_vec point)
{
    return terrain->air[tw_map_cell_at(terrain->physics.map, point)];
}

#endif
