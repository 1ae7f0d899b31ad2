/* The grid: the nodes and links that a survey has found, and the core's graph that is made of them.
 *
 * Seen from above, the map is cut into square cells one body wide. A cell has a node for each
 * floor in it, and for each few body lengths of water. Nodes and links are only ever added, so an
 * index stays valid, and a node has the same index in the core's graph. */
#ifndef TAI_NAV3D_GRID_H
#define TAI_NAV3D_GRID_H

#include "nav3d/move.h"
#include "teamai/teamai.h"

enum { NAV3D_MAX_NODES = 48000, NAV3D_MAX_LINKS = 400000, NAV3D_BUCKETS = 1 << 14 };

#define NAV3D_NONE UINT32_MAX /* for a node or a link */

/* Bits of a node's `flags`. */
enum {
    NAV3D_LOW = 1,       /* no room to stand */
    NAV3D_AFLOAT = 2,    /* swimming */
    NAV3D_SUBMERGED = 4, /* no air */
    NAV3D_EDGE = 8,      /* beside a drop, a volume or harm */
    NAV3D_HAZARD = 16,   /* beside a deadly drop or a harmful liquid or volume */
    NAV3D_SPAWN = 32,
    NAV3D_DOORWAY = 64,
    NAV3D_TRAPPED = 128 /* no way leads from here to a spawn or an objective */
};

enum { NAV3D_ALL_SIDES = 0xFF };

typedef struct nav3d_node {
    tai_vec3 feet;
    int16_t volume; /* that it touches, or none */
    int16_t mover;  /* that it stands on, */
    uint8_t stop;   /* when that is at this stop */
    uint8_t flags;
    uint8_t liquid;
    uint8_t open_sides; /* bit i is set if a plain link leads toward compass point 2i */
} nav3d_node;

typedef struct nav3d_link {
    uint32_t from, to;
    float seconds;       /* with a surcharge for risk */
    float switch_cost_s; /* for going to its door's switch; infinite if that is on the other side */
    nav3d_move_def def;
    int16_t door;     /* that must be open, or none */
    uint8_t failures; /* in play, less the successes since */
    uint8_t tricky;   /* 1 once it has failed unsimulated; it is then always simulated first */
} nav3d_link;

/* Linked lists through the nodes and links. Each ends in NAV3D_NONE. */
typedef struct nav3d_node_lists {
    uint32_t next_in_bucket, first_out, first_in;
} nav3d_node_lists;

typedef struct nav3d_link_lists {
    uint32_t next_out, next_in;
} nav3d_link_lists;

typedef struct nav3d_grid {
    const tai_allocator *allocator;
    float cell_size;
    uint32_t node_count, link_count, link_capacity;
    bool overflowed;
    bool learned; /* play has changed a link's `failures` or `tricky` */
    nav3d_link *links;
    nav3d_link_lists *link_lists;
    uint32_t buckets[NAV3D_BUCKETS];
    nav3d_node nodes[NAV3D_MAX_NODES];
    nav3d_node_lists node_lists[NAV3D_MAX_NODES];
} nav3d_grid;

/* The grid is zeroed. It borrows the allocator. */
void tai_nav3d_grid_init(nav3d_grid *grid, const tai_allocator *allocator);
void tai_nav3d_grid_release(nav3d_grid *grid);

void tai_nav3d_grid_clear(nav3d_grid *grid);

/* Makes room for that many links in all, or as many as a grid may have. This can move them. False
 * if memory is short. */
bool tai_nav3d_grid_reserve(nav3d_grid *grid, uint32_t link_count);

/* Each returns the new index, or none if the grid is full. */
uint32_t tai_nav3d_grid_add_node(nav3d_grid *grid, nav3d_node node);
uint32_t tai_nav3d_grid_add_link(nav3d_grid *grid, nav3d_link link);

/* The middle of the cell that `point` is in, at the same height. */
tai_vec3 tai_nav3d_cell_centre(const nav3d_grid *grid, tai_vec3 point);

/* The node in that cell that is nearest in height, within `rise`, and in no volume; or none. */
uint32_t tai_nav3d_node_in_cell(const nav3d_grid *grid, tai_vec3 point, float rise);

/* The nearest such node in that cell or the eight around it. */
uint32_t tai_nav3d_node_near(const nav3d_grid *grid, tai_vec3 point, float rise);

/* The quickest link between the two, or none. */
uint32_t tai_nav3d_link_between(const nav3d_grid *grid, uint32_t from, uint32_t to);

/* The move between two nodes, at its beginning. */
nav3d_move tai_nav3d_move_between(const nav3d_sim *sim, const nav3d_node *from,
                                  const nav3d_node *to, nav3d_move_def def);

static inline bool nav3d_node_is(const nav3d_node *node, unsigned flags)
{
    return (node->flags & flags) != 0;
}

static inline bool nav3d_node_harms(const nav3d_node *node)
{
    return node->liquid > TAI_NAV3D_WATER;
}

/* Flood fill: travel times from one or more nodes, up to a limit. An origin that is added later
 * revisits only the nodes that it improves. */

enum { NAV3D_EVERY_DOOR = -2 }; /* as a `shut_door`: each is passed, but slowly */

typedef struct nav3d_reach {
    uint32_t flood; /* the number of the flood that wrote the rest */
    float seconds;
    uint32_t parent; /* the node before, or none */
    bool queued;
} nav3d_reach;

typedef struct nav3d_flood {
    uint32_t number;
    float limit_s;
    int shut_door;                     /* never passed or boarded */
    uint32_t reached[NAV3D_MAX_NODES]; /* in no order */
    uint32_t reached_count;
    uint32_t head, waiting;
    uint32_t queue[NAV3D_MAX_NODES];
    nav3d_reach nodes[NAV3D_MAX_NODES];
} nav3d_flood;

void tai_nav3d_flood_start(nav3d_flood *flood, float limit_s, int shut_door);

void tai_nav3d_flood_seed(nav3d_flood *flood, uint32_t node, float seconds);

/* Spreads from the seeds. Returns its cost, in traces. */
uint32_t tai_nav3d_flood_run(nav3d_flood *flood, const nav3d_grid *grid);

/* Infinite where the flood did not come. */
static inline float nav3d_flood_seconds(const nav3d_flood *flood, uint32_t node)
{
    return flood->nodes[node].flood == flood->number ? flood->nodes[node].seconds : INFINITY;
}

/* The core's graph */

enum { NAV3D_FAILURES_TO_DROP = 3 };

/* If a switch works the door or shuttle, sets `switch_cost_s` for each link through it, or on to it
 * away from its first stop. */
void tai_nav3d_price_door(nav3d_sim *sim, nav3d_grid *grid, nav3d_flood *flood, int door);

/* Sets each node's NAV3D_TRAPPED. `queue` is scratch for an index per node. */
void tai_nav3d_find_traps(const nav3d_level *level, nav3d_grid *grid, uint32_t *queue);

/* How many links take off away from their first node. */
uint32_t tai_nav3d_count_take_offs(const nav3d_grid *grid);

/* All nodes, under the same indices, and the links that are fit to use. The arrays have room for
 * all of the grid's nodes, links and take-offs. */
tai_graph_def tai_nav3d_graph_of(const nav3d_sim *sim, const nav3d_grid *grid, tai_node *nodes,
                                 tai_link *links, tai_link_ends *ends);

#endif
