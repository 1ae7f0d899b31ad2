/* Sets up maps, games and matches for the arena's tests. Any failure to do so fails the test. */
#ifndef TAI_TESTS_HOSTS_ARENA_FIXTURE_H
#define TAI_TESTS_HOSTS_ARENA_FIXTURE_H

#include "hosts/arena/map.h"
#include "hosts/arena/match.h"

#include <criterion/criterion.h>

/* `grid` is a built-in map's name, or a map's text. */
arena_map open_map(const char *grid);

/* The rules alone, with the test at the controls. */
typedef struct game_fixture {
    arena_map map;
    arena_game game;
} game_fixture;

arena_game *open_game(game_fixture *fixture, const char *grid, const arena_mode *mode, int slots);
/* Why the mode cannot be played on `grid`. */
tai_error refusal_of(const char *grid, const arena_mode *mode);
void close_game(game_fixture *fixture);

/* Adds a body and stands it, alive, at (x, y). Takes one tick. */
arena_body *place_body(arena_game *game, tai_team team, float x, float y);
void move_body(arena_game *game, arena_body *body, tai_vec3 position);
void run_game(arena_game *game, uint32_t duration_ms);

/* A match with the real team AI. */
typedef struct match_plan {
    const char *grid;       /* NULL: one generated for red's size */
    const arena_mode *mode; /* NULL: capture the flag */
    int sizes[ARENA_TEAMS];
    const char *orders; /* a script's text, or NULL */
    uint64_t seed;
    int seconds;                         /* 0: an hour */
    const char *strategies[ARENA_TEAMS]; /* NULL: classic */
    const char *settings[ARENA_TEAMS];   /* more lines of [team], or NULL */
} match_plan;

typedef struct match_fixture {
    arena_map map;
    arena_script script;
    tai_roster *rosters[ARENA_TEAMS];
    arena_match *match;
    int heard[ARENA_EVENT_WARNING + 1]; /* how many events of each kind */
    uint32_t last_reply_ms;
} match_fixture;

void open_match(match_fixture *fixture, match_plan plan);
void close_match(match_fixture *fixture);
void play_until(match_fixture *fixture, uint32_t time_ms);

const arena_body *body_named(const match_fixture *fixture, const char *name);
/* The team's first bot. */
const arena_body *bot_of(const match_fixture *fixture, tai_team team);
tai_player_info info_of(const match_fixture *fixture, const arena_body *body);
tai_squad_order squad_order_of(const match_fixture *fixture, const arena_body *bot);
tai_squad_info squad_of(const match_fixture *fixture, const arena_body *bot);
/* How many of the team's squads have that objective, and how many bots are in them. */
typedef struct squad_count {
    int squads, bots;
} squad_count;
squad_count squads_on(const match_fixture *fixture, tai_team team, const char *objective);

#endif
