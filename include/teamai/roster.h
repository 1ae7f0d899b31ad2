/* Rosters: a team's settings and named bots, read from INI text. */
#ifndef TEAMAI_ROSTER_H
#define TEAMAI_ROSTER_H

#include "teamai/types.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { TAI_MAX_ROSTER_BYTES = 1 << 20 };

/* Reads `length` bytes of `text`. `source` names them in messages. `allocator` may be NULL.
 * Fails with TAI_ERR_INPUT, giving source, line, key and what is allowed, or TAI_ERR_MEMORY. */
TAI_API tai_status tai_roster_parse(const char *text, size_t length, const char *source,
                                    const tai_allocator *allocator, tai_roster **roster,
                                    tai_error *error);

/* Frees the roster. NULL is allowed. */
TAI_API void tai_roster_destroy(tai_roster *roster);

#ifdef __cplusplus
}
#endif

#endif
