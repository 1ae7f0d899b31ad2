/* The bots found so far, and what the import has to say about them. */
#ifndef TAI_CLI_IMPORT_CAST_H
#define TAI_CLI_IMPORT_CAST_H

#include "cli/import/import.h"

typedef enum import_trait {
    IMPORT_AGGRESSIVENESS,
    IMPORT_COMBAT_STYLE,
    IMPORT_ACCURACY,
    IMPORT_STRAFING_ABILITY,
    IMPORT_TACTICS,
    IMPORT_REACTION_TIME,
    IMPORT_JUMPINESS,
    IMPORT_TRAITS
} import_trait;

/* Where a bot's personality came from. A later kind overrides an earlier one. */
typedef enum import_origin {
    IMPORT_NAME_ONLY,
    IMPORT_PLAYER_LIST,
    IMPORT_UT99_LIST,
    IMPORT_CUSTOM_CONFIG
} import_origin;

typedef struct import_personality {
    import_origin origin;
    const char *source;
    int line;
    char nickname[TAI_NAME_SIZE]; /* replaces the character's name, unless empty */
    char weapon[TAI_NAME_SIZE];   /* Unreal's class, or empty */
    const char *orders;           /* the roster's word, or NULL */
    double skill_offset;          /* from the team's */
    bool has[IMPORT_TRAITS];
    double traits[IMPORT_TRAITS];
} import_personality;

typedef struct import_bot {
    char character[TAI_NAME_SIZE];
    unsigned teams; /* a bit for each tai_team that lists it */
    int place;      /* among the bots that were picked to play, from 1; else 0 */
    import_personality personality;
} import_bot;

typedef struct import_cast {
    import_bot bots[IMPORT_MAX_BOTS];
    int count, picked;
    bool has_skill;
    int skill; /* the team's */

    const char *source; /* with `line`, the place that a note names; NULL for none */
    int line;
    cli_list *notes;
    int notes_left_out;
    char skipped_keys[TAI_MESSAGE_SIZE / 2]; /* each once, with ", " after it */
    int skipped_sections;
    tai_error error; /* the first failure, which ends the import */
} import_cast;

__attribute__((format(printf, 2, 3))) void import_note(import_cast *cast, const char *format, ...);

/* Remembers a key that rosters have no use for. */
void import_skip_key(import_cast *cast, const char *key);

/* Adds the notes that sum up the rest. */
void import_close_notes(import_cast *cast);

/* The character of that name in any case, which is added if it is new. NULL on failure. */
import_bot *import_character(import_cast *cast, const char *name);

/* Copies a name without colour codes, control characters or extra blanks, and notes if it is cut.
 */
void import_copy_name(import_cast *cast, char name[TAI_NAME_SIZE], const char *text);

/* `value` brought within the limits, with a note if it was not. */
double import_clamp(import_cast *cast, const char *owner, const char *key, double value, double min,
                    double max);

#endif
