/* Where a switch can be worked from. */
#ifndef TAI_NAV3D_SWITCHES_H
#define TAI_NAV3D_SWITCHES_H

#include "nav3d/stage.h"

/* The first of the mover's switches that is within reach of `feet`, or NULL. */
const nav3d_switch *nav3d_switch_at(nav3d_stage *stage, int mover, tai_vec3 feet, const void *self);

/* The input that works a switch, or a mover that is its own, from nearby. `pulse` alternates. */
nav3d_input nav3d_switch_press(const nav3d_stage *stage, const nav3d_body *body,
                               nav3d_trigger trigger, nav3d_box box, bool pulse);

#endif
