/* A whole match: the game, the team AI that plays it, and any scripted humans.
 * Matches share nothing that changes, so each can run on its own thread. */
#ifndef TAI_HOSTS_ARENA_MATCH_H
#define TAI_HOSTS_ARENA_MATCH_H

#include "hosts/arena/bridge.h"
#include "hosts/arena/game.h"
#include "hosts/arena/humans.h"

#define ARENA_MODE_NAMES "ctf|tdm|dom|br|assault|bomb|ffa"

/* The first is the default. */
extern const arena_mode *const arena_modes[];
extern const size_t arena_mode_count;

/* The match borrows all that this points to. */
typedef struct arena_match_def {
    const arena_map *map;
    const arena_mode *mode;
    arena_side sides[ARENA_TEAMS];
    const arena_script *script; /* may be NULL */
    int guests;                 /* places for humans whom the caller adds and drives */
    int seconds;                /* at most ARENA_MAX_SECONDS */
    uint64_t seed;
    arena_listener listener;
    tai_allocator allocator; /* for the core; may be zeroed */
    record_file *recording;  /* may be NULL */
} arena_match_def;

/* Read it freely between ticks. */
typedef struct arena_match {
    arena_game game;
    arena_bridge bridge;
    arena_humans humans;
    uint64_t seed;
} arena_match;

/* Fails with TAI_ERR_INPUT if the map does not suit the mode, TAI_ERR_ARGUMENT or
 * TAI_ERR_MEMORY, and leaves `*match` NULL. */
tai_status arena_match_create(const arena_match_def *def, arena_match **match, tai_error *error);

/* NULL is allowed. */
void arena_match_destroy(arena_match *match);

/* Plays one tick, or returns false if the match is over. The first adds the bots. Never allocates.
 */
bool arena_match_tick(arena_match *match);

#endif
