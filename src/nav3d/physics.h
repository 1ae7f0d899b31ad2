/* A game's measures: the presets, their check, and their conversion for use inside navigation. */
#ifndef TAI_NAV3D_PHYSICS_H
#define TAI_NAV3D_PHYSICS_H

#include "teamai/nav3d.h"

/* Copies a game's physics, in its own units. Fails with TAI_ERR_ARGUMENT. */
tai_status tai_nav3d_physics_read(tai_nav3d_physics *physics, const tai_nav3d_physics *given,
                                  tai_error *error);

/* The same at NAV3D_RADIUS. Of the accelerations, only that in the air may still be infinite. */
tai_nav3d_physics tai_nav3d_physics_normalised(tai_nav3d_physics physics);

/* The same for a body that runs at another speed. That counts only from a half to twice the usual,
 * since a game may also use it to hold a player still. */
tai_nav3d_physics tai_nav3d_physics_at_speed(tai_nav3d_physics physics, float run_speed);

#endif
