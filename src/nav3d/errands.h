/* Errands: going round the switches of a procedure, so that a mover opens, comes or leaves. The way
 * to a switch may need another mover, so errands nest. */
#ifndef TAI_NAV3D_ERRANDS_H
#define TAI_NAV3D_ERRANDS_H

#include "nav3d/follow_step.h"

/* What an errand is for. */
typedef struct nav3d_need {
    int mover;
    int stop;      /* or any */
    uint32_t link; /* that is waiting */
} nav3d_need;

typedef struct nav3d_errand {
    nav3d_need need;
    const nav3d_procedure *procedure;
    int press;       /* the one that is next */
    uint32_t starts; /* the mover's, when the bot set off */
    float until_s;
} nav3d_errand;

typedef struct nav3d_errands {
    nav3d_errand stack[NAV3D_MOST_BARRED];
    int count;       /* they hold only while the corridor `is_detour` */
    float pressed_s; /* for which the bot has been at the switch */
    bool was_up;     /* it has seen that switch not pressed */

    /* The last that was run. */
    nav3d_need last;
    int runs;    /* in a row for that need, without getting past */
    float due_s; /* by when the mover should have started */
} nav3d_errands;

/* Keeps up the detour to the next switch, or gives the errand up. */
void tai_nav3d_errands_review(nav3d_errands *errands, const nav3d_follow_step *step);

/* Sets off to meet the need, unless the last errand may yet. If there is no way to, or errands have
 * kept failing to, it blames the link. */
void tai_nav3d_errands_run(nav3d_errands *errands, const nav3d_follow_step *step, nav3d_need need);

/* Once a switch is in reach, sets `input` and returns true. */
bool tai_nav3d_errands_press(nav3d_errands *errands, const nav3d_follow_step *step,
                             tai_nav3d_input *input);

/* The bot has got through, or ridden, that mover. */
void tai_nav3d_errands_succeed(nav3d_errands *errands, int mover);

static inline bool nav3d_is_on_errand(const nav3d_errands *errands, const nav3d_follow_step *step)
{
    return errands->count > 0 && step->corridor->is_detour;
}

/* Has the bot done all that the mover needs, and is its signal still on the way? */
static inline bool nav3d_signal_is_due(const nav3d_errands *errands, const nav3d_follow_step *step,
                                       int mover)
{
    return errands->runs > 0 && errands->last.mover == mover && step->now_s < errands->due_s;
}

#endif
