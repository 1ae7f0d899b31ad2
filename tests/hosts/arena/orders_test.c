/* Bots under the orders of scripted humans. */
#include "hosts/arena/fixture.h"

static match_fixture fixture;

static void strike(void)
{
    close_match(&fixture);
}

TestSuite(arena_orders, .fini = strike);

/* Ana has one bot for a teammate, and no enemies. */
static void stage_pair(const char *grid, const char *orders)
{
    open_match(&fixture, (match_plan){.grid = grid, .sizes = {2, 0}, .orders = orders});
}

Test(arena_orders, a_follower_replies_at_once_and_keeps_up)
{
    stage_pair("rooms", "0 Ana join red\n1 Ana say follow me\n5 Ana walk 50 28\n20 Ana walk 3 28");
    play_until(&fixture, 5000);
    cr_expect_eq(fixture.heard[ARENA_EVENT_REPLY], 1);
    cr_expect_leq(fixture.last_reply_ms, 2000);

    const arena_body *ana = body_named(&fixture, "Ana");
    const arena_body *bot = bot_of(&fixture, TAI_TEAM_RED);
    int walking = 0;
    int close = 0;
    for (uint32_t ms = 5000; ms < 35000; ms += 200) {
        play_until(&fixture, ms);
        if (tai_length(ana->velocity) > 1) {
            walking++;
            close += tai_distance(ana->position, bot->position) <= 10;
        }
    }
    cr_expect_gt(walking, 50);
    cr_expect_geq(close * 10, walking * 9, "close in %d of %d samples", close, walking);
}

Test(arena_orders, a_holder_stays_returns_after_dying_and_is_freed_when_the_human_leaves)
{
    stage_pair("field", "0 Ana join red\n1 Ana say follow me\n1 Ana walk 38 28\n"
                        "12 Ana say hold\n13 Ana walk red base\n60 Ana leave");
    const tai_vec3 spot = tai_vec(38.5F, 28.5F, 0);
    play_until(&fixture, 30000);
    const arena_body *bot = bot_of(&fixture, TAI_TEAM_RED);
    cr_expect_lt(tai_distance(bot->position, spot), 3);
    cr_expect_gt(tai_distance(body_named(&fixture, "Ana")->position, spot), 25);

    arena_game_kill(&fixture.match->game, (int)(bot - fixture.match->game.bodies));
    play_until(&fixture, 30200 + ARENA_RESPAWN_MS);
    cr_expect_gt(tai_distance(bot->position, spot), 15);
    play_until(&fixture, 59000);
    cr_expect_lt(tai_distance(bot->position, spot), 3);
    cr_expect_eq(info_of(&fixture, bot).task, TAI_TASK_HOLD);

    play_until(&fixture, 62000);
    cr_expect_neq(info_of(&fixture, bot).task, TAI_TASK_HOLD);
}

Test(arena_orders, enemies_and_spectators_are_ignored)
{
    stage_pair("field", "0 Eve join blue\n0 Sam spectate\n1 Eve say all follow me\n"
                        "2 Sam say all hold");
    play_until(&fixture, 4000);
    cr_expect_eq(fixture.heard[ARENA_EVENT_SAY], 2);
    cr_expect_eq(fixture.heard[ARENA_EVENT_REPLY], 0);
    cr_expect_neq(squad_order_of(&fixture, bot_of(&fixture, TAI_TEAM_RED)), TAI_SQUAD_HUMAN);
}

static int bodies_on(tai_team team)
{
    int count = 0;
    for (int i = 0; i < fixture.match->game.slots; i++) {
        count +=
            fixture.match->game.bodies[i].present && fixture.match->game.bodies[i].team == team;
    }
    return count;
}

Test(arena_orders, fill_keeps_the_size_as_humans_come_and_go)
{
    open_match(&fixture,
               (match_plan){.grid = "lanes",
                            .sizes = {3, 3},
                            .orders = "10 Ana join red\n20 Bo join red\n30 Ana join blue\n"
                                      "40 Bo spectate\n50 Ana leave"});
    static const int red_bots[] = {3, 2, 1, 2, 3, 3};
    for (uint32_t i = 0; i < 6; i++) {
        play_until(&fixture, i * 10000 + 5000);
        tai_team_info red = {.size = sizeof red};
        cr_assert_eq(tai_team_get(fixture.match->bridge.world, TAI_TEAM_RED, &red), TAI_OK);
        cr_expect_eq(red.bot_count, red_bots[i], "after change %u", i);
        cr_expect(bodies_on(TAI_TEAM_RED) == 3 && bodies_on(TAI_TEAM_BLUE) == 3, "change %u", i);
    }
}

Test(arena_orders, a_holder_lets_a_teammate_through_and_goes_back)
{
    stage_pair("r.......#........\n"
               ".R.............Bb\n"
               "r.......#........\n",
               "0 Ana join red\n0 Ana say follow me\n0 Ana walk 8 2\n4 Ana say hold\n"
               "4 Ana walk 3 1\n10 Ana walk 13 2");
    play_until(&fixture, 10000);
    const arena_body *bot = bot_of(&fixture, TAI_TEAM_RED);
    const tai_vec3 spot = tai_vec(8.5F, 2.5F, 0);
    cr_assert_lt(tai_distance(bot->position, spot), 3);
    move_body(&fixture.match->game, &fixture.match->game.bodies[bot - fixture.match->game.bodies],
              spot);

    play_until(&fixture, 13500);
    cr_expect_gt(body_named(&fixture, "Ana")->position.x, 12);
    play_until(&fixture, 18000);
    cr_expect_lt(tai_distance(bot->position, spot), 3);
}

Test(arena_orders, the_ball_is_passed_to_whoever_asks)
{
    open_match(&fixture, (match_plan){.grid = "field",
                                      .mode = &arena_mode_br,
                                      .sizes = {2, 0},
                                      .orders = "0 Ana join red"});
    const arena_game *game = &fixture.match->game;
    const arena_objective *ball = &game->objectives[game->objective_count - 1];
    while (ball->state != TAI_CARRIED && game->time_ms < 20000) {
        arena_match_tick(fixture.match);
    }
    arena_match_tick(fixture.match);
    const int ana = (int)(body_named(&fixture, "Ana") - game->bodies);
    cr_assert_eq(arena_bridge_say(&fixture.match->bridge, ana, "pass"), TAI_OK);
    play_until(&fixture, game->time_ms + 10000);
    cr_expect_eq(ball->carrier, ana);
}
