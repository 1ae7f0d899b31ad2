/* Aiming, and working weapons. */
#include "shooter/yard.h"

static tai_shooter_body *const bot = &yard.bodies[BOT];
static tai_shooter_body *const enemy = &yard.bodies[ENEMY];
static const tai_shooter_input *const input = &yard.inputs[BOT];

TestSuite(fight, .init = yard_prepare, .fini = yard_close);

/* The enemy stands four metres off, a little to one side. */
static void face_off(void)
{
    yard_open("tdm");
    yard.pinned = true;
    yard_add_bot(tai_vec(0, 0, 0));
    yard_add_human(ENEMY, BLUE, tai_vec(4, 0, 1));
}

static void arm(int index, float rating, float speed, tai_shooter_handling handling)
{
    const tai_weapon_def def = {.size = sizeof def,
                                .rating = rating,
                                .best_range = 10,
                                .max_range = 30,
                                .projectile_speed = speed};
    handling.size = sizeof handling;
    cr_assert_eq(tai_shooter_set_weapon(yard.shooter, index, &def, &handling, NULL), TAI_OK);
}

/* Where shots from `muzzle` along the view cross the enemy's x, on average. */
static tai_vec3 mean_impact(tai_vec3 muzzle)
{
    enum { SHOTS = 400 };
    YARD_AWAIT(2000, input->fire);
    tai_vec3 sum = {0};
    for (int shot = 0; shot < SHOTS; shot++) {
        yard_step();
        sum = tai_add(sum, tai_scale(input->look, (enemy->feet.x - muzzle.x) / input->look.x));
    }
    return tai_add(muzzle, tai_scale(sum, 1.0F / SHOTS));
}

static void expect_near(tai_vec3 v, tai_vec3 wanted)
{
    cr_expect_lt(tai_distance(v, wanted), 0.06, "%g %g %g", v.x, v.y, v.z);
}

Test(fight, a_shot_from_the_muzzle_along_the_view_meets_the_chest)
{
    yard.def.muzzle_drop = 0.25F;
    yard.def.chest_share = 0.75F;
    face_off();
    expect_near(mean_impact(tai_vec(0, 1.4F, 0)), tai_vec(4, 0.75F * 1.8F, 1));
    enemy->crouched = true;
    expect_near(mean_impact(tai_vec(0, 1.4F, 0)), tai_vec(4, 0.75F * 1.1F, 1));
    bot->crouched = true;
    expect_near(mean_impact(tai_vec(0, 0.7F, 0)), tai_vec(4, 0.75F * 1.1F, 1));
}

/* A wall, 1.3 high, stands just in front of the enemy. */
static bool clears_low_wall(void *user, tai_vec3 from, tai_vec3 to)
{
    (void)user, (void)from;
    return to.x < 3.9F || to.y > 1.3F;
}

Test(fight, an_enemy_behind_low_cover_is_shot_in_the_head_until_it_ducks)
{
    yard.def.line_clear = clears_low_wall;
    face_off();
    expect_near(mean_impact(tai_vec(0, 1.65F, 0)), tai_vec(4, 1.65F, 1));
    enemy->crouched = true;
    YARD_AWAIT(500, !input->fire);
}

Test(fight, a_shot_that_leaves_after_the_move_is_aimed_from_there)
{
    yard.def.fires_after_moving = true;
    face_off();
    bot->velocity = tai_vec(0, 0, 5);
    expect_near(mean_impact(tai_vec(0, 1.65F, 0.25F)), tai_vec(4, 0.9F, 1));
}

static tai_view view_after_a_second(float loft_degrees, tai_view recoil)
{
    yard_prepare();
    face_off();
    arm(0, 0.6F, 0, (tai_shooter_handling){.loft_degrees = loft_degrees});
    bot->recoil = recoil;
    YARD_KEEP(1000, !input->view_taken);
    cr_assert(input->fire);
    return input->view;
}

Test(fight, the_view_makes_up_for_loft_and_recoil)
{
    const tai_view plain = view_after_a_second(0, (tai_view){0});
    cr_expect_float_eq(view_after_a_second(20, (tai_view){0}).pitch, plain.pitch + 20, 0.01);
    const tai_view kicked = view_after_a_second(0, (tai_view){-3, 2});
    cr_expect_float_eq(kicked.pitch, plain.pitch + 3, 0.01);
    cr_expect_float_eq(kicked.yaw, plain.yaw - 2, 0.01);
}

static int count_in_a_second(const bool *flag)
{
    int count = 0;
    for (int ms = 0; ms < 1000; ms += YARD_STEP_MS) {
        yard_step();
        count += *flag;
    }
    return count;
}

Test(fight, a_trigger_is_held_or_tapped)
{
    face_off();
    YARD_AWAIT(2000, input->fire);
    cr_expect_eq(count_in_a_second(&input->fire), 20);
    arm(0, 0.6F, 0, (tai_shooter_handling){.trigger = TAI_TRIGGER_TAP});
    cr_expect_eq(count_in_a_second(&input->fire), 10);
}

Test(fight, a_charge_is_let_go_at_the_enemy_when_full_and_else_at_the_sky)
{
    face_off();
    arm(0, 0.6F, 0, (tai_shooter_handling){.trigger = TAI_TRIGGER_CHARGE, .charge_s = 1});
    YARD_AWAIT(2000, input->fire);
    YARD_KEEP(950, input->fire);
    yard_step();
    cr_expect(!input->fire && input->look.x > 0.9);
    yard_step();
    enemy->alive = false;
    YARD_KEEP(5000, input->fire);
    YARD_AWAIT(1500, !input->fire);
    cr_expect_gt(input->look.y, 0.99);
}

Test(fight, a_weapon_is_reloaded_when_empty_and_topped_up_after_the_fight)
{
    face_off();
    arm(0, 0.6F, 0, (tai_shooter_handling){.rounds_per_shot = 2});
    bot->rounds[0] = bot->spare[0] = 10;
    YARD_AWAIT(2000, input->fire);
    bot->rounds[0] = 1;
    YARD_KEEP(200, input->reload && !input->fire);
    bot->rounds[0] = 4;
    YARD_KEEP(200, input->fire && !input->reload);
    enemy->alive = false;
    YARD_KEEP(2000, !input->reload);
    YARD_AWAIT(1000, input->reload);
    bot->rounds[0] = 10;
    YARD_KEEP(200, !input->reload);
}

Test(fight, a_better_weapon_is_asked_for_while_it_can_fire)
{
    face_off();
    arm(1, 0.9F, 0, (tai_shooter_handling){.rounds_per_shot = 1, .dry_only = true});
    bot->carried = 3;
    YARD_KEEP(1000, input->weapon == 0 && !input->draw);
    bot->rounds[1] = 1;
    YARD_AWAIT(200, input->draw && input->weapon == 1 && !input->fire);
    cr_expect_eq(count_in_a_second(&input->draw), 2);
    bot->weapon = 1;
    YARD_AWAIT(200, input->fire);
    bot->liquid = TAI_NAV3D_WATER;
    bot->depth = TAI_NAV3D_OVER_THE_HEAD;
    YARD_AWAIT(200, input->draw && input->weapon == 0);
}

Test(fight, the_world_learns_what_a_bot_is_short_of)
{
    face_off();
    arm(1, 0.3F, 0, (tai_shooter_handling){.rounds_per_shot = 1, .plenty = 10});
    tai_player_facts facts = {.size = sizeof facts};
    for (int spare = 4; spare <= 5; spare++) {
        bot->rounds[1] = 5;
        bot->spare[1] = spare;
        yard_step();
        tai_player_recall(tai_shooter_world(yard.shooter),
                          tai_shooter_player_in(yard.shooter, BOT)->id, &facts);
        cr_expect_eq(facts.short_of, spare == 4 ? 2 : 0);
    }
    cr_expect(tai_shooter_wants_weapon(yard.shooter, 2) &&
              !tai_shooter_wants_weapon(yard.shooter, 3));
}

Test(fight, the_view_stays_on_the_mark_while_a_guided_missile_flies)
{
    face_off();
    arm(0, 0.6F, 4, (tai_shooter_handling){.guided = true});
    YARD_AWAIT(2000, input->fire);
    const tai_vec3 mark = input->look;
    enemy->feet.z = -2;
    YARD_KEEP(1400, tai_distance(input->look, mark) < 0.001);
    YARD_AWAIT(2000, input->look.z < 0);
}

Test(fight, a_bot_inside_a_teammate_holds_its_fire)
{
    yard_open("tdm");
    yard.pinned = true;
    yard_add_human(FRIEND, RED, tai_vec(-0.6F, 0, 0));
    yard_add_bot(tai_vec(0, 0, 0));
    yard_add_human(ENEMY, BLUE, tai_vec(8, 0, 0));
    YARD_KEEP(2000, !input->fire);
    yard.bodies[FRIEND].feet.x = -0.8F;
    YARD_AWAIT(200, input->fire);
}

Test(fight, a_bot_inside_an_enemy_backs_out)
{
    face_off();
    enemy->feet = tai_vec(0, bot->feet.y, 0.2F);
    YARD_KEEP(1000, input->wish.z < -0.9);
}

static bool turns_round_when_hurt(bool shot, float enemy_facing)
{
    yard_prepare();
    yard.world.widest_view_degrees = 20;
    face_off();
    enemy->feet = tai_vec(-10, 0, 0);
    enemy->facing = tai_vec(enemy_facing, 0, 0);
    yard_step();
    if (shot) {
        cr_assert_eq(tai_shooter_report_shot(yard.shooter, ENEMY, 0), TAI_OK);
    }
    cr_assert_eq(tai_shooter_report_damage(yard.shooter, BOT, TAI_UNKNOWN_SLOT), TAI_OK);
    for (int step = 0; step < 3; step++) {
        yard_step();
    }
    tai_player_info info = {.size = sizeof info};
    tai_player_get(tai_shooter_world(yard.shooter), tai_shooter_player_in(yard.shooter, BOT)->id,
                   &info);
    return tai_shooter_slot_of(yard.shooter, info.target) == ENEMY;
}

Test(fight, an_unexplained_wound_is_blamed_only_on_one_who_shot_that_way)
{
    cr_expect(turns_round_when_hurt(true, 1));
    cr_expect_not(turns_round_when_hurt(true, -1));
    cr_expect_not(turns_round_when_hurt(false, 1));
}

Test(fight, views_and_directions_agree_with_the_c_library)
{
    for (int pitch = -85; pitch <= 85; pitch += 17) {
        for (int yaw = -175; yaw <= 175; yaw += 5) {
            const float down = (float)pitch * acosf(-1) / 180;
            const float left = (float)yaw * acosf(-1) / 180;
            const tai_vec3 way = {cosf(down) * cosf(left), cosf(down) * sinf(left), -sinf(down)};
            cr_expect_lt(tai_distance(tai_view_direction((tai_view){pitch, yaw + 720}), way), 1e-6);
            const tai_view view = tai_view_along(tai_scale(way, 7));
            cr_expect(fabsf(view.pitch - pitch) < 1e-4 && fabsf(view.yaw - yaw) < 1e-4);
        }
    }
}
