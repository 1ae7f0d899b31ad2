/* Whole matches between bots. */
#include "hosts/arena/fixture.h"

Test(arena_play, a_lone_bot_captures_on_every_map_from_either_side)
{
    for (const embedded_file *file = arena_builtin_maps; file->name != NULL; file++) {
        for (tai_team team = TAI_TEAM_RED; team <= TAI_TEAM_BLUE; team++) {
            match_plan plan = {.grid = file->name};
            plan.sizes[team] = 1;
            match_fixture fixture;
            open_match(&fixture, plan);
            play_until(&fixture, 120000);
            cr_expect_geq(fixture.match->game.teams[team].score, 2, "%s", file->name);
            close_match(&fixture);
        }
    }
}

/* Plays on, and returns the share of defenders' time, while their flag is at home, that they
 * spend within `range` of it. */
static double share_on_guard(match_fixture *fixture, uint32_t until_ms, float range)
{
    const arena_game *game = &fixture->match->game;
    int samples = 0;
    int on_guard = 0;
    while (game->time_ms < until_ms) {
        play_until(fixture, game->time_ms + 1000);
        for (int i = 0; i < game->slots; i++) {
            const arena_body *bot = &game->bodies[i];
            const arena_objective *flag = &game->objectives[bot->team];
            if (bot->alive && flag->state == TAI_AT_HOME &&
                squad_order_of(fixture, bot) == TAI_SQUAD_DEFEND) {
                samples++;
                on_guard += tai_distance(bot->position, flag->home) <= range;
            }
        }
    }
    cr_assert_gt(samples, 0);
    return (double)on_guard / samples;
}

Test(arena_play, four_a_side_capture_kill_and_keep_a_guard)
{
    for (const embedded_file *file = arena_builtin_maps; file->name != NULL; file++) {
        match_fixture fixture;
        open_match(&fixture, (match_plan){.grid = file->name, .sizes = {4, 4}});
        cr_expect_gt(share_on_guard(&fixture, 900000, 27), 0.8, "%s", file->name);

        const arena_team *teams = fixture.match->game.teams;
        cr_expect_gt(teams[0].score + teams[1].score, 0, "%s", file->name);
        for (int i = 0; i < ARENA_TEAMS; i++) {
            cr_expect_gt(teams[i].kills, 10, "%s", file->name);
            cr_expect_lt(fixture.match->bridge.stuck_ms[i] * 100, fixture.match->bridge.alive_ms[i],
                         "%s: stuck for 1%% of the time or more", file->name);
        }
        close_match(&fixture);
    }
}

Test(arena_play, deathmatch_teams_find_each_other_on_every_map)
{
    for (const embedded_file *file = arena_builtin_maps; file->name != NULL; file++) {
        match_fixture fixture;
        open_match(&fixture,
                   (match_plan){.grid = file->name, .mode = &arena_mode_tdm, .sizes = {4, 4}});
        play_until(&fixture, 300000);
        const arena_team *teams = fixture.match->game.teams;
        cr_expect(teams[0].score >= 3 && teams[1].score >= 3, "%s", file->name);
        close_match(&fixture);
    }
}

Test(arena_play, an_unreachable_flag_is_reported_and_the_bots_still_fight)
{
    match_fixture fixture;
    open_match(&fixture, (match_plan){.grid = "r.................b..#.\n"
                                              "..R..................#B\n"
                                              "r.................b..#.\n",
                                      .sizes = {2, 2}});
    play_until(&fixture, 60000);
    cr_expect_eq(fixture.heard[ARENA_EVENT_WARNING], 1);
    cr_expect_gt(fixture.match->game.teams[0].kills + fixture.match->game.teams[1].kills, 0);
    close_match(&fixture);
}

/* The attacker and the defender each start on the wrong side of the only doorway. */
Test(arena_play, two_bots_pass_in_a_doorway)
{
    match_fixture fixture;
    static const char grid[] =
        "r.............................#........................................\n"
        "..............................#........................................\n"
        ".R...................................................................B.\n"
        "..............................#........................................\n"
        "r.............................#.......................................b\n";
    open_match(&fixture, (match_plan){.grid = grid, .sizes = {2, 0}});
    play_until(&fixture, 200);
    arena_game *game = &fixture.match->game;
    const bool first_attacks = squad_order_of(&fixture, &game->bodies[0]) == TAI_SQUAD_ATTACK;
    arena_body *attacker = &game->bodies[first_attacks ? 0 : 1];
    arena_body *defender = &game->bodies[first_attacks ? 1 : 0];
    cr_assert_eq(squad_order_of(&fixture, defender), TAI_SQUAD_DEFEND);
    move_body(game, attacker, tai_vec(28.5F, 3.5F, 0));
    move_body(game, defender, tai_vec(34.5F, 3.5F, 0));

    bool passed = false;
    while (!passed && game->time_ms < 3700) {
        play_until(&fixture, game->time_ms + ARENA_TICK_MS);
        passed = attacker->position.x > 32 && defender->position.x < 31;
    }
    cr_expect(passed);
    close_match(&fixture);
}

Test(arena_play, both_teams_score_in_dom_br_and_assault_on_every_map)
{
    const arena_mode *const modes[] = {&arena_mode_dom, &arena_mode_br, &arena_mode_assault};
    for (size_t i = 0; i < sizeof modes / sizeof(const arena_mode *); i++) {
        for (const embedded_file *file = arena_builtin_maps; file->name != NULL; file++) {
            match_fixture fixture;
            open_match(&fixture,
                       (match_plan){
                           .grid = file->name, .mode = modes[i], .sizes = {4, 4}, .seconds = 1200});
            const arena_team *teams = fixture.match->game.teams;
            while (teams[0].score == 0 || teams[1].score == 0) {
                cr_assert(arena_match_tick(fixture.match), "%s on %s", modes[i]->name, file->name);
            }
            const arena_bridge *bridge = &fixture.match->bridge;
            cr_expect_lt((bridge->stuck_ms[0] + bridge->stuck_ms[1]) * 100,
                         bridge->alive_ms[0] + bridge->alive_ms[1]);
            cr_expect_eq(fixture.heard[ARENA_EVENT_WARNING], 0);
            close_match(&fixture);
        }
    }
}

static int red_bots_at(const arena_game *game, tai_vec3 corner)
{
    int count = 0;
    for (int i = 0; i < game->slots; i++) {
        const arena_body *bot = &game->bodies[i];
        count += bot->alive && bot->team == TAI_TEAM_RED && tai_distance(bot->position, corner) < 7;
    }
    return count;
}

Test(arena_play, a_retreating_team_does_not_pile_into_a_corner)
{
    match_fixture fixture;
    open_match(&fixture, (match_plan){.grid = "field", .mode = &arena_mode_tdm, .sizes = {8, 8}});
    const arena_game *game = &fixture.match->game;
    int piles = 0;
    for (uint32_t second = 1; second <= 900; second++) {
        play_until(&fixture, 1000 * second);
        piles += red_bots_at(game, tai_vec(2, 2, 0)) > 1 ||
                 red_bots_at(game, tai_vec(2, (float)game->map->height - 2, 0)) > 1;
    }
    cr_expect_lt(piles, 15);
    close_match(&fixture);
}
