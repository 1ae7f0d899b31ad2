/* Fighting in the open, where the enemies are the objectives. Those who share an enemy stand in a
 * fan round it, so that a dodge across one line of fire runs along another. */
#ifndef TAI_MODES_CROSSFIRE_H
#define TAI_MODES_CROSSFIRE_H

#include "squad/plan.h"

/* Deals out the enemies among a squad, surrounds each, and keeps the weak behind the strong. */
extern const tai_plan tai_plan_crossfire;

/* Nothing is known of an objective that is NULL or no player. */
tai_belief tai_crossfire_belief(const tai_side *side, const tai_objective *objective);
bool tai_crossfire_knows_enemy(const tai_side *side, const tai_objective *objective);

/* The squad's enemy, or else the team's; NULL if none is known. */
const tai_objective *tai_crossfire_quarry(const tai_squad *squad);

/* Has the member shoot at the quarry, or at an enemy who is nearer by enough. */
void tai_crossfire_aim(tai_member *member, const tai_objective *quarry);

/* These two are for a squad with no plan. The second stands between `ward` and the quarry, which
 * may be NULL. */
void tai_crossfire_surround(tai_member *member, const tai_objective *quarry);
void tai_crossfire_screen(tai_member *member, tai_vec3 ward, const tai_objective *quarry);

#endif
