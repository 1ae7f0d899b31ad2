/* The running server, and plain questions about its entities. */
#ifndef TAI_HOSTS_HALFLIFE_SERVER_H
#define TAI_HOSTS_HALFLIFE_SERVER_H

#include "hosts/halflife/entity_keys.h"
#include "nav3d/game.h"

typedef struct hl_server {
    hl_engine engine; /* the engine's own functions */
    hl_globals *globals;
    hl_edict *edicts; /* NULL between maps */
    hl_entity_keys keys;
} hl_server;

static inline const char *hl_text(const hl_server *server, hl_string string)
{
    return string != 0 ? server->globals->strings + string : "";
}

/* The next entity whose `field` is `value`, or NULL. Begin with `after` at NULL. */
hl_edict *hl_find(const hl_server *server, hl_edict *after, const char *field, const char *value);

bool hl_is_a(const hl_server *server, const hl_edict *entity, const char *class_name);

/* One of the keys that the map gave it: see keys.h. */
const char *hl_key_text(const hl_server *server, const hl_edict *entity, const char *key);
float hl_key_number(const hl_server *server, const hl_edict *entity, const char *key);

nav3d_box hl_box_of(const hl_edict *entity);

/* The origin of a player who stands on the floor under `point`. */
tai_vec3 hl_standing_at(const hl_server *server, tai_vec3 point);

/* Is the player's body alive in the map, on whatever team? */
bool hl_is_alive(const hl_edict *player);

/* A player's feet. */
tai_vec3 hl_feet_of(const hl_edict *player);

/* Where a player's origin would be if it stood up. The core is given this. */
tai_vec3 hl_centre_of(const hl_edict *player);

/* `fallback` if there is no such variable, or it is not above 0. */
float hl_setting(const hl_server *server, const char *cvar, float fallback);

#endif
