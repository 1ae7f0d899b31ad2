/* The objectives that players carry, such as flags and bombs, as orders refer to them. */
#ifndef TAI_TEAMAI_ORDERS_PRIZES_H
#define TAI_TEAMAI_ORDERS_PRIZES_H

#include "teamai/team_ai.h"

bool tai_prizes_exist(const tai_battlefield *field);

/* Ours if that is away, or else whatever an enemy carries; or NULL. */
tai_objective *tai_prizes_lost(const tai_team_ai *ai);

/* One that a bot of the team carries, or NULL. */
tai_objective *tai_prizes_in_our_hands(const tai_team_ai *ai);

/* The bomb, in a mode that has one, whether or not it is in play; or NULL. */
tai_objective *tai_prizes_bomb(const tai_game *game);

/* The site at which it is planted, or NULL. */
tai_objective *tai_prizes_planted_site(const tai_game *game);

/* The site that the bomb is nearest to, or NULL. */
tai_objective *tai_prizes_nearest_site(const tai_team_ai *ai, const tai_objective *bomb);

#endif
