/* One tank of the team on a real server, by way of the Bot API. */
#ifndef TAI_HOSTS_TANKROYALE_TEAM_CLIENT_H
#define TAI_HOSTS_TANKROYALE_TEAM_CLIENT_H

#include "hosts/tankroyale/team/recording.h"

typedef struct tank_client_def {
    const char *server_url;
    const char *secret;        /* NULL: the booter's */
    const char *version;       /* for a tank that no booter started */
    const char *colour;        /* or NULL */
    const char *team;          /* as tank_team_name_of gives it */
    const tai_roster *roster;  /* or NULL */
    const tank_scribe *scribe; /* or NULL */
    uint64_t seed;
    bool alone;                     /* as in tank_crew */
    const char *warning;            /* for the game's console, or NULL */
    void (*warn)(const char *line); /* for whoever started the team */
} tank_client_def;

/* Plays battles until the server goes away. Fails with TAI_ERR_INPUT for a bad setting or a battle
 * that is too large, TAI_ERR_SYSTEM for the server or the connection, or TAI_ERR_MEMORY. */
tai_status tank_client_play(const tank_client_def *def, tai_error *error);

#endif
