#include "nav3d/publish.h"

#include "nav3d/switches.h"

static const float FARTHEST_SWITCH_S = 20.0F;
static const float OBJECTIVE_RISE = 96.0F;

/* What makes a link look slower than it is, so that paths keep to the middle of safe ground. */
static const float WALL_SURCHARGE = 1.1F;
static const float BRINK_SURCHARGE = 1.25F;
static const float PERIL_SURCHARGE = 2.0F;
static const float BOARDING_S = 0.5F;
static const float WADING_IN_S = 4.0F;
static const float FAILURE_S = 2.0F;

/* The core refuses a whole graph for one link that takes longer. */
static const float HIGHEST_PRICE_S = 3600.0F;

void nav3d_price_door(nav3d_stage *stage, nav3d_chart *chart, nav3d_flood *flood, int door)
{
    const nav3d_mover *mover = &stage->level.movers[door];
    if (mover->kind != NAV3D_DOOR || mover->trigger != NAV3D_BY_SWITCH) {
        return;
    }
    nav3d_flood_start(flood, FARTHEST_SWITCH_S, door);
    for (uint32_t i = 0; i < chart->node_count; i++) {
        if (nav3d_switch_at(stage, door, chart->nodes[i].feet, NULL)) {
            nav3d_flood_seed(flood, i, 0);
        }
    }
    stage->effort += nav3d_flood_run(flood, chart) + chart->link_count / 200;
    const nav3d_box frame = nav3d_box_grown(mover->box, -1);
    for (uint32_t i = 0; i < chart->link_count; i++) {
        nav3d_link *link = &chart->links[i];
        if (link->door == door) {
            const nav3d_box body = nav3d_body_box(stage, chart->nodes[link->from].feet, false);
            link->toll_s =
                nav3d_boxes_meet(body, frame) ? 0 : 2.0F * nav3d_flood_seconds(flood, link->from);
        }
    }
}

static bool boards(const nav3d_node *from, const nav3d_node *to)
{
    return to->mover != NAV3D_NO_MOVER && to->mover != from->mover;
}

static bool is_sound(const nav3d_level *level, const nav3d_chart *chart, const nav3d_link *link)
{
    const nav3d_node *from = &chart->nodes[link->from];
    const nav3d_node *to = &chart->nodes[link->to];
    return link->failures < NAV3D_FAILURES_TO_DROP &&
           (to->liquid != NAV3D_LAVA || from->liquid == NAV3D_LAVA) &&
           !(boards(from, to) && to->stop > 0 && level->movers[to->mover].kind == NAV3D_LIFT);
}

static uint32_t release(nav3d_chart *chart, uint32_t node, uint32_t *queue, uint32_t count)
{
    if (node != NAV3D_NONE && nav3d_node_is(&chart->nodes[node], NAV3D_TRAPPED)) {
        chart->nodes[node].flags &= (uint8_t)~NAV3D_TRAPPED;
        queue[count++] = node;
    }
    return count;
}

/* Releases every node that leads to one in the queue. With `lenient`, a door counts even from the
 * side that has no switch, as it must for a closet that was opened from outside. */
static uint32_t release_upstream(const nav3d_level *level, nav3d_chart *chart, uint32_t *queue,
                                 uint32_t count, bool lenient)
{
    for (uint32_t head = 0; head < count; head++) {
        for (uint32_t i = chart->node_lists[queue[head]].first_in; i != NAV3D_NONE;
             i = chart->link_lists[i].next_in) {
            nav3d_link *link = &chart->links[i];
            if (nav3d_node_is(&chart->nodes[link->from], NAV3D_TRAPPED) &&
                is_sound(level, chart, link) && (lenient || isfinite(link->toll_s))) {
                link->toll_s = isfinite(link->toll_s) ? link->toll_s : 0;
                count = release(chart, link->from, queue, count);
            }
        }
    }
    return count;
}

typedef struct area {
    uint32_t node, size; /* one of its nodes, and how many it has */
} area;

/* Releases the trapped, harmless nodes that links join both ways to the queue's last. */
static uint32_t release_area(nav3d_chart *chart, uint32_t *queue, uint32_t count)
{
    for (uint32_t head = count - 1; head < count; head++) {
        for (uint32_t i = chart->node_lists[queue[head]].first_out; i != NAV3D_NONE;
             i = chart->link_lists[i].next_out) {
            const uint32_t to = chart->links[i].to;
            if (nav3d_node_is(&chart->nodes[to], NAV3D_TRAPPED) &&
                !nav3d_node_harms(&chart->nodes[to]) &&
                nav3d_link_between(chart, to, queue[head]) != NAV3D_NONE) {
                count = release(chart, to, queue, count);
            }
        }
    }
    return count;
}

/* Finds the two largest trapped areas, and leaves them trapped. */
static void find_largest_areas(nav3d_chart *chart, uint32_t *queue, area largest[2])
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < chart->node_count; i++) {
        if (!nav3d_node_is(&chart->nodes[i], NAV3D_TRAPPED) || nav3d_node_harms(&chart->nodes[i])) {
            continue;
        }
        const area found = {i, release_area(chart, queue, release(chart, i, queue, count)) - count};
        count += found.size;
        if (found.size > largest[0].size) {
            largest[1] = largest[0];
            largest[0] = found;
        } else if (found.size > largest[1].size) {
            largest[1] = found;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        chart->nodes[queue[i]].flags |= NAV3D_TRAPPED;
    }
}

/* Players may appear in a lobby, which they leave for good by a drop or a teleporter. An area that
 * is larger than all the rest is then the arena, and one nearly as large the other team's half.
 * Returns how many nodes are in the queue afresh. */
static uint32_t release_arena(nav3d_chart *chart, uint32_t *queue, uint32_t released)
{
    area largest[2] = {{0}};
    if (chart->node_count > 2 * released) {
        find_largest_areas(chart, queue, largest);
    }
    uint32_t count = 0;
    for (int i = 0; i < 2; i++) {
        if (largest[i].size > released && 4 * largest[i].size >= 3 * largest[0].size) {
            count = release(chart, largest[i].node, queue, count);
        }
    }
    return count;
}

void nav3d_find_traps(const nav3d_level *level, nav3d_chart *chart, uint32_t *queue)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < chart->node_count; i++) {
        chart->nodes[i].flags |= NAV3D_TRAPPED;
        if (nav3d_node_is(&chart->nodes[i], NAV3D_SPAWN)) {
            count = release(chart, i, queue, count);
        }
    }
    for (int i = 0; i < level->objective_count; i++) {
        count = release(chart, nav3d_node_near(chart, level->objectives[i], OBJECTIVE_RISE), queue,
                        count);
    }
    count = release_upstream(level, chart, queue, count, false);
    if (level->switch_count > 0) {
        count = release_upstream(level, chart, queue, count, true);
    }
    if (level->objective_count == 0) {
        release_upstream(level, chart, queue, release_arena(chart, queue, count), true);
    }
}

/* The core strolls and dodges only along walks, so what is no place for that is not called one. */
static tai_link_kind kind_of(const nav3d_stage *stage, const nav3d_chart *chart,
                             const nav3d_link *link)
{
    static const tai_link_kind kinds[NAV3D_STYLES] = {
        [NAV3D_WALK] = TAI_LINK_WALK,   [NAV3D_CRAWL] = TAI_LINK_CROUCH,
        [NAV3D_SWIM] = TAI_LINK_SWIM,   [NAV3D_DROP] = TAI_LINK_DROP,
        [NAV3D_JUMP] = TAI_LINK_JUMP,   [NAV3D_HAUL] = TAI_LINK_CLIMB,
        [NAV3D_CLIMB] = TAI_LINK_CLIMB, [NAV3D_DESCEND] = TAI_LINK_CLIMB,
        [NAV3D_LAUNCH] = TAI_LINK_JUMP, [NAV3D_WARP] = TAI_LINK_TELEPORT,
        [NAV3D_RIDE] = TAI_LINK_RIDE};
    const nav3d_node *from = &chart->nodes[link->from];
    const nav3d_node *to = &chart->nodes[link->to];
    if (link->recipe.style != NAV3D_WALK) {
        return kinds[link->recipe.style];
    }
    if (boards(from, to)) {
        return TAI_LINK_RIDE;
    }
    const bool one_way = from->feet.z - to->feet.z > stage->physics.step_height &&
                         nav3d_link_between(chart, link->to, link->from) == NAV3D_NONE;
    const bool unsafe = nav3d_node_harms(to) || to->volume != NAV3D_NO_VOLUME ||
                        (nav3d_node_is(to, NAV3D_PERIL) && !nav3d_node_is(from, NAV3D_PERIL));
    return one_way || unsafe ? TAI_LINK_DROP : TAI_LINK_WALK;
}

static float price_of(const nav3d_chart *chart, const nav3d_link *link)
{
    const nav3d_node *from = &chart->nodes[link->from];
    const nav3d_node *to = &chart->nodes[link->to];
    float surcharge = 1.0F;
    if (nav3d_is_plain(link->recipe.style) && to->open_sides != NAV3D_ALL_SIDES) {
        surcharge = nav3d_node_is(to, NAV3D_BRINK) ? BRINK_SURCHARGE : WALL_SURCHARGE;
        surcharge = nav3d_node_is(to, NAV3D_PERIL) ? PERIL_SURCHARGE : surcharge;
    }
    return link->seconds * surcharge + link->toll_s + FAILURE_S * (float)link->failures +
           (boards(from, to) ? BOARDING_S : 0) +
           (nav3d_node_harms(to) && !nav3d_node_harms(from) ? WADING_IN_S : 0);
}

static tai_node node_for_core(const nav3d_stage *stage, const nav3d_node *node)
{
    const unsigned restless = NAV3D_AFLOAT | NAV3D_PERIL | NAV3D_DOORWAY | NAV3D_LOW;
    const bool harmful = nav3d_node_harms(node) || nav3d_node_is(node, NAV3D_TRAPPED);
    const bool no_stop = harmful || nav3d_node_is(node, restless) ||
                         node->volume != NAV3D_NO_VOLUME || node->mover != NAV3D_NO_MOVER;
    return (tai_node){nav3d_raised(node->feet, stage->physics.centre_height),
                      (no_stop ? TAI_NODE_NO_STOP : 0U) | (harmful ? TAI_NODE_HARMFUL : 0U)};
}

/* Whoever waits where players appear gets in their way, or is killed by them. */
static void forbid_stopping_around(const nav3d_chart *chart, uint32_t node, tai_node *nodes)
{
    nodes[node].flags |= TAI_NODE_NO_STOP;
    for (uint32_t i = chart->node_lists[node].first_out; i != NAV3D_NONE;
         i = chart->link_lists[i].next_out) {
        if (chart->links[i].recipe.style == NAV3D_WALK) {
            nodes[chart->links[i].to].flags |= TAI_NODE_NO_STOP;
        }
    }
}

tai_graph_def nav3d_graph_of(const nav3d_stage *stage, const nav3d_chart *chart, tai_node *nodes,
                             tai_link *links)
{
    tai_graph_def def = {sizeof def, nodes, chart->node_count, links, 0};
    for (uint32_t i = 0; i < chart->node_count; i++) {
        nodes[i] = node_for_core(stage, &chart->nodes[i]);
    }
    for (uint32_t i = 0; i < chart->node_count; i++) {
        if (nav3d_node_is(&chart->nodes[i], NAV3D_SPAWN)) {
            forbid_stopping_around(chart, i, nodes);
        }
    }
    for (uint32_t i = 0; i < chart->link_count; i++) {
        const nav3d_link *link = &chart->links[i];
        if (link->recipe.style == NAV3D_WARP) {
            forbid_stopping_around(chart, link->to, nodes);
        }
        const bool entraps = nav3d_node_is(&chart->nodes[link->to], NAV3D_TRAPPED) &&
                             !nav3d_node_is(&chart->nodes[link->from], NAV3D_TRAPPED);
        if (!entraps && isfinite(link->toll_s) && is_sound(&stage->level, chart, link)) {
            links[def.link_count++] =
                (tai_link){link->from, link->to, nav3d_min(price_of(chart, link), HIGHEST_PRICE_S),
                           kind_of(stage, chart, link)};
        }
    }
    return def;
}
