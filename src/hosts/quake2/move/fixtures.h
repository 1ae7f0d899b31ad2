/* A map's spawns, triggers, doors, lifts and buttons, read from its entity text as the stock game
 * reads it (g_func.c, g_trigger.c and g_misc.c in id Software's release 3.20). */
#ifndef TAI_HOSTS_QUAKE2_MOVE_FIXTURES_H
#define TAI_HOSTS_QUAKE2_MOVE_FIXTURES_H

#include "hosts/quake2/api.h"
#include "nav3d/game.h"

typedef struct q2_mover_entity {
    q2_edict *edict;
    int32_t model;   /* if the edict has another, the mover is gone */
    tai_vec3 origin; /* at offset zero */
} q2_mover_entity;

typedef struct q2_fixtures {
    nav3d_level level;
    q2_mover_entity movers[NAV3D_MAX_MOVERS];
} q2_fixtures;

/* The game has just spawned `entities`. What does not fit the level's limits is left out. */
void q2_fixtures_read(q2_fixtures *fixtures, const q2_engine *engine, const q2_game *game,
                      const char *entities);

#endif
