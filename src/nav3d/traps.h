/* Where bots can get to, and where they can get back from. */
#ifndef TAI_NAV3D_TRAPS_H
#define TAI_NAV3D_TRAPS_H

#include "nav3d/grid.h"

/* Could a bot take the link, if any gate on it were open? */
bool tai_nav3d_link_is_sound(const nav3d_level *level, const nav3d_grid *grid,
                             const nav3d_link *link);

/* Is it sound, with a gate that can be opened, and does it lead into no trap? */
bool tai_nav3d_link_is_fit(const nav3d_level *level, const nav3d_grid *grid,
                           const nav3d_link *link);

/* Sets each node's NAV3D_TRAPPED, NAV3D_CUT_OFF and NAV3D_AWAITED. `queue` is scratch for an index
 * per node. */
void tai_nav3d_find_traps(const nav3d_level *level, nav3d_grid *grid, uint32_t *queue);

#endif
