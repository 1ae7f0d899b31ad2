/* The inside of a terrain, for this folder alone. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_SURVEY_H
#define TAI_HOSTS_TEEWORLDS_MOVE_SURVEY_H

#include "hosts/teeworlds/move/atlas.h"
#include "hosts/teeworlds/move/stands.h"
#include "hosts/teeworlds/move/terrain.h"
#include "hosts/teeworlds/move/trails.h"

struct tw_terrain {
    tw_physics physics;
    tw_air *air; /* for each cell */
    int uncharted_rows;
    tw_stands stands;
    tw_trails trails;
    tw_atlas atlas;
};

static inline tw_air tw_air_at(const tw_terrain *terrain, tw_vec point)
{
    return terrain->air[tw_map_cell_at(terrain->physics.map, point)];
}

#endif
