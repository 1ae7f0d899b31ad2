/* What the modes with a flag or a ball share: finding it, and stopping or escorting its carrier.
 * A `goal` is where the carrier must take it, and may be NULL on a faulty map. */
#ifndef TAI_SQUAD_CHASE_H
#define TAI_SQUAD_CHASE_H

#include "squad/member.h"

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
float tai_chase_threat(const tai_member *member, const tai_player *carrier,
                       const tai_objective *goal);

#endif
