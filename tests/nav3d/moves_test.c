#include "nav3d/boxes.h"

TestSuite(moves, .fini = boxes_close);

static const tai_vec3 HOME = {64, 0, 0};

Test(moves, it_walks_round_walls_and_up_and_down_stairs)
{
    boxes_open(1024);
    boxes_floor(0, 1024, 0);
    boxes_solid(box(200, -128, 0, 216, 60, 512));
    boxes_solid(box(350, -60, 0, 366, 128, 512));
    for (int step = 1; step <= 8; step++) {
        boxes_floor(500 + 24 * (float)step, 1024, 16 * (float)step);
    }
    cr_expect(boxes_reaches(tai_vec(900, 0, 128), 5));
    cr_expect(boxes_reaches(HOME, 5));
}

Test(moves, it_jumps_from_pillar_to_pillar_over_lava)
{
    boxes_open(1024);
    boxes_floor(0, 256, 0);
    boxes_solid(box(400, 32, -512, 448, 80, 0));
    boxes_solid(box(580, -64, -512, 628, -16, 16));
    boxes_floor(768, 1024, 0);
    boxes_pool(TAI_NAV3D_LAVA, 256, 768, -64);
    cr_expect(boxes_reaches(tai_vec(900, 0, 0), 9));
    cr_expect(boxes_reaches(HOME, 9));
    cr_expect_eq(boxes.worst_liquid, TAI_NAV3D_DRY);
}

Test(moves, a_crouch_jump_clears_60_units_but_not_70)
{
    boxes_open(768);
    boxes_floor(0, 768, 0);
    boxes_floor(256, 768, 60);
    boxes_floor(512, 768, 130);
    cr_expect(boxes_reaches(tai_vec(400, 0, 60), 4));
    cr_expect_not(boxes_reaches(tai_vec(640, 0, 130), 4));
}

Test(moves, it_crawls_through_a_duct_and_under_a_beam_that_hurts)
{
    boxes_open(768);
    boxes_floor(0, 768, 0);
    boxes_solid(box(200, -128, 40, 360, 128, 1024));
    boxes_volume(NAV3D_HURT, box(500, -128, 50, 504, 128, 200), tai_vec(0, 0, 0));
    cr_expect(boxes_reaches(tai_vec(700, 0, 0), 8));
}

Test(moves, it_dives_under_a_wall_and_hauls_itself_out)
{
    boxes_open(1024);
    boxes_floor(0, 256, 0);
    boxes_floor(256, 768, -300);
    boxes_floor(768, 1024, 0);
    boxes_solid(box(480, -128, -200, 544, 128, 1024));
    boxes_pool(TAI_NAV3D_WATER, 256, 768, -8);
    cr_expect(boxes_reaches(tai_vec(900, 0, 0), 9));
    cr_expect(boxes_reaches(HOME, 9));

    boxes.roster = "disable = diving";
    boxes_start();
    cr_expect_not(boxes_reaches(tai_vec(900, 0, 0), 4));
}

Test(moves, it_comes_up_for_air_however_much_it_wants_to_stay)
{
    boxes_open(512);
    boxes_floor(0, 128, 0);
    boxes_pool(TAI_NAV3D_WATER, 128, 512, -8);
    cr_expect(boxes_reaches(tai_vec(400, 0, -500), 8));
    while (boxes.now_ms < 40000) {
        boxes_step();
    }
    cr_expect_lt(boxes.longest_dive_s, boxes.sim.physics.breath_s);
}

Test(moves, it_climbs_a_ladder_and_comes_down_it_unhurt)
{
    boxes_open(512);
    boxes_floor(0, 256, 0);
    boxes_floor(256, 512, 600);
    boxes_volume(NAV3D_LADDER, box(252, 40, 0, 256, 72, 600), tai_vec(0, 0, 0));
    cr_expect(boxes_reaches(tai_vec(400, 0, 600), 7));
    cr_expect(boxes_reaches(HOME, 7));
    cr_expect_lt(boxes.hardest_landing, boxes.sim.physics.painful_fall_speed);
}

Test(moves, it_takes_a_jump_pad_and_a_teleporter)
{
    boxes_open(1024);
    boxes_floor(0, 400, 0);
    boxes_floor(400, 700, 200);
    boxes_floor(700, 732, 1024);
    boxes_floor(732, 1024, 0);
    boxes_volume(NAV3D_PUSH, box(200, -32, 0, 264, 32, 8), tai_vec(250, 0, 700));
    boxes_volume(NAV3D_TELEPORT, box(660, 60, 200, 676, 76, 230), tai_vec(800, 0, 1));
    boxes_volume(NAV3D_TELEPORT, box(980, 90, 0, 996, 106, 30), tai_vec(64, 0, 1));
    cr_expect(boxes_reaches(tai_vec(900, -64, 0), 6));
}

Test(moves, it_walks_through_the_empty_part_of_a_volumes_box)
{
    static tai_box filled = {{300, -128, 0}, {400, 0, 100}};
    boxes_open(768);
    boxes_floor(0, 768, 0);
    boxes.entities[boxes.entity_count++] = (tai_nav3d_entity){
        .kind = TAI_NAV3D_HURT, .handle = &filled, .box = box(300, -128, 0, 400, 128, 100)};
    cr_assert(boxes_reaches(tai_vec(350, 64, 0), 3));
    cr_expect_not(boxes_reaches(tai_vec(350, -96, 0), 3));
}

Test(moves, it_drops_into_a_teleporter_that_is_mostly_under_the_floor)
{
    boxes_open(1024);
    boxes_floor(0, 300, 0);
    boxes_floor(300, 344, -100);
    boxes_floor(344, 732, 1024);
    boxes_floor(732, 1024, 0);
    boxes_volume(NAV3D_TELEPORT, box(240, -128, -100, 310, 128, -20), tai_vec(800, 0, 1));
    boxes_volume(NAV3D_TELEPORT, box(980, 90, 0, 996, 106, 30), tai_vec(64, 0, 1));
    cr_expect(boxes_reaches(tai_vec(900, -64, 0), 4));
}

Test(moves, it_steps_off_a_post_into_the_teleporter_around_it)
{
    boxes_open(1024);
    boxes_floor(0, 700, -128);
    boxes_solid(box(48, -16, -128, 80, 16, 0));
    boxes_floor(700, 732, 1024);
    boxes_floor(732, 1024, 0);
    boxes_volume(NAV3D_TELEPORT, box(40, -24, -112, 88, 24, -16), tai_vec(800, 0, 1));
    boxes_volume(NAV3D_TELEPORT, box(980, 90, 0, 996, 106, 30), tai_vec(64, 0, 1));
    cr_expect(boxes_reaches(tai_vec(900, -64, 0), 4));
}

Test(moves, it_follows_a_narrow_ledge_above_slime)
{
    boxes_open(1024);
    boxes_floor(0, 200, 0);
    boxes_solid(box(200, 112, -16, 800, 128, 0));
    boxes_floor(800, 1024, 0);
    boxes_pool(TAI_NAV3D_SLIME, 200, 800, -100);
    cr_expect(boxes_reaches(tai_vec(900, 0, 0), 10));
    cr_expect_eq(boxes.worst_liquid, TAI_NAV3D_DRY);
}

Test(moves, before_any_survey_it_stops_at_the_edge_of_lava)
{
    boxes_open(1024);
    boxes_floor(0, 400, 0);
    boxes_pool(TAI_NAV3D_LAVA, 400, 1024, -32);
    boxes_start();
    boxes_send(tai_vec(900, 0, 0));
    float farthest = 0;
    for (; boxes.now_ms < 20000; boxes_step()) {
        farthest = tai_max(farthest, boxes.body.feet.x);
    }
    cr_expect_gt(farthest, 380);
    cr_expect_eq(boxes.worst_liquid, TAI_NAV3D_DRY);
}

Test(moves, thrown_toward_lava_it_steers_back_in_mid_air)
{
    boxes_open(1024);
    boxes_floor(0, 400, 0);
    boxes_pool(TAI_NAV3D_LAVA, 400, 1024, -32);
    cr_assert(boxes_reaches(tai_vec(320, 0, 0), 3));
    boxes.body.velocity = tai_vec(500, 0, 300);
    boxes.body.grounded = false;
    while (boxes.now_ms < 6000) {
        boxes_step();
    }
    cr_expect_eq(boxes.worst_liquid, TAI_NAV3D_DRY);
}

Test(moves, it_gets_out_of_slime_that_it_finds_itself_in)
{
    boxes_open(768);
    boxes_floor(0, 256, 0);
    boxes_pool(TAI_NAV3D_SLIME, 256, 768, -8);
    boxes_start();
    boxes_survey(NULL);
    boxes.body = tai_nav3d_body_at(&boxes.sim, tai_vec(600, 0, -60), false);
    while (boxes.now_ms < 4000 && !(boxes.body.grounded && boxes.body.liquid == TAI_NAV3D_DRY)) {
        boxes_step();
    }
    cr_expect_lt(boxes.now_ms, 4000);
}

Test(moves, strafe_jumps_beat_running)
{
    boxes_open(3000);
    boxes_floor(0, 3000, 0);
    cr_assert(boxes_reaches(tai_vec(2900, 0, 0), 12));
    const float running_ms = 1000 * (2900 - 64) / boxes.sim.physics.run_speed;
    cr_expect_lt((float)boxes.now_ms, running_ms * 0.95F);
}

/* The grid lacks the beam, and the core's own hop and sidestep do not get under it. */
Test(moves, a_wedged_bot_finds_the_input_that_frees_it)
{
    boxes_open(768);
    boxes_floor(0, 768, 0);
    boxes_start();
    boxes_survey(NULL);
    boxes_solid(box(300, -128, 50, 304, 128, 300));
    cr_expect(boxes_reaches(tai_vec(700, 0, 0), 5));
}

Test(moves, it_keeps_out_of_a_pit_and_asks_to_respawn_if_it_falls_in)
{
    boxes_open(768);
    boxes_floor(0, 400, 0);
    boxes_floor(400, 768, -150);
    cr_expect_not(boxes_reaches(tai_vec(600, 0, -150), 10));
    cr_expect_not(boxes.input.stranded);
    boxes.body = tai_nav3d_body_at(&boxes.sim, tai_vec(600, 0, -149), false);
    while (boxes.now_ms < 20000 && !boxes.input.stranded) {
        boxes_step();
    }
    cr_expect(boxes.input.stranded);
}

Test(moves, it_takes_no_drop_that_would_cost_all_its_health)
{
    const tai_vec3 below = {600, 0, -400};
    boxes_open(768);
    boxes_floor(0, 400, 0);
    boxes_floor(400, 768, below.z);
    boxes_point(TAI_NAV3D_OBJECTIVE, below);
    boxes_start();
    boxes.body.health = 0.3F;
    cr_expect_not(boxes_reaches(below, 20));
    cr_expect_gt(boxes.body.feet.z, -1);
    boxes.body.health = 1;
    cr_expect(boxes_reaches(below, 20));
}

Test(moves, an_arena_that_is_entered_from_a_lobby_for_good_is_no_pit)
{
    const tai_vec3 arena = {900, 0, -150};
    boxes_open(1024);
    boxes_floor(0, 200, 0);
    boxes_floor(200, 1024, arena.z);
    boxes_start();
    boxes_survey(NULL);
    boxes.body = tai_nav3d_body_at(&boxes.sim, tai_vec(400, 0, -149), false);
    while (boxes.now_ms < 20000) {
        boxes_step();
        cr_assert_not(boxes.input.stranded);
    }
    cr_expect(boxes_reaches(arena, 10));
}

Test(moves, a_wish_that_a_host_imposes_does_not_lead_over_a_ledge)
{
    boxes_open(768);
    boxes_floor(0, 400, 0);
    boxes_floor(400, 768, -400);
    boxes_start();
    boxes_survey(NULL);
    tai_nav3d_body body = tai_nav3d_body_at(&boxes.sim, tai_vec(412, 0, 0.1F), false);
    body.size = sizeof body;
    cr_assert(body.grounded);
    cr_expect_eq(tai_nav3d_safe_wish(boxes.nav, &body, tai_vec(-1, 0, 0)).x, -1);
    cr_expect_lt(tai_nav3d_safe_wish(boxes.nav, &body, tai_vec(1, 0, 0)).x, 0.5F);
}

Test(moves, a_body_that_can_leap_does_so_but_not_toward_a_pit)
{
    int took_ms[2];
    for (int can_leap = 0; can_leap < 2; can_leap++) {
        boxes_open(3200);
        boxes.physics.strafe_jumps = false;
        boxes_floor(0, 2940, 0);
        boxes_pool(TAI_NAV3D_LAVA, 2940, 3200, -32);
        boxes_start();
        boxes.body.can_leap = can_leap;
        cr_assert(boxes_reaches(tai_vec(2900, 0, 0), 12));
        took_ms[can_leap] = boxes.now_ms;
        while (boxes.now_ms < 12000) {
            boxes_step();
        }
        cr_expect_eq(boxes.worst_liquid, TAI_NAV3D_DRY);
    }
    cr_expect_lt(took_ms[1], took_ms[0] * 3 / 4);
}

static bool jumps_on_the_way_to(tai_vec3 feet)
{
    cr_assert(boxes_reaches(feet, 15));
    return boxes.hardest_landing > 100;
}

Test(moves, where_life_is_dear_it_takes_the_bridge_and_not_the_leap)
{
    for (int dear = 0; dear < 2; dear++) {
        boxes_open(768);
        boxes.physics.strafe_jumps = false;
        boxes.physics.deadly_fall_speed = 800;
        boxes.physics.peril_s = 20 * (float)dear;
        boxes_floor(0, 320, 0);
        boxes_floor(420, 768, 0);
        boxes_solid(box(320, 64, -16, 420, 128, 0));
        boxes_solid(box(120, 32, 0, 700, 40, 1024));
        cr_expect_eq(jumps_on_the_way_to(tai_vec(480, -64, 0)), !dear);
    }
}

Test(moves, where_jumps_are_slow_it_walks_round_a_low_wall)
{
    for (int slow = 0; slow < 2; slow++) {
        boxes_open(768);
        boxes.physics.strafe_jumps = false;
        boxes.physics.jump_s = 3 * (float)slow;
        boxes_floor(0, 768, 0);
        boxes_solid(box(320, -128, 0, 340, 32, 40));
        boxes_solid(box(120, 32, 0, 700, 40, 1024));
        cr_expect_eq(jumps_on_the_way_to(tai_vec(420, -64, 0)), !slow);
    }
}
