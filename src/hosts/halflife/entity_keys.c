#include "hosts/halflife/entity_keys.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const float LARGEST_NUMBER = 1e6F;

void hl_entity_keys_clear(hl_entity_keys *keys)
{
    keys->count = 0;
    memset(keys->spans, 0, sizeof keys->spans);
}

void hl_entity_keys_add(hl_entity_keys *keys, int entity, const hl_key_value *pair)
{
    if (entity < 0 || entity >= HL_MAX_EDICTS || keys->count == HL_MAX_PAIRS) {
        return;
    }
    /* An entity that removes itself as it spawns leaves its edict to a later one. */
    struct hl_key_span *span = &keys->spans[entity];
    if (pair->class_name == NULL || span->first + span->count != keys->count) {
        *span = (struct hl_key_span){.first = keys->count};
    }
    hl_pair *kept = &keys->pairs[keys->count++];
    (void)snprintf(kept->key, sizeof kept->key, "%s", pair->key);
    (void)snprintf(kept->value, sizeof kept->value, "%s", pair->value);
    span->count++;
}

const char *hl_entity_keys_text(const hl_entity_keys *keys, int entity, const char *key)
{
    for (int i = 0; entity < HL_MAX_EDICTS && i < keys->spans[entity].count; i++) {
        const hl_pair *pair = &keys->pairs[keys->spans[entity].first + i];
        if (strcmp(pair->key, key) == 0) {
            return pair->value;
        }
    }
    return NULL;
}

float hl_entity_keys_number(const hl_entity_keys *keys, int entity, const char *key)
{
    const char *text = hl_entity_keys_text(keys, entity, key);
    const float number = text != NULL ? strtof(text, NULL) : 0.0F;
    return fabsf(number) < LARGEST_NUMBER ? number : 0.0F;
}
