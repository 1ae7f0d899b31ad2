/* One tank of the team on a real server, by way of the Bot API. */
#ifndef TAI_HOSTS_TANKROYALE_TEAM_CLIENT_H
#define TAI_HOSTS_TANKROYALE_TEAM_CLIENT_H

#include "hosts/tankroyale/team/crew.h"
#include "hosts/tankroyale/team/recording.h"

/* How a tank's warning starts in the game's console. */
#define TANK_WARNING_PREFIX "teamai: warning: "

/* Which teammates are tanks of ours. A bot on an official API may fail on any team message that it
 * does not expect, so we cannot ask in the game. Instead each tank holds the name of its id among
 * the machine's abstract sockets, and the others look for it. Nothing is sent through them.
 * It starts with `socket` at -1. */
typedef struct tank_roll_call {
    const char *team; /* as tank_team_name_of gives it */
    int socket;
} tank_roll_call;

/* Takes the name, unless it holds one. False if a teammate has yet to give it up, or with no
 * socket. */
bool tank_roll_call_answer(tank_roll_call *roll, int id);

typedef struct tank_client_def {
    const char *server_url;
    const char *secret;                        /* NULL: the booter's */
    const char *version;                       /* for a tank that no booter started */
    const char *colour;                        /* or NULL */
    const char *team;                          /* as tank_team_name_of gives it */
    const tai_roster *roster;                  /* or NULL */
    const tank_recording_link *recording_link; /* or NULL */
    uint64_t seed;
    tank_teamwork teamwork;
    const char *warning;            /* for the game's console, or NULL */
    void (*warn)(const char *line); /* for whoever started the team */
} tank_client_def;

/* Plays battles until the server goes away. Fails with TAI_ERR_INPUT for a bad setting or a battle
 * that is too large, TAI_ERR_SYSTEM for the server or the connection, or TAI_ERR_MEMORY. */
tai_status tank_client_play(const tank_client_def *def, tai_error *error);

#endif
