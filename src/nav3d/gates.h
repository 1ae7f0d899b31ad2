/* Gates on the way: opening doors, bridges and barriers, and waiting for them. */
#ifndef TAI_NAV3D_GATES_H
#define TAI_NAV3D_GATES_H

#include "nav3d/errands.h"

typedef struct nav3d_gates {
    float waited_s;
    tai_vec3 place; /* where the bot began to wait */
} nav3d_gates;

/* If a gate on the corridor needs attention, sets `input` and returns true. It may instead send the
 * follower on an errand, or blame a link, and either changes the corridor. */
bool tai_nav3d_gates_tend(nav3d_gates *gates, nav3d_errands *errands, const nav3d_follow_step *step,
                          tai_nav3d_input *input);

/* Call in every frame, with the input of the last step. It takes the bot out of a door's swing. */
void tai_nav3d_gates_react(const nav3d_sim *sim, const tai_nav3d_body *body,
                           tai_nav3d_input *input);

#endif
