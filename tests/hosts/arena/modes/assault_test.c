#include "hosts/arena/fixture.h"

#include <string.h>

enum { HALF_MS = 60000 };

static game_fixture fixture;
static arena_game *game;
static arena_body *red, *blue;
static const arena_objective *targets;

static void work(arena_body *body, int target, uint32_t duration_ms)
{
    move_body(game, body, targets[target].home);
    body->controls.use = true;
    run_game(game, duration_ms);
    body->controls.use = false;
}

static void wait_until(uint32_t time_ms)
{
    run_game(game, time_ms - game->time_ms);
}

static void set_up(void)
{
    game = open_game(&fixture, "r...1....2....2...b", &arena_mode_assault, 2);
    game->limit_ms = 2 * HALF_MS;
    red = place_body(game, TAI_TEAM_RED, 1.5F, 1.5F);
    blue = place_body(game, TAI_TEAM_BLUE, 19.5F, 1.5F);
    targets = game->objectives;
}

static void strike(void)
{
    close_game(&fixture);
}

TestSuite(arena_assault, .init = set_up, .fini = strike);

Test(arena_assault, targets_open_in_order_and_equal_digits_together)
{
    work(red, 1, 5000);
    cr_expect_eq(targets[1].progress, 0);
    work(red, 0, 4000);
    cr_expect_eq(game->teams[TAI_TEAM_RED].score, 1);
    cr_expect(targets[0].disabled && !targets[1].disabled && !targets[2].disabled);
    cr_expect_str_eq(targets[0].name, "target 1");
    cr_expect_str_eq(targets[2].name, "target 2b");
}

Test(arena_assault, only_an_attackers_use_counts_and_it_is_kept)
{
    work(blue, 0, 5000);
    move_body(game, blue, tai_vec(19.5F, 1.5F, 0));
    work(red, 0, 1000);
    run_game(game, 5000);
    cr_expect_eq(targets[0].progress, 0.25F);
}

Test(arena_assault, a_body_that_uses_cannot_fire)
{
    red->controls.fire = true;
    work(red, 0, 2000);
    cr_expect_eq(red->ready_ms, 0);
    arena_game_tick(game);
    cr_expect(red->events.fired);
}

Test(arena_assault, the_last_target_begins_another_round)
{
    for (int target = 0; target < 3; target++) {
        work(red, target, 4000);
    }
    cr_expect(game->restarted && game->teams[TAI_TEAM_RED].score == 3);
    cr_expect(!targets[0].disabled && targets[0].owner == TAI_TEAM_BLUE && targets[1].disabled);
}

Test(arena_assault, the_teams_change_ends_at_half_time)
{
    work(red, 0, 4000);
    wait_until(HALF_MS + ARENA_TICK_MS);
    cr_expect(blue->position.x == 1.5F && red->position.x == 19.5F);
    cr_expect(!targets[0].disabled && targets[0].owner == TAI_TEAM_RED);
}

/* Red begins on its one target ten seconds into its half. */
static void play_level_match(uint32_t blue_begins_ms)
{
    wait_until(10000);
    work(red, 0, 4000);
    wait_until(HALF_MS + blue_begins_ms);
    work(blue, 0, 4000);
    wait_until(2 * HALF_MS);
}

Test(arena_assault, a_level_score_goes_to_blue_if_it_was_quicker)
{
    play_level_match(9000);
    cr_expect(game->teams[TAI_TEAM_RED].score == 1 && game->teams[TAI_TEAM_BLUE].score == 2);
}

Test(arena_assault, a_level_score_goes_to_red_if_it_was_quicker)
{
    play_level_match(11000);
    cr_expect(game->teams[TAI_TEAM_RED].score == 2 && game->teams[TAI_TEAM_BLUE].score == 1);
}

Test(arena_assault, the_same_result_in_the_same_time_is_a_draw)
{
    play_level_match(10000);
    cr_expect(game->teams[TAI_TEAM_RED].score == 1 && game->teams[TAI_TEAM_BLUE].score == 1);
}

Test(arena_assault, a_map_needs_one_to_sixteen_targets)
{
    const tai_error none = refusal_of("r...b", &arena_mode_assault);
    cr_expect_not_null(strstr(none.message, "needs 1 to 16 targets"));
    const tai_error many = refusal_of("r12345678912345678b", &arena_mode_assault);
    cr_expect_not_null(strstr(many.message, "the map has 17"));
}
