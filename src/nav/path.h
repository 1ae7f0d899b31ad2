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
    const float *traffic;  /* per area, or NULL */
    float traffic_s;       /* the toll that the heaviest traffic comes near */
    tai_time stale_ms;     /* a path that has paid them is sought again this often; 0: never */
    tai_area_index shunned[TAI_SHUNNED_AREAS];
    int shunned_count;
    float shunned_s;
    tai_node_index blocked; /* one node that something stands on */
    float blocked_s;
} tai_tolls;

/* In seconds. */
float tai_tolls_to_enter(const tai_tolls *tolls, tai_area_index area);

/* The start of a path, from the origin on. A longer one is searched again as it runs out. */
typedef struct tai_path {
    tai_node_index nodes[TAI_PATH_NODES];
    uint8_t links[TAI_PATH_NODES]; /* the tai_link_kind by which each node is entered */
    int count;
    tai_node_index goal;
    float seconds; /* to the goal, tolls included; estimated beyond the end of the search */
} tai_path;

typedef enum tai_search_state {
    TAI_SEARCH_RUNNING,
    TAI_SEARCH_FOUND,
    TAI_SEARCH_FAILED
} tai_search_state;

/* A* that trades a little length for much less searching, and can be run a piece at a time. */
typedef struct tai_search {
    tai_frontier *frontier; /* borrowed until the search is dropped */
    tai_node_index goal;
    tai_tolls tolls;
    float near_enough_s; /* a node estimated to be nearer the goal than this ends it too */
    float greed; /* the path may be this many times slower than the best; set it before any work */
    float toll_share; /* of each area's entry toll; 1 at first */
    bool tolled;      /* it has met an entry toll */
    int work;         /* nodes expanded so far */
    tai_search_state state;
} tai_search;

tai_search tai_search_begin(tai_frontier *frontier, tai_node_index from, tai_node_index to,
                            const tai_tolls *tolls);

/* Expands up to `most_work` nodes, and returns how many it did. */
int tai_search_advance(const tai_graph *graph, tai_search *search, int most_work);

/* The path found, or the likeliest so far; empty if the search has failed. */
void tai_search_path(const tai_graph *graph, const tai_search *search, tai_path *path);

/* A whole search at once. False, with an empty path, if there is
 * no way. Adds the number of nodes expanded to `*work`. Afterwards the parents in
 * graph->frontier lead back from `to` along the whole path. */
bool tai_path_find(tai_graph *graph, tai_node_index from, tai_node_index to, const tai_tolls *tolls,
                   tai_path *path, uint32_t *work);

#endif
