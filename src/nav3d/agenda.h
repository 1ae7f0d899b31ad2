/* The agenda orders the first part of a survey, until a way is known from each spawn to each
 * objective. It is a greedy search: the next node is the one that is nearest to an objective that
 * it has no way to yet. Leaps wait until the walks about a node have got no nearer. */
#ifndef TAI_NAV3D_AGENDA_H
#define TAI_NAV3D_AGENDA_H

#include "base/heap.h"
#include "nav3d/grid.h"

enum { NAV3D_MOST_GOALS = 8 };

typedef struct nav3d_chore {
    uint32_t node; /* none if there is no more */
    bool leaps;    /* rather than walks */
} nav3d_chore;

/* A zeroed agenda has no goals, and room for no node. */
typedef struct nav3d_agenda {
    uint32_t goals[NAV3D_MOST_GOALS]; /* nodes */
    int goal_count;
    uint32_t routes;                   /* how many pairs of a spawn and a goal have a way, */
    uint32_t spawns;                   /* and how many spawns there are */
    uint32_t noted_nodes, noted_links; /* of the grid */
    uint32_t capacity;
    uint8_t *leads_to; /* by node: bit i is set if it has a way to goal i */
    uint32_t *queue;   /* scratch */
    tai_heap chores;   /* each is twice a node's index, plus 1 for its leaps */
} nav3d_agenda;

/* Makes room for as many nodes as the grid has room for. False if memory is short. */
bool tai_nav3d_agenda_reserve(nav3d_agenda *agenda, const nav3d_grid *grid);

/* Leaves it zeroed. */
void tai_nav3d_agenda_release(nav3d_agenda *agenda, const tai_allocator *allocator);

/* Call before the first chore is asked for. Goals beyond the most are left out, as is none. */
void tai_nav3d_agenda_add_goal(nav3d_agenda *agenda, uint32_t node);

/* Takes in some of the grid's new nodes and links. True if more are left. */
bool tai_nav3d_agenda_catch_up(nav3d_agenda *agenda, const nav3d_grid *grid);

nav3d_chore tai_nav3d_agenda_next(nav3d_agenda *agenda, const nav3d_grid *grid);

static inline bool nav3d_agenda_is_routed(const nav3d_agenda *agenda)
{
    return agenda->spawns > 0 && agenda->routes == agenda->spawns * (uint32_t)agenda->goal_count;
}

#endif
