/* Finding a path, with the extra costs that one traveller sees. */
#ifndef TAI_NAV_PATH_H
#define TAI_NAV_PATH_H

#include "nav/danger.h"
#include "nav/graph.h"

enum { TAI_PATH_NODES = 64, TAI_SHUNNED_AREAS = 4 };

/* A zeroed value adds nothing. Each area's cost is paid on entering it. */
typedef struct tai_tolls {
    const tai_danger *danger; /* per area, or NULL */
    tai_time now;
    const float *slowdown; /* per area, or NULL: the share added to the time of links within it */
    tai_area_index shunned[TAI_SHUNNED_AREAS];
    int shunned_count;
    float shunned_s;
    tai_node_index blocked; /* one node that something stands on */
    float blocked_s;
} tai_tolls;

/* The start of a path, from the origin on. A longer one is searched again as it runs out. */
typedef struct tai_path {
    tai_node_index nodes[TAI_PATH_NODES];
    int count;
    tai_node_index goal;
    float seconds; /* all the way to the goal, tolls included */
} tai_path;

/* A* that trades a little length for much less searching. False, with an empty path, if there is
 * no way. Adds the number of nodes expanded to `*work`. Afterwards the parents in
 * graph->frontier lead back from `to` along the whole path. */
bool tai_path_find(tai_graph *graph, tai_node_index from, tai_node_index to, const tai_tolls *tolls,
                   tai_path *path, uint32_t *work);

#endif
