#include "nav3d/chart.h"

#include "base/memory.h"
#include "nav3d/traps.h"

/* What makes a link look slower than it is, so that paths keep to the middle of safe ground. */
static const float WALL_SURCHARGE = 1.1F;
static const float EDGE_SURCHARGE = 1.25F;
static const float HAZARD_SURCHARGE = 2.0F;
static const float LIP_SURCHARGE = 4.0F;
static const float BOARDING_S = 0.5F;
static const float WADING_IN_S = 4.0F;
static const float FAILURE_S = 2.0F;

/* The core refuses a whole graph for one link that takes longer. */
static const float HIGHEST_PRICE_S = 3600.0F;

/* The core wanders and dodges only along walking links, so a link that is unsafe for that is given
 * another kind. */
static tai_link_kind kind_of(const nav3d_sim *sim, const nav3d_grid *grid, const nav3d_link *link)
{
    static const tai_link_kind kinds[NAV3D_STYLES] = {
        [NAV3D_WALK] = TAI_LINK_WALK,       [NAV3D_CRAWL] = TAI_LINK_CROUCH,
        [NAV3D_SWIM] = TAI_LINK_SWIM,       [NAV3D_DROP] = TAI_LINK_DROP,
        [NAV3D_JUMP] = TAI_LINK_JUMP,       [NAV3D_WATER_JUMP] = TAI_LINK_CLIMB,
        [NAV3D_CLIMB] = TAI_LINK_CLIMB,     [NAV3D_DESCEND] = TAI_LINK_CLIMB,
        [NAV3D_LAUNCH] = TAI_LINK_JUMP_PAD, [NAV3D_WARP] = TAI_LINK_TELEPORT,
        [NAV3D_RIDE] = TAI_LINK_RIDE,       [NAV3D_GRAPPLE] = TAI_LINK_GRAPPLE};
    const nav3d_node *from = &grid->nodes[link->from];
    const nav3d_node *to = &grid->nodes[link->to];
    if (link->def.style != NAV3D_WALK) {
        return kinds[link->def.style];
    }
    if (nav3d_boards(from, to)) {
        return TAI_LINK_RIDE;
    }
    const bool one_way = from->feet.z - to->feet.z > sim->physics.step_height &&
                         tai_nav3d_link_between(grid, link->to, link->from) == NAV3D_NONE;
    const bool unsafe = nav3d_node_harms(to) || to->volume != NAV3D_NO_VOLUME ||
                        (nav3d_node_is(to, NAV3D_HAZARD) && !nav3d_node_is(from, NAV3D_HAZARD));
    return one_way || unsafe ? TAI_LINK_DROP : TAI_LINK_WALK;
}

static const float LEDGE_SHARE = 0.05F; /* of `peril_s`, for each pace beside a drop */

static float peril_price(const tai_nav3d_physics *physics, const nav3d_node *from,
                         const nav3d_node *to, nav3d_style style)
{
    const bool perilous = (style == NAV3D_JUMP || style == NAV3D_DROP) &&
                          (nav3d_node_is(from, NAV3D_HAZARD) || nav3d_node_is(to, NAV3D_HAZARD));
    const bool on_a_ledge = nav3d_is_plain(style) && nav3d_node_is(from, NAV3D_HAZARD) &&
                            nav3d_node_is(to, NAV3D_HAZARD);
    return (on_a_ledge ? LEDGE_SHARE * physics->peril_s : 0) +
           (style == NAV3D_JUMP ? physics->jump_s : 0) + (perilous ? physics->peril_s : 0);
}

/* A train is, on average, half of its round away. */
static float boarding_price(const nav3d_mover *mover)
{
    float round = 0;
    for (int i = 0; mover->kind == NAV3D_SHUTTLE && i < mover->stop_count; i++) {
        round += tai_distance(mover->stops[i], mover->stops[(i + 1) % mover->stop_count]);
    }
    return BOARDING_S + (round > 0 ? round / mover->speed / 2 : 0);
}

static float price_of(const nav3d_sim *sim, const nav3d_grid *grid, const nav3d_link *link)
{
    const nav3d_node *from = &grid->nodes[link->from];
    const nav3d_node *to = &grid->nodes[link->to];
    float surcharge = 1.0F;
    if (nav3d_is_plain(link->def.style) && to->open_sides != NAV3D_ALL_SIDES) {
        surcharge = nav3d_node_is(to, NAV3D_EDGE) ? EDGE_SURCHARGE : WALL_SURCHARGE;
        surcharge = nav3d_node_is(to, NAV3D_HAZARD) ? HAZARD_SURCHARGE : surcharge;
        surcharge = nav3d_node_is(to, NAV3D_LIP) ? LIP_SURCHARGE : surcharge;
    }
    const bool enters =
        link->door != NAV3D_NO_MOVER && !tai_boxes_meet(tai_nav3d_body_box(sim, from->feet, true),
                                                        sim->level.movers[link->door].box);
    return link->seconds * surcharge + (enters ? sim->level.movers[link->door].wait_s : 0) +
           link->switch_cost_s + FAILURE_S * (float)link->failures +
           peril_price(&sim->physics, from, to, link->def.style) +
           (nav3d_boards(from, to) ? boarding_price(&sim->level.movers[to->mover]) : 0) +
           (nav3d_node_harms(to) && !nav3d_node_harms(from) ? WADING_IN_S : 0);
}

static tai_vec3 centre_for_core(const nav3d_sim *sim, tai_vec3 feet)
{
    return nav3d_to_world(&sim->game, tai_raised(feet, sim->physics.centre_height));
}

static tai_node node_for_core(const nav3d_sim *sim, const nav3d_node *node)
{
    const unsigned restless = NAV3D_AFLOAT | NAV3D_HAZARD | NAV3D_DOORWAY | NAV3D_LOW;
    const bool harmful = nav3d_node_harms(node) || nav3d_node_is(node, NAV3D_TRAPPED);
    const bool no_stop = harmful || nav3d_node_is(node, restless) ||
                         node->volume != NAV3D_NO_VOLUME || node->mover != NAV3D_NO_MOVER;
    return (tai_node){centre_for_core(sim, node->feet),
                      (no_stop ? TAI_NODE_NO_STOP : 0U) | (harmful ? TAI_NODE_HARMFUL : 0U) |
                          (nav3d_node_is(node, NAV3D_AWAITED) ? TAI_NODE_PROVISIONAL : 0U)};
}

/* Whoever waits where players appear gets in their way, or is killed by them. */
static void forbid_stopping_around(const nav3d_grid *grid, uint32_t node, tai_node *nodes)
{
    nodes[node].flags |= TAI_NODE_NO_STOP;
    for (uint32_t i = grid->node_lists[node].first_out; i != NAV3D_NONE;
         i = grid->link_lists[i].next_out) {
        if (grid->links[i].def.style == NAV3D_WALK) {
            nodes[grid->links[i].to].flags |= TAI_NODE_NO_STOP;
        }
    }
}

/* Is it a jump that takes off from the lip of a ledge, rather than from its node? */
static bool has_own_take_off(const nav3d_grid *grid, const nav3d_link *link)
{
    return link->def.style == NAV3D_JUMP &&
           tai_distance(link->def.via, grid->nodes[link->from].feet) > 0;
}

static uint32_t count_take_offs(const nav3d_grid *grid)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < grid->link_count; i++) {
        count += has_own_take_off(grid, &grid->links[i]);
    }
    return count;
}

static tai_graph_def graph_of(const nav3d_sim *sim, const nav3d_grid *grid, tai_node *nodes,
                              tai_link *links, tai_link_ends *ends)
{
    tai_graph_def def = {.size = sizeof def,
                         .host_unsticks = true,
                         .nodes = nodes,
                         .node_count = grid->node_count,
                         .links = links,
                         .link_ends = ends,
                         .link_count = 0};
    def.typical_speed = sim->game.outward * sim->physics.run_speed / EDGE_SURCHARGE;
    for (uint32_t i = 0; i < grid->node_count; i++) {
        nodes[i] = node_for_core(sim, &grid->nodes[i]);
    }
    for (uint32_t i = 0; i < grid->node_count; i++) {
        if (nav3d_node_is(&grid->nodes[i], NAV3D_SPAWN)) {
            forbid_stopping_around(grid, i, nodes);
        }
    }
    for (uint32_t i = 0; i < grid->link_count; i++) {
        const nav3d_link *link = &grid->links[i];
        if (link->def.style == NAV3D_WARP) {
            forbid_stopping_around(grid, link->to, nodes);
        }
        if (tai_nav3d_link_is_fit(&sim->level, grid, link)) {
            if (has_own_take_off(grid, link)) {
                ends[def.link_ends_count++] = (tai_link_ends){
                    def.link_count, centre_for_core(sim, link->def.via), nodes[link->to].position};
            }
            links[def.link_count++] = (tai_link){
                link->from, link->to, tai_min(price_of(sim, grid, link), HIGHEST_PRICE_S),
                kind_of(sim, grid, link)};
        }
    }
    return def;
}

void tai_nav3d_chart_release(nav3d_chart *chart, const tai_allocator *allocator)
{
    tai_release(allocator, chart->nodes);
    tai_release(allocator, chart->links);
    tai_release(allocator, chart->ends);
    *chart = (nav3d_chart){0};
}

bool tai_nav3d_chart_draw(nav3d_chart *chart, const nav3d_sim *sim, const nav3d_grid *grid,
                          bool provisional)
{
    chart->nodes = tai_allocate(grid->allocator, grid->node_count, sizeof *chart->nodes);
    chart->links =
        tai_reallocate(grid->allocator, NULL, grid->link_count + 1, sizeof *chart->links);
    chart->ends = tai_allocate(grid->allocator, count_take_offs(grid), sizeof *chart->ends);
    if (!chart->nodes || !chart->links || !chart->ends) {
        tai_nav3d_chart_release(chart, grid->allocator);
        return false;
    }
    chart->graph = graph_of(sim, grid, chart->nodes, chart->links, chart->ends);
    for (uint32_t i = 0; provisional && i < grid->node_count; i++) {
        chart->nodes[i].flags |= TAI_NODE_PROVISIONAL;
    }
    return true;
}
