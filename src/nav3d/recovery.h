/* Getting unstuck. Nothing else watches a bot for that: the world only acts on what is reported.
 *
 * The longer a bot gets nowhere, the more is done:
 *   - wedged for a moment: short inputs are tried in the game's movement code, and failing those
 *     the link is retraced from its very beginning, as the survey walked it;
 *   - halted: it steps aside, and the world is asked for a path round whoever is in the way;
 *     at the second halt at the end of its path, the goal is reported as out of reach;
 *   - stalled, moving but gaining no ground: the link is reported, and the third time the goal;
 *   - stranded: the game is asked to respawn it. */
#ifndef TAI_NAV3D_RECOVERY_H
#define TAI_NAV3D_RECOVERY_H

#include "nav3d/follow_step.h"

/* For how long the bot has stayed near a spot. */
typedef struct nav3d_stay {
    tai_vec3 spot;
    float seconds;
} nav3d_stay;

typedef struct nav3d_recovery {
    float blocked_s;  /* for which the bot has pushed without moving */
    uint32_t node;    /* that it has been nearest to, */
    float lingered_s; /* and for how long */
    float hopeless_s; /* for which no escape has been found */
    float next_s;     /* before which none is looked for */

    tai_nav3d_input input; /* of an escape, */
    float until_s;         /* which lasts until then */

    /* Retracing a plain link from its very beginning, as the survey did. */
    uint32_t link;
    bool lined_up;
    float retrace_until_s;

    nav3d_stay halt, stall;
    tai_vec3 halt_spot; /* of the last halt, */
    int halts;          /* and how many there have been near it */
    int stalls;         /* that have been reported from this spot */

    float free_at_s; /* when it was last inside nothing */
    tai_vec3 anchor;
    float stranded_s; /* for which it has been in a pit, or blocked near `anchor` */
} nav3d_recovery;

static inline bool nav3d_recovery_is_blocked(const nav3d_recovery *recovery)
{
    return recovery->blocked_s > 0;
}

/* Call in each step in which the bot is on its feet and means to get to `lead`. If it is wedged
 * and there is a way out, this replaces `input` and returns true. */
bool tai_nav3d_recovery_begin(nav3d_recovery *recovery, const nav3d_follow_step *step,
                              tai_vec3 lead, tai_nav3d_input *input);

/* While a recovery is under way, sets `input` and returns true. */
bool tai_nav3d_recovery_go_on(nav3d_recovery *recovery, const nav3d_follow_step *step,
                              tai_nav3d_input *input);

/* Ends any recovery that is under way, since something else now steers the bot. */
static inline void nav3d_recovery_cancel(nav3d_recovery *recovery)
{
    recovery->until_s = recovery->retrace_until_s = recovery->lingered_s = 0;
}

/* Begins a short run in some safe direction. */
void tai_nav3d_recovery_step_aside(nav3d_recovery *recovery, const nav3d_follow_step *step);

/* Call at the end of each step. `busy`: the bot is in a leap, or is waiting for a mover. */
void tai_nav3d_recovery_watch(nav3d_recovery *recovery, const nav3d_follow_step *step, bool busy);

/* A teleporter can leave one player inside another, and a game may part them only if one jumps, or
 * under a low ceiling crouches. A fast lift can leave one a little deep in its deck, where no input
 * frees it, and nor does any part two who are in each other in mid-air, or who cannot move at all.
 */
void tai_nav3d_recovery_free_if_embedded(nav3d_recovery *recovery, const nav3d_follow_step *step,
                                         tai_nav3d_input *input);

/* Has the bot long been in a pit, inside another player, or unable to leave one spot? */
bool tai_nav3d_recovery_is_stranded(nav3d_recovery *recovery, const nav3d_follow_step *step);

#endif
