/* What the modes share whose objectives need one body in reach for a while: a point to take, or a
 * target to use. */
#ifndef TAI_MODES_WORK_H
#define TAI_MODES_WORK_H

#include "squad/squad.h"

/* The first open objective of this kind that is not ours and that the member is near, among those
 * it may choose: its squad's, or any if it follows a human or freelances. Or NULL. */
const tai_objective *tai_work_at_hand(const tai_member *member, tai_objective_kind kind);

/* Is the objective open, not ours, and not known to be out of the member's reach? */
bool tai_work_is_wanted(const tai_member *member, const tai_objective *objective);

/* If a bot of ours is in reach of the objective and nearer, stands guard round it and returns
 * true. */
bool tai_work_give_cover(tai_member *member, const tai_objective *objective, const char *why);

/* Is any teammate close enough to cover the member's work? */
bool tai_work_is_covered(const tai_member *member, const tai_objective *objective);

/* Is no squadmate that is free to move nearer to `position`? */
bool tai_work_is_nearest(const tai_member *member, tai_vec3 position);

/* Goes to `place`, and once within `reach` and with no enemy to fight, uses what is there.
 * Work that has begun goes on under fire, unless that is deadly and there is time to start again.
 */
void tai_work_use(tai_member *member, const char *why, tai_place place, float reach);

#endif
