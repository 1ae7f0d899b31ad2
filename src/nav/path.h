/* Finding a path, with the extra costs that one traveller sees. */
#ifndef TAI_NAV_PATH_H
#define TAI_NAV_PATH_H

#include "base/time.h"
#include "nav/graph.h"

/* A team's memory of dying in one cell, as seconds added to any path that enters it. It is kept as
 * the time at which it will have faded to nothing. Zero is safe. */
typedef struct tai_danger {
    tai_time fades_at;
} tai_danger;

enum { TAI_DANGER_FADE_MS_PER_S = 10000, TAI_MOST_DANGER_S = 10 };

static inline float tai_danger_seconds(tai_danger danger, tai_time now)
{
    return danger.fades_at > now ? (float)(danger.fades_at - now) / TAI_DANGER_FADE_MS_PER_S : 0.0F;
}

/* Doubles the danger and adds `seconds`. */
static inline void tai_danger_raise(tai_danger *danger, float seconds, tai_time now)
{
    const float raised = 2.0F * tai_danger_seconds(*danger, now) + seconds;
    const float capped = raised < TAI_MOST_DANGER_S ? raised : TAI_MOST_DANGER_S;
    danger->fades_at = now + (tai_time)(capped * TAI_DANGER_FADE_MS_PER_S);
}

enum { TAI_PATH_NODES = 64, TAI_AVOIDED_CELLS = 4 };

/* A zeroed value adds nothing. Each cell's cost is paid on entering it. */
typedef struct tai_path_costs {
    const tai_danger *danger; /* per cell, or NULL */
    tai_time now;
    const float *traffic; /* per cell, or NULL */
    float traffic_s;      /* the entry cost that the heaviest traffic comes near */
    tai_time stale_ms;    /* a path found with these costs is sought again this often; 0: never */
    tai_cell_index avoided[TAI_AVOIDED_CELLS];
    int avoided_count;
    float avoided_s;
    tai_node_index blocked; /* one node that something stands on */
    float blocked_s;
    unsigned teams;     /* a bit for each: links that are closed to any of them are not taken */
    const float *guide; /* per node, or NULL: the times to a place near the goal */
} tai_path_costs;

/* As tai_travel_estimate, but as close as the guide makes it. */
float tai_path_estimate(const tai_graph *graph, const tai_path_costs *costs, tai_node_index from,
                        tai_node_index to);

/* In seconds. */
float tai_path_cost_to_enter(const tai_path_costs *costs, tai_cell_index cell);

/* The start of a path, from the origin on. A longer one is searched again as it runs out. */
typedef struct tai_path {
    tai_node_index nodes[TAI_PATH_NODES];
    uint8_t links[TAI_PATH_NODES]; /* the tai_link_kind by which each node is entered */
    int count;
    tai_node_index goal;
    float seconds; /* to the goal, extra costs included; estimated beyond the end of the search */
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
    tai_path_costs costs;
    float near_enough_s;    /* a node estimated to be nearer the goal than this ends it too */
    float heuristic_weight; /* the path may be this many times slower than the best; set it before
                               any work */
    float cost_share;       /* of each cell's entry cost; 1 at first */
    bool met_entry_cost;    /* it has met an entry cost */
    int work;               /* nodes expanded so far */
    tai_search_state state;
} tai_search;

tai_search tai_search_begin(tai_frontier *frontier, tai_node_index from, tai_node_index to,
                            const tai_path_costs *costs);

/* Expands up to `most_work` nodes, and returns how many it did. */
int tai_search_advance(const tai_graph *graph, tai_search *search, int most_work);

/* The path found, or the likeliest so far; empty if the search has failed. */
void tai_search_path(const tai_graph *graph, const tai_search *search, tai_path *path);

#endif
