/* Warnings of what a roster asks for and this game cannot give. */
#ifndef TAI_TEAMAI_MISFITS_H
#define TAI_TEAMAI_MISFITS_H

#include "teamai/team_ai.h"

/* Looks through the team's roster, once for all who share it. It waits until the team has a bot and
 * the game has weapons, because a host sets those up in any order. */
void tai_misfits_report(tai_team_ai *ai);

#endif
