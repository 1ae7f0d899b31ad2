/* A roster as it is kept: its sections, each with the values that the file gave it. */
#ifndef TAI_TEAMAI_ROSTER_SECTIONS_H
#define TAI_TEAMAI_ROSTER_SECTIONS_H

#include "teamai/roster/vocabulary.h"

enum { TAI_MAX_SECTIONS = 4096 };

typedef enum tai_section_kind {
    TAI_SECTION_TEAM,
    TAI_SECTION_MAP,
    TAI_SECTION_BOT,
    TAI_SECTION_HOST
} tai_section_kind;

/* In the order of tai_section_kind. */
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
};

const tai_key *tai_section_keys(tai_section_kind kind);

/* The section for `subject`, in any case, or NULL. The roster and subject may be NULL. */
tai_section *tai_section_find(const tai_roster *roster, tai_section_kind kind, const char *subject);

/* Adds a section that holds the defaults, and may move the others. NULL if memory is short. */
tai_section *tai_section_add(tai_roster *roster, tai_section_kind kind, const char *subject);

/* The team's values in force, and the line that set each. */
tai_section tai_section_in_force(const tai_roster *roster, const char *mode, const char *map);

#endif
