/* Keeping a bot from falling, or being knocked, anywhere that it does not mean to go. */
#ifndef TAI_NAV3D_PILOT_FOOTING_H
#define TAI_NAV3D_PILOT_FOOTING_H

#include "nav3d/pilot/cockpit.h"

/* The fastest landing that the body dares with its health; INFINITY if that is not given. */
float nav3d_bearable_fall_speed(const nav3d_physics *physics, const nav3d_body *body);

/* Steps `body` with the input, and on until it could stop. False if it then is off its way. */
bool nav3d_footing_holds(const nav3d_drive_step *step, nav3d_body *body, nav3d_input input,
                         tai_vec3 lead);

/* For a bot on its feet and heading for `lead`: the input, or the nearest one that is safe. */
nav3d_input nav3d_mind_footing(const nav3d_drive_step *step, nav3d_input input, tai_vec3 lead);

/* The same for a bot that is in the air without having planned it. */
nav3d_input nav3d_mind_fall(const nav3d_drive_step *step, nav3d_input input, tai_vec3 lead);

#endif
