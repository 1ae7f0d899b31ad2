/* A roster as the rest of the core reads it. A NULL roster has the defaults and no bots. */
#ifndef TAI_TEAMAI_ROSTER_SETTINGS_H
#define TAI_TEAMAI_ROSTER_SETTINGS_H

#include "bot/personality.h"
#include "bot/technique.h"
#include "teamai/types.h"

enum { TAI_MAX_ORDER_LIST = 64 };

/* An entry of the OrderList, or a named bot's preference. */
typedef enum tai_role {
    TAI_ROLE_ANY,
    TAI_ROLE_ATTACK,
    TAI_ROLE_DEFEND,
    TAI_ROLE_FREELANCE,
    TAI_ROLE_FOLLOW
} tai_role;

typedef enum tai_chat_level { TAI_CHAT_NORMAL, TAI_CHAT_QUIET, TAI_CHAT_OFF } tai_chat_level;

typedef struct tai_team_settings {
    char name[TAI_NAME_SIZE];     /* empty: the team's colour */
    char strategy[TAI_NAME_SIZE]; /* as the strategy spells it */
    tai_role orders[TAI_MAX_ORDER_LIST];
    int order_count; /* 0: the mode's own list */
    uint32_t reassess_ms;
    int size;
    int skill;
    tai_chat_level chat;
    tai_techniques disabled;
} tai_team_settings;

typedef struct tai_bot_profile {
    char name[TAI_NAME_SIZE];
    tai_team team; /* TAI_TEAM_NONE: whichever uses the roster */
    tai_role role;
    int skill; /* -1: the team's */
    tai_personality personality;
} tai_bot_profile;

/* The defaults, overridden in turn by [team], [team MODE] and [map MAP]. Never allocates. */
tai_team_settings tai_roster_team(const tai_roster *roster, const char *mode, const char *map);

/* The named bot at `index`, in file order, or NULL past the last. It lives as long as the roster.
 */
const tai_bot_profile *tai_roster_bot(const tai_roster *roster, int index);

/* Has the world every strategy that the roster's own world had? */
bool tai_roster_suits(const tai_roster *roster, const tai_world *world);

#endif
