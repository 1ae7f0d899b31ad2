/* Reads the text that a map's entities are spawned from, { "key" "value" ... } { ... }, and follows
 * their references to each other. */
#ifndef TAI_HOSTS_QUAKE2_ENTITIES_H
#define TAI_HOSTS_QUAKE2_ENTITIES_H

#include "teamai/maths.h"

#include <stdbool.h>
#include <stddef.h>

/* One entity's keys and values. It points into the text. */
typedef struct q2_entity_keys {
    const char *text;
} q2_entity_keys;

/* Takes the entity at `*cursor` and moves past it. False at the end. */
bool q2_entity_next(const char **cursor, q2_entity_keys *entity);

/* Copies the key's value, cut to fit. Without the key it writes "" and returns false. */
bool q2_entity_string(q2_entity_keys entity, const char *key, char *value, size_t size);

float q2_entity_number(q2_entity_keys entity, const char *key, float fallback);

/* Zero without the key. */
tai_vec3 q2_entity_vector(q2_entity_keys entity, const char *key);

/* Keys that many entities share */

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

#endif
