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

Test(arena_adaptive, outscores_classic_at_bombing_run)
{
    int own = 0;
    int classic = 0;
    for (int seed = 0; seed < 6; seed++) {
        const int side = seed % 2;
        match_plan plan = {.mode = &arena_mode_br, .sizes = {8, 8}, .seed = seed};
        plan.strategies[side] = "adaptive";
        match_fixture fixture;
        open_match(&fixture, plan);
        play_until(&fixture, 300000);
        own += fixture.match->game.teams[side].score;
        classic += fixture.match->game.teams[1 - side].score;
        close_match(&fixture);
    }
    cr_expect_gt(own, 2 * classic, "%d to %d", own, classic);
}
