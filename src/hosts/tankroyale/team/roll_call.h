/* Which teammates are tanks of ours. A bot on an official API may fail on any team message that it
 * does not expect, so we cannot ask in the game. Instead each tank holds the name of its id among
 * the machine's abstract sockets, and the others look for it. Nothing is sent through them. */
#ifndef TAI_HOSTS_TANKROYALE_TEAM_ROLL_CALL_H
#define TAI_HOSTS_TANKROYALE_TEAM_ROLL_CALL_H

#include <stdbool.h>

/* Starts with `socket` at -1. */
typedef struct tank_roll_call {
    const char *team; /* as tank_team_name_of gives it */
    int socket;
} tank_roll_call;

/* Takes the name, unless it holds one. False if a teammate has yet to give it up, or with no
 * socket. */
bool tank_roll_call_answer(tank_roll_call *roll, int id);

/* Gives up its name, as it must before each battle. */
void tank_roll_call_leave(tank_roll_call *roll);

bool tank_roll_call_finds(const tank_roll_call *roll, int id);

#endif
