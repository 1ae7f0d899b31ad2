#include <criterion/criterion.h>

#include "course.h"

static const char *const hall[] = {
    "##########UUUUUUUUUU", "#..................#", "#..................#", "#..................#",
    "#..................#", "#..................#", "#..................#", "#..................#",
    "#..................#", "#..................#", "#..................#", "#..................#",
    "#..................#", "#.................x#", "####################", NULL};

enum { FLOOR_Y = 14 * TW_TILE_SIZE - 15 };

static tw_map map;
static tw_physics physics;
static tw_body body;

static void set_up(void)
{
    map = map_from_sketch(hall);
    physics = (tw_physics){&map, tw_tuning_default()};
    body = (tw_body){.position = {100, FLOOR_Y}};
}

static void tear_down(void)
{
    tw_map_free(&map);
}

TestSuite(physics, .init = set_up, .fini = tear_down);

static void hold(tw_controls controls, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        tw_body_step(&body, &physics, controls, (tw_crowd){NULL, 0});
    }
}

Test(physics, a_run_gains_two_a_tick_up_to_ten_and_ends_at_a_wall)
{
    hold((tw_controls){.direction = 1}, 7);
    cr_assert_eq(body.position.x, 100 + 2 + 4 + 6 + 8 + 10 + 10 + 10);
    hold((tw_controls){0}, 1);
    cr_assert_eq(body.velocity.x, 5);
    hold((tw_controls){.direction = -1}, 40);
    cr_assert(body.position.x == TW_TILE_SIZE + 14 && body.position.y == FLOOR_Y);
}

Test(physics, each_jump_needs_a_fresh_press_and_there_is_one_in_the_air)
{
    const tw_controls jump = {.jump = true};
    hold(jump, 3);
    cr_assert_float_eq(body.velocity.y, -12.2, 0.004);
    hold((tw_controls){0}, 10);
    hold(jump, 1);
    cr_assert_eq(body.velocity.y, -12);
    hold((tw_controls){0}, 1);
    hold(jump, 1);
    cr_assert_eq(body.velocity.y, -11);
    hold((tw_controls){0}, 100);
    cr_assert(tw_body_grounded(&body, &map) && !body.air_jump_used);
}

Test(physics, the_hook_holds_only_a_solid_wall_within_reach)
{
    const tw_controls up = {.aim_y = -1, .hook = true};
    hold(up, 10);
    cr_assert_eq(body.hook, TW_HOOK_SPENT);
    body = (tw_body){.position = {500, 300}};
    hold(up, 10);
    cr_assert_eq(body.hook, TW_HOOK_SPENT);
    body = (tw_body){.position = {100, 300}};
    hold(up, 30);
    cr_assert(body.hook == TW_HOOK_HOLDING && body.hook_position.y == 31);
    cr_assert_lt(body.position.y, 100);
}

Test(physics, a_death_tile_kills)
{
    hold((tw_controls){.direction = 1}, 40);
    cr_assert_not(body.dead);
    hold((tw_controls){.direction = 1}, 15);
    cr_assert(body.dead);
}

Test(physics, coasting_keeps_the_last_direction_and_the_hook)
{
    body.position.y = 300;
    const tw_controls keys = {.aim_x = 1, .aim_y = -3, .direction = 1, .hook = true};
    hold(keys, 1);
    tw_body coasted = body;
    tw_body_coast(&coasted, &physics, 25);
    hold(keys, 25);
    cr_assert_eq(coasted.hook, TW_HOOK_HOLDING);
    cr_assert_eq(tw_distance(coasted.position, body.position), 0);
}

Test(physics, another_body_blocks_and_can_be_hooked)
{
    const tw_vec other = {200, FLOOR_Y};
    for (int i = 0; i < 30; i++) {
        tw_body_step(&body, &physics, (tw_controls){.aim_x = 1, .direction = 1, .hook = true},
                     (tw_crowd){&other, 1});
    }
    cr_assert(body.hooks_player);
    cr_assert(body.position.x > 150 && body.position.x <= other.x - TW_BODY_SIZE);
}

Test(physics, absurd_tuning_and_state_stay_finite)
{
    static const int32_t extremes[] = {INT32_MIN, -1, 0, 1, 100, INT32_MAX};
    tai_random random = {3};
    for (int round = 0; round < 300; round++) {
        int32_t list[TW_TUNING_COUNT];
        for (int i = 0; i < TW_TUNING_COUNT; i++) {
            list[i] = extremes[tai_random_below(&random, 6)];
        }
        physics.tuning = tw_tuning_from_list(list);
        body = (tw_body){.position = {(float)list[16], (float)list[17]},
                         .velocity = {(float)list[18], NAN},
                         .hook_position = {(float)list[19], 0},
                         .hook = (tw_hook_state)(round % 9),
                         .direction = list[20]};
        tw_body_sanitise(&body);
        tw_body_coast(&body, &physics, 10);
        hold((tw_controls){.aim_y = -1, .direction = 1, .jump = true, .hook = true}, 10);
        cr_assert(isfinite(tw_length(body.position)) && isfinite(tw_length(body.velocity)));
    }
}
