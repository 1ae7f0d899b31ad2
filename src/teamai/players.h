/* Players joining, leaving and changing sides. */
#ifndef TAI_TEAMAI_PLAYERS_H
#define TAI_TEAMAI_PLAYERS_H

#include "teamai/team_ai.h"

/* As tai_player_add, for a def of our own size. */
tai_status tai_players_admit(tai_world *world, const tai_player_def *def, bool as_dummy,
                             tai_player_id *id, tai_error *error);

/* Gives a bot of the team to its script if it is scripted, and otherwise to the TeamAI. */
void tai_players_seat(tai_team_ai *ai, tai_seat *seat);
void tai_players_unseat(tai_team_ai *ai, tai_seat *seat);

#endif
