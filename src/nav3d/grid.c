#include "nav3d/grid.h"

#include "base/memory.h"

#include <string.h>

/* A node on another level is a worse match than one the same distance away on this. */
static const float HEIGHT_WEIGHT = 2.0F;

typedef struct cell {
    int32_t x, y;
} cell;

static cell cell_of(const nav3d_grid *grid, tai_vec3 point)
{
    return (cell){(int32_t)floorf(point.x / grid->cell_size + 0.5F),
                  (int32_t)floorf(point.y / grid->cell_size + 0.5F)};
}

static uint32_t bucket_of(cell at)
{
    return ((uint32_t)at.x + (uint32_t)at.y * 181U) % NAV3D_CELL_BUCKETS;
}

static uint32_t bucket_of_volume(int volume)
{
    return NAV3D_CELL_BUCKETS + (uint32_t)volume % NAV3D_VOLUME_BUCKETS;
}

void tai_nav3d_grid_init(nav3d_grid *grid, const tai_allocator *allocator)
{
    grid->allocator = allocator;
    grid->cell_size = 2.0F * NAV3D_RADIUS;
    tai_nav3d_grid_clear(grid);
}

void tai_nav3d_grid_release(nav3d_grid *grid)
{
    tai_release(grid->allocator, grid->nodes);
    tai_release(grid->allocator, grid->node_lists);
    tai_release(grid->allocator, grid->links);
    tai_release(grid->allocator, grid->link_lists);
    *grid = (nav3d_grid){.allocator = grid->allocator};
}

static uint32_t capacity_for(uint32_t wanted, uint32_t present, uint32_t most)
{
    const uint32_t ample = wanted > 2 * present ? wanted : 2 * present;
    return wanted <= present ? present : ample < most ? ample : most;
}

static bool reserve_nodes(nav3d_grid *grid, uint32_t capacity)
{
    nav3d_node *nodes = tai_reallocate(grid->allocator, grid->nodes, capacity, sizeof *nodes);
    grid->nodes = nodes ? nodes : grid->nodes;
    nav3d_node_lists *lists =
        nodes ? tai_reallocate(grid->allocator, grid->node_lists, capacity, sizeof *lists) : NULL;
    grid->node_lists = lists ? lists : grid->node_lists;
    grid->node_capacity = lists ? capacity : grid->node_capacity;
    return lists != NULL;
}

static bool reserve_links(nav3d_grid *grid, uint32_t capacity)
{
    nav3d_link *links = tai_reallocate(grid->allocator, grid->links, capacity, sizeof *links);
    grid->links = links ? links : grid->links;
    nav3d_link_lists *lists =
        links ? tai_reallocate(grid->allocator, grid->link_lists, capacity, sizeof *lists) : NULL;
    grid->link_lists = lists ? lists : grid->link_lists;
    grid->link_capacity = lists ? capacity : grid->link_capacity;
    return lists != NULL;
}

bool tai_nav3d_grid_reserve(nav3d_grid *grid, uint32_t node_count, uint32_t link_count)
{
    const uint32_t nodes = capacity_for(node_count, grid->node_capacity, NAV3D_MAX_NODES);
    const uint32_t links = capacity_for(link_count, grid->link_capacity, NAV3D_MAX_LINKS);
    return (nodes == grid->node_capacity || reserve_nodes(grid, nodes)) &&
           (links == grid->link_capacity || reserve_links(grid, links));
}

void tai_nav3d_grid_clear(nav3d_grid *grid)
{
    grid->node_count = grid->link_count = 0;
    grid->overflowed = false;
    memset(grid->buckets, 0xFF, sizeof grid->buckets);
}

uint32_t tai_nav3d_grid_add_node(nav3d_grid *grid, nav3d_node node)
{
    if (grid->node_count == grid->node_capacity) {
        grid->overflowed = true;
        return NAV3D_NONE;
    }
    const uint32_t index = grid->node_count++;
    uint32_t *bucket =
        &grid->buckets[node.volume == NAV3D_NO_VOLUME ? bucket_of(cell_of(grid, node.feet))
                                                      : bucket_of_volume(node.volume)];
    grid->nodes[index] = node;
    grid->node_lists[index] = (nav3d_node_lists){*bucket, NAV3D_NONE, NAV3D_NONE};
    *bucket = index;
    return index;
}

uint32_t tai_nav3d_grid_add_link(nav3d_grid *grid, nav3d_link link)
{
    if (grid->link_count == grid->link_capacity) {
        grid->overflowed = true;
        return NAV3D_NONE;
    }
    const uint32_t index = grid->link_count++;
    uint32_t *first_out = &grid->node_lists[link.from].first_out;
    uint32_t *first_in = &grid->node_lists[link.to].first_in;
    grid->links[index] = link;
    grid->link_lists[index] = (nav3d_link_lists){*first_out, *first_in};
    *first_out = *first_in = index;
    return index;
}

tai_vec3 tai_nav3d_cell_centre(const nav3d_grid *grid, tai_vec3 point)
{
    const cell at = cell_of(grid, point);
    return tai_vec((float)at.x * grid->cell_size, (float)at.y * grid->cell_size, point.z);
}

uint32_t tai_nav3d_node_in_cell(const nav3d_grid *grid, tai_vec3 point, float rise)
{
    const cell at = cell_of(grid, point);
    uint32_t best = NAV3D_NONE;
    for (uint32_t i = grid->buckets[bucket_of(at)]; i != NAV3D_NONE;
         i = grid->node_lists[i].next_in_bucket) {
        const nav3d_node *node = &grid->nodes[i];
        const float gap = fabsf(node->feet.z - point.z);
        if (gap <= rise && tai_distance_2d(node->feet, point) < 2.0F * grid->cell_size) {
            best = i;
            rise = gap;
        }
    }
    return best;
}

uint32_t tai_nav3d_node_near(const nav3d_grid *grid, tai_vec3 point, float rise)
{
    uint32_t best = NAV3D_NONE;
    float best_gap = INFINITY;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            const tai_vec3 beside =
                tai_advance(point, tai_vec((float)x, (float)y, 0), grid->cell_size);
            const uint32_t node = tai_nav3d_node_in_cell(grid, beside, rise);
            if (node == NAV3D_NONE) {
                continue;
            }
            const tai_vec3 feet = grid->nodes[node].feet;
            const float gap =
                tai_distance_2d(feet, point) + HEIGHT_WEIGHT * fabsf(feet.z - point.z);
            if (gap < best_gap) {
                best = node;
                best_gap = gap;
            }
        }
    }
    return best;
}

uint32_t tai_nav3d_node_in_volume(const nav3d_grid *grid, int volume, tai_vec3 point,
                                  float distance)
{
    uint32_t oldest = NAV3D_NONE;
    for (uint32_t i = grid->buckets[bucket_of_volume(volume)]; i != NAV3D_NONE;
         i = grid->node_lists[i].next_in_bucket) {
        if (grid->nodes[i].volume == volume && tai_within(grid->nodes[i].feet, point, distance)) {
            oldest = i;
        }
    }
    return oldest;
}

static bool is_better(const nav3d_link *link, const nav3d_link *other)
{
    return nav3d_link_is_open(link) == nav3d_link_is_open(other) ? link->seconds < other->seconds
                                                                 : nav3d_link_is_open(link);
}

uint32_t tai_nav3d_link_between(const nav3d_grid *grid, uint32_t from, uint32_t to)
{
    uint32_t best = NAV3D_NONE;
    for (uint32_t i = grid->node_lists[from].first_out; i != NAV3D_NONE;
         i = grid->link_lists[i].next_out) {
        if (grid->links[i].to == to &&
            (best == NAV3D_NONE || is_better(&grid->links[i], &grid->links[best]))) {
            best = i;
        }
    }
    return best;
}

nav3d_move tai_nav3d_move_between(const nav3d_sim *sim, const nav3d_node *from,
                                  const nav3d_node *to, nav3d_move_def def)
{
    def.via = def.style == NAV3D_WARP ? from->feet : def.via;
    return (nav3d_move){.def = def,
                        .to = to->volume == NAV3D_NO_VOLUME
                                  ? to->feet
                                  : tai_nav3d_volume_entrance(sim, to->volume, from->feet),
                        .from_volume = from->volume,
                        .to_volume = to->volume,
                        .tolerated = from->liquid > to->liquid ? from->liquid : to->liquid};
}
