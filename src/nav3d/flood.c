#include "nav3d/flood.h"

#include "base/memory.h"

enum { VISITS_PER_TRACE = 12 };

void tai_nav3d_flood_release(nav3d_flood *flood, const tai_allocator *allocator)
{
    tai_release(allocator, flood->reached);
    tai_release(allocator, flood->queue);
    tai_release(allocator, flood->nodes);
    tai_release(allocator, flood->sums);
    *flood = (nav3d_flood){0};
}

bool tai_nav3d_flood_reserve(nav3d_flood *flood, const nav3d_grid *grid)
{
    const uint32_t count = grid->node_capacity;
    if (flood->capacity >= count) {
        return true;
    }
    nav3d_flood larger = {.capacity = count, .number = flood->number + 1};
    larger.reached = tai_allocate(grid->allocator, count, sizeof *larger.reached);
    larger.queue = tai_allocate(grid->allocator, count, sizeof *larger.queue);
    larger.nodes = tai_allocate(grid->allocator, count, sizeof *larger.nodes);
    larger.sums = tai_allocate(grid->allocator, count, sizeof *larger.sums);
    const bool whole = larger.reached && larger.queue && larger.nodes && larger.sums;
    tai_nav3d_flood_release(whole ? flood : &larger, grid->allocator);
    *flood = whole ? larger : *flood;
    return whole;
}

void tai_nav3d_flood_start(nav3d_flood *flood, float limit_s, nav3d_flood_rule rule)
{
    flood->number++;
    flood->limit_s = limit_s;
    flood->rule = rule;
    flood->reached_count = flood->head = flood->waiting = 0;
}

static void offer(nav3d_flood *flood, uint32_t node, uint32_t parent, float seconds)
{
    if (seconds > flood->limit_s || seconds >= nav3d_flood_seconds(flood, node)) {
        return;
    }
    nav3d_reach *reach = &flood->nodes[node];
    const bool fresh = reach->flood != flood->number;
    if (fresh) {
        flood->reached[flood->reached_count++] = node;
    }
    if (fresh || !reach->queued) {
        flood->queue[(flood->head + flood->waiting++) % flood->capacity] = node;
    }
    *reach = (nav3d_reach){flood->number, seconds, parent, true};
}

void tai_nav3d_flood_seed(nav3d_flood *flood, uint32_t node, float seconds)
{
    offer(flood, node, NAV3D_NONE, seconds);
}

/* What the rule adds to a link's time. */
static float delay_of(const nav3d_flood_rule *rule, const nav3d_grid *grid, const nav3d_link *link)
{
    if (nav3d_link_is(link, NAV3D_VOID) || (rule->open_only && !nav3d_link_is_open(link))) {
        return INFINITY;
    }
    for (int i = 0; i < rule->barred_count; i++) {
        const nav3d_node *from = &grid->nodes[link->from];
        const nav3d_node *to = &grid->nodes[link->to];
        const int mover = rule->barred[i];
        if (link->door == mover || (to->mover == mover && nav3d_boards(from, to)) ||
            (from->mover == mover && link->def.style == NAV3D_RIDE)) {
            return INFINITY;
        }
    }
    return link->door != NAV3D_NO_MOVER ? rule->door_s : 0;
}

/* The Bellman-Ford-Moore search. Links are so alike in cost that few nodes are visited twice. */
uint32_t tai_nav3d_flood_run(nav3d_flood *flood, const nav3d_grid *grid)
{
    uint32_t visits = 0;
    for (; flood->waiting > 0; visits++) {
        const uint32_t node = flood->queue[flood->head];
        flood->head = (flood->head + 1) % flood->capacity;
        flood->waiting--;
        flood->nodes[node].queued = false;
        for (uint32_t i = grid->node_lists[node].first_out; i != NAV3D_NONE;
             i = grid->link_lists[i].next_out) {
            const nav3d_link *link = &grid->links[i];
            const float delay_s = delay_of(&flood->rule, grid, link);
            offer(flood, link->to, node, flood->nodes[node].seconds + link->seconds + delay_s);
        }
    }
    return visits / VISITS_PER_TRACE;
}
