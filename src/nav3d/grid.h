/* The grid: the nodes and links that a survey has found.
 *
 * Seen from above, the map is cut into square cells one body wide. A cell has a node for each
 * floor in it, and for each few body lengths of water. Nodes and links are only ever added, so an
 * index stays valid, and a node has the same index in the core's graph. */
#ifndef TAI_NAV3D_GRID_H
#define TAI_NAV3D_GRID_H

#include "nav3d/move.h"
#include "teamai/teamai.h"

enum { NAV3D_MAX_NODES = 250000, NAV3D_MAX_LINKS = 2000000, NAV3D_FAILURES_TO_DROP = 3 };

/* Nodes on floors are listed by cell, and the others by volume. */
enum { NAV3D_CELL_BUCKETS = 1 << 15, NAV3D_VOLUME_BUCKETS = 1 << 6 };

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
    NAV3D_TRAPPED = 128, /* no way leads from here to a spawn or an objective */
    NAV3D_CUT_OFF = 256, /* none leads here from a spawn, */
    NAV3D_AWAITED = 512, /* or none until a timer has opened a gate */
    NAV3D_ISLAND = 1024, /* it was put under an item or an objective that no walk had reached */
    NAV3D_WALKED = 2048, /* the survey has walked from it, */
    NAV3D_LEAPT = 4096,  /* and leapt */
    NAV3D_LIP = 8192     /* a brink, and the middle of the body is past the edge of its floor */
};

/* Bits of a link's `flags`. */
enum {
    NAV3D_TRICKY = 1,   /* it has failed unsimulated, and so is always simulated first */
    NAV3D_VOID = 2,     /* it does not work with the present gravity */
    NAV3D_ORDAINED = 4, /* an admin added it, so it is never simulated */
    NAV3D_FORBIDDEN = 8
};

enum { NAV3D_ALL_SIDES = 0xFF };

typedef struct nav3d_node {
    tai_vec3 feet;
    int16_t volume; /* that it touches, or none */
    int16_t mover;  /* that it stands on, or none */
    uint16_t flags;
    uint16_t stop; /* at which that mover then is */
    uint16_t liquid;
    uint16_t open_sides; /* bit i is set if a plain link leads toward compass point 2i */
} nav3d_node;

typedef struct nav3d_link {
    uint32_t from, to;
    float seconds;       /* with a surcharge for risk */
    float switch_cost_s; /* for going to its door's switch; infinite if that is on the other side */
    nav3d_move_def def;
    int16_t door;     /* that must be open, or none */
    uint8_t failures; /* in play, less the successes since */
    uint8_t flags;
    /* The record of its crossing: see crossing.h. */
    uint8_t strikes, convictions;
    uint16_t sentence;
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
    uint32_t node_count, node_capacity;
    uint32_t link_count, link_capacity;
    bool overflowed;
    bool learned; /* play has changed what is known of a link */
    nav3d_node *nodes;
    nav3d_node_lists *node_lists;
    nav3d_link *links;
    nav3d_link_lists *link_lists;
    uint32_t buckets[NAV3D_CELL_BUCKETS + NAV3D_VOLUME_BUCKETS];
} nav3d_grid;

/* The grid is zeroed. It borrows the allocator. */
void tai_nav3d_grid_init(nav3d_grid *grid, const tai_allocator *allocator);
void tai_nav3d_grid_release(nav3d_grid *grid);

void tai_nav3d_grid_clear(nav3d_grid *grid);

/* Makes room for that many in all, or as many as a grid may have. This can move them. False if
 * memory is short. */
bool tai_nav3d_grid_reserve(nav3d_grid *grid, uint32_t node_count, uint32_t link_count);

/* Each returns the new index, or none if the grid is full. */
uint32_t tai_nav3d_grid_add_node(nav3d_grid *grid, nav3d_node node);
uint32_t tai_nav3d_grid_add_link(nav3d_grid *grid, nav3d_link link);

/* The middle of the cell that `point` is in, at the same height. */
tai_vec3 tai_nav3d_cell_centre(const nav3d_grid *grid, tai_vec3 point);

/* The node in that cell that is nearest in height, within `rise`, and in no volume; or none. */
uint32_t tai_nav3d_node_in_cell(const nav3d_grid *grid, tai_vec3 point, float rise);

/* The nearest such node in that cell or the eight around it. */
uint32_t tai_nav3d_node_near(const nav3d_grid *grid, tai_vec3 point, float rise);

/* A node in that volume that is within `distance` of the point, or none. */
uint32_t tai_nav3d_node_in_volume(const nav3d_grid *grid, int volume, tai_vec3 point,
                                  float distance);

/* The quickest link between the two that is open, or else any, or none. */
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

/* Is a fall from it to be feared? Where a player has one life, any is. */
static inline bool nav3d_is_brink(const nav3d_node *node, const tai_nav3d_physics *physics)
{
    return nav3d_node_is(node, physics->peril_s > 0 ? NAV3D_EDGE : NAV3D_HAZARD);
}

/* Does the link step on to a lift or a train? */
static inline bool nav3d_boards(const nav3d_node *from, const nav3d_node *to)
{
    return to->mover != NAV3D_NO_MOVER && to->mover != from->mover;
}

static inline bool nav3d_link_is(const nav3d_link *link, unsigned flags)
{
    return (link->flags & flags) != 0;
}

/* May a bot take it, as far as the link itself can tell? */
static inline bool nav3d_link_is_open(const nav3d_link *link)
{
    return link->failures < NAV3D_FAILURES_TO_DROP && link->sentence == 0 &&
           !nav3d_link_is(link, NAV3D_VOID | NAV3D_FORBIDDEN) && isfinite(link->switch_cost_s);
}

#endif
