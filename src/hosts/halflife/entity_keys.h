/* The keys that the map gave each entity. The game keeps most of them where we cannot see. */
#ifndef TAI_HOSTS_HALFLIFE_ENTITY_KEYS_H
#define TAI_HOSTS_HALFLIFE_ENTITY_KEYS_H

#include "hosts/halflife/abi.h"

enum { HL_MAX_PAIRS = 16384, HL_KEY_SIZE = 32 };

typedef struct hl_pair {
    char key[HL_KEY_SIZE], value[HL_KEY_SIZE];
} hl_pair;

typedef struct hl_entity_keys {
    int count;
    struct hl_key_span {
        int first, count;
    } spans[HL_MAX_EDICTS];
    hl_pair pairs[HL_MAX_PAIRS];
} hl_entity_keys;

void hl_entity_keys_clear(hl_entity_keys *keys);

/* Pairs come one entity after another. What does not fit is left out. */
void hl_entity_keys_add(hl_entity_keys *keys, int entity, const hl_key_value *pair);

/* NULL if the entity lacks the key. */
const char *hl_entity_keys_text(const hl_entity_keys *keys, int entity, const char *key);

/* 0 if the entity lacks the key. */
float hl_entity_keys_number(const hl_entity_keys *keys, int entity, const char *key);

#endif
