#include "nav3d/detour.h"

static const float FARTHEST_SAFETY_S = 120.0F; /* long, because links through harm are surcharged */
static const float FARTHEST_SWITCH_S = 20.0F;
static const float BREATH_TO_SPARE_S = 5.0F;
static const float SAFETY_REVIEW_S = 1.5F;
static const float PRESS_S = 0.55F;
static const float STRAYED = 4.0F; /* cells */
static const float NODE_RISE = 96.0F;

static nav3d_detour_kind kind_of(const nav3d_detour *detour, const nav3d_follow_step *step)
{
    return step->corridor->is_detour ? detour->kind : NAV3D_NO_DETOUR;
}

bool tai_nav3d_detour_is_to_switch(const nav3d_detour *detour, const nav3d_follow_step *step)
{
    return kind_of(detour, step) == NAV3D_TO_SWITCH;
}

void tai_nav3d_detour_count_breath(nav3d_detour *detour, const nav3d_follow_step *step)
{
    const bool submerged = step->body->depth == TAI_NAV3D_OVER_THE_HEAD;
    detour->submerged_s = submerged ? detour->submerged_s + step->sim->step_s : 0;
}

static tai_vec3 offset_of(const nav3d_follow_step *step, int mover)
{
    return tai_nav3d_mover_motion(&step->sim->level.movers[mover], &step->sim->game).offset;
}

static void end_errand(nav3d_detour *detour, const nav3d_follow_step *step)
{
    step->corridor->is_detour = false;
    detour->next_s = step->now_s + 2.0F * SAFETY_REVIEW_S;
}

static bool is_refuge(const nav3d_node *node)
{
    return !nav3d_node_harms(node) && !nav3d_node_is(node, NAV3D_SUBMERGED | NAV3D_TRAPPED) &&
           node->volume == NAV3D_NO_VOLUME;
}

static bool serves(const nav3d_detour *detour, const nav3d_follow_step *step, uint32_t node)
{
    const nav3d_node *place = &step->grid->nodes[node];
    return kind_of(detour, step) == NAV3D_TO_SAFETY
               ? is_refuge(place)
               : tai_nav3d_switch_at(step->sim, detour->mover, place->feet, step->body->self) !=
                     NULL;
}

static uint32_t nearest_end(const nav3d_detour *detour, const nav3d_follow_step *step,
                            uint32_t origin, float limit_s)
{
    nav3d_flood *flood = step->flood;
    const bool to_switch = kind_of(detour, step) == NAV3D_TO_SWITCH;
    tai_nav3d_flood_start(flood, limit_s, to_switch ? detour->mover : NAV3D_EVERY_DOOR);
    tai_nav3d_flood_seed(flood, origin, 0);
    tai_nav3d_flood_run(flood, step->grid);
    uint32_t best = NAV3D_NONE;
    for (uint32_t i = 0; i < flood->reached_count; i++) {
        const uint32_t node = flood->reached[i];
        if (nav3d_flood_seconds(flood, node) <= limit_s && serves(detour, step, node)) {
            best = node;
            limit_s = nav3d_flood_seconds(flood, node);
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

/* Sets the corridor to the nearest node that serves the detour. Returns the travel time. */
static float find_way(const nav3d_detour *detour, const nav3d_follow_step *step, float farthest_s)
{
    const uint32_t origin = origin_of(step);
    uint32_t end = NAV3D_NONE;
    /* Most ends are near, and a short flood is cheap. */
    for (int share = 16; share > 0 && origin != NAV3D_NONE && end == NAV3D_NONE; share /= 4) {
        end = nearest_end(detour, step, origin, farthest_s / (float)share);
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
    tai_nav3d_corridor_set(step->corridor, step->grid, nodes, count);
    return nav3d_flood_seconds(step->flood, end);
}

static bool is_in_danger(const nav3d_detour *detour, const nav3d_follow_step *step)
{
    const bool wading_through =
        kind_of(detour, step) != NAV3D_TO_SAFETY && step->corridor->count > 1;
    return step->body->liquid == TAI_NAV3D_LAVA ||
           (step->body->liquid == TAI_NAV3D_SLIME && !wading_through) ||
           detour->submerged_s > step->sim->physics.breath_s - BREATH_TO_SPARE_S;
}

static bool has_strayed(const nav3d_detour *detour, const nav3d_follow_step *step)
{
    const nav3d_corridor *corridor = step->corridor;
    return corridor->count == 0 ||
           (nav3d_supported(step->body) &&
            tai_distance(tai_nav3d_node_ahead(step, 0)->feet, step->body->feet) >
                STRAYED * step->grid->cell_size) ||
           (corridor->count == 1 && !serves(detour, step, corridor->nodes[0]));
}

void tai_nav3d_detour_review(nav3d_detour *detour, const nav3d_follow_step *step)
{
    const bool overdue = step->now_s > detour->until_s;
    if (is_in_danger(detour, step)) {
        const bool known = kind_of(detour, step) == NAV3D_TO_SAFETY;
        if (known ? overdue || has_strayed(detour, step) : step->now_s >= detour->next_escape_s) {
            detour->kind = NAV3D_TO_SAFETY;
            step->corridor->is_detour = true;
            detour->until_s = step->now_s + SAFETY_REVIEW_S;
            if (!isfinite(find_way(detour, step, FARTHEST_SAFETY_S))) {
                step->corridor->is_detour = false;
                detour->next_escape_s = detour->until_s;
            }
        }
    } else if (kind_of(detour, step) == NAV3D_TO_SAFETY && nav3d_supported(step->body)) {
        step->corridor->is_detour = false;
    } else if (kind_of(detour, step) == NAV3D_TO_SWITCH &&
               tai_distance(offset_of(step, detour->mover), detour->offset) > 0) {
        /* Someone has worked it, and to do so again could send the mover back. */
        end_errand(detour, step);
    } else if (kind_of(detour, step) == NAV3D_TO_SWITCH &&
               (overdue || (has_strayed(detour, step) &&
                            !isfinite(find_way(detour, step, FARTHEST_SWITCH_S))))) {
        tai_nav3d_blame(step, detour->link);
    }
    if (tai_nav3d_detour_is_to_switch(detour, step)) {
        tai_nav3d_report(step, detour->link, TAI_PROGRESS_BUSY);
    }
}

/* A wide door has many links, and those beside one that is of no use are no better. */
static void shun_door(const nav3d_follow_step *step, uint32_t link)
{
    const int door = step->grid->links[link].door;
    for (uint32_t i = 0; door != NAV3D_NO_MOVER && i < step->grid->link_count; i++) {
        if (step->grid->links[i].door == door && i != link) {
            tai_nav3d_report(step, i, TAI_PROGRESS_FAILED);
        }
    }
}

void tai_nav3d_detour_to_switch(nav3d_detour *detour, const nav3d_follow_step *step, int mover,
                                uint32_t link)
{
    if (kind_of(detour, step) != NAV3D_NO_DETOUR || step->now_s < detour->next_s) {
        return;
    }
    detour->kind = NAV3D_TO_SWITCH;
    step->corridor->is_detour = true;
    detour->mover = mover;
    detour->offset = offset_of(step, mover);
    detour->link = link;
    detour->pressed_s = 0;
    const float seconds = find_way(detour, step, FARTHEST_SWITCH_S);
    detour->until_s = step->now_s + 2.0F * seconds + 3.0F;
    if (!isfinite(seconds)) {
        detour->next_s = step->now_s + SAFETY_REVIEW_S;
        shun_door(step, link);
        tai_nav3d_blame(step, link);
    }
}

bool tai_nav3d_detour_press_switch(nav3d_detour *detour, const nav3d_follow_step *step,
                                   tai_nav3d_input *input)
{
    if (kind_of(detour, step) != NAV3D_TO_SWITCH || step->corridor->count != 1) {
        return false;
    }
    const nav3d_switch *lever = tai_nav3d_switch_at(
        step->sim, detour->mover, tai_nav3d_node_ahead(step, 0)->feet, step->body->self);
    if (!lever) {
        return false;
    }
    *input = tai_nav3d_switch_press(step->sim, step->body, lever->trigger, lever->box,
                                    tai_nav3d_pulse(step));
    detour->pressed_s += step->sim->step_s;
    if (detour->pressed_s > (lever->trigger == TAI_NAV3D_BY_SHOT ? 2.0F * PRESS_S : PRESS_S)) {
        end_errand(detour, step);
    }
    return true;
}
