#include <criterion/criterion.h>

#include "course.h"
#include "sketches.h"

static course run;
static const tw_goal no_goal;

static void tear_down(void)
{
    course_close(&run);
}

TestSuite(pilot, .fini = tear_down);

/* clang-format off */
static const char *const hall[] = {
    "##################################################",
    "#................................................#",
    "#................................................#",
    "#................................................#",
    "#................................................#",
    "#.S.......................................G......#",
    "##################################################",
    NULL};

/* The shaft on the left is a little too high to jump. The real way is round by the right. */
static const char *const false_shaft[] = {
    "UUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUU",
    "U..........................................................U",
    "U....G.....................................................U",
    "U...UUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUU....U",
    "U...UUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUU....U",
    "U...UUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUU....U",
    "U...UUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUU....U",
    "U...UUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUU....U",
    "U...UUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUU..UUU",
    "U...UUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUU....U",
    "U...UUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUU....U",
    "U...UUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUU....U",
    "U..........................................................U",
    "U....S.....................................................U",
    "UUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUU",
    NULL};
/* clang-format on */

Test(pilot, it_comes_to_rest_at_the_goal_and_stays)
{
    course_sketch(&run, hall);
    const tw_goal goal = course_goal(&run, true);
    course_reach(&run, &goal, 3);
    course_wait(&run, &goal, 10);
    const tw_vec rest = run.body.position;
    course_wait(&run, &goal, 100);
    cr_assert_eq(tw_distance(run.body.position, rest), 0);
    cr_assert_leq(tw_distance(rest, goal.position), goal.radius);
}

Test(pilot, with_the_hook_it_passes_a_goal_sooner_than_running_could)
{
    course_sketch(&run, hall);
    const tw_goal goal = course_goal(&run, false);
    const int running_ticks = 40 * TW_TILE_SIZE / 10;
    cr_assert_lt(course_reach(&run, &goal, 3), running_ticks * 4 / 5);
    cr_assert_gt(run.body.velocity.x, 10);
}

static int ticks_to_give_up(const char *const *sketch)
{
    course_close(&run);
    course_sketch(&run, sketch);
    const tw_goal goal = course_goal(&run, true);
    while (run.tick < 20 * TW_TICKS_PER_SECOND && !tw_pilot_gives_up(run.pilot)) {
        course_tick(&run, &goal);
    }
    return run.tick;
}

Test(pilot, it_gives_up_a_goal_only_if_there_is_no_way)
{
    static const char *const walled[] = {"##########", "#...#....#", "#.S.#..G.#", "##########",
                                         NULL};
    cr_expect_lt(ticks_to_give_up(walled), 6 * TW_TICKS_PER_SECOND);
    cr_expect_eq(ticks_to_give_up(hall), 20 * TW_TICKS_PER_SECOND);
    cr_expect_eq(ticks_to_give_up(false_shaft), 20 * TW_TICKS_PER_SECOND);
}

Test(pilot, a_step_of_two_tiles_is_walked)
{
    course_sketch(&run, hall);
    tw_goal goal = course_goal(&run, true);
    for (int step = 0; step < 10; step++) {
        goal.position.x = run.body.position.x + 2 * TW_TILE_SIZE;
        cr_assert_lt(course_reach(&run, &goal, 1), 18);
    }
    cr_assert_eq(run.jumps + run.throws, 0);
}

Test(pilot, half_speed_takes_about_twice_as_long_as_running)
{
    course_sketch(&run, hall);
    tw_goal goal = course_goal(&run, true);
    goal.speed = 0.5F;
    const int ticks = course_reach(&run, &goal, 10);
    cr_assert(ticks > 220 && ticks < 300, "%d ticks", ticks);
    cr_assert_eq(run.throws, 0);
}

Test(pilot, it_hops_when_asked_but_not_into_spikes)
{
    course_sketch(&run, (const char *const[]){"#xxx......#", "#.........#", "#.........#",
                                              "#.S.....G.#", "###########", NULL});
    const tw_goal hop = {.hop = true};
    course_wait(&run, &hop, 4);
    course_wait(&run, &no_goal, 100);
    const tw_goal goal = course_goal(&run, true);
    course_reach(&run, &goal, 3);
    course_wait(&run, &no_goal, 10 + run.tick % 2);
    run.jumps = 0;
    course_wait(&run, &hop, 2);
    cr_assert_eq(run.jumps, 1);
    cr_assert_lt(run.body.velocity.y, -10);
}

Test(pilot, it_swings_over_a_pit_however_late_its_controls_act)
{
    for (int lead = 0; lead <= 15; lead += 5) {
        course_close(&run);
        course_sketch(&run, wide_pit);
        run.lead = lead;
        const tw_goal goal = course_goal(&run, true);
        course_reach(&run, &goal, 5);
    }
}

Test(pilot, it_jumps_between_islands_that_the_hook_cannot_hold)
{
    course_sketch(&run, islands);
    const tw_goal goal = course_goal(&run, true);
    course_reach(&run, &goal, 15);
}

Test(pilot, it_saves_itself_when_its_goal_is_taken_away_over_a_pit)
{
    course_sketch(&run, wide_pit);
    const tw_goal goal = course_goal(&run, false);
    while (run.body.position.x < 20 * TW_TILE_SIZE && run.tick < 200) {
        course_tick(&run, &goal);
    }
    course_wait(&run, &no_goal, 300);
    cr_assert(tw_body_grounded(&run.body, &run.map) && tw_length(run.body.velocity) < 1);
}

Test(pilot, it_does_not_die_for_a_goal_that_it_cannot_reach)
{
    tw_tuning tuning = tw_tuning_default();
    tuning.hook_length = 0;
    course_open(&run, map_from_sketch(wide_pit), tuning);
    const tw_goal goal = course_goal(&run, false);
    course_wait(&run, &goal, 1000);
    cr_assert_lt(run.body.position.x, 20 * TW_TILE_SIZE);
}

Test(pilot, it_gives_up_a_shaft_that_it_cannot_climb_and_goes_round)
{
    course_sketch(&run, false_shaft);
    const tw_goal goal = course_goal(&run, true);
    course_reach(&run, &goal, 20);
}

Test(pilot, it_gets_past_a_body_without_hooking_it)
{
    course_sketch(&run, hall);
    const tw_body bystander = {.position = {6 * TW_TILE_SIZE, 6 * TW_TILE_SIZE - 15}};
    run.bystander = &bystander;
    const tw_goal out = course_goal(&run, true);
    tw_goal back = out;
    back.position = run.body.position;
    for (int trip = 0; trip < 5; trip++) {
        course_reach(&run, &out, 3);
        course_reach(&run, &back, 3);
    }
    cr_assert_eq(run.players_hooked, 0);
}

Test(pilot, it_keeps_up_with_a_goal_that_moves_every_tick)
{
    course_sketch(&run, hall);
    tw_goal goal = course_goal(&run, true);
    goal.position = run.body.position;
    for (int tick = 0; tick < 600; tick++) {
        goal.position.x += tick / 150 % 2 == 0 ? 9 : -9;
        course_tick(&run, &goal);
        cr_assert_lt(tw_distance(run.body.position, goal.position), 5 * TW_TILE_SIZE);
    }
}

Test(pilot, one_seed_gives_one_path)
{
    tw_vec ends[2];
    for (int i = 0; i < 2; i++) {
        course_close(&run);
        course_sketch(&run, wide_pit);
        const tw_goal goal = course_goal(&run, false);
        course_wait(&run, &goal, 70);
        ends[i] = run.body.position;
    }
    cr_assert_gt(ends[0].x, 10 * TW_TILE_SIZE);
    cr_assert_eq(tw_distance(ends[0], ends[1]), 0);
}

Test(pilot, it_hooks_its_target_and_lets_go_when_told)
{
    course_sketch(&run, hall);
    const tw_goal rest = {0};
    course_wait(&run, &rest, 30);
    const tw_body enemy = {.position = tw_add(run.body.position, (tw_vec){250, 0})};
    run.bystander = &enemy;
    run.hunts = true;
    course_wait(&run, &rest, 30);
    cr_assert(run.body.hooks_player && run.throws == 1);
    run.hunts = false;
    course_wait(&run, &rest, 4);
    cr_assert_not(run.body.hooks_player);
}

Test(pilot, it_leaves_the_spot_where_a_grenade_will_burst)
{
    course_sketch(&run, hall);
    const tw_goal rest = {0};
    course_wait(&run, &rest, 30);
    tw_grenade grenade = {.origin = tw_add(run.body.position, (tw_vec){380, 0}),
                          .direction = tw_unit((tw_vec){-1, -0.25F})};
    const tw_burst burst = tw_grenade_burst(&grenade, &run.map);
    cr_assert_lt(tw_distance(burst.position, run.body.position), 48);
    run.grenade = &grenade;
    course_wait(&run, &rest, burst.ticks);
    cr_assert_gt(tw_distance(burst.position, run.body.position), 100);
}
