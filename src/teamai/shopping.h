/* The team's money: whether to buy or save, who gets what, and who buys for whom. */
#ifndef TAI_TEAMAI_SHOPPING_H
#define TAI_TEAMAI_SHOPPING_H

#include "teamai/team_ai.h"

/* Call in each step, also a paused one, after the bots have written their intents. */
void tai_shopping_step(tai_team_ai *ai);

#endif
