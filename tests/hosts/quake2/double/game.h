/* A double of a game library, with the habits of the real ones that a proxy can trip over.
 *
 * Its variables: `double_api` is the version that it reports, `double_name` its gamename,
 * `double_gun` the model of the first weapon, `double_ctf` makes it register `ctf`, `double_flag_x`
 * places the blue flag, `double_bans_all` refuses every player, and `double_walks` lets bodies
 * leave their places. `double_balance` is `move`, `kick`, `refuse` or `assign`: what keeps red from
 * leading by two. `sv rest` calls the engine's functions that it otherwise has no use for, and `sv
 * rail` fires into corpses. Through q2pro's second table, it plays a sound to each slot between
 * frames. */
#ifndef TAI_TESTS_HOSTS_QUAKE2_DOUBLE_GAME_H
#define TAI_TESTS_HOSTS_QUAKE2_DOUBLE_GAME_H

#include "hosts/quake2/api.h"

#include <stdbool.h>

enum { DOUBLE_TEXT_SIZE = 160, DOUBLE_LAYOUT = 4 };

/* The tests read and set the private part. */
typedef struct double_edict {
    q2_edict shared;
    q2_client client;
    bool connected;
    char name[16];
    char skin[Q2_PATH_SIZE];
    char team[8];                /* "red", "blue" or "" */
    char said[DOUBLE_TEXT_SIZE]; /* the last line of chat */
    char used[DOUBLE_TEXT_SIZE]; /* the last item */
    int lines_said;
    int thought_ms;
    int steps; /* commands that would have moved it */
    int shots;
    bool has_railgun;
    uint8_t buttons;
} double_edict;

#endif
