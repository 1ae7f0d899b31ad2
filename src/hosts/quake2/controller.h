/* Turns the bots' intents into the commands that a client would send. */
#ifndef TAI_HOSTS_QUAKE2_CONTROLLER_H
#define TAI_HOSTS_QUAKE2_CONTROLLER_H

#include "hosts/quake2/host.h"

/* Plays one frame for every bot. Call after the world's step. */
void q2_controller_play(q2_host *host);

#endif
