#include "hosts/arena/fixture.h"

#include <string.h>

enum { RED = TAI_TEAM_RED, BLUE = TAI_TEAM_BLUE };

static game_fixture fixture;
static arena_game *game;
static arena_body *carrier, *escort, *guard, *other_guard;
static const arena_objective *sites, *bomb;

static void use(arena_body *body, tai_vec3 place, uint32_t duration_ms)
{
    move_body(game, body, place);
    body->controls.use = true;
    run_game(game, duration_ms);
    body->controls.use = false;
}

static void slay(const arena_body *body)
{
    arena_game_kill(game, (int)(body - game->bodies));
    arena_game_tick(game);
}

static void plant_at_a(void)
{
    use(carrier, sites[0].home, 3000);
    cr_assert_eq(game->rounds.phase, ARENA_ROUND_PLANTED);
    move_body(game, carrier, tai_vec(5.5F, 1.5F, 0));
}

static bool score_is(int red, int blue)
{
    return game->teams[RED].score == red && game->teams[BLUE].score == blue;
}

static void set_up(void)
{
    game = open_game(&fixture, "r.R.......X.................Y.......B.b", &arena_mode_bomb, 5);
    game->limit_ms = 200000;
    sites = game->objectives;
    bomb = &game->objectives[2];
    carrier = place_body(game, TAI_TEAM_RED, 1.5F, 1.5F);
    escort = place_body(game, TAI_TEAM_RED, 2.5F, 1.5F);
    guard = place_body(game, TAI_TEAM_BLUE, 39.5F, 1.5F);
    other_guard = place_body(game, TAI_TEAM_BLUE, 38.5F, 1.5F);
    run_game(game, 2000 - game->time_ms);
}

static void strike(void)
{
    close_game(&fixture);
}

TestSuite(arena_bomb, .init = set_up, .fini = strike);

Test(arena_bomb, only_the_carrier_plants_and_only_at_a_site_without_a_break)
{
    use(escort, sites[1].home, 4000);
    use(carrier, tai_vec(20.5F, 1.5F, 0), 4000);
    use(carrier, sites[0].home, 2000);
    arena_game_tick(game);
    const tai_vec3 edge = tai_add(sites[0].home, tai_vec(2, 0, 0));
    use(carrier, edge, 3000 - ARENA_TICK_MS);
    cr_assert_eq(game->rounds.phase, ARENA_ROUND_LIVE);

    use(carrier, edge, ARENA_TICK_MS);
    cr_expect(bomb->disabled && sites[1].disabled && !sites[0].disabled);
    cr_expect(sites[0].owner == TAI_TEAM_RED && sites[0].state == TAI_DROPPED);
    cr_expect_eq(sites[0].position.x, edge.x);
}

Test(arena_bomb, a_dropped_bomb_stays_until_an_attacker_takes_it)
{
    move_body(game, carrier, tai_vec(20.5F, 1.5F, 0));
    arena_game_tick(game);
    slay(carrier);
    use(guard, bomb->position, 30000);
    cr_assert(bomb->state == TAI_DROPPED && bomb->position.x == 20.5F);
    move_body(game, guard, tai_vec(39.5F, 1.5F, 0));
    use(escort, bomb->position, ARENA_TICK_MS);
    cr_expect_eq(&game->bodies[bomb->carrier], escort);
}

Test(arena_bomb, the_dead_and_the_late_wait_for_the_next_round)
{
    slay(guard);
    const arena_body *late = &game->bodies[arena_game_join(game, "Late", TAI_TEAM_RED)];
    run_game(game, 20000);
    cr_assert(!guard->alive && !late->alive);
    slay(other_guard);
    cr_expect(score_is(1, 0));
    run_game(game, 2000);
    cr_expect(game->restarted);
    arena_game_tick(game);
    cr_expect(guard->alive && late->alive && bomb->state == TAI_CARRIED);
    cr_expect_eq(game->bodies[bomb->carrier].team, TAI_TEAM_RED);
    cr_expect_eq(guard->position.x, 37.5F, "a team starts at its base");
}

Test(arena_bomb, defenders_win_on_time)
{
    run_game(game, 58000 - ARENA_TICK_MS);
    cr_assert(score_is(0, 0));
    arena_game_tick(game);
    cr_expect(score_is(0, 1));
}

Test(arena_bomb, defenders_win_when_no_attacker_is_left)
{
    slay(carrier);
    cr_assert(score_is(0, 0));
    slay(escort);
    cr_expect(score_is(0, 1));
}

Test(arena_bomb, a_planted_bomb_outlasts_the_attackers_and_the_round_clock)
{
    run_game(game, 50000);
    plant_at_a();
    slay(carrier);
    slay(escort);
    run_game(game, 30000 - 3 * ARENA_TICK_MS);
    cr_assert(score_is(0, 0));
    arena_game_tick(game);
    cr_expect(score_is(1, 0));
}

Test(arena_bomb, one_defender_must_defuse_it_without_a_break)
{
    plant_at_a();
    use(escort, sites[0].position, 6000);
    move_body(game, escort, tai_vec(1.5F, 1.5F, 0));
    use(guard, tai_add(sites[0].position, tai_vec(1, 0, 0)), 4000);
    use(other_guard, tai_add(sites[0].position, tai_vec(-1, 0, 0)), 5000 - ARENA_TICK_MS);
    cr_assert(score_is(0, 0));
    use(other_guard, other_guard->position, ARENA_TICK_MS);
    cr_expect(score_is(0, 1));
}

Test(arena_bomb, blue_attacks_from_reds_start_for_as_many_rounds_however_long_they_take)
{
    game->limit_ms = 20000;
    while (game->rounds.attackers == TAI_TEAM_RED) {
        slay(guard);
        slay(other_guard);
    }
    const int rounds = game->teams[RED].score;
    cr_assert_gt(rounds, 1);
    arena_game_tick(game);
    cr_expect(guard->position.x == 3.5F && carrier->position.x == 37.5F);
    cr_expect(sites[0].owner == TAI_TEAM_RED && game->bodies[bomb->carrier].team == TAI_TEAM_BLUE);
    while (!arena_game_is_over(game)) {
        arena_game_tick(game);
    }
    cr_expect(score_is(2 * rounds, 0));
}

Test(arena_bomb, a_map_marks_both_sites_or_neither_and_all_must_be_in_reach)
{
    static const char *const cases[][2] = {{"r.X..b", "has 0 'Y'"},
                                           {"rXXY.b", "has 2 'X'"},
                                           {"r.X.b#Y", "part the site 'Y'"},
                                           {"r..#..b", "a way between the teams"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const tai_error error = refusal_of(cases[i][0], &arena_mode_bomb);
        cr_expect_not_null(strstr(error.message, cases[i][1]), "%s", error.message);
    }
}
