/* A fingerprint of a match, to show that two runs were the same. */
#ifndef TAI_HOSTS_ARENA_RULES_HASH_H
#define TAI_HOSTS_ARENA_RULES_HASH_H

#include "hosts/arena/rules/game.h"

/* The game's hash so far, with its present state mixed in. */
uint64_t arena_hash_state(const arena_game *game);

#endif
