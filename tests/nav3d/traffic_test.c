#include "nav3d/boxes.h"

TestSuite(traffic, .fini = boxes_close);

static const tai_vec3 WEST = {64, 0, 0};
static const tai_vec3 EAST = {960, 0, 0};

static void open_hall(void)
{
    boxes_open(1024);
    boxes_floor(0, 1024, 0);
}

static void survey(void)
{
    boxes_start();
    boxes_survey(NULL);
}

/* It has room for one body, and leads from x = 256 to 768. */
static void open_passage(void)
{
    open_hall();
    boxes_solid(box(256, -128, 0, 768, -24, 1024));
    boxes_solid(box(256, 24, 0, 768, 128, 1024));
    survey();
}

static bool comes_west_of(const tai_nav3d_body *body, float x, int by_ms)
{
    while (boxes.now_ms < by_ms && body->feet.x > x) {
        boxes_step();
    }
    return body->feet.x <= x;
}

Test(traffic, two_who_meet_in_a_narrow_passage_both_get_through)
{
    open_passage();
    const tai_nav3d_body *mate = boxes_add_mate(EAST, WEST);
    cr_expect(boxes_reaches(EAST, 8));
    cr_expect(comes_west_of(mate, 200, 9000));
}

Test(traffic, a_whole_queue_backs_out_of_a_passage)
{
    open_passage();
    const tai_nav3d_body *mates[3];
    for (int i = 0; i < 3; i++) {
        mates[i] =
            boxes_add_mate(tai_vec(800 + 64 * (float)i, 0, 0), tai_vec(64, 80 * (float)(i - 1), 0));
    }
    cr_expect(boxes_reaches(EAST, 9));
    for (int i = 0; i < 3; i++) {
        cr_expect(comes_west_of(mates[i], 200, 11000), "mate %d", i);
    }
}

Test(traffic, a_crowd_takes_turns_at_a_jump)
{
    open_hall();
    boxes_solid(box(500, -128, 0, 564, -24, 1024));
    boxes_solid(box(500, 24, 0, 564, 128, 1024));
    boxes_solid(box(500, -24, 0, 564, 24, 50));
    boxes_point(TAI_NAV3D_SPAWN, EAST);
    survey();
    boxes.body.feet.y = 100;
    const tai_nav3d_body *mates[BOXES_MOST_MATES];
    for (int i = 0; i < BOXES_MOST_MATES; i++) {
        const float y = 50 * (float)i - 75;
        mates[i] = boxes_add_mate(tai_vec(700, y, 0), tai_vec(200, y, 0));
    }
    boxes_send(boxes.body.feet);
    for (int i = 0; i < BOXES_MOST_MATES; i++) {
        cr_expect(comes_west_of(mates[i], 450, 7000), "mate %d", i);
    }
}

/* The survey did not see it, and the way round it leads back first. */
Test(traffic, it_finds_its_way_out_of_the_corner_behind_a_door_leaf)
{
    open_hall();
    survey();
    boxes_solid(box(400, -30, 0, 404, 128, 200));
    boxes_solid(box(370, -34, 0, 404, -30, 200));
    cr_expect(boxes_reaches(EAST, 5));
}

Test(traffic, a_swimmer_gets_round_another_who_is_between_it_and_the_air)
{
    boxes_open(512);
    boxes_floor(0, 128, 0);
    boxes_pool(TAI_NAV3D_WATER, 128, 512, -8);
    cr_assert(boxes_reaches(tai_vec(400, 0, -500), 8));
    boxes.bystander = box(350, -50, -200, 450, 50, -128);
    while (boxes.now_ms < 20000) {
        boxes_step();
    }
    cr_expect_lt(boxes.longest_dive_s, boxes.physics.breath_s);
}

Test(traffic, one_who_is_locked_in_another_in_mid_air_is_lifted_out)
{
    open_hall();
    survey();
    boxes.bystander = box(290, -16, 200, 322, 16, 272);
    boxes.body = tai_nav3d_body_at(&boxes.sim, tai_vec(300, 0, 210), false);
    cr_expect(boxes_reaches(EAST, 8));
}
