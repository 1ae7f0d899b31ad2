/* Squads, targets and orders in the game's debug graphics. */
#ifndef TAI_HOSTS_TANKROYALE_TEAM_DRAWING_H
#define TAI_HOSTS_TANKROYALE_TEAM_DRAWING_H

#include "hosts/tankroyale/team/crew.h"

#include <tankroyale/bot.h>

/* Any one tank draws its whole team, as it knows it, and the waves that it is dodging. */
void tank_draw(trb_bot *bot, const tank_crew *crew);

#endif
