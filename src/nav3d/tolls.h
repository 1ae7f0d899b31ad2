/* What it costs to work a mover's switches, from each link that needs it. */
#ifndef TAI_NAV3D_TOLLS_H
#define TAI_NAV3D_TOLLS_H

#include "nav3d/flood.h"

#define NAV3D_FARTHEST_SWITCH_S 40.0F

/* Sets `switch_cost_s` for each link through a gate that switches work, and on to a shuttle that
 * has to be called. Returns whether the graph is worth
 * making again when the gate opens or shuts. */
bool tai_nav3d_set_tolls(nav3d_sim *sim, nav3d_grid *grid, nav3d_flood *flood, int mover);

#endif
