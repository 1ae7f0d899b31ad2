#include "nav3d/boxes.h"

TestSuite(movers, .fini = boxes_close);

static const tai_vec3 BEYOND = {700, 0, 0};

static int hall_with_a_door(tai_nav3d_trigger trigger)
{
    boxes_open(768);
    boxes_floor(0, 768, 0);
    boxes_solid(box(500, -128, 0, 516, -48, 1024));
    boxes_solid(box(500, 48, 0, 516, 128, 1024));
    boxes_solid(box(500, -48, 128, 516, 48, 1024));
    return boxes_mover(NAV3D_DOOR, trigger, box(504, -48, 0, 512, 48, 128), tai_vec(0, 0, 128));
}

Test(movers, a_door_is_opened_by_touch_use_or_shots)
{
    for (tai_nav3d_trigger trigger = TAI_NAV3D_BY_TOUCH; trigger <= TAI_NAV3D_BY_SHOT; trigger++) {
        hall_with_a_door(trigger);
        cr_expect(boxes_reaches(BEYOND, 5), "trigger %d", trigger);
    }
}

Test(movers, it_goes_out_of_its_way_to_touch_use_or_shoot_a_switch)
{
    for (tai_nav3d_trigger trigger = TAI_NAV3D_BY_TOUCH; trigger <= TAI_NAV3D_BY_SHOT; trigger++) {
        const float height = trigger == TAI_NAV3D_BY_SHOT ? 250 : 40;
        const int door = hall_with_a_door(TAI_NAV3D_BY_SWITCH);
        boxes_switch(trigger, box(200, 124, height, 216, 128, height + 16), door);
        boxes_point(TAI_NAV3D_OBJECTIVE, BEYOND);
        cr_expect(boxes_reaches(BEYOND, 7), "trigger %d", trigger);
    }
}

Test(movers, it_does_not_wait_at_a_door_whose_switch_is_behind_it)
{
    const int door = hall_with_a_door(TAI_NAV3D_BY_SWITCH);
    boxes_switch(TAI_NAV3D_BY_TOUCH, box(700, 124, 40, 716, 128, 56), door);
    boxes_point(TAI_NAV3D_ITEM, tai_raised(BEYOND, 16));
    boxes_start();
    boxes_survey(NULL);
    boxes_send(BEYOND);
    tai_vec3 trail[64];
    for (; boxes.now_ms < 5000; boxes_step()) {
        const int count = tai_nav3d_path_ahead(boxes.nav, boxes.bot, trail, 64);
        cr_assert(count == 0 || trail[count - 1].x < 516);
    }
}

static int hall_with_a_lift(tai_nav3d_trigger trigger)
{
    boxes_open(768);
    boxes_floor(0, 400, 0);
    boxes_floor(400, 528, -16);
    boxes_floor(528, 768, 300);
    return boxes_mover(NAV3D_LIFT, trigger, box(400, -64, -16, 528, 64, 0), tai_vec(0, 0, 300));
}

Test(movers, it_waits_clear_of_a_lift_that_is_away_and_then_rides_it)
{
    const int lift = hall_with_a_lift(TAI_NAV3D_BY_TOUCH);
    boxes_start();
    boxes.movers[lift] = (boxes_mover_state){.offset = {0, 0, 300}, .stop = 1, .wait_s = 2};
    boxes_survey(NULL);
    boxes_send(tai_vec(700, 0, 300));
    for (; boxes.movers[lift].offset.z > 16; boxes_step()) {
        cr_assert(boxes.body.feet.x < 384 || fabsf(boxes.body.feet.y) > 80);
    }
    cr_expect(boxes_reaches(tai_vec(700, 0, 300), 7));
}

Test(movers, it_gets_out_from_under_a_wide_lift_that_has_left_without_it)
{
    boxes_open(768);
    boxes_floor(0, 528, 0);
    boxes_floor(528, 768, 300);
    boxes_mover(NAV3D_LIFT, TAI_NAV3D_BY_TOUCH, box(272, -128, 0, 528, 128, 8), tai_vec(0, 0, 292));
    boxes_start();
    boxes_survey(NULL);
    boxes.movers[0] = (boxes_mover_state){.offset = {0, 0, 292}, .stop = 1, .wait_s = 5};
    boxes.body = tai_nav3d_body_at(&boxes.sim, tai_vec(480, 0, 0.1F), false);
    cr_expect_not(boxes_reaches(tai_vec(700, 0, 300), 4));
    cr_expect_lt(boxes.body.feet.x, 256);
    cr_expect(boxes_reaches(tai_vec(700, 0, 300), 9));
}

Test(movers, it_sets_a_lift_going_by_its_button)
{
    const int lift = hall_with_a_lift(TAI_NAV3D_BY_SWITCH);
    boxes_switch(TAI_NAV3D_BY_USE, box(524, -8, 48, 528, 8, 64), lift);
    cr_expect(boxes_reaches(tai_vec(700, 0, 300), 9));
}

Test(movers, it_rides_a_platform_that_swings_about_its_middle)
{
    boxes_open(1200);
    boxes_floor(0, 256, 0);
    boxes_floor(944, 1200, 0);
    boxes_pool(TAI_NAV3D_LAVA, 256, 944, -64);
    const int platform = boxes_mover(NAV3D_SHUTTLE, TAI_NAV3D_BY_ITSELF,
                                     box(536, -64, -16, 664, 64, 0), tai_vec(280, 0, 0));
    boxes.machines[platform].stops[0] = tai_vec(-280, 0, 0);
    cr_expect(boxes_reaches(tai_vec(1100, 0, 0), 20));
    cr_expect_eq(boxes.worst_liquid, TAI_NAV3D_DRY);
}

Test(movers, it_rides_a_train_over_lava_and_back)
{
    boxes_open(1200);
    boxes_floor(0, 256, 0);
    boxes_floor(944, 1200, 0);
    boxes_pool(TAI_NAV3D_LAVA, 256, 944, -64);
    boxes_mover(NAV3D_SHUTTLE, TAI_NAV3D_BY_ITSELF, box(256, -64, -16, 384, 64, 0),
                tai_vec(560, 0, 0));
    cr_expect(boxes_reaches(tai_vec(1100, 0, 0), 20));
    cr_expect(boxes_reaches(tai_vec(64, 0, 0), 20));
    cr_expect_eq(boxes.worst_liquid, TAI_NAV3D_DRY);
}

Test(movers, it_shoots_its_way_down_through_a_hatch)
{
    const tai_vec3 cellar = {600, 0, -120};
    boxes_open(768);
    boxes_floor(0, 768, cellar.z);
    boxes_solid(box(0, -128, -16, 300, 128, 0));
    boxes_solid(box(380, -128, -16, 768, 128, 0));
    boxes_mover(NAV3D_DOOR, TAI_NAV3D_BY_SHOT, box(300, -128, -8, 380, 128, 0), tai_vec(0, 0, 900));
    boxes_point(TAI_NAV3D_OBJECTIVE, cellar);
    cr_expect(boxes_reaches(cellar, 8));
}

Test(movers, it_breaks_each_pane_of_a_window)
{
    const tai_vec3 beyond = {700, 0, 0};
    boxes_open(768);
    boxes_floor(0, 768, 0);
    for (int pane = 0; pane < 2; pane++) {
        const float bottom = 30.0F * (float)pane;
        boxes_mover(NAV3D_DOOR, TAI_NAV3D_BY_SHOT, box(380, -128, bottom, 384, 128, bottom + 30),
                    tai_vec(0, 0, 900));
    }
    boxes_solid(box(380, -128, 60, 384, 128, 800));
    cr_expect(boxes_reaches(beyond, 6));
}

Test(movers, it_does_not_make_for_the_air_behind_a_shut_door)
{
    boxes_open(1024);
    boxes_floor(0, 128, 0);
    boxes_floor(128, 1024, -200);
    boxes_pool(TAI_NAV3D_WATER, 128, 1024, -8);
    boxes_solid(box(400, -128, -100, 816, 128, 1024));
    const int door = boxes_mover(NAV3D_DOOR, TAI_NAV3D_BY_SWITCH,
                                 box(800, -128, -200, 816, 128, -100), tai_vec(0, 0, 100));
    boxes_switch(TAI_NAV3D_BY_TOUCH, box(1020, -8, -40, 1024, 8, -24), door);
    cr_assert(boxes_reaches(tai_vec(760, 0, -200), 8));
    while (boxes.now_ms < 25000) {
        boxes_step();
    }
    cr_expect_lt(boxes.longest_dive_s, boxes.physics.breath_s);
}
