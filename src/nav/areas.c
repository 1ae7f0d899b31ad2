#include "nav/areas.h"

#include "base/geometry.h"
#include "base/memory.h"

enum { MOST_AREAS_PER_NODE = 16, SPARE_AREAS = 4096, FARTHEST_QUARTERS = 32 };

typedef struct cell {
    int x, y, z;
} cell;

typedef struct query {
    tai_vec3 point;
    const tai_sight *sight; /* NULL: walls do not matter */
    tai_node_index best;
    float best_squared;
} query;

static int coordinate(const tai_areas *areas, float offset, int axis)
{
    return (int)tai_clamp(offset / areas->size, 0.0F, (float)(areas->extent[axis] - 1));
}

static cell cell_of(const tai_areas *areas, tai_vec3 point)
{
    const tai_vec3 offset = tai_sub(point, areas->corner);
    return (cell){coordinate(areas, offset.x, 0), coordinate(areas, offset.y, 1),
                  coordinate(areas, offset.z, 2)};
}

static tai_area_index index_of(const tai_areas *areas, cell at)
{
    return (tai_area_index)((at.z * areas->extent[1] + at.y) * areas->extent[0] + at.x);
}

static void fit_grid(tai_areas *areas, uint32_t node_count)
{
    tai_vec3 low = areas->nodes[0].position;
    tai_vec3 high = low;
    for (uint32_t i = 1; i < node_count; i++) {
        const tai_vec3 at = areas->nodes[i].position;
        low = tai_vec(tai_min(low.x, at.x), tai_min(low.y, at.y), tai_min(low.z, at.z));
        high = tai_vec(tai_max(high.x, at.x), tai_max(high.y, at.y), tai_max(high.z, at.z));
    }
    const float most = (float)node_count * MOST_AREAS_PER_NODE + SPARE_AREAS;
    tai_vec3 span = tai_scale(tai_sub(high, low), 1.0F / areas->size);
    while ((span.x + 1.0F) * (span.y + 1.0F) * (span.z + 1.0F) > most) {
        areas->size *= 2.0F;
        span = tai_scale(span, 0.5F);
    }
    areas->corner = low;
    areas->extent[0] = (int)span.x + 1;
    areas->extent[1] = (int)span.y + 1;
    areas->extent[2] = (int)span.z + 1;
    areas->count = (uint32_t)(areas->extent[0] * areas->extent[1] * areas->extent[2]);
}

bool tai_areas_init(tai_areas *areas, const tai_node *nodes, uint32_t node_count, float size,
                    const tai_allocator *allocator)
{
    *areas = (tai_areas){.nodes = nodes, .size = size};
    fit_grid(areas, node_count);
    areas->of_node = tai_allocate(allocator, node_count, sizeof *areas->of_node);
    areas->members = tai_allocate(allocator, node_count, sizeof *areas->members);
    areas->first = tai_allocate(allocator, (size_t)areas->count + 1, sizeof *areas->first);
    if (!areas->of_node || !areas->members || !areas->first) {
        return false;
    }
    for (tai_node_index node = 0; node < node_count; node++) {
        areas->of_node[node] = index_of(areas, cell_of(areas, nodes[node].position));
        areas->first[areas->of_node[node]]++;
    }
    for (tai_area_index area = 1; area <= areas->count; area++) {
        areas->first[area] += areas->first[area - 1];
    }
    for (tai_node_index node = node_count; node-- > 0;) {
        areas->members[--areas->first[areas->of_node[node]]] =
            (tai_area_member){nodes[node].position, node};
    }
    return true;
}

void tai_areas_release(tai_areas *areas, const tai_allocator *allocator)
{
    tai_release(allocator, areas->first);
    tai_release(allocator, areas->members);
    tai_release(allocator, areas->of_node);
}

/* Tries the nodes of a row of areas, which lie together in `members`. */
static void search_row(const tai_areas *areas, cell start, int last_x, query *search)
{
    const tai_area_index area = index_of(areas, start);
    const uint32_t end = areas->first[area + (uint32_t)(last_x - start.x) + 1];
    for (uint32_t i = areas->first[area]; i < end; i++) {
        const tai_vec3 position = areas->members[i].position;
        const float squared = tai_distance_squared(position, search->point);
        if (squared < search->best_squared &&
            (!search->sight || tai_sight_clear(search->sight, search->point, position))) {
            search->best = areas->members[i].node;
            search->best_squared = squared;
        }
    }
}

static tai_node_index nearest(const tai_areas *areas, tai_vec3 point, const tai_sight *sight)
{
    query search = {point, sight, TAI_NO_NODE, INFINITY};
    for (int quarters = 1; quarters <= FARTHEST_QUARTERS; quarters *= 2) {
        const float reach = (float)quarters * areas->size / 4.0F;
        const cell low = cell_of(areas, tai_sub(point, tai_vec(reach, reach, reach)));
        const cell high = cell_of(areas, tai_add(point, tai_vec(reach, reach, reach)));
        for (int z = low.z; z <= high.z; z++) {
            for (int y = low.y; y <= high.y; y++) {
                search_row(areas, (cell){low.x, y, z}, high.x, &search);
            }
        }
        if (search.best_squared <= reach * reach) {
            break;
        }
    }
    return search.best;
}

tai_node_index tai_areas_nearest(const tai_areas *areas, tai_vec3 point, const tai_sight *sight)
{
    const tai_node_index any = nearest(areas, point, NULL);
    if (any == TAI_NO_NODE || tai_sight_clear(sight, point, areas->nodes[any].position)) {
        return any;
    }
    const tai_node_index seen = nearest(areas, point, sight);
    return seen != TAI_NO_NODE ? seen : any;
}
