/* The options that set up a match, which `teamai match` and `teamai play` share. */
#ifndef TAI_CLI_MATCH_REQUEST_H
#define TAI_CLI_MATCH_REQUEST_H

#include "cli/match/inputs.h"
#include "cli/replay/capture.h"
#include "hosts/arena/map.h"

typedef struct match_request {
    match_names names;
    int seconds;
    uint64_t seed;
    replay_capture capture;
} match_request;

/* clang-format off */
#define MATCH_REQUEST_OPTIONS(request)                                                             \
    {"mode", "ctf|tdm|dom|br|assault", "the game mode (default: ctf)",                             \
     .text = &(request)->names.mode},                                                              \
    {"map", "NAME|FILE", "a built-in map, gen:SEED or a file (default: " ARENA_DEFAULT_MAP ")",    \
     .text = &(request)->names.map},                                                               \
    {"red", "ROSTER", "red's roster: a shipped name or a file",                                    \
     .text = &(request)->names.rosters[TAI_TEAM_RED]},                                             \
    {"blue", "ROSTER", "blue's roster", .text = &(request)->names.rosters[TAI_TEAM_BLUE]},         \
    {"bots", "PER_TEAM", "players on each team, in place of the rosters' size",                    \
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
