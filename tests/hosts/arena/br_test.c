/* Classic bots in bombing run. */
#include "hosts/arena/fixture.h"

#define ROW ".............................................................\n"

static const char PITCH[] =
    "rr.........................................................bb\n" ROW ROW
    "..R...........................o...........................B..\n" ROW ROW ROW;

static match_fixture fixture;
static arena_game *game;
static const arena_objective *ball;

/* Plays until red's first bot, an attacker, has the ball. */
static arena_body *begin(int red, const char *orders)
{
    open_match(
        &fixture,
        (match_plan){.grid = PITCH, .mode = &arena_mode_br, .sizes = {red, 0}, .orders = orders});
    game = &fixture.match->game;
    ball = &game->objectives[2];
    play_until(&fixture, 400);
    arena_body *carrier = &game->bodies[bot_of(&fixture, TAI_TEAM_RED) - game->bodies];
    move_body(game, carrier, ball->home);
    play_until(&fixture, 440);
    cr_assert_eq(carrier->weapon, ARENA_LAUNCHER);
    return carrier;
}

static void put(const arena_body *body, float x, float y)
{
    move_body(game, &game->bodies[body - game->bodies], tai_vec(x, y, 0));
}

static void strike(void)
{
    close_match(&fixture);
}

TestSuite(br_tactics, .fini = strike);

Test(br_tactics, an_unopposed_carrier_runs_the_ball_in)
{
    (void)begin(1, NULL);
    play_until(&fixture, 7000);
    cr_expect_eq(game->teams[TAI_TEAM_RED].score, 7);
}

Test(br_tactics, a_hurt_carrier_in_sight_of_an_enemy_shoots)
{
    arena_body *carrier = begin(1, "0 Eve join blue");
    put(body_named(&fixture, "Eve"), 55.5F, 1.5F);
    put(carrier, 49.5F, 4.5F);
    carrier->health = 10;
    play_until(&fixture, 2500);
    cr_expect_eq(game->teams[TAI_TEAM_RED].score, 3);
}

Test(br_tactics, the_carrier_passes_to_a_human_before_a_bot)
{
    (void)begin(3, "0 Ana join red");
    const arena_body *ana = body_named(&fixture, "Ana");
    put(ana, 42.5F, 1.5F);
    put(&game->bodies[2], 44.5F, 7.5F);
    play_until(&fixture, 2500);
    cr_expect_eq(ana->weapon, ARENA_LAUNCHER);
}

Test(br_tactics, the_carrier_passes_to_a_bot_ahead)
{
    (void)begin(2, NULL);
    put(&game->bodies[1], 42.5F, 4.5F);
    play_until(&fixture, 2000);
    cr_expect_eq(ball->carrier, 1);
}

Test(br_tactics, the_carrier_keeps_the_ball_from_a_weak_teammate)
{
    const arena_body *carrier = begin(2, NULL);
    put(&game->bodies[1], 42.5F, 4.5F);
    game->bodies[1].health = 30;
    play_until(&fixture, 3000);
    cr_expect_eq(carrier->weapon, ARENA_LAUNCHER);
    cr_expect_eq(info_of(&fixture, &game->bodies[1]).task, TAI_TASK_ESCORT);
}

Test(br_tactics, bots_stop_a_carrier_and_take_the_ball_back)
{
    open_match(&fixture, (match_plan){.grid = PITCH,
                                      .mode = &arena_mode_br,
                                      .sizes = {3, 0},
                                      .orders = "0 Eve join blue\n0.4 Eve walk red base"});
    game = &fixture.match->game;
    play_until(&fixture, 400);
    put(body_named(&fixture, "Eve"), 31.5F, 4.5F);
    play_until(&fixture, 1000);
    cr_assert_eq(body_named(&fixture, "Eve")->weapon, ARENA_LAUNCHER);
    play_until(&fixture, 15000);
    cr_expect(game->teams[TAI_TEAM_BLUE].score == 0 && game->teams[TAI_TEAM_RED].score > 0);
}
