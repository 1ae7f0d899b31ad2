/* What differs between the game libraries that we wrap. */
#ifndef TAI_HOSTS_QUAKE2_MODS_H
#define TAI_HOSTS_QUAKE2_MODS_H

#include "hosts/quake2/api.h"
#include "teamai/teamai.h"

enum { Q2_SIDES = 2 }; /* the teams that bots play for */

static inline bool q2_is_side(tai_team team)
{
    return team == TAI_TEAM_RED || team == TAI_TEAM_BLUE;
}

typedef struct q2_side {
    const char *skin;
    const char *join_command; /* NULL if the skin decides */
    const char *flag_class;   /* NULL if there are no flags */
    const char *flag_model;
    const char *flag_name;
    uint32_t carrier_effect; /* of whoever holds this side's flag */
    int score_stat;          /* 0 if the score is the sum of frags */
} q2_side;

typedef struct q2_mod {
    const char *cvar;         /* that the library registers, and that turns the mod on */
    const char *not_obituary; /* marks other lines that it prints as it does deaths; or NULL */
    q2_side sides[Q2_SIDES];
} q2_mod;

extern const q2_mod q2_base_game;

/* The mod that has this variable, or NULL. */
const q2_mod *q2_mod_with_cvar(const char *name);

static inline bool q2_mod_has_own_teams(const q2_mod *mod)
{
    return mod->sides[0].join_command != NULL;
}

/* The team of a player in `skin`, such as "male/ctf_r". All who are on neither side are green. */
tai_team q2_mod_team(const q2_mod *mod, const char *skin, int dmflags);

#endif
