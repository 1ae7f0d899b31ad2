/* A map's spawns, triggers, doors, lifts and buttons, read from its entity text as the stock game
 * reads it (g_func.c, g_trigger.c, g_target.c and g_misc.c in id Software's release 3.20). */
#ifndef TAI_HOSTS_QUAKE2_MACHINERY_H
#define TAI_HOSTS_QUAKE2_MACHINERY_H

#include "hosts/quake2/api.h"
#include "teamai/nav3d.h"

typedef struct q2_map {
    const q2_engine *engine; /* the engine's own functions */
    const q2_game *game;
    const char *entities; /* the text that the game has just spawned */
} q2_map;

typedef void (*q2_entity_taker)(void *user, const tai_nav3d_entity *entity);

void q2_map_describe(const q2_map *map, q2_entity_taker take, void *user);

#endif
