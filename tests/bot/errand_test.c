#include "support/observe.h"

TestSuite(errand, .fini = stage_close);

static actor *attacker(void)
{
    stage_open((stage_def){.roster = "orders = attack"});
    stage_objective("goal", TAI_OBJECTIVE_USE, BLUE, 0, at(9000, 0));
    return stage_bot(RED, "A", at(0, 0));
}

/* Does an attacker with this much health touch a health pack on its way? */
static bool collects(float health, tai_vec3 position)
{
    actor *bot = attacker();
    bot->facts.health = health;
    stage_item(TAI_ITEM_HEALTH, 0, position);
    while (stage.now_ms < 10000 && distance_to(bot, position) > 30) {
        stage_step();
    }
    return stage.now_ms < 10000;
}

Test(errand, an_item_is_collected_if_it_is_needed_and_on_the_way)
{
    cr_expect(collects(50, at(2000, 300)));
    cr_expect_not(collects(100, at(2000, 300)));
    cr_expect_not(collects(50, at(2000, 800)));
}

Test(errand, a_bot_with_a_poor_weapon_fetches_a_good_one_first)
{
    actor *bot = attacker();
    bot->facts.weapon = PISTOL;
    bot->facts.weapons = 1U << PISTOL;
    stage_item(TAI_ITEM_WEAPON, ROCKET, at(-1000, 0));
    STAGE_AWAIT(3000, distance_to(bot, at(-1000, 0)) < 30);
    cr_expect_eq(task_of(bot), TAI_TASK_COLLECT);
    bot->facts.weapons |= 1U << ROCKET;
    STAGE_AWAIT(200, task_of(bot) == TAI_TASK_ATTACK);
}

Test(errand, one_bot_goes_for_a_super_item_and_the_other_carries_on)
{
    const actor *first = attacker();
    const actor *second = stage_bot(RED, "B", at(0, 100));
    stage_item(TAI_ITEM_SUPER, 0, at(-900, 0));
    STAGE_KEEP(1500, task_of(first) == TAI_TASK_COLLECT && task_of(second) == TAI_TASK_ATTACK);
}

Test(errand, an_item_is_known_to_be_gone_only_once_it_is_seen_to_be)
{
    const actor *bot = attacker();
    tai_item_report(stage.world, stage_item(TAI_ITEM_SUPER, 0, at(-900, 0)), false);
    stage_step();
    cr_expect_eq(task_of(bot), TAI_TASK_COLLECT);
    STAGE_AWAIT(700, task_of(bot) == TAI_TASK_ATTACK);
    STAGE_KEEP(3000, task_of(bot) == TAI_TASK_ATTACK);
}

Test(errand, an_item_that_cannot_be_had_is_given_up)
{
    const actor *bot = attacker();
    stage_wall(-600, -100, -400, 100);
    stage_item(TAI_ITEM_SUPER, 0, at(-500, 0));
    STAGE_AWAIT(200, task_of(bot) == TAI_TASK_COLLECT);
    STAGE_AWAIT(5000, task_of(bot) == TAI_TASK_ATTACK);
    STAGE_KEEP(5000, task_of(bot) == TAI_TASK_ATTACK);
}
