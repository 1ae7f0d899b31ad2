/* Filling a team's needs with the bots that can get there soonest. */
#ifndef TAI_TEAMAI_ADAPTIVE_DRAFT_H
#define TAI_TEAMAI_ADAPTIVE_DRAFT_H

#include "teamai/adaptive/needs.h"

/* Humans, and bots that a human or the roster has bound, count for what they appear to be doing.
 * The others are moved between squads, and freelance if nothing needs them. */
void tai_draft(tai_team_ai *ai, const tai_needs *needs);

#endif
