/* The navigation graph: the host's nodes and links, indexed for searching. */
#ifndef TAI_NAV_GRAPH_H
#define TAI_NAV_GRAPH_H

#include "nav/frontier.h"
#include "nav/grid.h"
#include "teamai/map.h"

enum { TAI_MAX_NODES = 1 << 24, TAI_LANDMARKS = 6 };

typedef struct tai_edge {
    unsigned node : 24;              /* the other end */
    unsigned kind : 4;               /* a tai_link_kind */
    unsigned closed : TAI_MAX_TEAMS; /* a bit for each team; kept on outgoing edges alone */
    float seconds;
} tai_edge;

enum { TAI_ALL_TEAMS = (1 << TAI_MAX_TEAMS) - 1 };

/* The edges of node n are edges[first[n]] up to edges[first[n + 1]]. */
typedef struct tai_adjacency {
    uint32_t *first;
    tai_edge *edges;
} tai_adjacency;

/* A node's travel times from and to a few far-flung nodes. By the triangle inequality they bound
 * the time between any two nodes (Goldberg and Harrelson's ALT). */
typedef struct tai_landmark_times {
    float from[TAI_LANDMARKS];
    float to[TAI_LANDMARKS];
} tai_landmark_times;

typedef struct tai_graph {
    tai_allocator allocator;
    uint32_t node_count;
    tai_node *nodes;
    tai_adjacency out, in;
    tai_link_ends *ends;
    uint32_t
        *ends_of_edge; /* by outgoing edge: 1 + an index into `ends`, or 0. NULL if none has any */
    uint32_t closures; /* how often a link has been closed */
    bool host_unsticks;
    float typical_speed;
    tai_landmark_times *landmark_times;
    tai_grid grid;
    tai_frontier frontier;        /* scratch for one search at a time */
    tai_frontier sliced_frontier; /* for a search that lasts several steps */
} tai_graph;

/* `def` has at least one node. Nodes are grouped into cells about `cell_size` across.
 * Nothing is estimated or searched for on the graph until its landmarks are built. */
tai_status tai_graph_create(const tai_graph_def *def, float cell_size,
                            const tai_allocator *allocator, tai_graph **graph, tai_error *error);

/* NULL is allowed. */
void tai_graph_destroy(tai_graph *graph);

static inline tai_vec3 tai_graph_position(const tai_graph *graph, tai_node_index node)
{
    return graph->nodes[node].position;
}

static inline bool tai_graph_may_stop(const tai_graph *graph, tai_node_index node)
{
    return (graph->nodes[node].flags & TAI_NODE_NO_STOP) == 0;
}

/* The quickest link between two nodes, or NULL. */
tai_edge *tai_graph_edge(const tai_graph *graph, tai_node_index from, tai_node_index to);

/* That link's take-off and landing, or NULL if it has none. */
const tai_link_ends *tai_graph_ends(const tai_graph *graph, tai_node_index from, tai_node_index to);

/* Opens or closes every link between two nodes, for a set of teams. False if there is none. */
bool tai_graph_switch(tai_graph *graph, tai_node_index from, tai_node_index to, unsigned teams,
                      bool open);

/* Makes a link that failed in play look slower, and more so each time. */
void tai_graph_penalise(tai_graph *graph, tai_node_index from, tai_node_index to);

/* Walks from `start` for about `distance`, keeping as near to `direction` as the floor allows. */
tai_node_index tai_graph_walk(const tai_graph *graph, tai_node_index start, tai_vec3 direction,
                              float distance);

#endif
