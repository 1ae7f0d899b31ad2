#include "hosts/arena/fixture.h"

static const arena_mode *const MODES[] = {&arena_mode_ctf, &arena_mode_tdm, &arena_mode_dom,
                                          &arena_mode_br, &arena_mode_assault};

static void play_every_mode(int size, uint32_t duration_ms)
{
    uint64_t stuck_ms = 0;
    uint64_t alive_ms = 0;
    for (size_t i = 0; i < sizeof MODES / sizeof(const arena_mode *); i++) {
        match_fixture fixture;
        open_match(&fixture, (match_plan){.mode = MODES[i],
                                          .sizes = {size, size},
                                          .strategies = {"adaptive", "classic"}});
        play_until(&fixture, duration_ms);
        cr_expect_gt(fixture.match->game.teams[TAI_TEAM_RED].kills, 0, "%s", MODES[i]->name);
        stuck_ms += fixture.match->bridge.stuck_ms[TAI_TEAM_RED];
        alive_ms += fixture.match->bridge.alive_ms[TAI_TEAM_RED];
        close_match(&fixture);
    }
    cr_expect_lt(stuck_ms * 100, alive_ms, "stuck for 1%% of the time or more");
}

Test(arena_adaptive, plays_every_mode_at_two_a_side)
{
    play_every_mode(2, 120000);
}

Test(arena_adaptive, plays_every_mode_at_thirty_two_a_side)
{
    play_every_mode(32, 40000);
}

/* The score of the adaptive team, as a percentage of all that it and classic make. */
static int share_of_points(const arena_mode *mode)
{
    int own = 0;
    int classic = 0;
    for (int seed = 0; seed < 24; seed++) {
        const int side = seed % 2;
        match_plan plan = {.mode = mode, .sizes = {4, 4}, .seed = seed / 2, .seconds = 300};
        plan.strategies[side] = "adaptive";
        match_fixture fixture;
        open_match(&fixture, plan);
        while (arena_match_tick(fixture.match)) {
        }
        own += fixture.match->game.teams[side].score;
        classic += fixture.match->game.teams[1 - side].score;
        close_match(&fixture);
    }
    cr_log_info("%s: %d to %d", mode->name, own, classic);
    return 100 * own / (own + classic);
}

/* With `disable = draft, plans` the teams are alike, and the sum is 100. */
Test(arena_adaptive, the_commander_outscores_classic)
{
    cr_expect_geq(share_of_points(&arena_mode_br) + share_of_points(&arena_mode_bomb), 108);
}
