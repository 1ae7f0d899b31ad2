/* What the modes with a flag or a ball share: finding it, and stopping or escorting its carrier.
 * A `goal` is where the carrier must take it, and may be NULL on a faulty map. */
#ifndef TAI_MODES_CHASE_H
#define TAI_MODES_CHASE_H

#include "squad/squad.h"

/* A member's state in those modes. */
typedef struct tai_chase {
    bool chasing;
    tai_time checked_sighting_at; /* the last sighting that it followed up in vain */
    tai_wander_goal search;
    tai_wander_goal hideout;
} tai_chase;

_Static_assert(sizeof(tai_chase) <= sizeof(tai_mode_state), "it must fit");

static inline tai_chase *tai_chase_of(tai_member *member)
{
    return (tai_chase *)(void *)&member->agenda.mode;
}

/* Where the member's team believes the prize is. */
tai_place tai_chase_last_seen(const tai_member *member, const tai_objective *prize);

bool tai_chase_sees(const tai_member *member, const tai_objective *prize);

/* Has the team seen it in the last few seconds? */
bool tai_chase_is_warm(const tai_member *member, const tai_objective *prize);

/* Is the team's last sighting still worth going to? Not once the member finds nothing there. */
bool tai_chase_worth_a_look(tai_member *member, const tai_objective *prize);

/* Each of these returns whether it set the task. */

/* Fights the carrier, if that is the member's target and in sight. */
bool tai_chase_fight(tai_member *member, const tai_objective *prize, const char *why);

/* Makes for the first point on the carrier's quickest way that the member can reach before it,
 * if the member has the wits. */
bool tai_chase_cut_off(tai_member *member, const tai_objective *prize, const tai_objective *goal,
                       const char *why);

/* If a teammate has the prize, and the member's squad is free to: fights enemies that see the
 * carrier, else runs ahead of a bot or keeps beside a human. */
bool tai_chase_escort(tai_member *member, const tai_objective *prize, const tai_objective *goal,
                      const char *why);

/* The carrier leads its squad, unless a human does, and calls for help when hurt. */
void tai_chase_take_the_lead(tai_member *carrier);

/* What being a visible carrier adds to an enemy's threat. */
float tai_chase_threat(const tai_member *member, const tai_sensation *carrier,
                       const tai_objective *goal);

/* Waits near `base`, out of sight of it and of the member's target. */
void tai_chase_hide(tai_member *member, const tai_objective *base);

/* Goes to `base`, then from one likely spot round it to the next. */
void tai_chase_seek(tai_member *member, const tai_objective *base, tai_task_kind kind,
                    const char *why);

#endif
