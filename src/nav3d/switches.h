/* Where a switch can be worked from, and how. */
#ifndef TAI_NAV3D_SWITCHES_H
#define TAI_NAV3D_SWITCHES_H

#include "nav3d/simulation.h"

bool tai_nav3d_switch_in_reach(nav3d_sim *sim, const nav3d_switch *lever, tai_vec3 feet,
                               const void *self);

/* The input that works a switch that is in reach, or a door that is its own switch. `pulse` must
 * alternate between steps. */
tai_nav3d_input tai_nav3d_switch_press(const nav3d_sim *sim, const tai_nav3d_body *body,
                                       const nav3d_switch *lever, bool pulse);

/* Is it a button that is in, or on its way in or out? */
bool tai_nav3d_switch_is_down(const nav3d_sim *sim, const nav3d_switch *lever);

#endif
