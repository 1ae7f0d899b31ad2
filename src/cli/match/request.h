/* What `teamai match` and `teamai play` were asked for: their options, and the mode, map, rosters
 * and orders that those name. */
#ifndef TAI_CLI_MATCH_REQUEST_H
#define TAI_CLI_MATCH_REQUEST_H

#include "cli/replay/capture.h"
#include "hosts/arena/map.h"
#include "hosts/arena/match.h"

/* As typed. The rosters and the orders may be NULL. */
typedef struct match_names {
    const char *mode, *map, *orders;
    const char *rosters[ARENA_TEAMS];
    int size; /* of a team, or TAI_FILL_ROSTER */
} match_names;

typedef struct match_inputs {
    const arena_mode *mode;
    arena_map map;
    arena_script script;
    tai_roster *rosters[ARENA_TEAMS]; /* one roster, if both sides named the same */
} match_inputs;

/* Fails with TAI_ERR_INPUT or TAI_ERR_MEMORY. Free the inputs either way. */
tai_status match_inputs_load(match_inputs *inputs, const match_names *names, tai_error *error);
void match_inputs_free(match_inputs *inputs);

/* Fails with TAI_ERR_INPUT. */
tai_status match_find_mode(const char *name, const arena_mode **mode, tai_error *error);

/* The two sides of `size` players each. A mode without teams has only red. */
void match_sides(const match_inputs *inputs, int size, arena_side sides[ARENA_TEAMS]);

/* The players that the side wants in that mode and on that map. */
int match_side_size(arena_side side, const arena_mode *mode, const char *map);

/* Loads a built-in map or a file, or generates a map that suits the larger side. The map borrows
 * `name`. Fails with TAI_ERR_INPUT or TAI_ERR_MEMORY. */
tai_status match_load_map(const char *name, const arena_mode *mode,
                          const arena_side sides[ARENA_TEAMS], arena_map *map, tai_error *error);

typedef struct match_request {
    match_names names;
    int seconds;
    uint64_t seed;
    replay_capture capture;
} match_request;

/* clang-format off */
#define MATCH_REQUEST_OPTIONS(request)                                                             \
    {"mode", ARENA_MODE_NAMES, "the game mode (default: ctf)",                             \
     .text = &(request)->names.mode},                                                              \
    {"map", "NAME|FILE", "a built-in map, gen:SEED or a file (default: " ARENA_DEFAULT_MAP ")",    \
     .text = &(request)->names.map},                                                               \
    {"red", "ROSTER", "red's roster: a shipped name or a file",                                    \
     .text = &(request)->names.rosters[TAI_TEAM_RED]},                                             \
    {"blue", "ROSTER", "blue's roster", .text = &(request)->names.rosters[TAI_TEAM_BLUE]},         \
    {"bots", "PER_TEAM", "players a team, or all in ffa, in place of the size",                    \
     .number = &(request)->names.size, .min = 0, .max = TAI_MAX_TEAM_SIZE},                        \
    {"seconds", "N", "the length of the match (default: 300)", .number = &(request)->seconds,      \
     .min = 1, .max = ARENA_MAX_SECONDS},                                                          \
    {"seed", "N", "the same seed gives the same match (default: 1)", .seed = &(request)->seed},    \
    {"orders", "FILE", "a script of humans' moves and words", .text = &(request)->names.orders},   \
    REPLAY_CAPTURE_OPTIONS(&(request)->capture)
/* clang-format on */

match_request match_request_defaults(void);

/* Fails as replay_capture_start does, or if an output is one of the inputs. */
tai_status match_request_start_capture(match_request *request, tai_error *error);

/* The match that was asked for, with no listener. */
arena_match_def match_request_def(const match_request *request, const match_inputs *inputs);

#endif
