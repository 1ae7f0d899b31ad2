/* Carries out the bots' input, as moves and commands. */
#ifndef TAI_HOSTS_HALFLIFE_CONTROLLER_H
#define TAI_HOSTS_HALFLIFE_CONTROLLER_H

#include "hosts/halflife/objectives.h"

typedef struct hl_controller {
    hl_host *host;
    hl_players *players;
    hl_arsenal *arsenal;
    hl_objectives *objectives;
    bool working[HL_MAX_CLIENTS]; /* on an objective, in the last step */
} hl_controller;

/* Runs one step's move for every bot, living or dead. */
void hl_controller_play(hl_controller *controller);

/* Does the game hold most bots still, as before a round? One that is busy with a bomb is held too,
 * and does not count. */
bool hl_controller_is_frozen(const hl_controller *controller);

#endif
