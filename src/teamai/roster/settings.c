#include "teamai/roster/settings.h"

#include "base/text.h"
#include "teamai/roster.h"

#include <math.h>
#include <string.h>

/* A bot takes all of these, and the OrderList all but the first. */
static const tai_word ROLES[] = {
    {"any", TAI_ROLE_ANY},        {"attack", TAI_ROLE_ATTACK},
    {"defend", TAI_ROLE_DEFEND},  {"freelance", TAI_ROLE_FREELANCE},
    {"follow", TAI_ROLE_FOLLOW},  {"roam", TAI_ROLE_FREELANCE},
    {"support", TAI_ROLE_FOLLOW}, {NULL, 0},
};

static const tai_word SKILLS[] = {
    {"novice", 0},    {"average", 1}, {"experienced", 2}, {"skilled", 3}, {"adept", 4},
    {"masterful", 5}, {"inhuman", 6}, {"godlike", 7},     {NULL, 0},
};

static const tai_word CHAT_LEVELS[] = {
    {"normal", TAI_CHAT_NORMAL}, {"quiet", TAI_CHAT_QUIET}, {"off", TAI_CHAT_OFF}, {NULL, 0}};

static const tai_word TEAMS[] = {
    {"red", TAI_TEAM_RED},       {"blue", TAI_TEAM_BLUE}, {"green", TAI_TEAM_GREEN},
    {"yellow", TAI_TEAM_YELLOW}, {"any", TAI_TEAM_NONE},  {NULL, 0},
};

_Static_assert(sizeof(tai_role) == sizeof(int) && sizeof(tai_team) == sizeof(int) &&
                   sizeof(tai_chat_level) == sizeof(int),
               "a choice is stored as an int");

#define AT(field)                                                                                  \
    .offset = offsetof(tai_section_values, field), .size = sizeof((tai_section_values *)0)->field
#define SKILL .type = TAI_KEY_WHOLE, .words = SKILLS, .max = TAI_MAX_SKILL
#define FRACTION .type = TAI_KEY_DECIMAL, .max = 1
#define SKILL_OFFSET .type = TAI_KEY_DECIMAL, .min = -5, .max = 5

#define DOCTRINE_KEY(name, least, most)                                                            \
    {"doctrine_" #name, AT(team.doctrine.name), .type = TAI_KEY_DECIMAL,                           \
     .min = (least),    .max = (most),          .for_tuning = true},

const tai_key tai_team_keys[] = {
    {"name", AT(team.name), .type = TAI_KEY_TEXT, .min = 1},
    {"strategy", AT(team.strategy), .type = TAI_KEY_STRATEGY},
    {"orders", AT(team.orders), .type = TAI_KEY_ORDER_LIST, .words = ROLES + 1},
    {"reassess_seconds", AT(team.reassess_ms), .type = TAI_KEY_SECONDS, .min = 0.1, .max = 3600},
    {"size", AT(team.size), .type = TAI_KEY_WHOLE, .max = TAI_MAX_TEAM_SIZE},
    {"skill", AT(team.skill), SKILL},
    {"chat", AT(team.chat), .type = TAI_KEY_CHOICE, .words = CHAT_LEVELS},
    {"disable", AT(team.disabled), .type = TAI_KEY_SET},
    TAI_DOCTRINE_LIST(DOCTRINE_KEY){0},
};

const tai_key tai_bot_keys[] = {
    {"orders", AT(bot.role), .type = TAI_KEY_CHOICE, .words = ROLES},
    {"skill", AT(bot.skill), SKILL},
    {"team", AT(bot.team), .type = TAI_KEY_CHOICE, .words = TEAMS},
    {"aggressiveness", AT(bot.personality.aggressiveness), FRACTION},
    {"combat_style", AT(bot.personality.combat_style), FRACTION},
    {"accuracy", AT(bot.personality.accuracy), SKILL_OFFSET},
    {"strafing_ability", AT(bot.personality.strafing), SKILL_OFFSET},
    {"tactics", AT(bot.personality.tactics), SKILL_OFFSET},
    {"reaction_time", AT(bot.personality.reaction), SKILL_OFFSET},
    {"jumpiness", AT(bot.personality.jumpiness), FRACTION},
    {"favorite_weapon", AT(bot.personality.favorite_weapon), .type = TAI_KEY_TEXT,
     .alias = "favourite_weapon"},
    {0},
};

const tai_key tai_host_keys[] = {{"game", AT(game), .type = TAI_KEY_TEXT, .min = 1}, {0}};

_Static_assert(sizeof tai_team_keys <= (TAI_MAX_SECTION_KEYS + 1) * sizeof(tai_key) &&
                   sizeof tai_bot_keys <= (TAI_MAX_SECTION_KEYS + 1) * sizeof(tai_key),
               "a section keeps a line number for each key");

static void join_words(const char *name, char joined[TAI_NAME_SIZE])
{
    size_t length = 0;
    for (; *name != '\0' && length + 1 < TAI_NAME_SIZE; name++) {
        if (!strchr("_- ", *name)) {
            joined[length++] = *name;
        }
    }
    joined[length] = '\0';
}

static bool same_name(const char *a, const char *b)
{
    char joined_a[TAI_NAME_SIZE];
    char joined_b[TAI_NAME_SIZE];
    join_words(a, joined_a);
    join_words(b, joined_b);
    return tai_text_equal(joined_a, joined_b);
}

const tai_key *tai_key_find(const tai_key *keys, const char *name)
{
    for (const tai_key *key = keys; key->name; key++) {
        if (same_name(key->name, name) || (key->alias && same_name(key->alias, name))) {
            return key;
        }
    }
    return NULL;
}

const tai_word *tai_word_find(const tai_word *words, const char *text)
{
    for (const tai_word *word = words; word && word->text; word++) {
        if (tai_text_equal(word->text, text)) {
            return word;
        }
    }
    return NULL;
}

void tai_words_append(const tai_word *words, char *buffer, size_t size)
{
    tai_text_append(buffer, size, "%s", words->text);
    for (const tai_word *word = words + 1; word->text; word++) {
        tai_text_append(buffer, size, "%s%s", word[1].text ? ", " : " or ", word->text);
    }
}

/* Values */

static const double MS_PER_SECOND = 1000;
static const double SHOWN_STEPS_PER_UNIT = 1e6; /* as fine as a float holds these ranges */
static const double FARTHEST_POSITION = 1e9;
static const char LIST_SEPARATORS[] = " ,\"'";

static bool read_quantity(const tai_key *key, const char *text, void *field)
{
    const tai_word *word = tai_word_find(key->words, text);
    double number = word ? word->value : 0;
    if ((!word && !tai_text_number(text, &number)) || number < key->min || number > key->max) {
        return false;
    }
    if (key->type == TAI_KEY_DECIMAL) {
        *(float *)field = (float)number;
    } else if (key->type == TAI_KEY_SECONDS) {
        *(uint32_t *)field = (uint32_t)lround(number * MS_PER_SECOND);
    } else {
        *(int *)field = (int)number;
        return number == floor(number);
    }
    return true;
}

static bool list_has_more(const char **text)
{
    *text += strspn(*text, LIST_SEPARATORS);
    return **text != '\0';
}

/* Takes the list's next entry. NULL if that is none of the key's words. */
static const tai_word *take_entry(const tai_key *key, const char **text)
{
    char entry[TAI_NAME_SIZE] = "";
    const size_t length = strcspn(*text, LIST_SEPARATORS);
    tai_text_append(entry, sizeof entry, "%.*s", (int)length, *text);
    *text += length;
    return tai_word_find(key->words, entry);
}

static bool read_order_list(const tai_key *key, const char *text, tai_team_settings *team)
{
    team->order_count = 0;
    while (list_has_more(&text)) {
        const tai_word *word = take_entry(key, &text);
        if (!word || team->order_count == TAI_MAX_ORDER_LIST) {
            return false;
        }
        team->orders[team->order_count++] = (tai_role)word->value;
    }
    return team->order_count > 0;
}

static bool read_set(const tai_key *key, const char *text, tai_techniques *set)
{
    *set = (tai_techniques){0};
    while (list_has_more(&text)) {
        const tai_word *word = take_entry(key, &text);
        if (!word) {
            return false;
        }
        tai_techniques_add(set, (tai_technique)word->value);
    }
    return true;
}

bool tai_value_read(const tai_key *key, const char *text, tai_section_values *values)
{
    void *field = (char *)values + key->offset;
    const tai_word *word = tai_word_find(key->words, text);
    switch (key->type) {
    case TAI_KEY_TEXT:
        tai_text_copy(field, key->size, text);
        return strlen(text) >= (size_t)key->min && strlen(text) < key->size;
    case TAI_KEY_STRATEGY:
        tai_text_copy(field, key->size, word ? word->text : "");
        return word != NULL;
    case TAI_KEY_CHOICE:
        *(int *)field = word ? word->value : 0;
        return word != NULL;
    case TAI_KEY_ORDER_LIST:
        return read_order_list(key, text, &values->team);
    case TAI_KEY_SET:
        return read_set(key, text, field);
    default:
        return read_quantity(key, text, field);
    }
}

bool tai_position_read(const char *text, tai_vec3 *position)
{
    float parts[3] = {0};
    int count = 0;
    /* A comma between numbers must have a space after it, since one within them is a point. */
    for (text += strspn(text, " "); *text != '\0'; text += strspn(text, " ")) {
        char entry[TAI_NAME_SIZE] = "";
        const size_t length = strcspn(text, " ");
        tai_text_append(entry, sizeof entry, "%.*s", (int)length - (text[length - 1] == ','), text);
        text += length;
        double number = 0;
        if (count == 3 || !tai_text_number(entry, &number) || fabs(number) > FARTHEST_POSITION) {
            return false;
        }
        parts[count++] = (float)number;
    }
    *position = tai_vec(parts[0], parts[1], parts[2]);
    return count >= 2;
}

/* A limit has at most one decimal place. */
static void append_limit(char *buffer, size_t size, const char *before, double limit)
{
    const long tenths = lround(fabs(limit) * 10);
    tai_text_append(buffer, size, "%s%s%ld", before, limit < 0 ? "-" : "", tenths / 10);
    if (tenths % 10 != 0) {
        tai_text_append(buffer, size, ".%ld", tenths % 10);
    }
}

void tai_value_append_allowed(const tai_key *key, char *buffer, size_t size)
{
    if (key->type == TAI_KEY_TEXT) {
        tai_text_append(buffer, size, "text of %d to %zu bytes, in quotes if it holds ; or #",
                        (int)key->min, key->size - 1);
    } else if (tai_key_is_list(key)) {
        tai_text_append(buffer, size, "a list of ");
    } else if (key->type != TAI_KEY_STRATEGY && key->type != TAI_KEY_CHOICE) {
        const bool whole = key->type == TAI_KEY_WHOLE;
        append_limit(buffer, size, whole ? "a whole number from " : "a number from ", key->min);
        append_limit(buffer, size, " to ", key->max);
        tai_text_append(buffer, size, "%s", key->words ? ", or " : "");
    }
    if (key->words) {
        tai_words_append(key->words, buffer, size);
    }
}

void tai_value_copy(const tai_key *key, const tai_section_values *from, tai_section_values *to)
{
    memcpy((char *)to + key->offset, (const char *)from + key->offset, key->size);
    if (key->type == TAI_KEY_ORDER_LIST) {
        to->team.order_count = from->team.order_count;
    }
}

static const char *word_for(const tai_word *words, int value)
{
    while (words->value != value) {
        words++;
    }
    return words->text;
}

void tai_value_show(const tai_key *key, const tai_section_values *values, tai_roster_value *shown,
                    char buffer[TAI_MESSAGE_SIZE])
{
    const void *field = (const char *)values + key->offset;
    buffer[0] = '\0';
    shown->key = key->name;
    shown->type = TAI_ROSTER_NUMBER;
    shown->text = buffer;
    shown->number = 0;
    switch (key->type) {
    case TAI_KEY_TEXT:
    case TAI_KEY_STRATEGY:
        shown->type = TAI_ROSTER_TEXT;
        shown->text = field;
        break;
    case TAI_KEY_CHOICE:
        shown->type = TAI_ROSTER_TEXT;
        shown->text = word_for(key->words, *(const int *)field);
        break;
    case TAI_KEY_WHOLE:
        shown->number = *(const int *)field;
        break;
    case TAI_KEY_DECIMAL:
        shown->number =
            round((double)*(const float *)field * SHOWN_STEPS_PER_UNIT) / SHOWN_STEPS_PER_UNIT;
        break;
    case TAI_KEY_SECONDS:
        shown->number = *(const uint32_t *)field / MS_PER_SECOND;
        break;
    case TAI_KEY_SET:
        shown->type = TAI_ROSTER_LIST;
        for (const tai_word *word = key->words; word->text; word++) {
            if (tai_techniques_have(*(const tai_techniques *)field, (tai_technique)word->value)) {
                tai_text_append(buffer, TAI_MESSAGE_SIZE, "%s%s", buffer[0] != '\0' ? ", " : "",
                                word->text);
            }
        }
        break;
    case TAI_KEY_ORDER_LIST:
        shown->type = TAI_ROSTER_LIST;
        for (int i = 0; i < values->team.order_count; i++) {
            tai_text_append(buffer, TAI_MESSAGE_SIZE, "%s%s", i > 0 ? ", " : "",
                            word_for(key->words, (int)values->team.orders[i]));
        }
        break;
    }
}

tai_status tai_skill_parse(const char *text, int *skill, tai_error *error)
{
    static const tai_key key = {"skill", AT(team.skill), SKILL};
    tai_section_values values = {.team.skill = TAI_SKILL_ROSTER};
    if (text == NULL || skill == NULL) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "a skill needs its text, and a place");
    }
    if (!tai_text_equal(text, "roster") && !tai_value_read(&key, text, &values)) {
        char names[TAI_TEXT_SIZE] = "";
        tai_words_append(SKILLS, names, sizeof names);
        return tai_fail(error, TAI_ERR_INPUT, "a skill is 0 to %d, `roster`, %s", TAI_MAX_SKILL,
                        names);
    }
    *skill = values.team.skill;
    return TAI_OK;
}
