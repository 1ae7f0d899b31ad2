/* The navigation graph: a node for each tile on which a body can stand, walks between neighbours,
 * and leaps between floors.
 *
 * A leap is an off-mesh link: a short script of keys that takes a body from rest on one floor to
 * rest on another, by a drop, a jump or a series of swings. Leaps are found by simulating random
 * scripts. Nodes are found outwards from the spawns and flags, so sealed rooms and the map's roof
 * are left out. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_GRAPH_H
#define TAI_HOSTS_TEEWORLDS_MOVE_GRAPH_H

#include "hosts/teeworlds/move/field.h"

enum { TW_LEAP_MAX_TICKS = 400, TW_LEAP_NEVER = UINT8_MAX };

/* Ticks count from the start, and may be TW_LEAP_NEVER. */
typedef struct tw_leap {
    int8_t first_direction, last_direction;
    uint8_t turn_tick;
    uint8_t jump_tick, air_jump_tick;
    uint8_t hook_tick;
    /* The hook is thrown again and again, always the same way. It is held for `swing_ticks`, or
     * until the body has passed it, and thrown when the body rises no faster than `throw_speed`. */
    uint8_t swing_ticks, swing_count;
    uint8_t throw_speed;
    int8_t aim_x, aim_y;
} tw_leap;

/* Plays a leap until the body has landed and stopped, and returns the ticks taken, or 0 if it
 * never does. `controls` gets the keys of each tick. */
int tw_leap_play(tw_leap leap, tw_body *body, const tw_physics *physics,
                 tw_controls controls[TW_LEAP_MAX_TICKS]);

enum {
    TW_MAX_NODES = 32768, /* floors found after these are left out */
    TW_NO_NODE = -1,
    TW_TAKE_OFF_TOLERANCE = 2 /* units either side of a node's centre from which leaps work */
};

/* A floor is an unbroken row of nodes, numbered from left to right. */
typedef struct tw_node {
    tw_vec position; /* of a body at rest */
    int floor_first, floor_last;
    int first_link, link_count;
    bool leads_back; /* set on a floor's first node if links lead from it to a spawn or a flag */
} tw_node;

/* `core_nodes` runs parallel to `nodes`, and `leaps` to `links`. */
typedef struct tw_graph {
    const tw_physics *physics;
    const tw_air *air;
    uint16_t *number_at; /* for each cell, its node plus one */
    tw_node *nodes;
    tai_node *core_nodes;
    tai_link *links;
    tw_leap *leaps; /* unused for a walk */
    int count, capacity;
    int link_count;
    int linked; /* nodes below this have their links */
} tw_graph;

/* Borrows `physics` and `air`. False if out of memory; free the graph in either case. */
bool tw_graph_init(tw_graph *graph, const tw_physics *physics, const tw_air *air);
void tw_graph_free(tw_graph *graph);

/* Adds the floors under the spawns and flags. The airspace must be charted. */
void tw_graph_seed(tw_graph *graph);

/* Finds the links from node `linked`, adding the floors that they lead to. Returns the number of
 * leaps that it tried. */
int tw_graph_link_next(tw_graph *graph);

/* Once all are linked, gives each dead end a link to the nearest floor that is not one. A pilot
 * often finds a way out where no leap did, and the core must let it try. Detours do not use these
 * links. */
void tw_graph_link_dead_ends(tw_graph *graph);

/* Of those that are not dead ends; or TW_NO_NODE. */
int tw_graph_nearest(const tw_graph *graph, tw_vec point);

/* The node that holds a body up, or TW_NO_NODE. */
int tw_graph_node_under(const tw_graph *graph, const tw_body *body);

#endif
