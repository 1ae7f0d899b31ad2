#include "nav/grid.h"

#include "base/geometry.h"
#include "base/memory.h"

enum { MOST_CELLS_PER_NODE = 16, SPARE_CELLS = 4096, FARTHEST_QUARTERS = 32 };

/* A guess at where an enemy is can lie inside a wall, from where no node is ever in sight. */
enum { MOST_HIDDEN_NODES = 24 };

typedef struct coordinates {
    int x, y, z;
} coordinates;

typedef struct query {
    tai_vec3 point;
    const tai_sight *sight; /* NULL: walls do not matter */
    tai_node_index best;
    float best_squared;
    int hidden; /* how many nodes have been found out of sight */
} query;

static int coordinate(const tai_grid *grid, float offset, int axis)
{
    return (int)tai_clamp(offset / grid->size, 0.0F, (float)(grid->extent[axis] - 1));
}

static coordinates coordinates_of(const tai_grid *grid, tai_vec3 point)
{
    const tai_vec3 offset = tai_sub(point, grid->corner);
    return (coordinates){coordinate(grid, offset.x, 0), coordinate(grid, offset.y, 1),
                         coordinate(grid, offset.z, 2)};
}

static tai_cell_index index_of(const tai_grid *grid, coordinates at)
{
    return (tai_cell_index)((at.z * grid->extent[1] + at.y) * grid->extent[0] + at.x);
}

static void fit_grid(tai_grid *grid, uint32_t node_count)
{
    tai_vec3 low = grid->nodes[0].position;
    tai_vec3 high = low;
    for (uint32_t i = 1; i < node_count; i++) {
        const tai_vec3 at = grid->nodes[i].position;
        low = tai_vec(tai_min(low.x, at.x), tai_min(low.y, at.y), tai_min(low.z, at.z));
        high = tai_vec(tai_max(high.x, at.x), tai_max(high.y, at.y), tai_max(high.z, at.z));
    }
    const float most = (float)node_count * MOST_CELLS_PER_NODE + SPARE_CELLS;
    tai_vec3 span = tai_scale(tai_sub(high, low), 1.0F / grid->size);
    while ((span.x + 1.0F) * (span.y + 1.0F) * (span.z + 1.0F) > most) {
        grid->size *= 2.0F;
        span = tai_scale(span, 0.5F);
    }
    grid->corner = low;
    grid->extent[0] = (int)span.x + 1;
    grid->extent[1] = (int)span.y + 1;
    grid->extent[2] = (int)span.z + 1;
    grid->count = (uint32_t)(grid->extent[0] * grid->extent[1] * grid->extent[2]);
}

bool tai_grid_init(tai_grid *grid, const tai_node *nodes, uint32_t node_count, float size,
                   const tai_allocator *allocator)
{
    *grid = (tai_grid){.nodes = nodes, .size = size};
    fit_grid(grid, node_count);
    grid->of_node = tai_allocate(allocator, node_count, sizeof *grid->of_node);
    grid->entries = tai_allocate(allocator, node_count, sizeof *grid->entries);
    grid->first = tai_allocate(allocator, (size_t)grid->count + 1, sizeof *grid->first);
    if (!grid->of_node || !grid->entries || !grid->first) {
        return false;
    }
    for (tai_node_index node = 0; node < node_count; node++) {
        grid->of_node[node] = index_of(grid, coordinates_of(grid, nodes[node].position));
        grid->first[grid->of_node[node]]++;
    }
    for (tai_cell_index cell = 1; cell <= grid->count; cell++) {
        grid->first[cell] += grid->first[cell - 1];
    }
    for (tai_node_index node = node_count; node-- > 0;) {
        grid->entries[--grid->first[grid->of_node[node]]] =
            (tai_grid_entry){nodes[node].position, node};
    }
    return true;
}

void tai_grid_release(tai_grid *grid, const tai_allocator *allocator)
{
    tai_release(allocator, grid->first);
    tai_release(allocator, grid->entries);
    tai_release(allocator, grid->of_node);
}

void tai_grid_visit(const tai_grid *grid, tai_vec3 centre, float reach,
                    void (*visit)(void *user, const tai_grid_entry *entries, uint32_t count),
                    void *user)
{
    const coordinates low = coordinates_of(grid, tai_sub(centre, tai_vec(reach, reach, reach)));
    const coordinates high = coordinates_of(grid, tai_add(centre, tai_vec(reach, reach, reach)));
    for (int z = low.z; z <= high.z; z++) {
        for (int y = low.y; y <= high.y; y++) {
            for (int x = low.x; x <= high.x; x++) {
                const uint32_t *first = &grid->first[index_of(grid, (coordinates){x, y, z})];
                if (first[1] > first[0]) {
                    visit(user, &grid->entries[first[0]], first[1] - first[0]);
                }
            }
        }
    }
}

/* Tries the nodes of a row of cells, which lie together in `entries`. */
static void search_row(const tai_grid *grid, coordinates start, int last_x, query *search)
{
    const tai_cell_index cell = index_of(grid, start);
    const uint32_t end = grid->first[cell + (uint32_t)(last_x - start.x) + 1];
    for (uint32_t i = grid->first[cell]; i < end && search->hidden < MOST_HIDDEN_NODES; i++) {
        const tai_vec3 position = grid->entries[i].position;
        const float squared = tai_distance_squared(position, search->point);
        if (squared >= search->best_squared) {
            continue;
        }
        if (!search->sight || tai_sight_clear(search->sight, search->point, position)) {
            search->best = grid->entries[i].node;
            search->best_squared = squared;
        } else {
            search->hidden++;
        }
    }
}

static tai_node_index nearest(const tai_grid *grid, tai_vec3 point, const tai_sight *sight)
{
    query search = {point, sight, TAI_NO_NODE, INFINITY, 0};
    for (int quarters = 1; quarters <= FARTHEST_QUARTERS; quarters *= 2) {
        const float reach = (float)quarters * grid->size / 4.0F;
        const coordinates low = coordinates_of(grid, tai_sub(point, tai_vec(reach, reach, reach)));
        const coordinates high = coordinates_of(grid, tai_add(point, tai_vec(reach, reach, reach)));
        for (int z = low.z; z <= high.z; z++) {
            for (int y = low.y; y <= high.y; y++) {
                search_row(grid, (coordinates){low.x, y, z}, high.x, &search);
            }
        }
        if (search.best_squared <= reach * reach || search.hidden == MOST_HIDDEN_NODES) {
            break;
        }
    }
    return search.best;
}

tai_node_index tai_grid_nearest(const tai_grid *grid, tai_vec3 point, const tai_sight *sight)
{
    const tai_node_index any = nearest(grid, point, NULL);
    if (any == TAI_NO_NODE || tai_sight_clear(sight, point, grid->nodes[any].position)) {
        return any;
    }
    /* From inside a wall, every node within reach would be tested in vain. */
    if (!tai_sight_clear(sight, point, point)) {
        return any;
    }
    const tai_node_index seen = nearest(grid, point, sight);
    return seen != TAI_NO_NODE ? seen : any;
}
