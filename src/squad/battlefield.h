/* The scene with its objectives and the mode's tactics: all that a squad can consult. */
#ifndef TAI_SQUAD_BATTLEFIELD_H
#define TAI_SQUAD_BATTLEFIELD_H

#include "squad/objective.h"
#include "squad/tactics.h"

typedef struct tai_battlefield {
    tai_allocator allocator;
    tai_scene scene;
    const tai_tactics *tactics;
    tai_objective *objectives; /* in the order added */
    int objective_count;
    float *tables; /* scratch for deriving routes, one per area; then each objective's seconds_to */
} tai_battlefield;

/* Takes over `graph`, which may be NULL, and derives routes and posts from it. If memory is
 * short it destroys `graph`, changes nothing and returns false. */
bool tai_battlefield_set_graph(tai_battlefield *field, tai_graph *graph);

/* Appends a copy of `objective`; there is room. False, with no change, if memory is short. */
bool tai_battlefield_add(tai_battlefield *field, const tai_objective *objective);

/* Drops the graph, objectives and items. */
void tai_battlefield_clear(tai_battlefield *field);

/* The team's first objective, or NULL. */
tai_objective *tai_battlefield_base(const tai_battlefield *field, tai_team team);

#endif
