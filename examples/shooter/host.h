/* The game's bots. This and host.c are all that it takes. */
#ifndef SHOOTER_HOST_H
#define SHOOTER_HOST_H

#include "game.h"

#include <stdio.h>
#include <teamai/shooter.h>

typedef struct host {
    game *match;
    tai_shooter *shooter;
    tai_recorder *recorder;
    tai_objective_id flags[TEAMS];
    tai_item_id pickups[PICKUPS];
} host;

/* `recording` may be NULL. Whether or not this succeeds, call host_stop at the end. */
bool host_start(host *bots, game *match, uint64_t seed, FILE *recording, tai_error *error);

/* False if some of the recording was lost. */
bool host_stop(host *bots);

/* Sets the bots' controls. Call it before each tick. */
void host_think(host *bots);

/* A human has typed this in team chat. */
void host_hear(host *bots, int index, const char *line);

#endif
