#include "nav3d/flood.h"

enum { VISITS_PER_TRACE = 12 };

void nav3d_flood_start(nav3d_flood *flood, float limit_s, int shut_door)
{
    flood->number++;
    flood->limit_s = limit_s;
    flood->shut_door = shut_door;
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
        flood->queue[(flood->head + flood->waiting++) % NAV3D_MAX_NODES] = node;
    }
    *reach = (nav3d_reach){flood->number, seconds, parent, true};
}

void nav3d_flood_seed(nav3d_flood *flood, uint32_t node, float seconds)
{
    offer(flood, node, NAV3D_NONE, seconds);
}

/* Bellman, Ford and Moore's search: links are so alike that few nodes are visited twice. */
uint32_t nav3d_flood_run(nav3d_flood *flood, const nav3d_chart *chart)
{
    uint32_t visits = 0;
    for (; flood->waiting > 0; visits++) {
        const uint32_t node = flood->queue[flood->head];
        flood->head = (flood->head + 1) % NAV3D_MAX_NODES;
        flood->waiting--;
        flood->nodes[node].queued = false;
        for (uint32_t i = chart->node_lists[node].first_out; i != NAV3D_NONE;
             i = chart->link_lists[i].next_out) {
            const nav3d_link *link = &chart->links[i];
            if (link->door == NAV3D_NO_MOVER || link->door != flood->shut_door) {
                offer(flood, link->to, node, flood->nodes[node].seconds + link->seconds);
            }
        }
    }
    return visits / VISITS_PER_TRACE;
}
