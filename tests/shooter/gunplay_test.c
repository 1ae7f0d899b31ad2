/* Guns whose accuracy depends on how they are fired. */
#include "shooter/yard.h"

static tai_shooter_body *const bot = &yard.bodies[BOT];
static tai_shooter_body *const enemy = &yard.bodies[ENEMY];
static const tai_shooter_input *const input = &yard.inputs[BOT];

static const float NEAR = 3, FAR = 28;

static tai_weapon_def rifle;

static void set_up(void)
{
    rifle = (tai_weapon_def){.size = sizeof rifle,
                             .rating = 0.8F,
                             .best_range = 15,
                             .max_range = 80,
                             .spread = 0.006F,
                             .moving_spread = 0.05F,
                             .steady_speed = 2,
                             .burst_spread = 0.004F,
                             .recovery_s = 0.4F};
}

TestSuite(gunplay, .init = set_up, .fini = yard_close);

static void face_off(const char *settings, float distance)
{
    const tai_shooter_handling handling = {.size = sizeof handling, .rounds_per_shot = 1};
    yard_prepare();
    yard.settings = settings;
    yard.def.head_rise = 0.1F;
    yard_open("tdm");
    cr_assert_eq(tai_shooter_set_weapon(yard.shooter, 0, &rifle, &handling, NULL), TAI_OK);
    yard.pinned = true;
    yard_add_bot(tai_vec(-15, 0, 0));
    yard_add_human(ENEMY, BLUE, tai_vec(distance - 15, 0, 0));
    bot->rounds[0] = 1000;
}

/* Plays a step, in which a pulled trigger spends a round. */
static bool fires(void)
{
    yard_step();
    bot->rounds[0] -= input->fire;
    return input->fire;
}

static int longest_burst(const char *settings, float distance)
{
    int longest = 0;
    face_off(settings, distance);
    for (int step = 0, burst = 0; step < 100; step++) {
        burst = fires() ? burst + 1 : 0;
        longest = burst > longest ? burst : longest;
    }
    return longest;
}

Test(gunplay, bursts_shorten_with_range_unless_the_bot_is_a_novice)
{
    cr_expect_gt(longest_burst(NULL, NEAR), 20);
    const int far = longest_burst(NULL, FAR);
    cr_expect(far >= 1 && far <= 4, "%d", far);
    cr_expect_gt(longest_burst("skill = 7\ndisable = bursts", FAR), 20);
    cr_expect_gt(longest_burst("skill = 1", FAR), 4);
}

static float fastest_in_a_fight(const char *settings, float distance)
{
    float fastest = -1;
    face_off(settings, distance);
    yard.pinned = false;
    YARD_AWAIT(3000, input->fire);
    for (int step = 0; step < 30; step++) {
        fastest = fires() ? fmaxf(fastest, tai_length(bot->velocity)) : fastest;
    }
    cr_assert_geq(fastest, 0, "it never fired");
    return fastest;
}

Test(gunplay, a_bot_slows_down_for_a_long_shot)
{
    const float fastest = fastest_in_a_fight(NULL, FAR);
    cr_expect_leq(fastest, rifle.steady_speed, "%g", fastest);
    cr_expect_gt(fastest_in_a_fight("skill = 7\ndisable = steadying", FAR), rifle.steady_speed);
}

static float height_aimed_at(const char *settings)
{
    enum { LOOKS = 200 };
    float sum = 0;
    face_off(settings, 10);
    YARD_AWAIT(3000, input->fire);
    for (int look = 0; look < LOOKS; look++) {
        yard_step();
        sum += yard.physics.eye_height + 10 * input->look.y / input->look.x;
    }
    return sum / LOOKS;
}

Test(gunplay, the_skilled_aim_for_the_head)
{
    cr_expect_float_eq(height_aimed_at(NULL), yard.physics.eye_height + 0.1F, 0.1);
    cr_expect_lt(height_aimed_at("skill = 2"), 1.3);
    cr_expect_lt(height_aimed_at("skill = 7\ndisable = headshots"), 1.3);
}

Test(gunplay, a_bot_crouches_only_for_a_long_shot)
{
    rifle.crouched_share = 0.5F;
    rifle.spread = 0.02F;
    face_off(NULL, FAR);
    YARD_AWAIT(2000, input->crouch);
    face_off(NULL, NEAR);
    YARD_KEEP(2000, !input->crouch);
}

Test(gunplay, a_sniper_raises_the_scope_before_the_shot)
{
    rifle.unscoped_spread = 0.08F;
    face_off(NULL, FAR);
    YARD_AWAIT(2000, input->scope || input->fire);
    cr_assert(!input->fire);
    bot->scoped = true;
    YARD_AWAIT(2000, input->fire);
    YARD_KEEP(1000, !input->scope);
}

static void put(tai_thing_kind kind, int weapon, tai_vec3 position)
{
    const tai_thing_facts thing = {.size = sizeof thing,
                                   .kind = kind,
                                   .position = tai_vec(position.x, -position.z, position.y),
                                   .weapon = weapon,
                                   .team = TAI_TEAM_NONE};
    tai_things_clear(tai_shooter_world(yard.shooter));
    cr_assert_eq(tai_thing_report(tai_shooter_world(yard.shooter), &thing), TAI_OK);
}

Test(gunplay, fire_is_held_while_a_hostage_is_before_or_behind_the_enemy)
{
    face_off(NULL, 10);
    put(TAI_THING_BYSTANDER, 0, tai_vec(-8, 1, 0));
    YARD_KEEP(2000, !input->fire);
    put(TAI_THING_BYSTANDER, 0, tai_vec(-2, 1, 0));
    YARD_KEEP(2000, !input->fire);
    put(TAI_THING_BYSTANDER, 0, tai_vec(-8, 1, 4));
    YARD_AWAIT(500, input->fire);
}

Test(gunplay, smoke_hides_an_enemy)
{
    const tai_weapon_def smoke = {
        .size = sizeof smoke, .max_range = 20, .splash_radius = 2, .grenade = TAI_GRENADE_SMOKE};
    face_off(NULL, 10);
    cr_assert_eq(tai_shooter_set_weapon(yard.shooter, 1, &smoke, NULL, NULL), TAI_OK);
    put(TAI_THING_SMOKE, 1, tai_vec(-10, 1, 0));
    YARD_KEEP(600, !input->fire);
    bot->facing = tai_vec(1, 0, 0);
    enemy->feet.z = 0;
    put(TAI_THING_SMOKE, 1, tai_vec(-10, 1, 5));
    YARD_AWAIT(8000, input->fire);
}

Test(gunplay, a_flash_blinds_for_its_time)
{
    face_off(NULL, NEAR);
    YARD_AWAIT(2000, input->fire);
    cr_assert_eq(tai_player_report_blinded(tai_shooter_world(yard.shooter),
                                           tai_shooter_player_in(yard.shooter, BOT)->id, 2),
                 TAI_OK);
    YARD_AWAIT(200, !input->fire);
    YARD_KEEP(1700, !input->fire);
    YARD_AWAIT(3000, input->fire);
}
