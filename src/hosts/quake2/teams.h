/* Which team a skin stands for. It is all that a game shows of a player's team. */
#ifndef TAI_HOSTS_QUAKE2_TEAMS_H
#define TAI_HOSTS_QUAKE2_TEAMS_H

#include "hosts/quake2/host.h"

enum { Q2_LEARNED_SKINS = 32 };

/* The skins that the game has given to bots, and that the profile does not name. Admins and
 * captains choose their teams' own. It starts zeroed. */
typedef struct q2_teams {
    int learned_count; /* the oldest give way */
    struct q2_learned_skin {
        profile_word skin;
        tai_team team;
    } learned[Q2_LEARNED_SKINS];
} q2_teams;

/* The team of a player in `skin`, such as "male/ctf_r". Where the skin decides the team, all who
 * are on neither side are green. */
tai_team q2_teams_find(const q2_teams *teams, const q2_host *host, const char *skin);

void q2_teams_learn(q2_teams *teams, const char *skin, tai_team team);

/* What the bot in `slot` should ask to wear. */
profile_word q2_teams_skin_for(const q2_host *host, tai_team team, int slot);

#endif
