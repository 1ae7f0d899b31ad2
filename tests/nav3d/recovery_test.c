#include "nav3d/boxes.h"

TestSuite(recovery, .fini = boxes_close);

static bool heads_under_the_floor(void)
{
    tai_intent intent = {.size = sizeof intent};
    cr_assert_eq(tai_bot_intent(boxes.world, boxes.bot, &intent), TAI_OK);
    return intent.moving && intent.goal.z < 0;
}

static void open_hall(void)
{
    boxes_open(768);
    boxes_floor(0, 768, 0);
    boxes_start();
    boxes_survey(NULL);
}

Test(recovery, it_gets_round_a_player_who_stands_in_its_way)
{
    open_hall();
    boxes.bystander = box(300, -40, 0, 332, 40, 200);
    cr_expect(boxes_reaches(tai_vec(700, 0, 0), 5));
}

Test(recovery, it_takes_the_other_door_when_a_player_fills_the_nearer)
{
    boxes_open(768);
    boxes_floor(0, 768, 0);
    boxes_solid(box(200, -128, 0, 400, -24, 1024));
    boxes_solid(box(200, 24, 0, 400, 72, 1024));
    boxes.bystander = box(300, -16, 0, 332, 16, 200);
    cr_expect(boxes_reaches(tai_vec(700, 0, 0), 20));
}

Test(recovery, it_soon_gives_up_a_goal_that_is_just_under_the_floor)
{
    open_hall();
    boxes_send(tai_vec(200, 0, -40));
    while (boxes.now_ms < 500) {
        boxes_step();
    }
    cr_assert(heads_under_the_floor());
    while (boxes.now_ms < 9000 && heads_under_the_floor()) {
        boxes_step();
    }
    cr_expect_lt(boxes.now_ms, 3000);
}

Test(recovery, a_body_that_has_sunk_into_the_floor_is_raised)
{
    open_hall();
    boxes.body.feet.z = -0.1F;
    cr_expect(boxes_reaches(tai_vec(700, 0, 0), 4));
}
