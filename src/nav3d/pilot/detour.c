#include "nav3d/pilot/detour.h"

#include "nav3d/switches.h"

static const float FARTHEST_SAFETY_S = 120.0F; /* harm makes links look long */
static const float FARTHEST_SWITCH_S = 20.0F;
static const float BREATH_TO_SPARE_S = 5.0F;
static const float SAFETY_REVIEW_S = 1.5F;
static const float PRESS_S = 0.55F;
static const float STRAYED = 4.0F; /* cells */
static const float NODE_RISE = 96.0F;

static bool is_refuge(const nav3d_node *node)
{
    return !nav3d_node_harms(node) && !nav3d_node_is(node, NAV3D_SUBMERGED | NAV3D_TRAPPED) &&
           node->volume == NAV3D_NO_VOLUME;
}

static bool serves(const nav3d_drive_step *step, uint32_t node)
{
    const nav3d_pilot *pilot = step->pilot;
    const nav3d_node *place = &step->chart->nodes[node];
    return pilot->detour.errand == NAV3D_TO_SAFETY
               ? is_refuge(place)
               : nav3d_switch_at(step->stage, pilot->detour.mover, place->feet, step->body->self) !=
                     NULL;
}

static uint32_t nearest_end(const nav3d_drive_step *step, uint32_t origin, float limit_s)
{
    nav3d_flood *flood = step->flood;
    const bool to_switch = step->pilot->detour.errand == NAV3D_TO_SWITCH;
    nav3d_flood_start(flood, limit_s, to_switch ? step->pilot->detour.mover : NAV3D_NO_MOVER);
    nav3d_flood_seed(flood, origin, 0);
    nav3d_flood_run(flood, step->chart);
    uint32_t best = NAV3D_NONE;
    for (uint32_t i = 0; i < flood->reached_count; i++) {
        const uint32_t node = flood->reached[i];
        if (nav3d_flood_seconds(flood, node) <= limit_s && serves(step, node)) {
            best = node;
            limit_s = nav3d_flood_seconds(flood, node);
        }
    }
    return best;
}

/* Sets the route to the nearest node that serves the errand. Returns how long that is. */
static float find_way(nav3d_drive_step *step, float farthest_s)
{
    const uint32_t origin = nav3d_node_near(step->chart, step->body->feet, NODE_RISE);
    uint32_t end = NAV3D_NONE;
    /* Most ends are near, and a short flood is cheap. */
    for (int share = 16; share > 0 && origin != NAV3D_NONE && end == NAV3D_NONE; share /= 4) {
        end = nearest_end(step, origin, farthest_s / (float)share);
    }
    if (end == NAV3D_NONE) {
        return INFINITY;
    }
    int length = 0;
    for (uint32_t at = end; at != NAV3D_NONE; at = step->flood->nodes[at].parent) {
        length++;
    }
    uint32_t nodes[NAV3D_ROUTE_NODES];
    const int count = length < NAV3D_ROUTE_NODES ? length : NAV3D_ROUTE_NODES;
    for (uint32_t at = end; at != NAV3D_NONE; at = step->flood->nodes[at].parent) {
        if (--length < count) {
            nodes[length] = at;
        }
    }
    nav3d_route_set(&step->pilot->route, step->chart, nodes, count);
    return nav3d_flood_seconds(step->flood, end);
}

static bool is_in_danger(const nav3d_drive_step *step)
{
    const nav3d_pilot *pilot = step->pilot;
    const bool wading_through = pilot->detour.errand != NAV3D_TO_SAFETY && pilot->route.count > 1;
    return step->body->liquid == NAV3D_LAVA ||
           (step->body->liquid == NAV3D_SLIME && !wading_through) ||
           pilot->submerged_s > step->stage->physics.breath_s - BREATH_TO_SPARE_S;
}

static bool has_strayed(const nav3d_drive_step *step)
{
    const nav3d_route *route = &step->pilot->route;
    return route->count == 0 ||
           (nav3d_supported(step->body) &&
            tai_distance(nav3d_node_ahead(step, 0)->feet, step->body->feet) >
                STRAYED * step->chart->cell_size) ||
           (route->count == 1 && !serves(step, route->nodes[0]));
}

void nav3d_detour_review(nav3d_drive_step *step)
{
    nav3d_pilot *pilot = step->pilot;
    const bool overdue = pilot->now_s > pilot->detour.until_s;
    if (is_in_danger(step)) {
        const bool known = pilot->detour.errand == NAV3D_TO_SAFETY;
        if (known ? overdue || has_strayed(step) : pilot->now_s >= pilot->detour.next_s) {
            pilot->detour.errand = NAV3D_TO_SAFETY;
            pilot->detour.until_s = pilot->now_s + SAFETY_REVIEW_S;
            if (!isfinite(find_way(step, FARTHEST_SAFETY_S))) {
                pilot->detour.errand = NAV3D_NO_ERRAND;
                pilot->detour.next_s = pilot->detour.until_s;
            }
        }
    } else if (pilot->detour.errand == NAV3D_TO_SAFETY && nav3d_supported(step->body)) {
        pilot->detour.errand = NAV3D_NO_ERRAND;
    } else if (pilot->detour.errand == NAV3D_TO_SWITCH &&
               (overdue || (has_strayed(step) && !isfinite(find_way(step, FARTHEST_SWITCH_S))))) {
        nav3d_blame(step, pilot->detour.link);
    }
}

void nav3d_detour_to_switch(nav3d_drive_step *step, int mover, uint32_t link)
{
    nav3d_pilot *pilot = step->pilot;
    if (pilot->detour.errand != NAV3D_NO_ERRAND || pilot->now_s < pilot->detour.next_s) {
        return;
    }
    pilot->detour.errand = NAV3D_TO_SWITCH;
    pilot->detour.mover = mover;
    pilot->detour.link = link;
    pilot->detour.pressed_s = 0;
    const float seconds = find_way(step, FARTHEST_SWITCH_S);
    pilot->detour.until_s = pilot->now_s + 2.0F * seconds + 3.0F;
    if (!isfinite(seconds)) {
        pilot->detour.next_s = pilot->now_s + SAFETY_REVIEW_S;
        nav3d_blame(step, link);
    }
}

bool nav3d_detour_press(nav3d_drive_step *step, nav3d_input *input)
{
    nav3d_pilot *pilot = step->pilot;
    if (pilot->detour.errand != NAV3D_TO_SWITCH || pilot->route.count != 1) {
        return false;
    }
    const nav3d_switch *lever = nav3d_switch_at(step->stage, pilot->detour.mover,
                                                nav3d_node_ahead(step, 0)->feet, step->body->self);
    if (!lever) {
        return false;
    }
    *input =
        nav3d_switch_press(step->stage, step->body, lever->trigger, lever->box, nav3d_pulse(step));
    pilot->detour.pressed_s += step->stage->step_s;
    if (pilot->detour.pressed_s > (lever->trigger == NAV3D_BY_SHOT ? 2.0F * PRESS_S : PRESS_S)) {
        pilot->detour.errand = NAV3D_NO_ERRAND;
        pilot->detour.next_s = pilot->now_s + 2.0F * SAFETY_REVIEW_S;
    }
    return true;
}
