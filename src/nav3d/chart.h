/* The chart: the nodes and links that a survey has found.
 *
 * Seen from above, the map is cut into square cells one body wide. A cell has a node for each
 * floor in it, and for each few body lengths of water. */
#ifndef TAI_NAV3D_CHART_H
#define TAI_NAV3D_CHART_H

#include "nav3d/move.h"

enum { NAV3D_MAX_NODES = 48000, NAV3D_MAX_LINKS = 400000, NAV3D_BUCKETS = 1 << 14 };

#define NAV3D_NONE UINT32_MAX /* for a node or a link */

/* Bits of a node's `flags`. */
enum {
    NAV3D_LOW = 1,       /* no room to stand */
    NAV3D_AFLOAT = 2,    /* swimming */
    NAV3D_SUBMERGED = 4, /* no air */
    NAV3D_BRINK = 8,     /* beside a drop, a volume or harm */
    NAV3D_PERIL = 16,    /* and that way lies harm */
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
    uint8_t open_sides; /* bit i: a plain link leads two sixteenths times i round from +x */
} nav3d_node;

typedef struct nav3d_link {
    uint32_t from, to;
    float seconds; /* with a surcharge for risk */
    float toll_s;  /* for going to its door's switch; infinite if that is on the other side */
    nav3d_recipe recipe;
    int16_t door;     /* that must be open, or none */
    uint8_t failures; /* in play, less the successes since */
    uint8_t tricky;   /* 1 if it has failed for want of a rehearsal */
} nav3d_link;

/* The lists that thread the nodes and links. Each ends in NAV3D_NONE. */
typedef struct nav3d_node_lists {
    uint32_t next_in_bucket, first_out, first_in;
} nav3d_node_lists;

typedef struct nav3d_link_lists {
    uint32_t next_out, next_in;
} nav3d_link_lists;

/* Large, but a page of it costs nothing until it is used. */
typedef struct nav3d_chart {
    float cell_size;
    uint32_t node_count, link_count;
    bool overflowed;
    uint32_t buckets[NAV3D_BUCKETS];
    nav3d_node nodes[NAV3D_MAX_NODES];
    nav3d_node_lists node_lists[NAV3D_MAX_NODES];
    nav3d_link links[NAV3D_MAX_LINKS];
    nav3d_link_lists link_lists[NAV3D_MAX_LINKS];
} nav3d_chart;

void nav3d_chart_clear(nav3d_chart *chart, float cell_size);

/* Each returns the new index, or none if the chart is full. */
uint32_t nav3d_chart_add_node(nav3d_chart *chart, nav3d_node node);
uint32_t nav3d_chart_add_link(nav3d_chart *chart, nav3d_link link);

/* The middle of the cell that `point` is in, at the same height. */
tai_vec3 nav3d_cell_centre(const nav3d_chart *chart, tai_vec3 point);

/* The node in that cell that is nearest in height, within `rise`, and in no volume; or none. */
uint32_t nav3d_node_in_cell(const nav3d_chart *chart, tai_vec3 point, float rise);

/* The nearest such node in that cell or the eight around it. */
uint32_t nav3d_node_near(const nav3d_chart *chart, tai_vec3 point, float rise);

/* The quickest link between the two, or none. */
uint32_t nav3d_link_between(const nav3d_chart *chart, uint32_t from, uint32_t to);

/* The move between two nodes, at its beginning. */
nav3d_move nav3d_move_between(const nav3d_stage *stage, const nav3d_node *from,
                              const nav3d_node *to, nav3d_recipe recipe);

static inline bool nav3d_node_is(const nav3d_node *node, unsigned flags)
{
    return (node->flags & flags) != 0;
}

static inline bool nav3d_node_harms(const nav3d_node *node)
{
    return node->liquid > NAV3D_WATER;
}

#endif
