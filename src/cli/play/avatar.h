/* The player's body. A terminal tells of keys going down but never of their coming up, so a key
 * states a wish that lasts, and this turns the wishes into controls at every tick. */
#ifndef TAI_CLI_PLAY_AVATAR_H
#define TAI_CLI_PLAY_AVATAR_H

#include "hosts/arena/game.h"

enum { PLAY_REPEAT_MS = 110 }; /* a keyboard repeats faster than this, and a finger taps slower */

/* A step on the grid: each part is -1, 0 or 1. */
typedef struct play_way {
    int x, y;
} play_way;

typedef struct play_avatar {
    int body;              /* ARENA_NOBODY for a spectator */
    play_way way, old_way; /* where it runs, and where it ran before it was last turned */
    int64_t pressed_ms;    /* when the key for `way` last came, by the wall clock */
    int repeats;           /* how often that key has come in quick succession */
    uint32_t fire_until_ms;
    bool fires_at_will, saves_rockets;
    int target; /* the body that it aims at, or ARENA_NOBODY */
} play_avatar;

/* Runs that way until told otherwise or, if the key turns out to be held, until its repeats stop.
 * A way of zero stops. */
void avatar_run(play_avatar *avatar, play_way way, int64_t now_ms);

/* Fires for long enough to bridge the wait for a held key's first repeat. */
void avatar_fire(play_avatar *avatar, const arena_game *game);

/* Sets the body's controls for the next tick. */
void avatar_drive(play_avatar *avatar, arena_game *game, int64_t now_ms);

#endif
