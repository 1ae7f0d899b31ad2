/* The chart: the graph that the world is given, made from the grid's nodes, under the same indices,
 * and the links that are fit to use, at prices that keep paths safe. */
#ifndef TAI_NAV3D_CHART_H
#define TAI_NAV3D_CHART_H

#include "nav3d/grid.h"

/* A zeroed chart is empty. */
typedef struct nav3d_chart {
    tai_graph_def graph;
    tai_node *nodes; /* with the next two, the graph's arrays */
    tai_link *links;
    tai_link_ends *ends;
} nav3d_chart;

/* Fills an empty chart. With `provisional`, more of the map is to come. False if memory is short.
 */
bool tai_nav3d_chart_draw(nav3d_chart *chart, const nav3d_sim *sim, const nav3d_grid *grid,
                          bool provisional);

/* Leaves it empty. */
void tai_nav3d_chart_release(nav3d_chart *chart, const tai_allocator *allocator);

#endif
