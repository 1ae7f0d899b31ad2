/* From the bots' input to the commands that a client would send. */
#ifndef TAI_HOSTS_QUAKE2_CONTROLS_H
#define TAI_HOSTS_QUAKE2_CONTROLS_H

#include "hosts/quake2/players.h"

/* Has each bot work its weapon, and plan its moves for the step. Call after the world's step. */
void q2_controls_plan(q2_players *players);

/* Makes the share of those moves that falls in one of the step's frames, counted from 0. */
void q2_controls_move(const q2_players *players, int frame);

#endif
