/* Strafe jumps, chained along a straight and clear stretch of the route. */
#ifndef TAI_NAV3D_PILOT_BOUNDING_H
#define TAI_NAV3D_PILOT_BOUNDING_H

#include "nav3d/pilot/cockpit.h"

/* If the bot is in a strafe jump or can begin one, sets `input` and returns true. */
bool nav3d_bound(const nav3d_drive_step *step, nav3d_input *input);

#endif
