/* Rosters: a team's settings and named bots, read from INI text. */
#ifndef TEAMAI_ROSTER_H
#define TEAMAI_ROSTER_H

#include "teamai/types.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { TAI_MAX_ROSTER_BYTES = 1 << 20 };

/* Reads `length` bytes of `text`. `source` names them in messages. The roster takes its memory
 * from `world`'s allocator and may name the modes, strategies and techniques added to it; `world`
 * may be NULL. The caller owns the roster, which can outlive the world. Fails with TAI_ERR_INPUT,
 * giving source, line, key and what is allowed, or TAI_ERR_MEMORY. */
TAI_API tai_status tai_roster_parse(const char *text, size_t length, const char *source,
                                    const tai_world *world, tai_roster **roster, tai_error *error);

/* Changes one of the team's values for every mode and map. `setting` is a line of [team], such as
 * "skill = 5". No world may hold the roster. Fails with TAI_ERR_INPUT or TAI_ERR_MEMORY, after
 * which the roster is fit only to destroy. */
TAI_API tai_status tai_roster_set(tai_roster *roster, const char *setting, tai_error *error);

/* Reads a skill as a roster spells it, such as "5" or "masterful", or "roster" for
 * TAI_SKILL_ROSTER. Fails with TAI_ERR_INPUT, saying what is allowed, or TAI_ERR_ARGUMENT. */
TAI_API tai_status tai_skill_parse(const char *text, int *skill, tai_error *error);

/* Lets every bot play for whichever team uses the roster, as if it had no `team` line, and returns
 * how many had one. No world may hold the roster. */
TAI_API int tai_roster_clear_teams(tai_roster *roster);

/* Frees the roster. NULL is allowed. */
TAI_API void tai_roster_destroy(tai_roster *roster);

typedef enum tai_roster_type {
    TAI_ROSTER_TEXT,
    TAI_ROSTER_NUMBER,
    TAI_ROSTER_LIST /* words with ", " between them */
} tai_roster_type;

/* One value in force. It and its strings last only as long as the visit. */
typedef struct tai_roster_value {
    const char *section; /* "team", "map", "bot", "host" or "words" */
    const char *subject; /* the section's mode, map or bot; "" if it has none */
    const char *key;
    tai_roster_type type;
    const char *text; /* unless a number; "" leaves the choice to the game or the mode */
    double number;
    int line; /* where it was set; 0 for a default, -1 by tai_roster_set */
} tai_roster_value;

typedef void (*tai_roster_visitor)(void *user, const tai_roster_value *value);

/* Visits the team's values for `mode` and `map`, either of which may be NULL, and then each
 * bot's and the host's in file order, and each line of [words]. If both are NULL, it also visits
 * what each [team MODE] and [map NAME] overrides. A NULL roster has the defaults. Never allocates.
 */
TAI_API void tai_roster_describe(const tai_roster *roster, const char *mode, const char *map,
                                 tai_roster_visitor visit, void *user);

#ifdef __cplusplus
}
#endif

#endif
