/* Reads spawns, triggers, doors, lifts and buttons from a map's living entities. */
#ifndef TAI_HOSTS_HALFLIFE_MOVE_FIXTURES_H
#define TAI_HOSTS_HALFLIFE_MOVE_FIXTURES_H

#include "hosts/halflife/server.h"
#include "nav3d/game.h"

typedef struct hl_mover_entity {
    hl_edict *edict;
    int32_t model;   /* tells it from whatever takes its edict after it breaks */
    tai_vec3 origin; /* when its box was taken */
} hl_mover_entity;

typedef struct hl_fixtures {
    nav3d_level level;
    hl_mover_entity movers[NAV3D_MAX_MOVERS];
} hl_fixtures;

/* Adds to `fixtures`. `spawns` lists the classes at which players appear. */
void hl_fixtures_read(hl_fixtures *fixtures, const hl_server *server, const nav3d_game *game,
                      const char *spawns);

#endif
