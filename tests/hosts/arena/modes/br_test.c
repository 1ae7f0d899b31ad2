#include "hosts/arena/fixture.h"

#include <string.h>

static game_fixture fixture;
static arena_game *game;
static arena_body *red, *blue;
static const arena_objective *ball;

static void throw_from(float x, float toward)
{
    move_body(game, red, tai_vec(x, 2.5F, 0));
    red->controls = (arena_controls){.aim = {toward, 0, 0}, .fire = true};
    arena_game_tick(game);
    red->controls.fire = false;
    cr_assert_eq(ball->state, TAI_DROPPED);
}

/* Red has the ball in midfield. */
static void take_the_ball(void)
{
    game =
        open_game(&fixture, "r...................b\n..R.......o.......B..\n.....................",
                  &arena_mode_br, 2);
    ball = &game->objectives[2];
    blue = place_body(game, TAI_TEAM_BLUE, 21.5F, 1.5F);
    red = place_body(game, TAI_TEAM_RED, ball->home.x, ball->home.y);
    run_game(game, 600);
    cr_assert(ball->state == TAI_CARRIED && red->weapon == ARENA_LAUNCHER);
}

static void strike(void)
{
    close_game(&fixture);
}

TestSuite(arena_br, .init = take_the_ball, .fini = strike);

Test(arena_br, carrying_it_in_scores_seven_and_begins_a_round)
{
    move_body(game, red, game->objectives[TAI_TEAM_BLUE].home);
    arena_game_tick(game);
    cr_expect(game->teams[TAI_TEAM_RED].score == 7 && ball->state == TAI_AT_HOME);
    cr_expect(game->restarted && !red->alive && !blue->alive);
    arena_game_tick(game);
    cr_expect(red->alive && red->position.x == 1.5F && red->weapon == ARENA_RIFLE);
    cr_expect_eq(red->deaths, 0);
}

Test(arena_br, shooting_it_in_scores_three)
{
    throw_from(14.5F, 1);
    run_game(game, 1000);
    cr_expect_eq(game->teams[TAI_TEAM_RED].score, 3);
}

Test(arena_br, there_are_no_own_goals_and_a_wall_stops_the_ball)
{
    move_body(game, red, game->objectives[TAI_TEAM_RED].home);
    arena_game_tick(game);
    throw_from(6.5F, -1);
    run_game(game, 1000);
    cr_expect(game->teams[TAI_TEAM_RED].score == 0 && game->teams[TAI_TEAM_BLUE].score == 0);
    cr_expect_float_eq(ball->position.x, 1.4, 0.05);
}

Test(arena_br, an_enemy_in_the_way_intercepts)
{
    move_body(game, blue, tai_vec(17.5F, 2.5F, 0));
    throw_from(14.5F, 1);
    run_game(game, 1000);
    cr_expect(game->teams[TAI_TEAM_RED].score == 0 && blue->weapon == ARENA_LAUNCHER);
    cr_expect_eq(red->weapon, ARENA_RIFLE);
    cr_expect_eq(blue->health, ARENA_FULL_HEALTH, "the launcher is no gun");
}

Test(arena_br, the_carrier_heals)
{
    red->health = 50;
    run_game(game, 2000);
    cr_expect_eq(red->health, 75);
}

Test(arena_br, the_dead_wait_ten_seconds_and_a_lost_ball_twenty_five)
{
    move_body(game, red, tai_vec(14.5F, 2.5F, 0));
    arena_game_tick(game);
    arena_game_kill(game, ball->carrier);
    run_game(game, 9900);
    cr_expect_not(red->alive);
    run_game(game, 15000);
    cr_expect(red->alive && ball->state == TAI_DROPPED && ball->position.x == 14.5F);
    run_game(game, 200);
    cr_expect_eq(ball->state, TAI_AT_HOME);
}

Test(arena_br, a_level_match_goes_by_territory_not_possession)
{
    game->limit_ms = 5000;
    move_body(game, red, tai_vec(8.5F, 2.5F, 0));
    run_game(game, 5000 - game->time_ms);
    cr_expect(game->teams[TAI_TEAM_RED].score == 0 && game->teams[TAI_TEAM_BLUE].score == 1);
}

Test(arena_br, a_map_needs_goals_and_a_ball)
{
    const tai_error no_ball = refusal_of("rR.Bb", &arena_mode_br);
    cr_expect_not_null(strstr(no_ball.message, "br needs one 'o' (ball)"));
    const tai_error no_goal = refusal_of("rRo.b", &arena_mode_br);
    cr_expect_not_null(strstr(no_goal.message, "no blue base, which br needs"));
}
