/* Game modes. Each is a table of functions in its own file, listed in mode.c. */
#ifndef TAI_HOSTS_ARENA_RULES_MODE_H
#define TAI_HOSTS_ARENA_RULES_MODE_H

#include "hosts/arena/rules/game.h"

struct arena_mode {
    const char *name;  /* as the core and the command line know it */
    const char *title; /* for people */
    uint32_t extra_respawn_ms;
    /* What the team with more merit did, for which it gets a point if the match ends level.
     * NULL: such a match is a draw. */
    const char *tie_break;

    /* Adds the objectives, or fails with TAI_ERR_INPUT if the map lacks them. May be NULL. */
    tai_status (*set_up)(arena_game *game, tai_error *error);
    /* Ends each tick: moves the objectives and keeps the score. */
    void (*tick)(arena_game *game);
    /* The body has died or is leaving. May be NULL. */
    void (*lose_body)(arena_game *game, int body);
};

extern const arena_mode arena_mode_ctf;
extern const arena_mode arena_mode_tdm;
extern const arena_mode arena_mode_dom;
extern const arena_mode arena_mode_br;
extern const arena_mode arena_mode_assault;

/* The first is the default. */
extern const arena_mode *const arena_modes[];
extern const size_t arena_mode_count;

#endif
