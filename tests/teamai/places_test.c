#include "support/observe.h"

#include <string.h>

TestSuite(places, .fini = stage_close);

static const char *name_at(float x, float y, tai_team viewer)
{
    static tai_region_info info = {.size = sizeof info};
    cr_assert_eq(tai_region_get(stage.world, tai_region_at(stage.world, at(x, y)), viewer, &info),
                 TAI_OK);
    return info.name;
}

/* Three rooms of 900 in a row. The doors are at opposite sides, so the ends cannot see each other.
 */
static void open_rooms(const char *roster)
{
    stage_open((stage_def){.roster = roster});
    stage_wall(950, -99, 1050, 650);
    stage_wall(950, 850, 1050, 999);
    stage_wall(1950, -99, 2050, 50);
    stage_wall(1950, 250, 2050, 999);
    stage_objective("red flag", TAI_OBJECTIVE_CARRY, RED, 0, at(400, 400));
    stage_objective("blue flag", TAI_OBJECTIVE_CARRY, BLUE, 0, at(2600, 400));
    stage_floor(3000, 900);
}

Test(places, rooms_become_regions_and_doors_chokepoints)
{
    open_rooms(NULL);
    const tai_world *world = stage.world;
    int rooms[3];
    for (int i = 0; i < 3; i++) {
        const float left = 1050 * (float)i;
        rooms[i] = tai_region_at(world, at(left + 200, 200));
        cr_expect_eq(tai_region_at(world, at(left + 700, 700)), rooms[i]);
    }
    cr_expect(rooms[0] != rooms[1] && rooms[1] != rooms[2]);
    cr_expect(tai_region_sees(world, rooms[0], rooms[1]));
    cr_expect_not(tai_region_sees(world, rooms[0], rooms[2]));

    tai_chokepoint_info door = {.size = sizeof door};
    int doors = 0;
    for (; tai_chokepoint_get(world, doors, &door) == TAI_OK; doors++) {
        cr_expect(tai_distance(door.position, at(1000, 750)) < 200 ||
                  tai_distance(door.position, at(2000, 150)) < 200);
    }
    cr_expect_eq(doors, 2);
}

/* A corridor one node wide, like a line of waypoints. */
Test(places, a_graph_without_widths_has_chokepoints_where_there_is_no_way_round)
{
    stage_open((stage_def){0});
    stage_floor(6000, 0);
    tai_chokepoint_info door = {.size = sizeof door};
    cr_expect_eq(tai_chokepoint_get(stage.world, 0, &door), TAI_OK);
}

Test(places, open_ground_has_no_chokepoint_and_a_huge_map_no_more_regions_than_fit)
{
    stage_open((stage_def){0});
    stage_floor(40000, 900);
    tai_region_info info = {.size = sizeof info};
    uint32_t nodes = 0;
    for (int i = 0; tai_region_get(stage.world, i, RED, &info) == TAI_OK; i++) {
        nodes += info.node_count;
    }
    cr_expect_eq(nodes, 401 * 10);
    cr_expect_eq(tai_chokepoint_get(stage.world, 0, &(tai_chokepoint_info){.size = 24}),
                 TAI_ERR_ARGUMENT);
}

Test(places, each_team_has_its_own_words)
{
    open_rooms(NULL);
    cr_expect_str_eq(name_at(400, 400, RED), "our base");
    cr_expect_str_eq(name_at(400, 400, BLUE), "their base");
    cr_expect_str_eq(name_at(400, 400, TAI_TEAM_NONE), "red base");
    cr_expect_str_eq(name_at(1500, 400, BLUE), "mid");
}

Test(places, the_ways_into_a_site_are_named_after_it)
{
    stage_open((stage_def){.mode = "bomb", .space = TAI_SPACE_TOP_DOWN});
    stage_objective("site B", TAI_OBJECTIVE_USE, BLUE, 0, at(2000, 500));
    stage_floor(5000, 1000);
    cr_expect_str_eq(name_at(2000, 500, RED), "site B");
    char names[1024] = "";
    for (int x = 0; x <= 5000; x += 250) {
        strncat(names, name_at((float)x, 500, RED), sizeof names - strlen(names) - 1);
    }
    cr_expect(strstr(names, "B long") && strstr(names, "right"), "%s", names);
}

Test(places, a_roster_outranks_the_host_which_outranks_the_derived_name)
{
    open_rooms("[map maps/Stage.bsp]\nPlace \"The Pit\" = 1500, 400\nsize = 2\n"
               "[map other]\nplace attic = 400 400 0");
    cr_assert_eq(tai_place_add(stage.world, "hall", at(1400, 300), NULL), TAI_OK);
    cr_assert_eq(tai_place_add(stage.world, "vault", at(2600, 300), NULL), TAI_OK);
    cr_expect_str_eq(name_at(1500, 600, RED), "The Pit");
    cr_expect_str_eq(name_at(2600, 600, RED), "vault");
    cr_expect_str_eq(name_at(400, 400, RED), "our base");
}

Test(places, a_bad_place_in_a_roster_is_refused_with_its_line)
{
    static const char *const cases[][2] = {
        {"[team]\nplace pit = 1 2", "r:2: place pit: a place belongs under [map NAME]"},
        {"[map a]\n\nplace pit = 1", "r:3: place pit: \"1\" is not allowed; use X Y, or X Y Z"},
        {"[map a]\nplace pit = 1,5,2",
         "r:2: place pit: \"1,5,2\" is not allowed; use X Y, or X Y Z"},
        {"[map a]\nplace = 1 2",
         "r:2: place: use place NAME = X Y Z, with a name of 1 to 63 bytes"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        tai_roster *roster;
        tai_error error = {0};
        tai_roster_parse(cases[i][0], strlen(cases[i][0]), "r", NULL, &roster, &error);
        cr_expect_str_eq(error.message, cases[i][1]);
    }
}

Test(places, each_lane_is_one_route_with_its_own_name)
{
    stage_open((stage_def){.space = TAI_SPACE_TOP_DOWN});
    stage_wall(1500, 650, 7500, 1350);
    stage_pitch();
    const int from = tai_region_at(stage.world, RED_FLAG->home);
    const int to = tai_region_at(stage.world, BLUE_FLAG->home);
    tai_route_info route = {.size = sizeof route};
    int count = 0;
    int sides = 0;
    for (; tai_route_get(stage.world, from, to, count, RED, &route) == TAI_OK; count++) {
        const bool top = route.points[route.point_count / 2].y < 1000;
        cr_expect_str_eq(route.name, top ? "the top route" : "the bottom route");
        sides += top;
    }
    cr_expect(count == 2 && sides == 1);
}

Test(places, the_first_two_posts_see_the_flag_and_cross_their_fire)
{
    stage_open((stage_def){0});
    stage_wall(650, 700, 750, 1300);
    stage_pitch();
    tai_vec3 ways[2];
    for (int i = 0; i < 2; i++) {
        tai_post_info post = {.size = sizeof post};
        cr_assert_eq(tai_post_get(stage.world, RED_FLAG->id, i, &post), TAI_OK);
        cr_expect(stage_line_clear(post.position, RED_FLAG->home));
        ways[i] = tai_unit(tai_sub(post.position, RED_FLAG->home));
    }
    cr_expect_lt(fabsf(tai_dot(ways[0], ways[1])), 0.8);
}
