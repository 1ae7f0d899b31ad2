/* Works out what a mover is to a player, from its shape, its travel and what sets it off. */
#ifndef TAI_NAV3D_MACHINE_H
#define TAI_NAV3D_MACHINE_H

#include "nav3d/wiring.h"

/* Adds the entity's mover to the level, with up to NAV3D_MOST_CAUSES procedures. The level has its
 * spawns and switches already. False, with nothing added, for a hurt volume that nothing turns. */
bool tai_nav3d_add_machine(nav3d_level *level, nav3d_wiring *wiring, const nav3d_entity *entity);

#endif
