#include "hosts/quake2/entities.h"

#include "base/text.h"

#include <stdio.h>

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

static const double LARGEST_NUMBER = 1e9;

/* Takes the next word of `*rest`. As in the game, what is no number is 0, and a comma ends one. */
static float next_number(const char **rest)
{
    char word[Q2_WORD_SIZE];
    *rest += strspn(*rest, SPACES);
    (void)snprintf(word, sizeof word, "%.*s", (int)strcspn(*rest, SPACES ","), *rest);
    *rest += strcspn(*rest, SPACES);
    double number = 0;
    return tai_text_number(word, &number) && fabs(number) < LARGEST_NUMBER ? (float)number : 0;
}

float q2_entity_number(q2_entity_keys entity, const char *key, float fallback)
{
    char value[Q2_WORD_SIZE];
    const char *rest = value;
    return q2_entity_string(entity, key, value, sizeof value) ? next_number(&rest) : fallback;
}

tai_vec3 q2_entity_vector(q2_entity_keys entity, const char *key)
{
    char value[TAI_TEXT_SIZE];
    const char *rest = value;
    q2_entity_string(entity, key, value, sizeof value);
    const float x = next_number(&rest);
    const float y = next_number(&rest);
    return tai_vec(x, y, next_number(&rest));
}

/* Keys that many entities share */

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
    return flags > 0 && ((unsigned)flags & spawn_flag) != 0;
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
