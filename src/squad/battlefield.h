/* The scene with its objectives and the mode's tactics: all that a squad can consult. */
#ifndef TAI_SQUAD_BATTLEFIELD_H
#define TAI_SQUAD_BATTLEFIELD_H

#include "squad/groundwork.h"
#include "squad/intel.h"
#include "squad/tactics.h"

typedef struct tai_battlefield {
    tai_allocator allocator;
    tai_scene scene;
    const tai_tactics *tactics;
    tai_intel intel[TAI_MAX_TEAMS];
    tai_objective *objectives; /* in the order added */
    int objective_count;
    int player_objectives;    /* how many of them stand for players, and are not the host's */
    uint32_t objectives_ever; /* an objective's id is its number among all, from 1 */
    float *tables;            /* as in the groundwork that they came from */
    tai_groundwork groundwork;
} tai_battlefield;

/* Takes over `graph`, which may be NULL, in place of any that was begun before. If memory is
 * short it changes nothing and returns false. */
bool tai_battlefield_begin_graph(tai_battlefield *field, tai_graph *graph);

/* Does a piece of the groundwork and returns true, or else puts the graph into play. */
bool tai_battlefield_advance_graph(tai_battlefield *field);

static inline tai_objective_id tai_battlefield_new_id(tai_battlefield *field)
{
    return (tai_objective_id){++field->objectives_ever};
}

/* Appends a copy of `objective`. There is room, and no groundwork under way. False, with no
 * change, if memory is short. */
bool tai_battlefield_add(tai_battlefield *field, const tai_objective *objective);

/* Drops the graph, objectives and items. */
void tai_battlefield_clear(tai_battlefield *field);

/* NULL if the id is stale. */
tai_objective *tai_battlefield_objective(const tai_battlefield *field, tai_objective_id id);

/* The team's first objective, or NULL. */
tai_objective *tai_battlefield_base(const tai_battlefield *field, tai_team team);

#endif
