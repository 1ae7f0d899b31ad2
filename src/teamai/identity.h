/* A bot's name, skill and personality: from the roster, or made up. */
#ifndef TAI_TEAMAI_IDENTITY_H
#define TAI_TEAMAI_IDENTITY_H

#include "teamai/team_ai.h"

/* Gives a new bot the roster's first unused entry, or else a generated name with one warning.
 * Its name differs from every other player's. */
void tai_identity_choose(tai_team_ai *ai, tai_seat *seat);

/* Reads the entry for the bot's name again, and the team's skill, after either may have changed. */
void tai_identity_refresh(const tai_team_ai *ai, tai_seat *seat);

#endif
