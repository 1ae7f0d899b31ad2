/* A match told in a few lines for people, on stdout. */
#ifndef TAI_CLI_MATCH_ACCOUNT_H
#define TAI_CLI_MATCH_ACCOUNT_H

#include "hosts/arena/match.h"

/* A zeroed account is ready for use. */
typedef struct match_account {
    uint32_t next_remark_ms;
} match_account;

/* Plays the first tick, which seats the bots, and prints the teams. */
void match_account_begin(arena_match *match);

/* Prints the result and the teams. */
void match_account_end(const arena_match *match);

/* Whether the event is worth a line. Ask once of each. */
bool match_account_wants(match_account *account, const arena_event *event);
void match_account_tell(const arena_match *match, const arena_event *event);

#endif
