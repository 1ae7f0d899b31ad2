/* A roster as it is kept: its sections, each with the values that the file gave it. A NULL roster
 * has the defaults and no bots. */
#ifndef TAI_TEAMAI_ROSTER_SECTIONS_H
#define TAI_TEAMAI_ROSTER_SECTIONS_H

#include "teamai/catalogue.h"
#include "teamai/roster/settings.h"

enum { TAI_VOCABULARY_SIZE = 64 };

/* The modes, strategies or techniques that a roster may name. They are copied, because a roster can
 * outlive the world that it was read for. It points into itself, so it cannot be moved. */
typedef struct tai_vocabulary {
    tai_word words[TAI_VOCABULARY_SIZE + 1];
    char texts[TAI_VOCABULARY_SIZE][TAI_NAME_SIZE];
} tai_vocabulary;

enum { TAI_MAX_SECTIONS = 4096 };

typedef enum tai_section_kind {
    TAI_SECTION_TEAM,
    TAI_SECTION_MAP,
    TAI_SECTION_BOT,
    TAI_SECTION_HOST,
    TAI_SECTION_PLACE /* one `place` line of a [map], which is its subject */
} tai_section_kind;

/* In the order of tai_section_kind. A place has no heading of its own. */
extern const tai_word tai_section_words[];

typedef struct tai_section {
    tai_section_kind kind;
    char subject[TAI_NAME_SIZE]; /* the mode, map or bot; empty for [team] and [host] */
    int line;
    int key_lines[TAI_MAX_SECTION_KEYS]; /* by the key's place in its list; 0 if not set */
    tai_section_values values;
} tai_section;

struct tai_roster {
    tai_allocator allocator;
    tai_section *sections; /* the bots first, and otherwise in file order */
    int count;
    int bot_count;
    int capacity;
    tai_vocabulary modes;
    tai_vocabulary strategies;
    tai_vocabulary techniques;
    tai_lexicon words; /* of its [words] */
};

/* An empty roster that may name what `catalogue` has. NULL if memory is short. */
tai_roster *tai_roster_create(const tai_catalogue *catalogue, const tai_allocator *allocator);

const tai_key *tai_section_keys(tai_section_kind kind);

/* The key, with the words that this roster allows for it. */
tai_key tai_roster_key(const tai_roster *roster, const tai_key *key);

/* Each word's value is its bit in the roster's `disabled`. A NULL roster has none. */
const tai_word *tai_roster_techniques(const tai_roster *roster);

/* The section for `subject`, in any case, or NULL. The roster and subject may be NULL. */
tai_section *tai_section_find(const tai_roster *roster, tai_section_kind kind, const char *subject);

/* Adds a section that holds the defaults, and may move the others. NULL if memory is short. */
tai_section *tai_section_add(tai_roster *roster, tai_section_kind kind, const char *subject);

/* The team's values in force, and the line that set each. */
tai_section tai_section_in_force(const tai_roster *roster, const char *mode, const char *map);

/* The defaults, overridden in turn by [team], [team MODE] and [map MAP]. Never allocates. */
tai_team_settings tai_roster_team(const tai_roster *roster, const char *mode, const char *map);

/* The named bot at `index`, in file order, or NULL past the last. It lives as long as the roster.
 */
const tai_bot_profile *tai_roster_bot(const tai_roster *roster, int index);

/* The map's next place after `last`, or the first if that is NULL; NULL at the end. */
const tai_section *tai_roster_next_place(const tai_roster *roster, const char *map,
                                         const tai_section *last);

/* Has the catalogue every strategy that the roster's own had? */
bool tai_roster_suits(const tai_roster *roster, const tai_catalogue *catalogue);

#endif
