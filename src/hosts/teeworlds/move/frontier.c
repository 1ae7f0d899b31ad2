#include "hosts/teeworlds/move/frontier.h"

#include <stdlib.h>

bool tw_frontier_init(tw_frontier *frontier, int capacity)
{
    *frontier = (tw_frontier){calloc((size_t)capacity, sizeof(tw_lead)), 0, capacity};
    return frontier->leads != NULL;
}

void tw_frontier_free(tw_frontier *frontier)
{
    free(frontier->leads);
}

bool tw_frontier_push(tw_frontier *frontier, tw_lead lead)
{
    if (frontier->count == frontier->capacity) {
        return false;
    }
    int at = frontier->count++;
    while (at > 0 && frontier->leads[(at - 1) / 2].cost > lead.cost) {
        frontier->leads[at] = frontier->leads[(at - 1) / 2];
        at = (at - 1) / 2;
    }
    frontier->leads[at] = lead;
    return true;
}

tw_lead tw_frontier_pop(tw_frontier *frontier)
{
    tw_lead *leads = frontier->leads;
    const tw_lead cheapest = leads[0];
    const int count = --frontier->count;
    const tw_lead last = leads[count];
    int at = 0;
    for (int child = 1; child < count; child = 2 * at + 1) {
        child += leads[child + 1].cost < leads[child].cost ? 1 : 0;
        if (leads[child].cost >= last.cost) {
            break;
        }
        leads[at] = leads[child];
        at = child;
    }
    leads[at] = last;
    return cheapest;
}
