/* A wall, 2.5 high, runs across the yard at x = 0. The bot hears an enemy behind it. */
#include "shooter/yard.h"

enum { GRENADE = 1 };

static tai_shooter_body *const bot = &yard.bodies[BOT];
static const tai_shooter_input *const input = &yard.inputs[BOT];

static const float WALL_TOP = 2.5F;
static const tai_weapon_def BLAST = {.size = sizeof BLAST,
                                     .best_range = 15,
                                     .max_range = 30,
                                     .projectile_speed = 13,
                                     .gravity = 9.8F,
                                     .splash_radius = 8,
                                     .grenade = TAI_GRENADE_BLAST,
                                     .fuse_s = 2};

TestSuite(grenades, .fini = yard_close);

static bool clears_wall(void *user, tai_vec3 from, tai_vec3 to)
{
    (void)user;
    const bool crosses = (from.x < 0) != (to.x < 0);
    return to.y > 0 && (!crosses || from.y + (to.y - from.y) * from.x / (from.x - to.x) > WALL_TOP);
}

static void open_with(const char *settings)
{
    const tai_shooter_handling handling = {
        .size = sizeof handling, .charge_s = 0.3F, .rounds_per_shot = 1};
    yard_prepare();
    yard.settings = settings;
    yard.def.line_clear = clears_wall;
    yard_open("tdm");
    cr_assert_eq(tai_shooter_set_weapon(yard.shooter, GRENADE, &BLAST, &handling, NULL), TAI_OK);
    yard.pinned = true;
    yard_add_human(ENEMY, BLUE, tai_vec(10, 0, 0));
}

/* The direction of the throw, or zero if there is none. */
static tai_vec3 await_throw(void)
{
    yard_add_bot(tai_vec(-9, 0, 0));
    bot->carried |= 1U << GRENADE;
    bot->rounds[GRENADE] = 1;
    for (int step = 0; step < 200; step++) {
        const bool primed = input->fire;
        tai_shooter_report_noise(yard.shooter, ENEMY, 40);
        yard_step();
        bot->weapon = input->weapon;
        if (primed && !input->fire && bot->weapon == GRENADE) {
            return input->look;
        }
    }
    return tai_vec(0, 0, 0);
}

Test(grenades, one_is_lobbed_over_a_wall_at_an_enemy_who_is_heard)
{
    open_with(NULL);
    const tai_vec3 velocity = tai_scale(await_throw(), BLAST.projectile_speed);
    cr_assert_gt(velocity.x, 0);
    const float to_wall_s = 9 / velocity.x;
    cr_expect_gt(yard.physics.eye_height + (velocity.y - BLAST.gravity * to_wall_s / 2) * to_wall_s,
                 WALL_TOP);
    cr_expect_lt(fabsf(velocity.z / velocity.x), 0.2);
    bot->rounds[GRENADE] = 0;
    YARD_AWAIT(500, input->weapon == 0);
}

Test(grenades, none_is_thrown_where_a_friend_is)
{
    open_with(NULL);
    yard_add_human(FRIEND, RED, tai_vec(9, 0, 2));
    cr_expect_eq(tai_length(await_throw()), 0);
}

Test(grenades, none_is_thrown_near_a_hostage)
{
    const tai_thing_facts hostage = {.size = sizeof hostage,
                                     .kind = TAI_THING_BYSTANDER,
                                     .position = {9, 2, 1},
                                     .team = TAI_TEAM_NONE};
    open_with(NULL);
    cr_assert_eq(tai_thing_report(tai_shooter_world(yard.shooter), &hostage), TAI_OK);
    cr_expect_eq(tai_length(await_throw()), 0);
}

Test(grenades, a_novice_throws_none)
{
    open_with("skill = 1");
    cr_expect_eq(tai_length(await_throw()), 0);
}
