#include "hosts/arena/stage.h"

static const arena_mode *const MODES[] = {&arena_mode_ctf, &arena_mode_tdm, &arena_mode_dom,
                                          &arena_mode_br, &arena_mode_assault};

Test(arena_adaptive, plays_every_mode_from_two_to_thirty_two_a_side)
{
    static const int sizes[] = {2, 32};
    for (size_t i = 0; i < 2 * sizeof MODES / sizeof(const arena_mode *); i++) {
        const int size = sizes[i % 2];
        match_stage stage;
        stage_match(&stage, (match_plan){.grid = size > 2 ? "citadel" : "lanes",
                                         .mode = MODES[i / 2],
                                         .sizes = {size, size},
                                         .strategies = {"adaptive", "classic"}});
        play_until(&stage, size > 2 ? 40000 : 120000);
        const arena_bridge *bridge = &stage.match->bridge;
        cr_expect_gt(stage.match->game.teams[TAI_TEAM_RED].kills, 0, "%s", MODES[i / 2]->name);
        cr_expect_lt(bridge->stuck_ms[TAI_TEAM_RED] * 50, bridge->alive_ms[TAI_TEAM_RED],
                     "%s, %d a side: stuck for 2%% of the time or more", MODES[i / 2]->name, size);
        strike_match(&stage);
    }
}

Test(arena_adaptive, outscores_classic_at_capture_the_flag)
{
    int margin = 0;
    for (int seed = 0; seed < 12; seed++) {
        const int side = seed % 2;
        match_plan plan = {.grid = seed < 6 ? "lanes" : "rooms", .sizes = {4, 4}, .seed = seed};
        plan.strategies[side] = "adaptive";
        match_stage stage;
        stage_match(&stage, plan);
        play_until(&stage, 300000);
        margin += stage.match->game.teams[side].score - stage.match->game.teams[1 - side].score;
        strike_match(&stage);
    }
    cr_expect_gt(margin, 0);
}
