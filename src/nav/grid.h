/* A grid of cubic cells over the nodes. It finds the node nearest a point. Danger is also kept by
 * cell, since on a dense graph a bot would simply step round one costly node. */
#ifndef TAI_NAV_GRID_H
#define TAI_NAV_GRID_H

#include "teamai/map.h"

/* A node's place in the array that the host gave. */
typedef uint32_t tai_node_index;

#define TAI_NO_NODE UINT32_MAX

typedef uint32_t tai_cell_index;

/* A node with a copy of its position, so that a cell is read from one stretch of memory. */
typedef struct tai_grid_entry {
    tai_vec3 position;
    tai_node_index node;
} tai_grid_entry;

typedef struct tai_grid {
    const tai_node *nodes; /* borrowed */
    tai_vec3 corner;
    float size;
    int extent[3];
    uint32_t count;
    tai_cell_index *of_node;
    uint32_t *first; /* cell c holds entries[first[c]] up to entries[first[c + 1]] */
    tai_grid_entry *entries;
} tai_grid;

/* The host's test for walls. */
typedef struct tai_sight {
    bool (*line_clear)(void *user, tai_vec3 from, tai_vec3 to);
    void *user;
} tai_sight;

static inline bool tai_sight_clear(const tai_sight *sight, tai_vec3 from, tai_vec3 to)
{
    return !sight->line_clear || sight->line_clear(sight->user, from, to);
}

/* The cells are larger than `size` where the nodes are sparse. False if memory is short;
 * release `grid` either way. */
bool tai_grid_init(tai_grid *grid, const tai_node *nodes, uint32_t node_count, float size,
                   const tai_allocator *allocator);

void tai_grid_release(tai_grid *grid, const tai_allocator *allocator);

/* Calls `visit` with the nodes of each cell that has any, in a box round `centre`. */
void tai_grid_visit(const tai_grid *grid, tai_vec3 centre, float reach,
                    void (*visit)(void *user, const tai_grid_entry *entries, uint32_t count),
                    void *user);

/* The nearest node in sight of `point`, or if those near it are all hidden the nearest of any; none
 * if all are far away. */
tai_node_index tai_grid_nearest(const tai_grid *grid, tai_vec3 point, const tai_sight *sight);

#endif
