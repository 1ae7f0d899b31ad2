/* Turns the core's intent for one bot, and the picture, into what its controller must do. */
#ifndef TAI_HOSTS_TEEWORLDS_CONDUCT_H
#define TAI_HOSTS_TEEWORLDS_CONDUCT_H

#include "hosts/teeworlds/game.h"

/* Sends the seat's inputs for this snapshot. Its bot is alive and has a pilot. Returns whether the
 * bot means to move. */
bool tw_conduct(const tw_game *game, tw_seat *seat);

#endif
