/* What is worked out from a graph: bearings, and each objective's travel times, routes and posts.
 *
 * It is done a piece at a time and on copies, so play goes on with the old graph meanwhile. */
#ifndef TAI_SQUAD_GROUNDWORK_H
#define TAI_SQUAD_GROUNDWORK_H

#include "nav/travel.h"
#include "squad/objective.h"

struct tai_battlefield;

typedef struct tai_groundwork {
    tai_graph *graph; /* NULL: none is under way */
    tai_danger *danger;
    /* Each team's traffic per area, each objective's seconds_to, and then scratch. */
    float *tables;
    tai_objective *objectives; /* copies of those that there were at the start */
    int objective_count;       /* any that come later stand for players, and need no groundwork */

    tai_sounding sounding;
    int measured, finished; /* objectives */
    struct {
        int team, attempt;
        tai_node_index rated;
    } next; /* in the first that is not finished */
} tai_groundwork;

/* Borrows `graph`. False, with nothing to release, if memory is short. */
bool tai_groundwork_begin(tai_groundwork *work, const struct tai_battlefield *field,
                          tai_graph *graph);

/* Does a piece that costs about one search of the whole graph. False if none was left. */
bool tai_groundwork_advance(tai_groundwork *work, const struct tai_battlefield *field);

/* Gives the field the results, and takes the field's old graph and tables in exchange. Zeroed
 * groundwork leaves the field without a graph. */
void tai_groundwork_exchange(tai_groundwork *work, struct tai_battlefield *field);

/* Frees all but the graph, and zeroes `work`. */
void tai_groundwork_release(tai_groundwork *work, const tai_allocator *allocator);

#endif
