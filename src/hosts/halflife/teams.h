/* The mod's teams: their names, and how a bot joins and equips for one. */
#ifndef TAI_HOSTS_HALFLIFE_TEAMS_H
#define TAI_HOSTS_HALFLIFE_TEAMS_H

#include "hosts/halflife/host.h"

/* Finds this map's teams, once its objectives are known. Fails if the game is without teams. */
tai_status hl_teams_find(hl_host *host, tai_error *error);

/* TAI_TEAM_NONE for spectators. */
tai_team hl_team_named(const hl_host *host, const char *name);

/* Empty unless there is such a team. */
hl_word hl_team_name_at(const hl_host *host, int team);

/* Where the map limits the teams, leaves a place on each while a human has none. */
void hl_teams_keep_room(hl_host *host);

/* Gives the bot's next command for joining its team, or for buying, if it is time to. */
void hl_teams_enlist(hl_host *host, int slot);

#endif
