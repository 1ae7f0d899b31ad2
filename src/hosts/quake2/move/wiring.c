#include "hosts/quake2/move/wiring.h"

#include <string.h>
#include <strings.h>

enum { NOT_IN_DEATHMATCH = 2048 };

static const float RADIANS_PER_DEGREE = 0.017453293F;
static const float ANGLE_UP = -1.0F;
static const float ANGLE_DOWN = -2.0F;

bool q2_is_item_class(const char *class)
{
    return strncmp(class, "item_", 5) == 0 || strncmp(class, "weapon_", 7) == 0 ||
           strncmp(class, "ammo_", 5) == 0;
}

bool q2_entity_is(q2_entity_keys entity, const char *key, const char *value)
{
    char own[Q2_WORD_SIZE];
    return q2_entity_string(entity, key, own, sizeof own) && strcasecmp(own, value) == 0;
}

bool q2_entity_has_flag(q2_entity_keys entity, unsigned spawn_flag)
{
    const float flags = q2_entity_number(entity, "spawnflags", 0);
    return flags > 0 && flags < 1e9F && ((unsigned)flags & spawn_flag) != 0;
}

bool q2_entity_is_in_play(q2_entity_keys entity)
{
    return !q2_entity_has_flag(entity, NOT_IN_DEATHMATCH);
}

float q2_entity_setting(q2_entity_keys entity, const char *key, float usual)
{
    const float value = q2_entity_number(entity, key, 0);
    return value != 0 ? value : usual;
}

tai_vec3 q2_entity_direction(q2_entity_keys entity)
{
    const tai_vec3 angles = q2_entity_vector(entity, "angles");
    const float yaw = q2_entity_number(entity, "angle", angles.y);
    if (angles.x == 0 && (yaw == ANGLE_UP || yaw == ANGLE_DOWN)) {
        return tai_vec(0, 0, yaw == ANGLE_UP ? 1.0F : -1.0F);
    }
    const float pitch = angles.x * RADIANS_PER_DEGREE;
    return tai_vec(cosf(pitch) * cosf(yaw * RADIANS_PER_DEGREE),
                   cosf(pitch) * sinf(yaw * RADIANS_PER_DEGREE), -sinf(pitch));
}

bool q2_find_entity(const char **cursor, const char *key, const char *value, q2_entity_keys *found)
{
    while (q2_entity_next(cursor, found)) {
        if (q2_entity_is(*found, key, value) && q2_entity_is_in_play(*found)) {
            return true;
        }
    }
    return false;
}

bool q2_find_target(const char *entities, q2_entity_keys entity, q2_entity_keys *found)
{
    char name[Q2_WORD_SIZE];
    return q2_entity_string(entity, "target", name, sizeof name) &&
           q2_find_entity(&entities, "targetname", name, found);
}

q2_entity_keys q2_team_master(const char *entities, q2_entity_keys entity)
{
    char team[Q2_WORD_SIZE];
    q2_entity_keys master;
    return q2_entity_string(entity, "team", team, sizeof team) &&
                   q2_find_entity(&entities, "team", team, &master)
               ? master
               : entity;
}
