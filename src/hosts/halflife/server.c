#include "hosts/halflife/server.h"

#include "nav3d/space.h"

#include <string.h>

static const float DEEPEST_FLOOR = 256.0F;

hl_edict *hl_find(const hl_server *server, hl_edict *after, const char *field, const char *value)
{
    /* Engines end a search with NULL or with the world. */
    hl_edict *found = value[0] != '\0' ? server->engine.find_by_string(after, field, value) : NULL;
    return found != server->edicts ? found : NULL;
}

bool hl_is_a(const hl_server *server, const hl_edict *entity, const char *class_name)
{
    return !entity->free && strcmp(hl_text(server, entity->v.class_name), class_name) == 0;
}

const char *hl_key_text(const hl_server *server, const hl_edict *entity, const char *key)
{
    return hl_entity_keys_text(&server->keys, (int)(entity - server->edicts), key);
}

float hl_key_number(const hl_server *server, const hl_edict *entity, const char *key)
{
    return hl_entity_keys_number(&server->keys, (int)(entity - server->edicts), key);
}

nav3d_box hl_box_of(const hl_edict *entity)
{
    return nav3d_box_moved((nav3d_box){entity->v.mins, entity->v.maxs}, entity->v.origin);
}

tai_vec3 hl_standing_at(const hl_server *server, tai_vec3 point)
{
    const tai_vec3 from = nav3d_raised(point, 1.0F);
    const tai_vec3 to = nav3d_raised(point, -DEEPEST_FLOOR);
    hl_trace floor;
    server->engine.trace_line(&from, &to, HL_IGNORE_BODIES, NULL, &floor);
    return floor.fraction < 1.0F && !floor.start_solid ? nav3d_raised(floor.end, HL_STANDING_HALF)
                                                       : point;
}

bool hl_is_alive(const hl_edict *player)
{
    const hl_vars *v = &player->v;
    return v->dead == 0 && v->health > 0 && v->solid != HL_SOLID_NOT && v->observer_mode == 0 &&
           !(v->effects & HL_EF_NO_DRAW);
}

tai_vec3 hl_feet_of(const hl_edict *player)
{
    const bool crouched = (player->v.flags & HL_FL_DUCKING) != 0;
    return nav3d_raised(player->v.origin, crouched ? -HL_CROUCHED_HALF : -HL_STANDING_HALF);
}

tai_vec3 hl_centre_of(const hl_edict *player)
{
    return nav3d_raised(hl_feet_of(player), HL_STANDING_HALF);
}

float hl_setting(const hl_server *server, const char *cvar, float fallback)
{
    const hl_cvar *variable = server->engine.cvar(cvar);
    return variable != NULL && variable->value > 0.0F ? variable->value : fallback;
}
