/* Reads the text that a map's entities are spawned from: { "key" "value" ... } { ... }. */
#ifndef TAI_HOSTS_QUAKE2_ENTITY_TEXT_H
#define TAI_HOSTS_QUAKE2_ENTITY_TEXT_H

#include "teamai/teamai.h"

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

#endif
