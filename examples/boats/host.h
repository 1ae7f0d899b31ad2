/* The host: all that stands between the game and teamai. It decides nothing. */
#ifndef BOATS_HOST_H
#define BOATS_HOST_H

#include "game.h"

#include <teamai/teamai.h>

#include <stdio.h>

typedef struct host {
    game *sea;
    tai_world *world;
    tai_roster *roster;
    tai_recorder *recorder;           /* or NULL */
    tai_player_id players[MAX_BOATS]; /* by boat */
    tai_objective_id buoys[SIDES];
    tai_item_id crates[MAX_CRATES];
} host;

/* `roster` is INI text. Close the host even if this fails. */
tai_status host_open(host *self, game *sea, const char *roster, tai_error *error);
void host_close(host *self);

/* Records the play from now on, for `teamai replay`. Keep the file open until host_close. */
tai_status host_record(host *self, FILE *file, tai_error *error);

/* Call before each game_tick. It sets the helm of each bot's boat. */
void host_tick(host *self);

/* A person has taken, is leaving, or speaks from that boat. */
tai_status host_human_joined(host *self, int index, const char *name, tai_error *error);
void host_human_left(host *self, int index);
void host_team_chat(host *self, int index, const char *line);

#endif
