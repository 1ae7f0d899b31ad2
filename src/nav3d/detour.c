#include "nav3d/detour.h"

static const float STRAYED = 4.0F; /* cells */
static const float NODE_RISE = 96.0F;

static uint32_t best_end(const nav3d_follow_step *step, const nav3d_destination *to,
                         uint32_t origin, float limit_s)
{
    nav3d_flood *flood = step->flood;
    tai_nav3d_flood_start(flood, limit_s, to->rule);
    tai_nav3d_flood_seed(flood, origin, 0);
    tai_nav3d_flood_run(flood, step->grid);
    uint32_t best = NAV3D_NONE;
    float least_s = INFINITY;
    for (uint32_t i = 0; i < flood->reached_count; i++) {
        const nav3d_node *node = &step->grid->nodes[flood->reached[i]];
        const float seconds = nav3d_flood_seconds(flood, flood->reached[i]) +
                              to->onward_s * tai_distance(node->feet, to->onward);
        if (seconds < least_s && to->serves(step, node, to->what)) {
            best = flood->reached[i];
            least_s = seconds;
        }
    }
    return best;
}

static bool is_behind_a_mover(const nav3d_follow_step *step, uint32_t node)
{
    const tai_vec3 to = tai_raised(step->grid->nodes[node].feet, 1);
    return tai_nav3d_trace(step->sim, TAI_NAV3D_CROUCHED, tai_raised(step->body->feet, 1), to, NULL)
               .mover != NAV3D_NO_MOVER;
}

/* The nearest node, unless a shut door or the like now stands there. */
static uint32_t origin_of(const nav3d_follow_step *step)
{
    const nav3d_grid *grid = step->grid;
    const tai_vec3 feet = step->body->feet;
    const uint32_t near = tai_nav3d_node_near(grid, feet, NODE_RISE);
    if (near == NAV3D_NONE || !is_behind_a_mover(step, near)) {
        return near;
    }
    uint32_t best = near;
    float least = INFINITY;
    for (int side = 0; side < TAI_COMPASS_POINTS; side += 2) {
        const uint32_t node = tai_nav3d_node_in_cell(
            grid, tai_advance(feet, tai_compass(side), grid->cell_size), NODE_RISE);
        if (node != NAV3D_NONE && tai_distance(grid->nodes[node].feet, feet) < least &&
            !is_behind_a_mover(step, node)) {
            best = node;
            least = tai_distance(grid->nodes[node].feet, feet);
        }
    }
    return best;
}

float tai_nav3d_detour_find(const nav3d_follow_step *step, const nav3d_destination *to)
{
    const uint32_t origin = origin_of(step);
    uint32_t end = NAV3D_NONE;
    /* Most ends are near, and a short flood is cheap. */
    for (int share = 16; share > 0 && origin != NAV3D_NONE && end == NAV3D_NONE; share /= 4) {
        end = best_end(step, to, origin, to->farthest_s / (float)share);
    }
    if (end == NAV3D_NONE) {
        return INFINITY;
    }
    int length = 0;
    for (uint32_t at = end; at != NAV3D_NONE; at = step->flood->nodes[at].parent) {
        length++;
    }
    uint32_t nodes[NAV3D_CORRIDOR_NODES];
    const int count = length < NAV3D_CORRIDOR_NODES ? length : NAV3D_CORRIDOR_NODES;
    for (uint32_t at = end; at != NAV3D_NONE; at = step->flood->nodes[at].parent) {
        if (--length < count) {
            nodes[length] = at;
        }
    }
    step->corridor->is_detour = true;
    tai_nav3d_corridor_set(step->corridor, step->grid, nodes, count);
    return nav3d_flood_seconds(step->flood, end);
}

bool tai_nav3d_detour_has_run_out(const nav3d_follow_step *step, const nav3d_destination *to)
{
    const nav3d_corridor *corridor = step->corridor;
    return corridor->count == 0 ||
           (nav3d_supported(step->body) &&
            tai_distance(tai_nav3d_node_ahead(step, 0)->feet, step->body->feet) >
                STRAYED * step->grid->cell_size) ||
           (corridor->count == 1 && !to->serves(step, tai_nav3d_node_ahead(step, 0), to->what));
}
