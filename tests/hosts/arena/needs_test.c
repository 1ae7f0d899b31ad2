/* What players complain of in other games' bots, where no other test of the arena covers it. */
#include "hosts/arena/fixture.h"

Test(arena_needs, crowds_that_clash_are_stuck_for_under_one_percent_of_the_time)
{
    uint64_t stuck_ms = 0;
    uint64_t alive_ms = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        match_fixture fixture;
        open_match(&fixture, (match_plan){.grid = "citadel",
                                          .mode = seed % 2 ? &arena_mode_assault : &arena_mode_br,
                                          .sizes = {32, 32},
                                          .seed = seed,
                                          .strategies = {"adaptive", "adaptive"}});
        play_until(&fixture, 60000);
        stuck_ms += fixture.match->bridge.stuck_ms[0] + fixture.match->bridge.stuck_ms[1];
        alive_ms += fixture.match->bridge.alive_ms[0] + fixture.match->bridge.alive_ms[1];
        close_match(&fixture);
    }
    cr_expect_lt(100 * stuck_ms, alive_ms, "%.2f%%", 100.0 * stuck_ms / alive_ms);
}

Test(arena_needs, a_follower_leaves_the_flag_to_its_leader_and_escorts_her_home)
{
    match_fixture fixture;
    open_match(&fixture, (match_plan){.grid = "lanes",
                                      .sizes = {2, 0},
                                      .orders = "0 Ana join red\n0 Ana say follow me\n"
                                                "2 Ana walk 79 16\n20 Ana walk blue base\n"
                                                "23 Ana walk red base"});
    const arena_objective *flag = &fixture.match->game.objectives[TAI_TEAM_BLUE];
    play_until(&fixture, 20000);
    cr_expect_eq(flag->state, TAI_AT_HOME);
    cr_expect_eq(fixture.match->game.teams[TAI_TEAM_RED].score, 0);
    play_until(&fixture, 30000);
    const arena_body *ana = body_named(&fixture, "Ana");
    cr_expect_eq(flag->carrier, ana - fixture.match->game.bodies);
    cr_expect_lt(tai_distance(bot_of(&fixture, TAI_TEAM_RED)->position, ana->position), 10);
    close_match(&fixture);
}

Test(arena_needs, more_skill_wins_more_fights)
{
    static const char *const levels[] = {"classic\nskill = 0", "classic\nskill = 2",
                                         "classic\nskill = 4", "classic\nskill = 7"};
    for (int i = 0; i < 3; i++) {
        match_fixture fixture;
        open_match(&fixture, (match_plan){.grid = "field",
                                          .mode = &arena_mode_tdm,
                                          .sizes = {4, 4},
                                          .strategies = {levels[i], levels[i + 1]}});
        play_until(&fixture, 400000);
        const arena_team *teams = fixture.match->game.teams;
        cr_expect_gt(teams[1].kills, teams[0].kills, "%s", levels[i + 1]);
        cr_expect_gt(teams[0].kills, 0, "%s", levels[i]);
        close_match(&fixture);
    }
}

Test(arena_needs, a_novice_still_captures)
{
    match_fixture fixture;
    open_match(
        &fixture,
        (match_plan){.grid = "rooms", .sizes = {1, 0}, .strategies = {"classic\nskill = 0"}});
    play_until(&fixture, 90000);
    cr_expect_gt(fixture.match->game.teams[TAI_TEAM_RED].score, 0);
    close_match(&fixture);
}

static void space_remarks(void *user, const arena_event *event)
{
    uint32_t *quiet_until_ms = user;
    if (event->kind == ARENA_EVENT_REMARK) {
        cr_expect_geq(event->time_ms, quiet_until_ms[event->team]);
        quiet_until_ms[event->team] = event->time_ms + 10000;
    }
}

Test(arena_needs, teams_spare_their_own_and_speak_once_in_ten_seconds_at_most)
{
    match_fixture fixture;
    open_match(
        &fixture,
        (match_plan){.grid = "lanes", .sizes = {8, 8}, .strategies = {"adaptive", "classic"}});
    uint32_t quiet_until_ms[ARENA_TEAMS] = {0};
    fixture.match->game.listener = (arena_listener){space_remarks, quiet_until_ms};
    play_until(&fixture, 300000);
    for (int team = 0; team < ARENA_TEAMS; team++) {
        const arena_team *totals = &fixture.match->game.teams[team];
        cr_expect_gt(quiet_until_ms[team], 0);
        cr_expect_lt(50 * totals->team_damage, totals->damage + totals->team_damage);
    }
    close_match(&fixture);
}

Test(arena_needs, a_flood_of_orders_is_obeyed_but_gets_few_replies)
{
    match_fixture fixture;
    open_match(&fixture,
               (match_plan){.grid = "lanes", .sizes = {4, 0}, .orders = "0 Ana join red"});
    play_until(&fixture, 1000);
    const int ana = (int)(body_named(&fixture, "Ana") - fixture.match->game.bodies);
    while (fixture.match->game.time_ms < 11000) {
        for (int i = 0; i < 40; i++) {
            arena_bridge_say(&fixture.match->bridge, ana, i % 2 ? "all defend" : "all attack");
        }
        arena_match_tick(fixture.match);
    }
    cr_expect_leq(fixture.heard[ARENA_EVENT_REPLY], 20 + 4 * 10);
    cr_expect_eq(squads_on(&fixture, TAI_TEAM_RED, "red flag").bots, 3);

    play_until(&fixture, 12000);
    cr_expect_leq(fixture.last_reply_ms, 11000);
    arena_bridge_say(&fixture.match->bridge, ana, "status");
    play_until(&fixture, 12100);
    cr_expect_geq(fixture.last_reply_ms, 12000);
    close_match(&fixture);
}
