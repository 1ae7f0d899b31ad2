#include "nav3d/boxes.h"

#include <string.h>

TestSuite(corrections, .fini = boxes_close);

static const tai_vec3 FAR_SIDE = {900, -64, 0};

static void correct(tai_nav3d_entity_kind kind, tai_vec3 from, tai_vec3 to)
{
    boxes.entities[boxes.entity_count++] =
        (tai_nav3d_entity){.kind = kind, .point = from, .end = to, .needs_jump = true};
}

static void hall_with_a_gap(float width)
{
    boxes_open(1024);
    boxes_floor(0, 448, 0);
    boxes_floor(448 + width, 1024, 0);
    boxes_pool(TAI_NAV3D_LAVA, 448, 448 + width, -200);
    boxes_point(TAI_NAV3D_OBJECTIVE, FAR_SIDE);
}

static bool is_known(tai_vec3 place)
{
    boxes_start();
    cr_assert_eq(boxes_survey(NULL), TAI_OK);
    return tai_nav3d_reaches(boxes.nav, place);
}

Test(corrections, forbidding_one_jump_forbids_the_whole_gap)
{
    hall_with_a_gap(128);
    cr_assert(is_known(FAR_SIDE));
    correct(TAI_NAV3D_NO_LINK, tai_vec(440, 0, 24), tai_vec(590, 0, 24));
    cr_expect_not(is_known(FAR_SIDE));
}

Test(corrections, a_forbidden_place_is_walked_round)
{
    const tai_vec3 place = {500, -32, 0};
    hall_with_a_gap(0);
    correct(TAI_NAV3D_NO_LINK, place, place);
    cr_assert(is_known(FAR_SIDE));
    boxes_send(FAR_SIDE);
    for (; boxes.body.feet.x < 800; boxes_step()) {
        cr_assert_gt(tai_distance(boxes.body.feet, place), 32);
        cr_assert_lt(boxes.now_ms, 6000);
    }
}

Test(corrections, an_added_jump_is_taken_where_the_survey_saw_a_wall)
{
    hall_with_a_gap(128);
    boxes_solid(box(500, -128, -512, 508, 128, 1024));
    cr_assert_not(is_known(FAR_SIDE));
    correct(TAI_NAV3D_LINK, tai_vec(440, 0, 24), tai_vec(610, 0, 24));
    cr_assert(is_known(FAR_SIDE));
    boxes.solid_count--;
    cr_expect(boxes_reaches(FAR_SIDE, 8));
    cr_expect_eq(boxes.worst_liquid, TAI_NAV3D_DRY);
}

Test(corrections, a_link_that_ends_in_the_air_is_reported)
{
    tai_error error;
    hall_with_a_gap(128);
    correct(TAI_NAV3D_LINK, tai_vec(100, 0, 24), tai_vec(200, 0, 600));
    boxes_start();
    cr_assert_eq(boxes_survey(&error), TAI_ERR_INPUT);
    cr_expect_not_null(strstr(error.message, "at 100 0 24 does nothing"), "%s", error.message);
}
