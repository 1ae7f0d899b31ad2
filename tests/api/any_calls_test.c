/* Seeded random calls to the whole public API, in every mode and under every strategy.
 * TEAMAI_SEEDS=FIRST-LAST plays other seeds. It names each as it begins, and ends the line with a
 * digest, which shows whether a change to the core has changed any answer. */
#include "api/draws.h"
#include "api/host.h"
#include "harness/must.h"

#include <criterion/criterion.h>
#include <inttypes.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

enum { CALLS = 500, QUICK_SEEDS = 216 };

/* "own" is what the host adds. */
static const char *const MODES[] = {"ctf",  "tdm",    "dom",         "br",  "assault",
                                    "bomb", "rescue", "elimination", "ffa", "own"};
static const char *const STRATEGIES[] = {"classic", "adaptive", "own"};
static const int RARITIES[] = {0, 200, 30, 8};

/* Whatever went before, a bot on a new map heads for the other side's flag. */
static void expect_a_sound_game_to_follow(void)
{
    tai_world *world = host.world;
    draws_begin(0, 0);
    host.short_of_memory = false;
    for (int slot = 0; slot < host.def.max_players; slot++) {
        tai_player_remove(world, tai_player_in_slot(world, slot));
    }
    for (tai_team team = TAI_TEAM_RED; team <= TAI_TEAM_YELLOW; team++) {
        tai_team_set_fill(world, team, TAI_FILL_OFF);
        tai_team_set_roster(world, team, NULL);
        tai_team_set_strategy(world, team, NULL, NULL);
    }
    const tai_vec3 far_off = tai_vec(10 * host.def.run_speed + 10 * host.def.body_radius, 0, 0);
    tai_player_id bot;
    tai_intent intent = {.size = sizeof intent};
    MUST(tai_world_set_map(world, "after", "ctf", NULL) == TAI_OK);
    MUST(tai_objective_add(
             world, SIZED(tai_objective_def, "flag", TAI_OBJECTIVE_CARRY, TAI_TEAM_BLUE, far_off),
             NULL, NULL) == TAI_OK);
    MUST(tai_player_add(world, SIZED(tai_player_def, TAI_TEAM_RED, true), &bot, NULL) == TAI_OK);
    MUST(tai_player_report(world, bot, SIZED(tai_player_facts, .alive = true)) == TAI_OK);
    tai_world_step(world, 100);
    MUST(tai_bot_intent(world, bot, &intent) == TAI_OK);
    MUST(intent.moving && intent.goal.x == far_off.x);
}

static long play(unsigned long seed)
{
    const size_t game = seed / COUNT(MODES);
    draws_begin(seed, RARITIES[game / COUNT(STRATEGIES) % COUNT(RARITIES)]);
    host_open(MODES[seed % COUNT(MODES)], STRATEGIES[game % COUNT(STRATEGIES)]);
    for (int call = 0; call < CALLS; call++) {
        host_call_something();
        check_world();
    }
    if (host.def.max_objectives > 0) {
        expect_a_sound_game_to_follow();
    }
    host_close();
    return host.moves;
}

Test(any_calls, do_no_harm_in_any_mode_under_any_strategy, .timeout = 24 * 3600)
{
    const char *range = getenv("TEAMAI_SEEDS");
    char *dash = NULL;
    const unsigned long first = range ? strtoul(range, &dash, 10) : 0;
    const unsigned long last = range ? strtoul(dash + (*dash == '-'), NULL, 10) : QUICK_SEEDS - 1;
    cr_assert_leq(first, last, "TEAMAI_SEEDS takes FIRST-LAST");
#ifndef _WIN32
    cr_assert_not_null(setlocale(LC_CTYPE, "C.UTF-8"));
#endif
    long moves = 0;
    for (unsigned long seed = first; seed <= last; seed++) {
        if (range) {
            (void)fprintf(stderr, "seed %lu: ", seed);
        }
        moves += play(seed);
        if (range) {
            (void)fprintf(stderr, "%016" PRIx64 "\n", host.digest);
        }
    }
    cr_expect_gt(moves, (long)(last - first) * CALLS, "the bots hardly played: %ld moves", moves);
}
