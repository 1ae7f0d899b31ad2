#include "hosts/teeworlds/move/field.h"
#include "hosts/teeworlds/move/terrain.h"

#include <criterion/criterion.h>

#include "course.h"

static const char *const hall[] = {
    "##############################", "#............................#",
    "#............................#", "#............................#",
    "#............................#", "#.S........................G.#",
    "##############################", NULL};

static course run;

static void set_up(void)
{
    course_sketch(&run, hall);
}

static void tear_down(void)
{
    course_close(&run);
}

TestSuite(caches, .init = set_up, .fini = tear_down);

static void lay_standing_still(tw_vec position, int ticks)
{
    static tw_trail_builder trail_builder;
    const tw_body body = {.position = position};
    trail_builder.count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        tw_trail_builder_add(&trail_builder, &run.terrain->trails, &body, (tw_controls){0}, &body);
    }
}

Test(caches, a_trail_repeats_the_move_that_laid_it)
{
    const tw_body start = run.body;
    tw_goal goal = course_goal(&run, false);
    course_wait(&run, &goal, 40);
    goal.position = start.position;
    course_wait(&run, &goal, TW_TRAIL_TICKS);
    const tw_footprint *found[TW_MAX_JUNCTIONS];
    const int count = tw_trails_near(&run.terrain->trails, start.position, found);
    cr_assert_gt(count, 0);
    const tw_footprint *oldest = found[count - 1];
    tw_body body = start;
    for (int tick = 0; tick < TW_TRAIL_FORESIGHT; tick++) {
        tw_body_step(&body, &run.physics, tw_footprint_keys(&oldest[tick], &body),
                     (tw_crowd){NULL, 0});
    }
    cr_assert_gt(tw_distance(body.position, start.position), 5 * TW_TILE_SIZE);
    cr_assert_lt(tw_distance(body.position, oldest[TW_TRAIL_FORESIGHT].position), TW_TILE_SIZE);
}

Test(caches, old_trails_are_forgotten)
{
    const tw_footprint *found[TW_MAX_JUNCTIONS];
    lay_standing_still(run.body.position, TW_TRAIL_TICKS);
    cr_assert_eq(tw_trails_near(&run.terrain->trails, run.body.position, found), 1);
    lay_standing_still(course_goal(&run, false).position, 100000);
    cr_assert_eq(tw_trails_near(&run.terrain->trails, run.body.position, found), 0);
}

Test(caches, a_field_serves_any_goal_near_its_own)
{
    tw_field_cache *fields = &run.terrain->fields;
    const tw_vec goal = course_goal(&run, false).position;
    const tw_field *field = tw_field_cache_find(fields, NULL, goal, 0);
    cr_assert_neq(tw_field_cache_find(fields, NULL, run.body.position, 40), field);
    cr_assert_eq(tw_field_cache_find(fields, NULL, tw_add(goal, (tw_vec){-30, 0}), 40), field);
}
