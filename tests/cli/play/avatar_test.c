#include "cli/play/avatar.h"
#include "hosts/arena/game.h"

#include <criterion/criterion.h>

#include <string.h>

static const play_way RIGHT = {1, 0};
static const play_way DOWN = {0, 1};

static arena_map map;
static arena_game game;
static play_avatar avatar;

static void set_up(void)
{
    static const char grid[] = "r.............................b\n"
                               "#######.#######################\n"
                               "#######.#######################\n";
    cr_assert_eq(arena_map_parse(&map, &(arena_text){"map", grid, strlen(grid)}, NULL), TAI_OK);
    const arena_game_def def = {.map = &map, .mode = &arena_mode_tdm, .slots = 3};
    cr_assert_eq(arena_game_init(&game, &def, NULL), TAI_OK);
    avatar.body = arena_game_join(&game, "Ana", TAI_TEAM_RED);
    arena_game_tick(&game);
}

static void strike(void)
{
    arena_game_free(&game);
    arena_map_free(&map);
}

TestSuite(avatar, .init = set_up, .fini = strike);

static const arena_body *play_for(int ms)
{
    for (; ms > 0; ms -= ARENA_TICK_MS) {
        avatar_drive(&avatar, &game, game.time_ms);
        arena_game_tick(&game);
    }
    return &game.bodies[avatar.body];
}

Test(avatar, a_tap_keeps_running_and_a_held_key_stops_when_let_go)
{
    avatar_run(&avatar, RIGHT, game.time_ms);
    cr_expect_gt(play_for(1000)->velocity.x, 5);
    for (int repeat = 0; repeat < 10; repeat++) {
        avatar_run(&avatar, RIGHT, game.time_ms);
        cr_expect_gt(play_for(ARENA_TICK_MS)->velocity.x, 5);
    }
    cr_expect_eq(play_for(400)->velocity.x, 0);
}

Test(avatar, an_early_turn_waits_for_the_doorway)
{
    avatar_run(&avatar, RIGHT, game.time_ms);
    cr_assert_lt(play_for(400)->position.x, 5);
    avatar_run(&avatar, DOWN, game.time_ms);
    cr_expect_gt(play_for(2000)->position.y, 3);
}

Test(avatar, the_key_fires_a_burst_and_auto_fire_spares_a_friend)
{
    arena_body *enemy = &game.bodies[arena_game_join(&game, "Eve", TAI_TEAM_BLUE)];
    arena_body *friend = &game.bodies[arena_game_join(&game, "Bo", TAI_TEAM_RED)];
    play_for(200);
    game.bodies[avatar.body].position = tai_vec(1.5F, 1.5F, 0);
    enemy->position.x = 9.5F;
    friend->position = tai_vec(5.5F, 1.5F, 0);
    avatar.fires_at_will = true;
    play_for(1000);
    cr_expect_eq(enemy->health + friend->health, 2 * ARENA_FULL_HEALTH);

    friend->position.x = 20.5F;
    avatar.fires_at_will = false;
    play_for(ARENA_TICK_MS);
    avatar_fire(&avatar, &game);
    play_for(2000);
    cr_expect_eq(enemy->health, ARENA_FULL_HEALTH - 3 * 12);
}
