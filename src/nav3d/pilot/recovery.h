/* Getting unwedged, by trying short inputs in the game's movement code. */
#ifndef TAI_NAV3D_PILOT_RECOVERY_H
#define TAI_NAV3D_PILOT_RECOVERY_H

#include "nav3d/pilot/cockpit.h"

/* Call in each step in which the bot is on its feet and means to get to `lead`. If it is wedged
 * and there is a way out, this replaces `input` and returns true. */
bool nav3d_recover(nav3d_drive_step *step, tai_vec3 lead, nav3d_input *input);

/* Begins a short run in some safe direction. */
void nav3d_step_aside(const nav3d_drive_step *step);

/* While a recovery is under way, sets `input` and returns true. */
bool nav3d_go_on_recovering(const nav3d_drive_step *step, nav3d_input *input);

#endif
