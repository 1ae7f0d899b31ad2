/* Running: acceleration, and sliding along walls and other bodies. */
#ifndef TAI_HOSTS_ARENA_RULES_MOVEMENT_H
#define TAI_HOSTS_ARENA_RULES_MOVEMENT_H

#include "hosts/arena/rules/game.h"

/* Moves every living body at once. None ends up in a wall or another body, and none is pushed. */
void arena_movement_tick(arena_game *game);

#endif
