#include "hosts/teeworlds/move/terrain.h"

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
    if (terrain->air == NULL || !tw_field_cache_init(&terrain->fields, map, terrain->air) ||
        !tw_trails_init(&terrain->trails, map) ||
        !tw_graph_init(&terrain->graph, &terrain->physics, terrain->air)) {
        tw_terrain_destroy(terrain);
        return NULL;
    }
    return terrain;
}

void tw_terrain_destroy(tw_terrain *terrain)
{
    if (terrain != NULL) {
        tw_graph_free(&terrain->graph);
        tw_trails_free(&terrain->trails);
        tw_field_cache_free(&terrain->fields);
        free(terrain->air);
        free(terrain);
    }
}

static void chart_slice(tw_terrain *terrain)
{
    for (int cells = 0; cells < CELLS_PER_SLICE && terrain->uncharted_rows > 0;
         cells += terrain->physics.map->width) {
        tw_air_chart_row(terrain->air, &terrain->physics, --terrain->uncharted_rows);
    }
    if (terrain->uncharted_rows == 0) {
        tw_graph_seed(&terrain->graph);
    }
}

bool tw_terrain_survey(tw_terrain *terrain)
{
    if (terrain->uncharted_rows > 0) {
        chart_slice(terrain);
        return false;
    }
    tw_graph *graph = &terrain->graph;
    for (int leaps = 0; leaps < LEAPS_PER_SLICE && graph->linked < graph->count;) {
        leaps += tw_graph_link_next(graph);
        if (graph->linked == graph->count) {
            tw_graph_link_dead_ends(graph);
        }
    }
    return graph->linked == graph->count;
}

bool tw_terrain_charted(const tw_terrain *terrain)
{
    return terrain->uncharted_rows == 0;
}

tai_graph_def tw_terrain_graph(const tw_terrain *terrain)
{
    const tw_graph *graph = &terrain->graph;
    return (tai_graph_def){.size = sizeof(tai_graph_def),
                           .nodes = graph->core_nodes,
                           .node_count = (uint32_t)graph->count,
                           .links = graph->links,
                           .link_count = (uint32_t)graph->link_count,
                           .host_unsticks = true};
}
