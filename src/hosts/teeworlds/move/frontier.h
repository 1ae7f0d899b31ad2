/* The queue of a shortest-path search: a binary heap that gives the cheapest place first. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_FRONTIER_H
#define TAI_HOSTS_TEEWORLDS_MOVE_FRONTIER_H

#include <stdbool.h>

typedef struct tw_lead {
    float cost;
    int place;
} tw_lead;

typedef struct tw_frontier {
    tw_lead *leads;
    int count, capacity;
} tw_frontier;

/* False if out of memory. */
bool tw_frontier_init(tw_frontier *frontier, int capacity);
void tw_frontier_free(tw_frontier *frontier);

/* False if the frontier is full. */
bool tw_frontier_push(tw_frontier *frontier, tw_lead lead);

/* The frontier must not be empty. */
tw_lead tw_frontier_pop(tw_frontier *frontier);

#endif
