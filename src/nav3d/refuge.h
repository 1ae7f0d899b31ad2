/* Getting out of harm, and up for air. */
#ifndef TAI_NAV3D_REFUGE_H
#define TAI_NAV3D_REFUGE_H

#include "nav3d/follow_step.h"

typedef struct nav3d_refuge {
    bool sought;  /* it holds only while the corridor `is_detour` */
    float next_s; /* before which no way is looked for again */
    float submerged_s;
} nav3d_refuge;

/* Call in every step. */
void tai_nav3d_refuge_count_breath(nav3d_refuge *refuge, const nav3d_follow_step *step);

/* Begins, keeps up or ends a detour to safety. True while there is one. */
bool tai_nav3d_refuge_seek(nav3d_refuge *refuge, const nav3d_follow_step *step);

#endif
