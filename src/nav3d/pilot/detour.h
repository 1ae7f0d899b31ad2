/* Where the pilot goes of its own accord: out of harm, up for air, or to a switch. */
#ifndef TAI_NAV3D_PILOT_DETOUR_H
#define TAI_NAV3D_PILOT_DETOUR_H

#include "nav3d/pilot/cockpit.h"

/* Begins, keeps up or ends a detour to safety. */
void nav3d_detour_review(nav3d_drive_step *step);

/* Sets off for a switch of the mover that `link` is waiting for, unless one was just worked. If
 * there is no way to any, it blames the link. */
void nav3d_detour_to_switch(nav3d_drive_step *step, int mover, uint32_t link);

/* On a detour to a switch: once it is in reach, sets `input` and returns true. */
bool nav3d_detour_press(nav3d_drive_step *step, nav3d_input *input);

#endif
