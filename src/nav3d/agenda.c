#include "nav3d/agenda.h"

#include "base/memory.h"

enum { NOTED_AT_ONCE = 4096 };

static const float LEAP_DELAY = 640.0F; /* as a distance */
static const float HARM_DELAY = 2048.0F;

bool tai_nav3d_agenda_reserve(nav3d_agenda *agenda, const nav3d_grid *grid)
{
    const uint32_t count = grid->node_capacity;
    if (agenda->capacity >= count) {
        return true;
    }
    uint8_t *leads_to = tai_reallocate(grid->allocator, agenda->leads_to, count, sizeof *leads_to);
    agenda->leads_to = leads_to ? leads_to : agenda->leads_to;
    uint32_t *queue = tai_reallocate(grid->allocator, agenda->queue, count, sizeof *queue);
    agenda->queue = queue ? queue : agenda->queue;
    tai_heap_entry *entries =
        tai_reallocate(grid->allocator, agenda->chores.entries, count, sizeof *entries);
    agenda->chores.entries = entries ? entries : agenda->chores.entries;
    if (leads_to && queue && entries) {
        agenda->chores.capacity = agenda->capacity = count;
    }
    return agenda->capacity == count;
}

void tai_nav3d_agenda_release(nav3d_agenda *agenda, const tai_allocator *allocator)
{
    tai_release(allocator, agenda->leads_to);
    tai_release(allocator, agenda->queue);
    tai_release(allocator, agenda->chores.entries);
    *agenda = (nav3d_agenda){0};
}

void tai_nav3d_agenda_add_goal(nav3d_agenda *agenda, uint32_t node)
{
    if (node != NAV3D_NONE && agenda->goal_count < NAV3D_MOST_GOALS) {
        agenda->goals[agenda->goal_count++] = node;
    }
}

/* Infinite for a node that leads to every goal. */
static float urgency_of(const nav3d_agenda *agenda, const nav3d_grid *grid, nav3d_chore chore)
{
    const nav3d_node *node = &grid->nodes[chore.node];
    float least = INFINITY;
    for (int i = 0; i < agenda->goal_count; i++) {
        if ((agenda->leads_to[chore.node] >> i & 1) == 0) {
            least = tai_min(least, tai_distance(node->feet, grid->nodes[agenda->goals[i]].feet));
        }
    }
    return least + (chore.leaps ? LEAP_DELAY : 0) + (nav3d_node_harms(node) ? HARM_DELAY : 0);
}

/* A node has at most one chore waiting. */
static void list(nav3d_agenda *agenda, const nav3d_grid *grid, nav3d_chore chore)
{
    const float cost = urgency_of(agenda, grid, chore);
    if (isfinite(cost) && !nav3d_node_is(&grid->nodes[chore.node], NAV3D_LEAPT)) {
        tai_heap_push(&agenda->chores,
                      (tai_heap_entry){cost, (int32_t)(2 * chore.node + chore.leaps)});
    }
}

static void mark(nav3d_agenda *agenda, const nav3d_grid *grid, uint32_t node, int goal)
{
    agenda->leads_to[node] |= (uint8_t)(1U << goal);
    agenda->routes += nav3d_node_is(&grid->nodes[node], NAV3D_SPAWN);
}

static bool is_a_way(const nav3d_grid *grid, const nav3d_link *link)
{
    return grid->nodes[link->to].liquid != TAI_NAV3D_LAVA;
}

/* Marks the node, and all that lead to it, as having a way to the goal. */
static void spread_upstream(nav3d_agenda *agenda, const nav3d_grid *grid, uint32_t node, int goal)
{
    uint32_t count = 0;
    mark(agenda, grid, node, goal);
    agenda->queue[count++] = node;
    for (uint32_t head = 0; head < count; head++) {
        for (uint32_t i = grid->node_lists[agenda->queue[head]].first_in; i != NAV3D_NONE;
             i = grid->link_lists[i].next_in) {
            const uint32_t from = grid->links[i].from;
            if (i < agenda->noted_links && (agenda->leads_to[from] >> goal & 1) == 0 &&
                is_a_way(grid, &grid->links[i])) {
                mark(agenda, grid, from, goal);
                agenda->queue[count++] = from;
            }
        }
    }
}

static void note_node(nav3d_agenda *agenda, const nav3d_grid *grid, uint32_t node)
{
    agenda->leads_to[node] = 0;
    agenda->spawns += nav3d_node_is(&grid->nodes[node], NAV3D_SPAWN);
    for (int i = 0; i < agenda->goal_count; i++) {
        if (agenda->goals[i] == node) {
            mark(agenda, grid, node, i);
        }
    }
    list(agenda, grid, (nav3d_chore){node, nav3d_node_is(&grid->nodes[node], NAV3D_WALKED)});
}

static void note_link(nav3d_agenda *agenda, const nav3d_grid *grid, const nav3d_link *link)
{
    const unsigned gained = agenda->leads_to[link->to] & ~(unsigned)agenda->leads_to[link->from];
    for (int i = 0; gained != 0 && i < agenda->goal_count && is_a_way(grid, link); i++) {
        if ((gained >> i & 1) != 0) {
            spread_upstream(agenda, grid, link->from, i);
        }
    }
}

bool tai_nav3d_agenda_catch_up(nav3d_agenda *agenda, const nav3d_grid *grid)
{
    for (int i = 0; i < NOTED_AT_ONCE; i++) {
        if (agenda->noted_nodes < grid->node_count) {
            note_node(agenda, grid, agenda->noted_nodes++);
        } else if (agenda->noted_links < grid->link_count) {
            note_link(agenda, grid, &grid->links[agenda->noted_links++]);
        } else {
            return false;
        }
    }
    return true;
}

/* A chore only ever grows less urgent, so one that has is listed again when it comes up. */
nav3d_chore tai_nav3d_agenda_next(nav3d_agenda *agenda, const nav3d_grid *grid)
{
    while (agenda->chores.count > 0) {
        const tai_heap_entry entry = tai_heap_pop(&agenda->chores);
        const nav3d_chore chore = {(uint32_t)entry.node / 2, entry.node % 2 != 0};
        if (urgency_of(agenda, grid, chore) > entry.cost) {
            list(agenda, grid, chore);
            continue;
        }
        if (!chore.leaps) {
            list(agenda, grid, (nav3d_chore){chore.node, true});
        }
        return chore;
    }
    return (nav3d_chore){NAV3D_NONE, false};
}
