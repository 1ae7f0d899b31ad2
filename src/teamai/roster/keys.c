#include "teamai/roster/keys.h"

#include "base/text.h"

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

#define TECHNIQUE_WORD(name, word) {word, name},
const tai_word tai_technique_words[] = {TAI_TECHNIQUE_LIST(TECHNIQUE_WORD){NULL, 0}};

_Static_assert(sizeof(tai_role) == sizeof(int) && sizeof(tai_team) == sizeof(int) &&
                   sizeof(tai_chat_level) == sizeof(int),
               "a choice is stored as an int");

#define AT(field)                                                                                  \
    .offset = offsetof(tai_section_values, field), .size = sizeof((tai_section_values *)0)->field
#define SKILL .type = TAI_KEY_WHOLE, .words = SKILLS, .max = TAI_MAX_SKILL
#define FRACTION .type = TAI_KEY_DECIMAL, .max = 1
#define SKILL_OFFSET .type = TAI_KEY_DECIMAL, .min = -5, .max = 5

const tai_key tai_team_keys[] = {
    {"name", AT(team.name), .type = TAI_KEY_TEXT, .min = 1},
    {"strategy", AT(team.strategy), .type = TAI_KEY_STRATEGY},
    {"orders", AT(team.orders), .type = TAI_KEY_ORDER_LIST, .words = ROLES + 1},
    {"reassess_seconds", AT(team.reassess_ms), .type = TAI_KEY_SECONDS, .min = 0.1, .max = 3600},
    {"size", AT(team.size), .type = TAI_KEY_WHOLE, .max = TAI_MAX_TEAM_SIZE},
    {"skill", AT(team.skill), SKILL},
    {"chat", AT(team.chat), .type = TAI_KEY_CHOICE, .words = CHAT_LEVELS},
    {"disable", AT(team.disabled), .type = TAI_KEY_SET, .words = tai_technique_words},
    {0},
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
