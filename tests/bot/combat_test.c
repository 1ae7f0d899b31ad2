#include "support/observe.h"

TestSuite(combat, .fini = stage_close);

static actor *bot;
static actor *enemy;

/* Bot A stands pinned at the origin, facing along x. */
static void duel(const char *roster, tai_vec3 enemy_position)
{
    stage_open((stage_def){.mode = "tdm", .roster = roster});
    bot = stage_bot(RED, "A", at(0, 0));
    bot->pinned = true;
    enemy = stage_human(BLUE, "E", enemy_position);
}

static void give_only(actor *player, int weapon)
{
    player->facts.weapon = weapon;
    player->facts.weapons = 1U << weapon;
}

static float degrees_of(tai_vec3 direction)
{
    return atan2f(direction.y, direction.x) * 180 / 3.14159265F;
}

/* Until the aim first moves toward an enemy who is in view from the start. */
static int reaction_ms(const char *roster)
{
    duel(roster, at(1000, 700));
    stage_step();
    while (degrees_of(intent_of(bot).aim) == 0 && stage.now_ms < 2000) {
        cr_assert_not(intent_of(bot).fire);
        stage_step();
    }
    return stage.now_ms - STAGE_STEP_MS;
}

Test(combat, reaction_time_follows_skill_and_personality)
{
    cr_expect_float_eq(reaction_ms("skill = 0"), 550, STAGE_STEP_MS);
    cr_expect_float_eq(reaction_ms("skill = 7"), 200, STAGE_STEP_MS);
    cr_expect_float_eq(reaction_ms("skill = 4\n[bot A]\nreaction_time = -2"), 450, STAGE_STEP_MS);
}

static float fastest_turn(const char *roster)
{
    duel(roster, at(1000, 950));
    float fastest = 0;
    for (float last = 0; stage.now_ms < 2000;) {
        stage_step();
        fastest = fmaxf(fastest, fabsf(degrees_of(intent_of(bot).aim) - last));
        last = degrees_of(intent_of(bot).aim);
    }
    return fastest * 1000 / STAGE_STEP_MS;
}

Test(combat, the_turn_rate_is_reached_and_never_passed)
{
    cr_expect_float_eq(fastest_turn("skill = 0"), 240, 2);
    cr_expect_float_eq(fastest_turn("skill = 7"), 660, 2);
}

static float mean_error(const char *roster)
{
    duel(roster, at(1000, 0));
    float total = 0;
    for (int step = 0; step < 2000; step++) {
        stage_step();
        total += fabsf(degrees_of(intent_of(bot).aim));
    }
    return total / 2000;
}

Test(combat, aim_error_falls_with_skill_and_accuracy_but_never_vanishes)
{
    const float best = mean_error("skill = 7\n[bot A]\naccuracy = 5");
    cr_expect_gt(best, 0.1F);
    cr_expect_gt(mean_error("skill = 7"), 2 * best);
    cr_expect_gt(mean_error("skill = 0"), 2 * mean_error("skill = 7"));
}

/* The enemy is reported as crossing at 400 a second, but is put back after each step. */
static float mean_lead(const char *roster, int weapon)
{
    duel(roster, at(1000, 0));
    give_only(bot, weapon);
    enemy->facts.velocity = at(0, 400);
    float total = 0;
    for (int step = 0; step < 1000; step++) {
        stage_step();
        enemy->facts.position = at(1000, 0);
        total += degrees_of(intent_of(bot).aim);
    }
    return total / 1000;
}

Test(combat, projectiles_are_led_from_skill_4)
{
    /* The shot meets the target at an angle whose sine is the ratio of their speeds: 0.4. */
    cr_expect_float_eq(mean_lead("skill = 4", ROCKET), 23.6, 2);
    cr_expect_float_eq(mean_lead("skill = 3", ROCKET), 0, 2);
    cr_expect_float_eq(mean_lead("skill = 4", RIFLE), 0, 2);
}

static int choice(const char *roster, float distance)
{
    duel(roster, at(distance, 0));
    bot->facts.weapons = 1U << RIFLE | 1U << PISTOL | 1U << ROCKET | 1U << SHOTGUN;
    stage_run(300);
    return intent_of(bot).weapon;
}

Test(combat, the_weapon_suits_the_range_and_the_bots_taste)
{
    cr_expect_eq(choice(NULL, 150), SHOTGUN);
    cr_expect_eq(choice(NULL, 900), ROCKET);
    cr_expect_eq(choice(NULL, 2500), RIFLE);
    cr_expect_eq(choice(NULL, 3300), RIFLE);
    cr_expect_eq(choice("[bot A]\nfavorite_weapon = Rifle", 900), RIFLE);
}

Test(combat, even_a_favourite_weapon_is_put_away_within_its_own_blast)
{
    cr_expect_eq(choice("[bot A]\nfavorite_weapon = rocket", 250), ROCKET);
    cr_expect_eq(choice("[bot A]\nfavorite_weapon = rocket", 150), SHOTGUN);
}

Test(combat, a_weapon_is_put_away_within_its_least_range)
{
    duel(NULL, at(900, 0));
    bot->facts.weapons = 1U << ROCKET | 1U << RIFLE;
    const tai_weapon_def mortar = {.size = sizeof mortar,
                                   .name = "mortar",
                                   .rating = 1,
                                   .min_range = 1000,
                                   .best_range = 2000,
                                   .max_range = 3000};
    cr_assert_eq(tai_world_set_weapon(stage.world, ROCKET, &mortar, NULL), TAI_OK);
    STAGE_AWAIT(1000, intent_of(bot).fire && intent_of(bot).weapon == RIFLE);
    enemy->facts.position = at(1100, 0);
    STAGE_AWAIT(1000, intent_of(bot).weapon == ROCKET);
}

Test(combat, the_intent_says_what_the_bot_knows_of_its_target_and_no_more)
{
    duel(NULL, at(900, 0));
    stage_wall(500, 100, 600, 900);
    STAGE_AWAIT(1000, targets(bot, enemy) && intent_of(bot).target_unseen_s == 0);
    enemy->facts.position = at(900, 600);
    stage_run(200);
    enemy->facts.position = at(900, 800);
    stage_run(800);
    const tai_intent intent = intent_of(bot);
    cr_expect(targets(bot, enemy) && intent.target_position.y <= 600);
    cr_expect_float_eq(intent.target_unseen_s, 0.95, 0.1);
}

Test(combat, it_does_not_fire_out_of_range_or_into_its_own_blast)
{
    duel(NULL, at(3100, 0));
    STAGE_KEEP(2000, targets(bot, enemy) && !intent_of(bot).fire);
    duel(NULL, at(150, 0));
    give_only(bot, ROCKET);
    STAGE_KEEP(2000, targets(bot, enemy) && !intent_of(bot).fire);
}

Test(combat, fire_is_held_while_a_friend_is_in_the_line)
{
    duel("skill = 7\norders = freelance", at(1000, 0));
    actor *friend = stage_human(RED, "Ana", at(500, 0));
    STAGE_KEEP(3000, targets(bot, enemy) && !intent_of(bot).fire);
    friend->facts.position = at(500, 200);
    STAGE_AWAIT(100, intent_of(bot).fire);
}

Test(combat, fire_is_held_while_a_friend_is_in_the_blast)
{
    duel("skill = 7\norders = freelance", at(1000, 0));
    stage_human(RED, "Ana", at(1000, 200));
    give_only(bot, ROCKET);
    STAGE_KEEP(3000, targets(bot, enemy) && !intent_of(bot).fire);
    give_only(bot, RIFLE);
    STAGE_AWAIT(200, intent_of(bot).fire);
}

static bool retreats(const char *roster, float health)
{
    duel(roster, at(1000, 0));
    bot->facts.health = health;
    stage_run(300);
    return task_of(bot) == TAI_TASK_RETREAT;
}

/* With a good weapon the bar is aggressiveness + 0.35 - 0.05 * skill. */
Test(combat, it_retreats_when_relative_strength_passes_its_aggressiveness)
{
    cr_expect(retreats("skill = 4", 54) && !retreats("skill = 4", 56));
    cr_expect(retreats("skill = 0", 34) && !retreats("skill = 0", 36));
    cr_expect_not(retreats("[bot A]\naggressiveness = 1", 1));
}

Test(combat, it_fires_as_it_retreats_but_never_runs_from_a_carrier)
{
    cr_assert(retreats(NULL, 10));
    bot->pinned = false;
    stage_run(1500);
    cr_expect_lt(bot->facts.position.x, -400);
    cr_expect(intent_of(bot).fire);

    stage_take(stage_objective("ball", TAI_OBJECTIVE_CARRY, BLUE, 0, at(0, 0)), enemy);
    stage.props[0].facts.disabled = true;
    stage_run(300);
    cr_expect_eq(task_of(bot), TAI_TASK_FIGHT);
}

static float fighting_range(const char *roster)
{
    duel(roster, at(3000, 0));
    bot->pinned = false;
    stage_run(20000);
    return distance_to(bot, enemy->facts.position);
}

Test(combat, combat_style_sets_how_close_it_comes)
{
    cr_expect_lt(fighting_range("[bot A]\ncombat_style = 1"), 650);
    cr_expect_gt(fighting_range("[bot A]\ncombat_style = 0"), 900);
}

Test(combat, a_dead_bot_and_a_paused_one_do_nothing)
{
    duel(NULL, at(2900, 0));
    STAGE_AWAIT(1000, intent_of(bot).fire && intent_of(bot).moving);
    stage.match.paused = true;
    STAGE_KEEP(1000, !intent_of(bot).fire && !intent_of(bot).moving);
    stage.match.paused = false;
    STAGE_AWAIT(1000, intent_of(bot).fire && intent_of(bot).moving);
    stage_kill(bot);
    STAGE_KEEP(1000, !intent_of(bot).fire && !intent_of(bot).moving);
}
