#include "nav3d/traps.h"

static const float OBJECTIVE_RISE = 96.0F;

bool tai_nav3d_link_is_sound(const nav3d_level *level, const nav3d_grid *grid,
                             const nav3d_link *link)
{
    const nav3d_node *from = &grid->nodes[link->from];
    const nav3d_node *to = &grid->nodes[link->to];
    return link->failures < NAV3D_FAILURES_TO_DROP &&
           !nav3d_link_is(link, NAV3D_VOID | NAV3D_FORBIDDEN) &&
           (to->liquid != TAI_NAV3D_LAVA || from->liquid == TAI_NAV3D_LAVA) &&
           !(nav3d_boards(from, to) && to->stop > 0 && level->movers[to->mover].kind == NAV3D_LIFT);
}

static uint32_t release(nav3d_grid *grid, uint32_t node, uint32_t *queue, uint32_t count)
{
    if (node != NAV3D_NONE && nav3d_node_is(&grid->nodes[node], NAV3D_TRAPPED)) {
        grid->nodes[node].flags &= (uint16_t)~NAV3D_TRAPPED;
        queue[count++] = node;
    }
    return count;
}

static bool has_switch(const nav3d_level *level, const nav3d_link *link)
{
    return tai_nav3d_next_procedure(level, link->door, NAV3D_ANY_STOP, NULL) != NULL;
}

/* Clears NAV3D_TRAPPED on every node that leads to one in the queue. With `lenient`, a door counts
 * even from the side that has no switch, as it must for a closet that was opened from outside. */
static uint32_t release_upstream(const nav3d_level *level, nav3d_grid *grid, uint32_t *queue,
                                 uint32_t count, bool lenient)
{
    for (uint32_t head = 0; head < count; head++) {
        for (uint32_t i = grid->node_lists[queue[head]].first_in; i != NAV3D_NONE;
             i = grid->link_lists[i].next_in) {
            nav3d_link *link = &grid->links[i];
            if (nav3d_node_is(&grid->nodes[link->from], NAV3D_TRAPPED) &&
                tai_nav3d_link_is_sound(level, grid, link) &&
                (isfinite(link->switch_cost_s) || (lenient && has_switch(level, link)))) {
                link->switch_cost_s = isfinite(link->switch_cost_s) ? link->switch_cost_s : 0;
                count = release(grid, link->from, queue, count);
            }
        }
    }
    return count;
}

typedef struct area {
    uint32_t node, size; /* one of its nodes, and how many it has */
} area;

/* Releases the trapped, harmless nodes that links join both ways to the queue's last. */
static uint32_t release_area(nav3d_grid *grid, uint32_t *queue, uint32_t count)
{
    for (uint32_t head = count - 1; head < count; head++) {
        for (uint32_t i = grid->node_lists[queue[head]].first_out; i != NAV3D_NONE;
             i = grid->link_lists[i].next_out) {
            const uint32_t to = grid->links[i].to;
            if (nav3d_node_is(&grid->nodes[to], NAV3D_TRAPPED) &&
                !nav3d_node_harms(&grid->nodes[to]) &&
                tai_nav3d_link_between(grid, to, queue[head]) != NAV3D_NONE) {
                count = release(grid, to, queue, count);
            }
        }
    }
    return count;
}

/* Finds the two largest trapped areas, and leaves them trapped. */
static void find_largest_areas(nav3d_grid *grid, uint32_t *queue, area largest[2])
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < grid->node_count; i++) {
        if (!nav3d_node_is(&grid->nodes[i], NAV3D_TRAPPED) || nav3d_node_harms(&grid->nodes[i])) {
            continue;
        }
        const area found = {i, release_area(grid, queue, release(grid, i, queue, count)) - count};
        count += found.size;
        if (found.size > largest[0].size) {
            largest[1] = largest[0];
            largest[0] = found;
        } else if (found.size > largest[1].size) {
            largest[1] = found;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        grid->nodes[queue[i]].flags |= NAV3D_TRAPPED;
    }
}

/* Players may spawn in a lobby, which they leave for good by a drop or a teleporter. A trapped area
 * that is larger than all untrapped ground is then the arena, and one nearly as large is the other
 * team's half. Starts the queue anew with a node of each, and returns its length. */
static uint32_t release_arena(nav3d_grid *grid, uint32_t *queue, uint32_t released)
{
    area largest[2] = {{0}};
    if (grid->node_count > 2 * released) {
        find_largest_areas(grid, queue, largest);
    }
    uint32_t count = 0;
    for (int i = 0; i < 2; i++) {
        if (largest[i].size > released && 4 * largest[i].size >= 3 * largest[0].size) {
            count = release(grid, largest[i].node, queue, count);
        }
    }
    return count;
}

static void find_traps(const nav3d_level *level, nav3d_grid *grid, uint32_t *queue)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < grid->node_count; i++) {
        grid->nodes[i].flags |= NAV3D_TRAPPED;
        if (nav3d_node_is(&grid->nodes[i], NAV3D_SPAWN)) {
            count = release(grid, i, queue, count);
        }
    }
    for (int i = 0; i < level->objective_count; i++) {
        count = release(grid, tai_nav3d_node_near(grid, level->objectives[i], OBJECTIVE_RISE),
                        queue, count);
    }
    count = release_upstream(level, grid, queue, count, false);
    if (level->switch_count > 0) {
        count = release_upstream(level, grid, queue, count, true);
    }
    if (level->objective_count == 0) {
        release_upstream(level, grid, queue, release_arena(grid, queue, count), true);
    }
}

static bool entraps(const nav3d_grid *grid, const nav3d_link *link)
{
    return nav3d_node_is(&grid->nodes[link->to], NAV3D_TRAPPED) &&
           !nav3d_node_is(&grid->nodes[link->from], NAV3D_TRAPPED);
}

bool tai_nav3d_link_is_fit(const nav3d_level *level, const nav3d_grid *grid, const nav3d_link *link)
{
    return !entraps(grid, link) && isfinite(link->switch_cost_s) &&
           tai_nav3d_link_is_sound(level, grid, link);
}

static bool awaits_timer(const nav3d_level *level, const nav3d_link *link)
{
    const nav3d_mover *gate = link->door != NAV3D_NO_MOVER ? &level->movers[link->door] : NULL;
    return gate && gate->timed && !gate->starts_open;
}

/* Gives the nodes that are cut off, and that the queue's lead to, the flag `mark` in place of that.
 * With NAV3D_AWAITED, it passes gates that a timer will open. */
static uint32_t spread(const nav3d_level *level, nav3d_grid *grid, uint32_t *queue, uint32_t count,
                       unsigned mark)
{
    for (uint32_t head = 0; head < count; head++) {
        for (uint32_t i = grid->node_lists[queue[head]].first_out; i != NAV3D_NONE;
             i = grid->link_lists[i].next_out) {
            const nav3d_link *link = &grid->links[i];
            nav3d_node *to = &grid->nodes[link->to];
            if (nav3d_node_is(to, NAV3D_CUT_OFF) && (tai_nav3d_link_is_fit(level, grid, link) ||
                                                     (mark != 0 && awaits_timer(level, link)))) {
                to->flags = (uint16_t)((to->flags & ~(unsigned)NAV3D_CUT_OFF) | mark);
                queue[count++] = link->to;
            }
        }
    }
    return count;
}

void tai_nav3d_find_traps(const nav3d_level *level, nav3d_grid *grid, uint32_t *queue)
{
    find_traps(level, grid, queue);
    uint32_t count = 0;
    for (uint32_t i = 0; i < grid->node_count; i++) {
        nav3d_node *node = &grid->nodes[i];
        node->flags &= (uint16_t) ~(NAV3D_CUT_OFF | NAV3D_AWAITED);
        if (nav3d_node_is(node, NAV3D_SPAWN)) {
            queue[count++] = i;
        } else {
            node->flags |= NAV3D_CUT_OFF;
        }
    }
    count = spread(level, grid, queue, count, 0);
    for (int i = 0; i < level->mover_count; i++) {
        if (level->movers[i].timed) {
            (void)spread(level, grid, queue, count, NAV3D_AWAITED);
            break;
        }
    }
}
