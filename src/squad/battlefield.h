/* The scene with its objectives and the mode's tactics: all that a squad can consult. */
#ifndef TAI_SQUAD_BATTLEFIELD_H
#define TAI_SQUAD_BATTLEFIELD_H

#include "squad/intel.h"
#include "squad/tactics.h"

typedef struct tai_battlefield {
    tai_allocator allocator;
    tai_scene scene;
    const tai_tactics *tactics;
    tai_intel intel[TAI_MAX_TEAMS];
    tai_objective *objectives; /* in the order added */
    int objective_count;
    /* Per area: scratch for deriving routes, and each team's traffic. Then each seconds_to. */
    float *tables;
} tai_battlefield;

/* Takes over `graph`, which may be NULL, and derives routes and posts from it. If memory is
 * short it destroys `graph`, changes nothing and returns false. */
bool tai_battlefield_set_graph(tai_battlefield *field, tai_graph *graph);

/* Appends a copy of `objective`; there is room. False, with no change, if memory is short. */
bool tai_battlefield_add(tai_battlefield *field, const tai_objective *objective);

/* Drops the graph, objectives and items. */
void tai_battlefield_clear(tai_battlefield *field);

/* NULL if the id is stale. */
tai_objective *tai_battlefield_objective(const tai_battlefield *field, tai_objective_id id);

/* The team's first objective, or NULL. */
tai_objective *tai_battlefield_base(const tai_battlefield *field, tai_team team);

#endif
