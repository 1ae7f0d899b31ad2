/* The graph in the large: regions of about a room each, the portals between them, which of those
 * are chokepoints, and which regions can be seen from which. */
#ifndef TAI_NAV_REGIONS_H
#define TAI_NAV_REGIONS_H

#include "nav/graph.h"
#include "teamai/places.h"

typedef uint8_t tai_region_index;

enum { TAI_REGIONLESS = UINT8_MAX }; /* for a node on an island, or for no node */

/* A bit for each region. */
typedef uint64_t tai_region_set;

_Static_assert(TAI_MAX_REGIONS <= 64, "a set has a bit for each region");

static inline tai_region_set tai_region_bit(tai_region_index region)
{
    return region == TAI_REGIONLESS ? 0 : UINT64_C(1) << region;
}

/* The bits are added up in pairs, then in fours, then in bytes. */
static inline int tai_region_count(tai_region_set set)
{
    set -= set >> 1 & UINT64_C(0x5555555555555555);
    set = (set & UINT64_C(0x3333333333333333)) + (set >> 2 & UINT64_C(0x3333333333333333));
    set = (set + (set >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (int)(set * UINT64_C(0x0101010101010101) >> 56);
}

/* Removes the first region of a set that is not empty, and returns it. */
static inline tai_region_index tai_region_take(tai_region_set *set)
{
    const tai_region_index first = (tai_region_index)tai_region_count(~*set & (*set - 1));
    *set &= *set - 1;
    return first;
}

typedef struct tai_region {
    tai_node_index centre; /* its most open spot, which is a place to stop */
    uint32_t node_count;
    tai_region_set exits; /* those that a portal leads to */
    tai_region_set sees;  /* those with a spot in sight of one of its own; itself too */
} tai_region;

/* The quickest way from one region into a neighbour. */
typedef struct tai_portal {
    tai_node_index node; /* the first in the neighbour */
    float seconds;       /* from centre to centre */
    float clearance_s;   /* from the nearest edge of the floor, where the border is most open */
} tai_portal;

/* How far the dividing has got, and its tables, one value to a node. */
typedef struct tai_region_builder {
    enum { TAI_CLEARING, TAI_GROWING, TAI_JOINING, TAI_LOOKING, TAI_DIVIDED } stage;
    float radius_s;
    uint32_t unseeded; /* how many of `order` are still to be tried as seeds */
    int looked;        /* regions */
    float *clearance_s, *cost_s, *walk_s;
    tai_node_index *order; /* by rising clearance */
} tai_region_builder;

typedef struct tai_regions {
    const tai_graph *graph;
    int count;
    tai_region list[TAI_MAX_REGIONS];
    tai_portal portals[TAI_MAX_REGIONS][TAI_MAX_REGIONS]; /* from, to; only where `exits` says */
    tai_region_index *of_node;
    tai_region_builder builder;
} tai_regions;

/* Borrows `graph`. NULL if memory is short. */
tai_regions *tai_regions_create(const tai_graph *graph);

/* NULL is allowed. The graph may be gone already. */
void tai_regions_destroy(tai_regions *regions, const tai_allocator *allocator);

/* Does a piece that costs about one search of `graph`, which has its landmarks. False if none was
 * left, and only then may the regions be read. */
bool tai_regions_build(tai_regions *regions, tai_graph *graph, const tai_sight *sight,
                       float sight_range);

/* `regions` may be NULL. */
static inline tai_region_index tai_region_of(const tai_regions *regions, tai_node_index node)
{
    return regions && node != TAI_NO_NODE ? regions->of_node[node] : TAI_REGIONLESS;
}

static inline tai_region_set tai_regions_all(const tai_regions *regions)
{
    return regions->count == 0 ? 0 : UINT64_MAX >> (64 - regions->count);
}

static inline tai_vec3 tai_region_position(const tai_regions *regions, tai_region_index region)
{
    return tai_graph_position(regions->graph, regions->list[region].centre);
}

/* Is the portal a narrow way, with more room on at least one side of it? A graph of waypoints, or
 * of a game seen side-on, shows no widths. There it is one with no way round by a third region. */
bool tai_regions_choke(const tai_regions *regions, tai_region_index from, tai_region_index to);

#endif
