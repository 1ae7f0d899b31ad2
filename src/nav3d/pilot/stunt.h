/* Taking a link through the air or along a ladder. */
#ifndef TAI_NAV3D_PILOT_STUNT_H
#define TAI_NAV3D_PILOT_STUNT_H

#include "nav3d/pilot/cockpit.h"

/* The route's link `index` is not plain. If the bot is near enough and a rehearsal from where it
 * is works, this begins the stunt and returns true. */
bool nav3d_stunt_begin(nav3d_drive_step *step, int index);

/* Is a teleporter just ahead, with someone at its far end? Arriving would kill a teammate, or in
 * a game without friendly fire leave the two stuck in each other. */
bool nav3d_exit_is_taken(const nav3d_drive_step *step);

/* Ends the stunt if it has succeeded or failed. `warped`: the bot has just been teleported. */
void nav3d_stunt_review(nav3d_drive_step *step, bool warped);

#endif
