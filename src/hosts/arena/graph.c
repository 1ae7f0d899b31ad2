#include "hosts/arena/graph.h"

#include "hosts/arena/flood.h"
#include "hosts/arena/rules/game.h"

#include <stdlib.h>

static bool is_no_place_to_stop(const arena_map *map, int tile)
{
    const bool doorway =
        (arena_is_wall(map, tile - 1) && arena_is_wall(map, tile + 1)) ||
        (arena_is_wall(map, tile - map->width) && arena_is_wall(map, tile + map->width));
    return doorway || map->tiles[tile] == ARENA_RED_SPAWN || map->tiles[tile] == ARENA_BLUE_SPAWN;
}

static void add_nodes(arena_graph *graph, const arena_map *map, uint32_t *node_of_tile)
{
    for (int tile = 0; tile < arena_map_area(map); tile++) {
        if (!arena_is_wall(map, tile)) {
            node_of_tile[tile] = graph->node_count;
            graph->nodes[graph->node_count++] = (tai_node){
                .position = arena_tile_centre(map, tile),
                .flags = is_no_place_to_stop(map, tile) ? TAI_NODE_NO_STOP : 0,
            };
        }
    }
}

static void add_links(arena_graph *graph, const arena_map *map, const uint32_t *node_of_tile)
{
    for (uint32_t node = 0; node < graph->node_count; node++) {
        const int tile = arena_tile_at(map, graph->nodes[node].position);
        for (int direction = 0; direction < ARENA_DIRECTIONS; direction++) {
            const int neighbour = arena_step(map, tile, direction);
            const float length = direction < ARENA_STRAIGHT_DIRECTIONS ? 1 : sqrtf(2);
            if (neighbour != ARENA_NO_TILE) {
                graph->links[graph->link_count++] = (tai_link){
                    .from = node,
                    .to = node_of_tile[neighbour],
                    .seconds = length / ARENA_RUN_SPEED,
                    .kind = TAI_LINK_WALK,
                };
            }
        }
    }
}

bool arena_graph_build(arena_graph *graph, const arena_map *map)
{
    const size_t floor_tiles = (size_t)(arena_map_area(map) - arena_map_count(map, ARENA_WALL));
    *graph = (arena_graph){
        .nodes = calloc(floor_tiles, sizeof *graph->nodes),
        .links = calloc(floor_tiles * ARENA_DIRECTIONS, sizeof *graph->links),
    };
    uint32_t *node_of_tile = calloc((size_t)arena_map_area(map), sizeof *node_of_tile);
    const bool allocated = graph->nodes != NULL && graph->links != NULL && node_of_tile != NULL;
    if (allocated) {
        add_nodes(graph, map, node_of_tile);
        add_links(graph, map, node_of_tile);
    }
    free(node_of_tile);
    return allocated;
}

void arena_graph_free(arena_graph *graph)
{
    free(graph->nodes);
    free(graph->links);
}
