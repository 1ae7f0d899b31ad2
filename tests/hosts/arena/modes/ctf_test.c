#include "hosts/arena/fixture.h"

static game_fixture fixture;
static arena_game *game;
static arena_body *red, *blue;
static const arena_objective *red_flag, *blue_flag;

static void go_to(arena_body *body, tai_vec3 position)
{
    move_body(game, body, position);
    arena_game_tick(game);
}

static const tai_vec3 MIDFIELD = {7.5F, 1.5F, 0};

/* Red is in midfield with the blue flag. */
static void steal_the_flag(void)
{
    game = open_game(&fixture, "r..R.......B..b", &arena_mode_ctf, 2);
    red = place_body(game, TAI_TEAM_RED, 1.5F, 1.5F);
    blue = place_body(game, TAI_TEAM_BLUE, 15.5F, 1.5F);
    red_flag = &game->objectives[TAI_TEAM_RED];
    blue_flag = &game->objectives[TAI_TEAM_BLUE];
    go_to(red, blue_flag->home);
    go_to(red, MIDFIELD);
    cr_assert_eq(blue_flag->state, TAI_CARRIED);
}

static void strike(void)
{
    close_game(&fixture);
}

TestSuite(arena_ctf, .init = steal_the_flag, .fini = strike);

Test(arena_ctf, bringing_the_flag_home_scores_once)
{
    go_to(red, red_flag->home);
    run_game(game, 1000);
    cr_expect(game->teams[TAI_TEAM_RED].score == 1 && game->teams[TAI_TEAM_BLUE].score == 0);
    cr_expect_eq(blue_flag->state, TAI_AT_HOME);
}

Test(arena_ctf, a_capture_needs_ones_own_flag_at_home)
{
    go_to(blue, red_flag->home);
    go_to(blue, blue_flag->home);
    go_to(red, red_flag->home);
    cr_expect(game->teams[TAI_TEAM_RED].score == 0 && game->teams[TAI_TEAM_BLUE].score == 0);

    arena_game_leave(game, 1);
    cr_expect_eq(red_flag->state, TAI_DROPPED);
    go_to(red, red_flag->position);
    go_to(red, red_flag->home);
    cr_expect_eq(game->teams[TAI_TEAM_RED].score, 1);
}

Test(arena_ctf, a_dropped_flag_returns_when_its_team_touches_it)
{
    arena_game_kill(game, 0);
    arena_game_tick(game);
    cr_expect(blue_flag->state == TAI_DROPPED && blue_flag->position.x == MIDFIELD.x);
    go_to(blue, MIDFIELD);
    cr_expect_eq(blue_flag->state, TAI_AT_HOME);
}

Test(arena_ctf, a_dropped_flag_returns_after_25_seconds)
{
    arena_game_kill(game, 0);
    run_game(game, 24900);
    cr_expect_eq(blue_flag->state, TAI_DROPPED);
    run_game(game, 200);
    cr_expect_eq(blue_flag->state, TAI_AT_HOME);
}
