/* Detours from the world's path: out of harm, up for air, or to a switch. On one, the corridor is
 * the detour's own. */
#ifndef TAI_NAV3D_DETOUR_H
#define TAI_NAV3D_DETOUR_H

#include "nav3d/follow_step.h"

typedef enum nav3d_detour_kind {
    NAV3D_NO_DETOUR,
    NAV3D_TO_SAFETY,
    NAV3D_TO_SWITCH
} nav3d_detour_kind;

typedef struct nav3d_detour {
    nav3d_detour_kind kind; /* it holds only while the corridor `is_detour` */
    int mover;
    tai_vec3 offset; /* of the mover, when the bot set off */
    uint32_t link;   /* that is waiting for the switch */
    float until_s;
    float pressed_s;
    float next_s, next_escape_s; /* before which none is begun: to a switch, and to safety */
    float submerged_s;
} nav3d_detour;

/* Call in every step. */
void tai_nav3d_detour_count_breath(nav3d_detour *detour, const nav3d_follow_step *step);

/* Begins, keeps up or ends a detour to safety, and keeps up or gives up one to a switch. */
void tai_nav3d_detour_review(nav3d_detour *detour, const nav3d_follow_step *step);

/* Sets off for a switch of the mover that `link` is waiting for, unless one was just worked. If
 * there is no way to any, it blames the link. */
void tai_nav3d_detour_to_switch(nav3d_detour *detour, const nav3d_follow_step *step, int mover,
                                uint32_t link);

bool tai_nav3d_detour_is_to_switch(const nav3d_detour *detour, const nav3d_follow_step *step);

/* On a detour to a switch: once it is in reach, sets `input` and returns true. */
bool tai_nav3d_detour_press_switch(nav3d_detour *detour, const nav3d_follow_step *step,
                                   tai_nav3d_input *input);

#endif
