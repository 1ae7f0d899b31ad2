/* Bringing bodies into play. */
#ifndef TAI_HOSTS_ARENA_RULES_SPAWNING_H
#define TAI_HOSTS_ARENA_RULES_SPAWNING_H

#include "hosts/arena/rules/game.h"

/* Lists each team's spawn tiles. Returns false if memory runs out. */
bool arena_spawns_find(arena_game *game);

/* Puts each body that is due on a free tile. One that finds none waits. */
void arena_spawning_tick(arena_game *game);

#endif
