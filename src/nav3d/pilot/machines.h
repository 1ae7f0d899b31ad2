/* Doors, lifts and trains: setting them off, waiting for them, and riding them. */
#ifndef TAI_NAV3D_PILOT_MACHINES_H
#define TAI_NAV3D_PILOT_MACHINES_H

#include "nav3d/pilot/cockpit.h"

/* If a mover on the route needs attention, sets `input` and returns true. It may instead send the
 * pilot on a detour, or blame a link, and either changes the route. */
bool nav3d_tend_machines(nav3d_drive_step *step, nav3d_input *input);

/* For a stunt whose link is a ride. Returns false once it has ended that. */
bool nav3d_ride(nav3d_drive_step *step, nav3d_input *input);

#endif
