/* Carries out the bots' intents, as moves and commands. */
#ifndef TAI_HOSTS_HALFLIFE_CONTROLLER_H
#define TAI_HOSTS_HALFLIFE_CONTROLLER_H

#include "hosts/halflife/host.h"

/* Runs one step's move for every bot, living or dead. */
void hl_controller_play(hl_host *host);

#endif
