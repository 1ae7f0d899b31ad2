#include "nav3d/chart.h"

#include <string.h>

/* A node on another level is a worse match than one the same distance away on this. */
static const float HEIGHT_WEIGHT = 2.0F;

typedef struct cell {
    int32_t x, y;
} cell;

static cell cell_of(const nav3d_chart *chart, tai_vec3 point)
{
    return (cell){(int32_t)floorf(point.x / chart->cell_size + 0.5F),
                  (int32_t)floorf(point.y / chart->cell_size + 0.5F)};
}

static uint32_t bucket_of(cell at)
{
    return ((uint32_t)at.x + (uint32_t)at.y * 131U) % NAV3D_BUCKETS;
}

void nav3d_chart_clear(nav3d_chart *chart, float cell_size)
{
    chart->cell_size = cell_size;
    chart->node_count = chart->link_count = 0;
    chart->overflowed = false;
    memset(chart->buckets, 0xFF, sizeof chart->buckets);
}

uint32_t nav3d_chart_add_node(nav3d_chart *chart, nav3d_node node)
{
    if (chart->node_count == NAV3D_MAX_NODES) {
        chart->overflowed = true;
        return NAV3D_NONE;
    }
    const uint32_t index = chart->node_count++;
    uint32_t *bucket = &chart->buckets[bucket_of(cell_of(chart, node.feet))];
    chart->nodes[index] = node;
    chart->node_lists[index] = (nav3d_node_lists){*bucket, NAV3D_NONE, NAV3D_NONE};
    *bucket = index;
    return index;
}

uint32_t nav3d_chart_add_link(nav3d_chart *chart, nav3d_link link)
{
    if (chart->link_count == NAV3D_MAX_LINKS) {
        chart->overflowed = true;
        return NAV3D_NONE;
    }
    const uint32_t index = chart->link_count++;
    uint32_t *first_out = &chart->node_lists[link.from].first_out;
    uint32_t *first_in = &chart->node_lists[link.to].first_in;
    chart->links[index] = link;
    chart->link_lists[index] = (nav3d_link_lists){*first_out, *first_in};
    *first_out = *first_in = index;
    return index;
}

tai_vec3 nav3d_cell_centre(const nav3d_chart *chart, tai_vec3 point)
{
    const cell at = cell_of(chart, point);
    return tai_vec((float)at.x * chart->cell_size, (float)at.y * chart->cell_size, point.z);
}

uint32_t nav3d_node_in_cell(const nav3d_chart *chart, tai_vec3 point, float rise)
{
    const cell at = cell_of(chart, point);
    uint32_t best = NAV3D_NONE;
    for (uint32_t i = chart->buckets[bucket_of(at)]; i != NAV3D_NONE;
         i = chart->node_lists[i].next_in_bucket) {
        const nav3d_node *node = &chart->nodes[i];
        const float gap = fabsf(node->feet.z - point.z);
        if (gap <= rise && node->volume == NAV3D_NO_VOLUME &&
            nav3d_span(node->feet, point) < 2.0F * chart->cell_size) {
            best = i;
            rise = gap;
        }
    }
    return best;
}

uint32_t nav3d_node_near(const nav3d_chart *chart, tai_vec3 point, float rise)
{
    uint32_t best = NAV3D_NONE;
    float best_gap = INFINITY;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            const tai_vec3 beside =
                nav3d_along(point, tai_vec((float)x, (float)y, 0), chart->cell_size);
            const uint32_t node = nav3d_node_in_cell(chart, beside, rise);
            if (node == NAV3D_NONE) {
                continue;
            }
            const tai_vec3 feet = chart->nodes[node].feet;
            const float gap = nav3d_span(feet, point) + HEIGHT_WEIGHT * fabsf(feet.z - point.z);
            if (gap < best_gap) {
                best = node;
                best_gap = gap;
            }
        }
    }
    return best;
}

uint32_t nav3d_link_between(const nav3d_chart *chart, uint32_t from, uint32_t to)
{
    uint32_t best = NAV3D_NONE;
    for (uint32_t i = chart->node_lists[from].first_out; i != NAV3D_NONE;
         i = chart->link_lists[i].next_out) {
        if (chart->links[i].to == to &&
            (best == NAV3D_NONE || chart->links[i].seconds < chart->links[best].seconds)) {
            best = i;
        }
    }
    return best;
}

nav3d_move nav3d_move_between(const nav3d_stage *stage, const nav3d_node *from,
                              const nav3d_node *to, nav3d_recipe recipe)
{
    recipe.via = recipe.style == NAV3D_WARP ? from->feet : recipe.via;
    return (nav3d_move){.recipe = recipe,
                        .to = to->volume == NAV3D_NO_VOLUME
                                  ? to->feet
                                  : nav3d_volume_entrance(stage, to->volume, from->feet),
                        .from_volume = from->volume,
                        .to_volume = to->volume,
                        .tolerated = from->liquid > to->liquid ? from->liquid : to->liquid};
}
