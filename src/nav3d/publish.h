/* Turning the chart into the core's graph. */
#ifndef TAI_NAV3D_PUBLISH_H
#define TAI_NAV3D_PUBLISH_H

#include "nav3d/flood.h"

enum { NAV3D_FAILURES_TO_DROP = 3 };

/* Sets the toll of each link through the door, if it is one that a switch opens. */
void nav3d_price_door(nav3d_stage *stage, nav3d_chart *chart, nav3d_flood *flood, int door);

/* Sets each node's NAV3D_TRAPPED. `queue` is scratch for an index per node. */
void nav3d_find_traps(const nav3d_level *level, nav3d_chart *chart, uint32_t *queue);

/* All nodes, under the same indices, and the links that are fit to use. The arrays have room for
 * all of the chart's. */
tai_graph_def nav3d_graph_of(const nav3d_stage *stage, const nav3d_chart *chart, tai_node *nodes,
                             tai_link *links);

#endif
