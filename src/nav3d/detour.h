/* Detours from the world's path. On one, the corridor is the follower's own. */
#ifndef TAI_NAV3D_DETOUR_H
#define TAI_NAV3D_DETOUR_H

#include "nav3d/follow_step.h"

/* Where a detour may end, and how it may get there. */
typedef struct nav3d_destination {
    bool (*serves)(const nav3d_follow_step *step, const nav3d_node *node, const void *what);
    const void *what;
    nav3d_flood_rule rule;
    float farthest_s;
    /* Of two ends, the one nearer to `onward` is better by this many seconds a unit. */
    tai_vec3 onward;
    float onward_s;
} nav3d_destination;

/* Makes the corridor a detour to the best node that serves, and returns the time that it takes. If
 * there is none that is infinite, and the corridor is as it was. */
float tai_nav3d_detour_find(const nav3d_follow_step *step, const nav3d_destination *to);

/* Must the detour be found again, since the bot has left it or come to the end of a first part? */
bool tai_nav3d_detour_has_run_out(const nav3d_follow_step *step, const nav3d_destination *to);

#endif
