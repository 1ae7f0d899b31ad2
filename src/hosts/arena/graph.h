/* The navigation graph of a map: a node on each floor tile, linked to its eight neighbours. */
#ifndef TAI_HOSTS_ARENA_GRAPH_H
#define TAI_HOSTS_ARENA_GRAPH_H

#include "hosts/arena/map.h"

typedef struct arena_graph {
    tai_node *nodes;
    tai_link *links;
    uint32_t node_count, link_count;
} arena_graph;

/* Returns false if memory runs out. Free the graph either way. */
bool arena_graph_build(arena_graph *graph, const arena_map *map);
void arena_graph_free(arena_graph *graph);

#endif
