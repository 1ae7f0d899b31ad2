/* Map analysis: what is worked out from a graph. That is its landmarks and regions, and each
 * objective's travel times, routes and defence posts, which stand in for those that a mapper would
 * place.
 *
 * It is done a piece at a time and on copies, so play goes on with the old graph meanwhile. */
#ifndef TAI_SQUAD_ANALYSIS_H
#define TAI_SQUAD_ANALYSIS_H

#include "nav/travel.h"
#include "squad/objective.h"

/* The map in play. */
typedef struct tai_map_view {
    tai_scene *scene;
    tai_objective *objectives;
    int objective_count;
    bool has_bases; /* for routes to start from */
    bool leads;     /* as in tai_tactics */
} tai_map_view;

typedef struct tai_analysis {
    tai_graph *graph;     /* NULL: none is under way */
    tai_regions *regions; /* the graph's, and like it borrowed if that is the one in play */
    tai_danger *danger;
    /* Each team's traffic per cell, and then each objective's seconds_to. */
    float *tables;
    tai_objective *objectives; /* copies of those that there were at the start */
    int objective_count;       /* any that come later stand for players, and need no analysis */

    tai_landmark_builder landmarks;
    int measured, finished; /* objectives */
} tai_analysis;

/* Borrows `graph`. False, with nothing to release, if memory is short. */
bool tai_analysis_begin(tai_analysis *work, const tai_map_view *map, tai_graph *graph,
                        const tai_allocator *allocator);

/* Does a piece that costs about one search of the whole graph. False if none was left. */
bool tai_analysis_advance(tai_analysis *work, const tai_map_view *map);

/* Gives the map the results, and takes its old graph and tables in exchange. A zeroed analysis
 * leaves the map without a graph. */
void tai_analysis_exchange(tai_analysis *work, const tai_map_view *map);

/* Frees all but the graph and its regions, and zeroes `work`. */
void tai_analysis_release(tai_analysis *work, const tai_allocator *allocator);

#endif
