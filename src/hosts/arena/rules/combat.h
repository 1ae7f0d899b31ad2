/* Weapons: aiming, firing, rockets in flight and wounds. Teammates can be hit. */
#ifndef TAI_HOSTS_ARENA_RULES_COMBAT_H
#define TAI_HOSTS_ARENA_RULES_COMBAT_H

#include "hosts/arena/rules/game.h"

/* Above a rocket's longest flight divided by the time between shots. */
enum { ARENA_ROCKETS_IN_FLIGHT = 4 };

typedef struct arena_weapon {
    tai_weapon_def traits;
    int damage; /* of a direct hit; splash falls from this to nothing at its radius */
    uint32_t reload_ms;
} arena_weapon;

extern const arena_weapon arena_weapons[ARENA_WEAPONS];

/* A unit vector that strays from `direction` by up to `spread` a tile. */
tai_vec3 arena_scatter(tai_random *random, tai_vec3 direction, float spread);

/* Wounds bodies, but leaves even those without health alive. */
void arena_combat_tick(arena_game *game);

/* Removes the rockets of a body that leaves. */
void arena_combat_forget(arena_game *game, int body);

#endif
