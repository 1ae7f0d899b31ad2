#include "hosts/quake2/entity_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SPACES " \t\r\n"

typedef struct token {
    const char *text;
    size_t length;
    bool quoted;
} token;

static bool next_token(const char **cursor, token *found)
{
    const char *at = *cursor + strspn(*cursor, SPACES);
    while (at[0] == '/' && at[1] == '/') {
        at += strcspn(at, "\n");
        at += strspn(at, SPACES);
    }
    const bool quoted = *at == '"';
    at += quoted;
    *found = (token){at, strcspn(at, quoted ? "\"" : SPACES), quoted};
    at += found->length;
    *cursor = at + (quoted && *at == '"');
    return quoted || found->length > 0;
}

static bool is_brace(token word, char brace)
{
    return !word.quoted && word.text[0] == brace;
}

/* False at the end of the entity. */
static bool next_pair(const char **cursor, token *key, token *value)
{
    return next_token(cursor, key) && !is_brace(*key, '}') && next_token(cursor, value);
}

bool q2_entity_next(const char **cursor, q2_entity_keys *entity)
{
    token key;
    token value;
    if (!next_token(cursor, &key) || !is_brace(key, '{')) {
        return false;
    }
    entity->text = *cursor;
    while (next_pair(cursor, &key, &value)) {
    }
    return true;
}

bool q2_entity_string(q2_entity_keys entity, const char *key, char *value, size_t size)
{
    bool found = false;
    token name;
    token text;
    value[0] = '\0';
    /* As in the game, the last of two equal keys counts. */
    while (next_pair(&entity.text, &name, &text)) {
        if (name.length == strlen(key) && strncasecmp(name.text, key, name.length) == 0) {
            (void)snprintf(value, size, "%.*s", (int)text.length, text.text);
            found = true;
        }
    }
    return found;
}

float q2_entity_number(q2_entity_keys entity, const char *key, float fallback)
{
    char value[TAI_NAME_SIZE];
    return q2_entity_string(entity, key, value, sizeof value) ? strtof(value, NULL) : fallback;
}

tai_vec3 q2_entity_vector(q2_entity_keys entity, const char *key)
{
    char value[TAI_TEXT_SIZE];
    char *rest = value;
    q2_entity_string(entity, key, value, sizeof value);
    const float x = strtof(rest, &rest);
    const float y = strtof(rest, &rest);
    return tai_vec(x, y, strtof(rest, NULL));
}
