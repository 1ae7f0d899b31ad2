/* Health packs and rockets lying on the map. */
#ifndef TAI_HOSTS_ARENA_RULES_PICKUPS_H
#define TAI_HOSTS_ARENA_RULES_PICKUPS_H

#include "hosts/arena/rules/game.h"

enum {
    ARENA_PICKUP_RESPAWN_MS = 15000,
    ARENA_HEALTH_PER_PACK = 50,
    ARENA_ROCKETS_PER_PACK = 8 /* also the most that a body carries */
};

/* Makes the map's pickups. Returns false if memory runs out. */
bool arena_pickups_place(arena_game *game);

/* Gives each pickup to the nearest body in reach that has a use for it. */
void arena_pickups_tick(arena_game *game);

static inline bool arena_pickup_present(const arena_game *game, const arena_pickup *pickup)
{
    return game->time_ms >= pickup->back_ms;
}

#endif
