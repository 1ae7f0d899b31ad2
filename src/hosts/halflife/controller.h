/* Carries out the bots' intents, as moves and commands. */
#ifndef TAI_HOSTS_HALFLIFE_CONTROLLER_H
#define TAI_HOSTS_HALFLIFE_CONTROLLER_H

#include "hosts/halflife/items.h"
#include "hosts/halflife/objectives.h"

typedef struct hl_bot_control {
    tai_nav3d_input input;
    uint64_t combat_until_ms;
    tai_vec3 missile_mark;   /* where its guided missile is bound, */
    uint64_t guide_until_ms; /* and until when */
    bool working;            /* on an objective, in the last step */
} hl_bot_control;

typedef struct hl_controller {
    hl_host *host;
    hl_players *players;
    hl_arsenal *arsenal;
    hl_navigation *navigation;
    const hl_items *items;
    hl_objectives *objectives;
    hl_bot_control bots[HL_MAX_CLIENTS];
} hl_controller;

/* Call it when a new bot takes the slot. */
void hl_controller_forget(hl_controller *controller, int slot);

/* Runs one step's move for every bot, living or dead. */
void hl_controller_play(hl_controller *controller);

/* Does the game hold most bots still, as before a round? One that is busy with a bomb is held too,
 * and does not count. */
bool hl_controller_is_frozen(const hl_controller *controller);

#endif
