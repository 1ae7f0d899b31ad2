/* How a map's entities refer to each other, and the keys that many of them share. */
#ifndef TAI_HOSTS_QUAKE2_MOVE_WIRING_H
#define TAI_HOSTS_QUAKE2_MOVE_WIRING_H

#include "hosts/quake2/entity_text.h"

enum { Q2_WORD_SIZE = 64 };

bool q2_is_item_class(const char *class);

/* Compares without regard to case, as the game does. */
bool q2_entity_is(q2_entity_keys entity, const char *key, const char *value);

bool q2_entity_has_flag(q2_entity_keys entity, unsigned spawn_flag);

/* False if it is marked as not for deathmatch. */
bool q2_entity_is_in_play(q2_entity_keys entity);

/* A number for which the game takes zero, too, to mean `usual`. */
float q2_entity_setting(q2_entity_keys entity, const char *key, float usual);

/* The way that it moves, pushes or points. */
tai_vec3 q2_entity_direction(q2_entity_keys entity);

/* The next entity in play from `*cursor` on that has this value. */
bool q2_find_entity(const char **cursor, const char *key, const char *value, q2_entity_keys *found);

/* The first that the entity's `target` names. */
bool q2_find_target(const char *entities, q2_entity_keys entity, q2_entity_keys *found);

/* The first of the entity's `team`, which moves them all; or the entity itself. */
q2_entity_keys q2_team_master(const char *entities, q2_entity_keys entity);

#endif
