/* Leaps, or failing those strafe jumps, chained along a straight and clear stretch. */
#ifndef TAI_NAV3D_STRAFE_H
#define TAI_NAV3D_STRAFE_H

#include "nav3d/follow_step.h"

typedef struct nav3d_strafe {
    bool jumping, leaping;
    tai_vec3 runway_end;
} nav3d_strafe;

/* If the bot is in either or can begin one, sets `input` and returns true. */
bool tai_nav3d_strafe_jump(nav3d_strafe *strafe, const nav3d_follow_step *step,
                           tai_nav3d_input *input);

#endif
