#include "hosts/teeworlds/move/route.h"

#include "course.h"

#include <criterion/criterion.h>

enum { UPPER_ROW = 3, LOWER_ROW = 8, FIRST_COLUMN = 3, LAST_COLUMN = 45 };

/* clang-format off */
static const char *const two_halls[] = {
    "##################################################",
    "#................................................#",
    "#................................................#",
    "#................................................#",
    "#......####################################......#",
    "#......####################################......#",
    "#................................................#",
    "#................................................#",
    "#.S...........................................G..#",
    "##################################################",
    NULL};
/* clang-format on */

static course run;

static void tear_down(void)
{
    course_close(&run);
}

TestSuite(route, .fini = tear_down);

static tw_route route_along(int row)
{
    tw_route route = {.start = run.body.position, .goal = course_goal(&run, false).position};
    for (int column = FIRST_COLUMN; column <= LAST_COLUMN; column++) {
        route.points[route.count++] = tw_map_centre(&run.map, tw_map_cell(&run.map, column, row));
    }
    route.points[route.count++] = route.goal;
    return route;
}

/* Flies to the goal, and returns the row in which the body passed the middle of the map. */
static int row_flown(int row)
{
    course_sketch(&run, two_halls);
    tw_route route = route_along(row);
    int flown = 0;
    for (; tw_distance(run.body.position, route.goal) > TW_TILE_SIZE;
         route.start = run.body.position) {
        cr_assert_lt(run.tick, 6 * TW_TICKS_PER_SECOND);
        tw_goal goal = course_goal(&run, false);
        (void)tw_route_waypoint(run.terrain, &route, &goal.position);
        course_wait(&run, &goal, 2);
        flown = tw_tile_of(run.body.position.x) <= run.map.width / 2
                    ? tw_tile_of(run.body.position.y)
                    : flown;
    }
    return flown;
}

Test(route, a_bot_takes_the_longer_hall_if_that_is_its_route)
{
    cr_expect_leq(row_flown(UPPER_ROW), UPPER_ROW);
}

Test(route, a_route_that_goes_the_pilots_own_way_needs_no_waypoint)
{
    cr_expect_gt(row_flown(LOWER_ROW), UPPER_ROW);
    run.body.position = run.map.entities[0].position;
    const tw_route route = route_along(LOWER_ROW);
    cr_expect_not(tw_route_waypoint(run.terrain, &route, &(tw_vec){0}));
}

Test(route, a_body_is_not_sent_back_to_points_that_it_has_flown_past)
{
    course_sketch(&run, two_halls);
    tw_route route = route_along(UPPER_ROW);
    route.start = route.points[route.count - 3];
    cr_expect_not(tw_route_waypoint(run.terrain, &route, &(tw_vec){0}));
}
