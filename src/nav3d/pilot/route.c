#include "nav3d/pilot/route.h"

#include <string.h>

enum { NODES_IN_A_STEP = 6 };

static const float AT_NODE = 0.75F;    /* cells */
static const float OUT_OF_STEP = 0.6F; /* cells: too high to walk on to */
static const float STRAIGHT_ON = 0.6F;
static const float NARROW_LEAD = 1.15F; /* cells */

void nav3d_route_set(nav3d_route *route, const nav3d_chart *chart, const uint32_t *nodes, int count)
{
    int passed = 0;
    while (count > 0 && passed < route->count && route->nodes[passed] != nodes[0]) {
        passed++;
    }
    nav3d_route_skip(route, count > 0 ? passed : route->count);
    int shared = 0;
    while (shared < route->count && shared < count && route->nodes[shared] == nodes[shared]) {
        shared++;
    }
    for (route->count = shared; route->count < count; route->count++) {
        const int i = route->count;
        route->nodes[i] = nodes[i];
        if (i > 0) {
            route->links[i - 1] = nav3d_link_between(chart, nodes[i - 1], nodes[i]);
        }
    }
}

void nav3d_route_skip(nav3d_route *route, int count)
{
    route->count -= count;
    if (count > 0) {
        memmove(route->nodes, route->nodes + count, (size_t)route->count * sizeof *route->nodes);
        memmove(route->links, route->links + count, (size_t)route->count * sizeof *route->links);
    }
}

int nav3d_route_plain_links(const nav3d_route *route, const nav3d_chart *chart, int most)
{
    int count = 0;
    while (count < most && count + 1 < route->count &&
           nav3d_is_plain(nav3d_route_link(route, chart, count)->recipe.style)) {
        count++;
    }
    return count;
}

int nav3d_route_nearest(const nav3d_route *route, const nav3d_chart *chart, tai_vec3 feet)
{
    const int last = nav3d_route_plain_links(route, chart, NODES_IN_A_STEP);
    int best = 0;
    float best_gap = INFINITY;
    for (int i = 0; i <= last; i++) {
        const tai_vec3 place = nav3d_route_node(route, chart, i)->feet;
        const float gap = tai_distance(place, feet);
        if (gap < best_gap && (i == 0 || place.z - feet.z < OUT_OF_STEP * chart->cell_size)) {
            best = i;
            best_gap = gap;
        }
    }
    return best;
}

static bool has_passed_first(const nav3d_route *route, const nav3d_chart *chart, tai_vec3 feet)
{
    const nav3d_node *first = nav3d_route_node(route, chart, 0);
    const tai_vec3 onward = tai_sub(nav3d_route_node(route, chart, 1)->feet, first->feet);
    return first->open_sides == NAV3D_ALL_SIDES ||
           tai_distance(feet, first->feet) < AT_NODE * chart->cell_size ||
           tai_dot(tai_sub(feet, first->feet), onward) > 0;
}

bool nav3d_route_lead(const nav3d_route *route, const nav3d_chart *chart, tai_vec3 feet, int last,
                      float distance, tai_vec3 *lead)
{
    int next = last > 0 && has_passed_first(route, chart, feet) ? 1 : 0;
    *lead = nav3d_route_node(route, chart, next)->feet;
    float covered = tai_distance(feet, *lead);
    for (bool roomy = true; next < last; next++) {
        roomy = roomy && nav3d_route_node(route, chart, next)->open_sides == NAV3D_ALL_SIDES;
        const float left = (roomy ? distance : NARROW_LEAD * chart->cell_size) - covered;
        const tai_vec3 way = tai_sub(nav3d_route_node(route, chart, next + 1)->feet, *lead);
        const float length = tai_length(way);
        /* To cut the corner at the foot of a ramp is to run into its side. */
        if (lead->z + way.z - feet.z > OUT_OF_STEP * chart->cell_size &&
            tai_dot(nav3d_heading(feet, *lead), tai_unit(nav3d_flat(way))) < STRAIGHT_ON &&
            nav3d_span(feet, *lead) > AT_NODE * chart->cell_size / 2.0F) {
            return false;
        }
        if (left < length) {
            *lead = nav3d_along(*lead, tai_unit(way), nav3d_max(left, 0));
            return false;
        }
        *lead = tai_add(*lead, way);
        covered += length;
    }
    return true;
}
