#include "hosts/arena/fixture.h"

#include <string.h>

static game_fixture fixture;
static arena_game *game;
static arena_body *red, *blue;
static const arena_objective *a, *b;

static void stand(arena_body *body, const arena_objective *point, float aside, uint32_t duration_ms)
{
    move_body(game, body, tai_add(point->home, tai_vec(aside, 0, 0)));
    run_game(game, duration_ms);
}

/* Red owns point A, and stands on it. */
static void take_a(void)
{
    game = open_game(&fixture, "r..1.......2..b", &arena_mode_dom, 2);
    red = place_body(game, TAI_TEAM_RED, 1.5F, 1.5F);
    blue = place_body(game, TAI_TEAM_BLUE, 15.5F, 1.5F);
    a = &game->objectives[0];
    b = &game->objectives[1];
    stand(red, a, 0, 2900);
    cr_assert_eq(a->owner, TAI_TEAM_NONE);
    run_game(game, 200);
    cr_assert_eq(a->owner, TAI_TEAM_RED);
}

static void strike(void)
{
    close_game(&fixture);
}

TestSuite(arena_dom, .init = take_a, .fini = strike);

Test(arena_dom, both_points_for_ten_seconds_score_and_close_for_five)
{
    run_game(game, 20000);
    stand(red, b, 0, 3040 + 9000);
    cr_expect_eq(game->teams[TAI_TEAM_RED].score, 0);
    cr_expect_float_eq(a->progress, 0.9, 0.01);
    run_game(game, 1000);
    cr_expect(game->teams[TAI_TEAM_RED].score == 1 && game->teams[TAI_TEAM_BLUE].score == 0);
    run_game(game, 4800);
    cr_expect(a->disabled && b->disabled && b->owner == TAI_TEAM_NONE);
    run_game(game, 3400);
    cr_expect(!a->disabled && a->owner == TAI_TEAM_NONE && b->owner == TAI_TEAM_RED);
}

Test(arena_dom, losing_a_point_starts_the_count_again)
{
    stand(red, b, 0, 8000);
    stand(blue, a, 0, 3100);
    cr_expect(a->owner == TAI_TEAM_BLUE && a->progress == 0);
    stand(blue, a, 3, 0);
    stand(red, a, 0, 12000);
    cr_expect_eq(game->teams[TAI_TEAM_RED].score, 0);
}

Test(arena_dom, a_point_is_safe_while_its_owner_stands_on_it)
{
    stand(blue, a, 0.85F, 5000);
    cr_expect_eq(a->owner, TAI_TEAM_RED);
    stand(red, a, -2, 2900);
    cr_expect_eq(a->owner, TAI_TEAM_RED);
    run_game(game, 200);
    cr_expect_eq(a->owner, TAI_TEAM_BLUE);
}

Test(arena_dom, a_level_match_goes_to_the_team_that_owned_more)
{
    game->limit_ms = 20000;
    stand(blue, b, 0, 19960 - game->time_ms);
    cr_expect(b->owner == TAI_TEAM_BLUE && game->teams[TAI_TEAM_RED].score == 0);
    arena_game_tick(game);
    cr_expect(game->teams[TAI_TEAM_RED].score == 1 && game->teams[TAI_TEAM_BLUE].score == 0);
}

Test(arena_dom, a_map_needs_one_of_each_point)
{
    const tai_error none = refusal_of("r.1.b", &arena_mode_dom);
    cr_expect_not_null(strstr(none.message, "needs one '2' (point B), and the map has 0"));
    const tai_error two = refusal_of("r112b", &arena_mode_dom);
    cr_expect_not_null(strstr(two.message, "needs one '1' (point A), and the map has 2"));
}
