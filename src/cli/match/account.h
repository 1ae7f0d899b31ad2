/* A match told in a few lines for people, on stdout. */
#ifndef TAI_CLI_MATCH_ACCOUNT_H
#define TAI_CLI_MATCH_ACCOUNT_H

#include "hosts/arena/match.h"

/* The core's getters as expressions. An id of none gives a zeroed struct, which ends a list. */

static inline tai_team_info match_team(const arena_match *match, tai_team team)
{
    tai_team_info info = {.size = sizeof info};
    return tai_team_get(match->bridge.world, team, &info) == TAI_OK ? info : (tai_team_info){0};
}

static inline tai_squad_info match_squad(const arena_match *match, tai_squad_id id)
{
    tai_squad_info info = {.size = sizeof info};
    return tai_squad_get(match->bridge.world, id, &info) == TAI_OK ? info : (tai_squad_info){0};
}

static inline tai_player_info match_player(const arena_match *match, tai_player_id id)
{
    tai_player_info info = {.size = sizeof info};
    return tai_player_get(match->bridge.world, id, &info) == TAI_OK ? info : (tai_player_info){0};
}

/* "Red", "Blue" or a player's name; NULL for a draw. */
const char *match_winner(const arena_game *game);

typedef struct match_text {
    char text[TAI_MESSAGE_SIZE];
} match_text;

/* "red 3, blue 2", or without teams the two best players'. */
match_text match_score(const arena_game *game);

/* "Red wins." or "A draw." */
match_text match_verdict(const arena_game *game);

/* A zeroed account is ready for use. */
typedef struct match_account {
    uint32_t next_remark_ms;
} match_account;

/* Plays the first tick, which adds the bots, and prints the teams. */
void match_account_begin(arena_match *match);

/* Prints the result and the teams. */
void match_account_end(const arena_match *match);

/* Whether the event is worth a line. Ask once of each. */
bool match_account_wants(match_account *account, const arena_event *event);
void match_account_tell(const arena_match *match, const arena_event *event);

#endif
