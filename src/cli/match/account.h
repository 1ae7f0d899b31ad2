/* A match told in a few lines for people, on stdout. */
#ifndef TAI_CLI_MATCH_ACCOUNT_H
#define TAI_CLI_MATCH_ACCOUNT_H

#include "hosts/arena/match.h"

/* A zeroed account is ready for use. */
typedef struct match_account {
    uint32_t next_remark_ms;
} match_account;

/* Plays the match to its end. Its listener must pass the events to match_account_hear. */
void match_account_play(arena_match *match);

void match_account_hear(match_account *account, const arena_match *match, const arena_event *event);

#endif
