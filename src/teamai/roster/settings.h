/* What a roster can set, and its keys: what each accepts, where its value is kept, and how that is
 * read from text and shown again. Nothing here depends on the process's locale. */
#ifndef TAI_TEAMAI_ROSTER_SETTINGS_H
#define TAI_TEAMAI_ROSTER_SETTINGS_H

#include "bot/traits.h"
#include "modes/mode.h"
#include "teamai/roster.h"

enum { TAI_MAX_ORDER_LIST = 64 };

typedef enum tai_chat_level { TAI_CHAT_NORMAL, TAI_CHAT_QUIET, TAI_CHAT_OFF } tai_chat_level;

typedef struct tai_team_settings {
    char name[TAI_NAME_SIZE];     /* empty: the team's colour */
    char strategy[TAI_NAME_SIZE]; /* as the strategy spells it */
    tai_role orders[TAI_MAX_ORDER_LIST];
    int order_count; /* 0: the mode's own list */
    uint32_t reassess_ms;
    int size;
    int skill;
    tai_chat_level chat;
    tai_techniques disabled;
    tai_doctrine doctrine; /* NAN where the mode's own holds */
} tai_team_settings;

typedef struct tai_bot_profile {
    char name[TAI_NAME_SIZE];
    tai_team team; /* TAI_TEAM_NONE: whichever uses the roster */
    tai_role role;
    int skill; /* -1: the team's */
    tai_personality personality;
} tai_bot_profile;

enum { TAI_MAX_SECTION_KEYS = 12 + TAI_DOCTRINE_SIZE, TAI_PATH_SIZE = 200 };

typedef enum tai_key_type {
    TAI_KEY_TEXT,      /* char[size] */
    TAI_KEY_STRATEGY,  /* one of the roster's own strategies, kept as text */
    TAI_KEY_CHOICE,    /* one of `words`, kept as an int-sized enum */
    TAI_KEY_WHOLE,     /* int; `words`, if any, name the numbers */
    TAI_KEY_DECIMAL,   /* float */
    TAI_KEY_SECONDS,   /* uint32_t, in milliseconds */
    TAI_KEY_SET,       /* tai_techniques, from the roster's own */
    TAI_KEY_ORDER_LIST /* `orders` and `order_count` of tai_team_settings */
} tai_key_type;

/* A list of these ends with a NULL text. The first word for a value is the one shown. */
typedef struct tai_word {
    const char *text;
    int value;
} tai_word;

/* A list of these ends with a NULL name. */
typedef struct tai_key {
    const char *name;
    size_t offset; /* into tai_section_values */
    size_t size;
    tai_key_type type;
    const tai_word *words;
    double min; /* for text, the least length */
    double max;
    const char *alias;
    bool for_tuning; /* it is shown only when it is set */
} tai_key;

typedef union tai_section_values {
    tai_team_settings team;
    tai_bot_profile bot;
    char game[TAI_PATH_SIZE];
    tai_place_name place;
} tai_section_values;

extern const tai_key tai_team_keys[];
extern const tai_key tai_bot_keys[];
extern const tai_key tai_host_keys[];

static inline bool tai_key_is_list(const tai_key *key)
{
    return key->type == TAI_KEY_SET || key->type == TAI_KEY_ORDER_LIST;
}

/* The key called `name`, whatever its case and word separators, or NULL. */
const tai_key *tai_key_find(const tai_key *keys, const char *name);

/* The word spelt `text`, in any case, or NULL. `words` may be NULL. */
const tai_word *tai_word_find(const tai_word *words, const char *text);

/* Adds "one, two or three" to `buffer`. */
void tai_words_append(const tai_word *words, char *buffer, size_t size);

/* False if the key does not allow `text`. */
bool tai_value_read(const tai_key *key, const char *text, tai_section_values *values);

/* Reads "X Y" or "X Y Z". False for anything else. */
bool tai_position_read(const char *text, tai_vec3 *position);

/* Adds what the key allows to `buffer`, such as "a number from 0 to 1". */
void tai_value_append_allowed(const tai_key *key, char *buffer, size_t size);

void tai_value_copy(const tai_key *key, const tai_section_values *from, tai_section_values *to);

/* Sets the key, type, text and number of `shown`. Its text may point into `buffer`. */
void tai_value_show(const tai_key *key, const tai_section_values *values, tai_roster_value *shown,
                    char buffer[TAI_MESSAGE_SIZE]);

#endif
