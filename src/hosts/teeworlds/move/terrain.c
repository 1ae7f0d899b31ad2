#include "hosts/teeworlds/move/survey.h"

#include <stdlib.h>

enum { CELLS_PER_SLICE = 6000, LEAPS_PER_SLICE = 200 };

tw_terrain *tw_terrain_create(const tw_physics *physics)
{
    tw_terrain *terrain = calloc(1, sizeof *terrain);
    if (terrain == NULL) {
        return NULL;
    }
    const tw_map *map = physics->map;
    terrain->physics = *physics;
    terrain->uncharted_rows = map->height;
    terrain->air = calloc((size_t)map->width * (size_t)map->height, sizeof *terrain->air);
    if (terrain->air == NULL || !tw_atlas_init(&terrain->atlas, map, terrain->air) ||
        !tw_trails_init(&terrain->trails, map) ||
        !tw_stands_init(&terrain->stands, &terrain->physics, terrain->air)) {
        tw_terrain_destroy(terrain);
        return NULL;
    }
    return terrain;
}

void tw_terrain_destroy(tw_terrain *terrain)
{
    if (terrain != NULL) {
        tw_stands_free(&terrain->stands);
        tw_trails_free(&terrain->trails);
        tw_atlas_free(&terrain->atlas);
        free(terrain->air);
        free(terrain);
    }
}

static void chart_slice(tw_terrain *terrain)
{
    for (int cells = 0; cells < CELLS_PER_SLICE && terrain->uncharted_rows > 0;
         cells += terrain->physics.map->width) {
        tw_airspace_chart_row(terrain->air, &terrain->physics, --terrain->uncharted_rows);
    }
    if (terrain->uncharted_rows == 0) {
        tw_stands_seed(&terrain->stands);
    }
}

bool tw_terrain_survey(tw_terrain *terrain)
{
    if (terrain->uncharted_rows > 0) {
        chart_slice(terrain);
        return false;
    }
    tw_stands *stands = &terrain->stands;
    for (int leaps = 0; leaps < LEAPS_PER_SLICE && stands->linked < stands->count;) {
        leaps += tw_stands_link_next(stands);
        if (stands->linked == stands->count) {
            tw_stands_link_dead_ends(stands);
        }
    }
    return stands->linked == stands->count;
}

bool tw_terrain_charted(const tw_terrain *terrain)
{
    return terrain->uncharted_rows == 0;
}

tai_graph_def tw_terrain_graph(const tw_terrain *terrain)
{
    const tw_stands *stands = &terrain->stands;
    return (tai_graph_def){sizeof(tai_graph_def), stands->nodes, (uint32_t)stands->count,
                           stands->links, (uint32_t)stands->link_count};
}
