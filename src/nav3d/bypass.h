/* Ways round what the survey did not see: players, hostages, and the leaves of open doors. */
#ifndef TAI_NAV3D_BYPASS_H
#define TAI_NAV3D_BYPASS_H

#include "nav3d/follow_step.h"

enum { NAV3D_BYPASS_POINTS = 16 };

typedef struct nav3d_bypass {
    tai_vec3 points[NAV3D_BYPASS_POINTS]; /* the last is the next */
    int count;
    float until_s;
    float hindered_s; /* for which the bot has made little headway */
    float next_s;     /* before which none is looked for */
    tai_vec3 spot;    /* where one was last looked for, */
    int tries;        /* and how often before that */
} nav3d_bypass;

/* Call in each step in which the bot follows its corridor. If it is on a bypass, or has run into
 * something and finds one, this sets `input` and returns true. */
bool tai_nav3d_bypass_follow(nav3d_bypass *bypass, const nav3d_follow_step *step,
                             tai_nav3d_input *input);

#endif
