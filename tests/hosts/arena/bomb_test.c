/* Bomb defusal on whole maps, with the real team AI. */
#include "hosts/arena/fixture.h"

#include "hosts/arena/generator.h"
#include "hosts/arena/sites.h"

#include <string.h>

static int steps_between(const arena_map *map, int from, int to)
{
    arena_flood flood;
    cr_assert(arena_flood_init(&flood, map));
    arena_flood_clear(&flood);
    arena_flood_add_source(&flood, to);
    arena_flood_spread(&flood);
    int steps = 0;
    for (; from != to; steps++) {
        from = arena_flood_back(&flood, from);
    }
    arena_flood_free(&flood);
    return steps;
}

/* Expects the defenders to have two seconds in hand at each. Frees the map. */
static int steps_between_sites(arena_map map)
{
    const int red = map.base[TAI_TEAM_RED];
    const int blue = map.base[TAI_TEAM_BLUE];
    arena_sites sites;
    cr_assert_eq(arena_sites_find(&sites, &map, red, blue, NULL), TAI_OK);
    const int apart = steps_between(&map, sites.tiles[0], sites.tiles[1]);
    for (int i = 0; i < ARENA_SITES; i++) {
        const int head_start =
            steps_between(&map, red, sites.tiles[i]) - steps_between(&map, blue, sites.tiles[i]);
        cr_expect_geq(head_start, 2 * (int)ARENA_RUN_SPEED, "%s", map.name);
    }
    arena_map_free(&map);
    return apart;
}

Test(arena_sites, lie_far_apart_where_the_defenders_arrive_first)
{
    for (const embedded_file *file = arena_builtin_maps; file->name != NULL; file++) {
        cr_expect_geq(steps_between_sites(open_map(file->name)), 24, "%s", file->name);
    }
    int far_apart = 0; /* on a few maps the attackers are nearer to the whole of one flank */
    for (uint64_t seed = 0; seed < 100; seed++) {
        arena_map map;
        const arena_generator_def def = {"generated", seed, 4, .broad = true};
        cr_assert_eq(arena_map_generate(&map, &def, NULL), TAI_OK);
        far_apart += steps_between_sites(map) >= 30;
    }
    cr_expect_geq(far_apart, 95);
}

Test(arena_sites, the_least_of_maps_is_played_with_a_warning)
{
    match_fixture fixture;
    open_match(&fixture,
               (match_plan){.grid = "rb", .mode = &arena_mode_bomb, .sizes = {2, 2}, .seconds = 1});
    play_until(&fixture, UINT32_MAX);
    const arena_team *teams = fixture.match->game.teams;
    cr_expect_eq(teams[0].score + teams[1].score, 2);
    cr_expect_eq(fixture.heard[ARENA_EVENT_WARNING], 1);
    close_match(&fixture);
}

static tai_match_facts told_after(match_fixture *fixture, arena_round_phase phase)
{
    while (fixture->match->game.rounds.phase != phase) {
        cr_assert(arena_match_tick(fixture->match));
    }
    play_until(fixture, fixture->match->game.time_ms + 1000 + ARENA_TICK_MS);
    tai_match_facts facts = {.size = sizeof facts};
    cr_assert_eq(tai_match_recall(fixture->match->bridge.world, &facts), TAI_OK);
    return facts;
}

Test(arena_bomb_play, the_core_is_told_each_clock_while_it_runs)
{
    match_fixture fixture;
    open_match(&fixture, (match_plan){.grid = "lanes", .mode = &arena_mode_bomb, .sizes = {1, 0}});
    for (int round = 0; round < 2; round++) {
        tai_match_facts told = told_after(&fixture, ARENA_ROUND_LIVE);
        cr_expect(told.round_remaining_s == 59 && told.fuse_remaining_s == 0 && !told.paused);
        told = told_after(&fixture, ARENA_ROUND_PLANTED);
        cr_expect(told.round_remaining_s == 0 && told.fuse_remaining_s == 29 && !told.paused);
        told = told_after(&fixture, ARENA_ROUND_OVER);
        cr_expect(told.round_remaining_s == 0 && told.fuse_remaining_s == 0 && told.paused);
    }
    close_match(&fixture);
}

Test(arena_bomb_play, a_scripted_human_is_never_left_with_the_bomb)
{
    match_fixture fixture;
    open_match(&fixture, (match_plan){.grid = "lanes",
                                      .mode = &arena_mode_bomb,
                                      .sizes = {3, 0},
                                      .orders = "0 Ana join red\n0 Bo join red"});
    play_until(&fixture, 400000);
    const arena_team *teams = fixture.match->game.teams;
    cr_expect(teams[TAI_TEAM_RED].score > 4 && teams[TAI_TEAM_BLUE].score == 0);
    close_match(&fixture);
}

Test(arena_bomb_play, the_clocks_stretch_on_a_large_map)
{
    char grid[ARENA_MAX_MAP_SIDE] = "rX";
    memset(grid + 2, '.', 597);
    memcpy(grid + 599, "Yb", sizeof "Yb");
    game_fixture fixture;
    const arena_game *game = open_game(&fixture, grid, &arena_mode_bomb, 1);
    cr_expect(game->rounds.round_ms == 400000 && game->rounds.fuse_ms == 300000);
    close_game(&fixture);
}

Test(arena_bomb_play, attackers_and_defenders_both_win_rounds_on_every_map)
{
    for (const embedded_file *file = arena_builtin_maps; file->name != NULL; file++) {
        match_fixture fixture;
        open_match(&fixture, (match_plan){.grid = file->name,
                                          .mode = &arena_mode_bomb,
                                          .sizes = {4, 4},
                                          .seconds = 100000});
        const arena_game *game = &fixture.match->game;
        while (arena_round_number(game) <= 40) {
            cr_assert(arena_match_tick(fixture.match));
        }
        cr_expect(game->teams[0].score >= 8 && game->teams[1].score >= 8, "%s: %d to %d",
                  file->name, game->teams[0].score, game->teams[1].score);
        cr_expect_eq(fixture.heard[ARENA_EVENT_WARNING], 0);
        close_match(&fixture);
    }
}
