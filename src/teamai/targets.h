/* Which objective a team should attack or defend. Disabled ones are never picked.
 * These are the general rules: a mode's tai_choices can replace them. */
#ifndef TAI_TEAMAI_TARGETS_H
#define TAI_TEAMAI_TARGETS_H

#include "teamai/team_ai.h"

/* Ours: the highest priority, then the fewest defenders, then the earliest. NULL if none. */
tai_objective *tai_targets_least_defended(const tai_team_ai *ai);

/* Not ours, of the highest priority; NULL if none. The pick is kept until it is disabled or the
 * round restarts. Freelancers have the same. */
tai_objective *tai_targets_to_attack(tai_team_ai *ai);

/* After an objective is disabled: gives every squad that no human leads a new one. */
void tai_targets_find_new(tai_team_ai *ai);

/* The same for one such squad. It may merge into another, and so be disbanded. */
void tai_targets_find_new_for(tai_team_ai *ai, tai_squad *squad);

#endif
