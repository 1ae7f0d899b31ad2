#include "nav3d/tolls.h"

#include "nav3d/switches.h"

enum { LINKS_PER_TRACE = 200, NODES_PER_TRACE = 100 };

static const float HURRY_S = 1.5F; /* that a bot may gain on the survey's times */
static const float NOTABLE_S = 4.0F;

/* One mover, as it is being priced. */
typedef struct pricing {
    nav3d_sim *sim;
    nav3d_grid *grid;
    nav3d_flood *flood;
    int index;
    const nav3d_mover *mover;
    float *sums; /* by node: the cost of the procedure at hand */
} pricing;

/* An elevator leaves only when it is sent. */
static bool is_a_sent_ride(const pricing *it, const nav3d_link *link)
{
    return it->mover->kind == NAV3D_ELEVATOR && link->def.style == NAV3D_RIDE &&
           it->grid->nodes[link->from].mover == it->index;
}

static bool needs_mover(const pricing *it, const nav3d_link *link)
{
    if (nav3d_is_gate(it->mover)) {
        return link->door == it->index;
    }
    const nav3d_node *to = &it->grid->nodes[link->to];
    return is_a_sent_ride(it, link) ||
           (to->mover == it->index && nav3d_boards(&it->grid->nodes[link->from], to));
}

static void flood_from_switch(const pricing *it, const nav3d_switch *lever)
{
    const nav3d_flood_rule rule = {.open_only = true,
                                   .barred = {it->index},
                                   .barred_count = it->mover->kind != NAV3D_ELEVATOR};
    tai_nav3d_flood_start(it->flood, NAV3D_FARTHEST_SWITCH_S, rule);
    for (uint32_t i = 0; i < it->grid->node_count; i++) {
        if (tai_nav3d_switch_in_reach(it->sim, lever, it->grid->nodes[i].feet, NULL)) {
            tai_nav3d_flood_seed(it->flood, i, 0);
        }
    }
    it->sim->effort +=
        tai_nav3d_flood_run(it->flood, it->grid) + it->grid->node_count / NODES_PER_TRACE;
}

/* How long after the last press a player can still get through. */
static float window_s(const pricing *it, const nav3d_procedure *procedure)
{
    const nav3d_mover *mover = it->mover;
    const float stroke_s = tai_distance(mover->box.low, mover->box.high) / mover->speed;
    return mover->stay_s > 0 ? procedure->delay_s + mover->stay_s + 2 * stroke_s + HURRY_S
                             : INFINITY;
}

/* A bot goes to each switch and back. */
static void sum_up(const pricing *it, const nav3d_procedure *procedure)
{
    for (int press = 0; press < procedure->press_count; press++) {
        flood_from_switch(it, &it->sim->level.switches[procedure->switches[press]]);
        const float limit_s =
            press + 1 < procedure->press_count ? INFINITY : window_s(it, procedure);
        for (uint32_t i = 0; i < it->grid->node_count; i++) {
            const float seconds = nav3d_flood_seconds(it->flood, i);
            it->sums[i] = (press > 0 ? it->sums[i] : procedure->delay_s) +
                          (seconds <= limit_s ? 2 * seconds : INFINITY);
        }
    }
}

/* What the link costs if no procedure helps. A shuttle may be there from an earlier trip, or go
 * back to its first stop by itself. */
static float toll_without_switch(const pricing *it, const nav3d_link *link)
{
    const nav3d_node *to = &it->grid->nodes[link->to];
    if (!nav3d_is_gate(it->mover)) {
        return is_a_sent_ride(it, link) ? INFINITY : to->stop == 0 ? 0 : NAV3D_FARTHEST_SWITCH_S;
    }
    const tai_box body = tai_nav3d_body_box(it->sim, it->grid->nodes[link->from].feet, false);
    const bool is_inside = tai_boxes_meet(body, tai_box_grown(it->mover->box, -1));
    return is_inside && it->mover->kind != NAV3D_SPAN ? 0 : INFINITY;
}

static void offer(const pricing *it, const nav3d_procedure *procedure)
{
    sum_up(it, procedure);
    for (nav3d_link *link = it->grid->links; link < it->grid->links + it->grid->link_count;
         link++) {
        const bool rides = is_a_sent_ride(it, link);
        const int stop = rides ? link->def.compass : it->grid->nodes[link->to].stop;
        /* A rider has to be aboard before it leaves. */
        const bool in_time =
            !rides || nav3d_flood_seconds(it->flood, link->from) < procedure->delay_s + HURRY_S;
        if (needs_mover(it, link) && in_time &&
            (procedure->stop == NAV3D_ANY_STOP || procedure->stop == stop)) {
            link->switch_cost_s = tai_min(link->switch_cost_s, it->sums[link->from]);
        }
    }
    it->sim->effort += it->grid->link_count / LINKS_PER_TRACE;
}

/* Only the link that enters a span pays. Those that go on over it are of use if that one is. */
static bool goes_on_over_span(const pricing *it, const nav3d_link *link)
{
    const nav3d_grid *grid = it->grid;
    for (uint32_t i = grid->node_lists[link->from].first_in; i != NAV3D_NONE;
         i = grid->link_lists[i].next_in) {
        if (grid->links[i].door != it->index) {
            return false;
        }
    }
    return true;
}

bool tai_nav3d_set_tolls(nav3d_sim *sim, nav3d_grid *grid, nav3d_flood *flood, int mover)
{
    const pricing it = {sim, grid, flood, mover, &sim->level.movers[mover], flood->sums};
    if (it.mover->kind == NAV3D_LIFT || it.mover->trigger != TAI_NAV3D_BY_SWITCH) {
        return false;
    }
    const nav3d_procedure *first =
        tai_nav3d_next_procedure(&sim->level, mover, NAV3D_ANY_STOP, NULL);
    const bool lasts = nav3d_is_gate(it.mover) && (isinf(it.mover->stay_s) || !first);
    nav3d_link *const end = grid->links + grid->link_count;
    bool needed = false;
    for (nav3d_link *link = grid->links; link < end; link++) {
        if (needs_mover(&it, link)) {
            link->switch_cost_s = toll_without_switch(&it, link);
            needed = true;
        }
    }
    sim->effort += grid->link_count / LINKS_PER_TRACE;
    for (const nav3d_procedure *each = first; each && needed;
         each = tai_nav3d_next_procedure(&sim->level, mover, NAV3D_ANY_STOP, each)) {
        offer(&it, each);
    }
    bool notable = false;
    for (nav3d_link *link = grid->links; needed && link < end; link++) {
        if (link->door == mover) {
            const bool inner = it.mover->kind == NAV3D_SPAN && goes_on_over_span(&it, link);
            notable |= !inner && link->switch_cost_s > NOTABLE_S;
            link->switch_cost_s =
                inner || (lasts && it.mover->seen.charted_open) ? 0 : link->switch_cost_s;
        }
    }
    return lasts && notable;
}
