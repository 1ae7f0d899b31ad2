/* Lines for the game's admin, who is never told the same thing twice on one map. */
#ifndef TAI_SHOOTER_ADMIN_H
#define TAI_SHOOTER_ADMIN_H

#include "teamai/types.h"

enum { TAI_ADMIN_TOPICS = 128 };

typedef struct tai_admin {
    void (*print)(void *user, const char *line); /* may be NULL */
    void *user;
    uint64_t topics[TAI_ADMIN_TOPICS]; /* hashes of those that have come up on this map */
    int topic_count;
} tai_admin;

void tai_admin_tell(const tai_admin *admin, const char *format, ...) TAI_PRINTF(2, 3);

/* True only the first time on this map that it is given `topic`. */
bool tai_admin_is_news(tai_admin *admin, const char *topic);

void tai_admin_new_map(tai_admin *admin);

#endif
