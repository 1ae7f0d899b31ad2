#include "support/observe.h"

TestSuite(items, .fini = stage_close);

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

Test(items, an_item_is_collected_if_it_is_needed_and_on_the_way)
{
    cr_expect(collects(50, at(2000, 300)));
    cr_expect_not(collects(100, at(2000, 300)));
    cr_expect_not(collects(50, at(2000, 1500)));
}

Test(items, a_bot_with_a_poor_weapon_fetches_a_good_one_first)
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

Test(items, one_bot_goes_for_a_super_item_and_the_other_carries_on)
{
    const actor *first = attacker();
    const actor *second = stage_bot(RED, "B", at(0, 100));
    stage_item(TAI_ITEM_SUPER, 0, at(-900, 0));
    STAGE_KEEP(1500, task_of(first) == TAI_TASK_COLLECT && task_of(second) == TAI_TASK_ATTACK);
}

Test(items, an_item_is_known_to_be_gone_only_once_it_is_seen_to_be)
{
    actor *bot = attacker();
    stage_spawn(bot, at(5000, 0));
    stage_step();
    tai_item_report(stage.world, stage_item(TAI_ITEM_SUPER, 0, at(-900, 0)), false);
    stage_kill(bot);
    stage_step();
    stage_spawn(bot, at(0, 0));
    stage_step();
    cr_expect_eq(task_of(bot), TAI_TASK_COLLECT);
    STAGE_AWAIT(700, task_of(bot) == TAI_TASK_ATTACK);
    STAGE_KEEP(3000, task_of(bot) == TAI_TASK_ATTACK);
}

Test(items, an_item_that_cannot_be_had_is_given_up)
{
    const actor *bot = attacker();
    stage_wall(-600, -100, -400, 100);
    stage_item(TAI_ITEM_SUPER, 0, at(-500, 0));
    STAGE_AWAIT(200, task_of(bot) == TAI_TASK_COLLECT);
    STAGE_AWAIT(5000, task_of(bot) == TAI_TASK_ATTACK);
    STAGE_KEEP(5000, task_of(bot) == TAI_TASK_ATTACK);
}

static actor *freelancer(void)
{
    stage_open((stage_def){.mode = "tdm"});
    return stage_bot(RED, "A", at(0, 0));
}

/* The time from one attempt at the bot's only item to the next. The bot is pinned beside it. */
static int time_to_next_attempt(const actor *bot)
{
    const int start_ms = stage.now_ms;
    const uint32_t goals = info_of(bot).item_goals;
    STAGE_AWAIT(200000, info_of(bot).item_goals > goals);
    return stage.now_ms - start_ms;
}

Test(items, the_ban_on_an_item_that_keeps_failing_doubles_up_to_160_s)
{
    static const int bans_s[] = {20, 40, 80, 160, 160};
    actor *bot = freelancer();
    bot->pinned = true;
    stage_item(TAI_ITEM_SUPER, 0, at(200, 0));
    time_to_next_attempt(bot);
    for (size_t i = 0; i < sizeof bans_s / sizeof *bans_s; i++) {
        const int gap_ms = time_to_next_attempt(bot);
        cr_expect_float_eq(gap_ms / 1000.0, bans_s[i] + 2.5, 1.5);
    }
    cr_expect_eq(info_of(bot).item_goals_reached, 0);
}

Test(items, a_bot_counts_what_it_took_and_waits_for_it_to_come_back)
{
    actor *bot = freelancer();
    const tai_item_def def = {
        .size = sizeof def, .kind = TAI_ITEM_SUPER, .position = at(500, 0), .respawn_ms = 10000};
    tai_item_id item;
    tai_item_add(stage.world, &def, &item, NULL);
    STAGE_AWAIT(3000, distance_to(bot, def.position) < 30);
    tai_item_report(stage.world, item, false);
    bot->pinned = true;
    stage_run(9500);
    cr_expect_eq(info_of(bot).item_goals, 1);
    cr_expect_eq(info_of(bot).item_goals_reached, 1);
    tai_item_report(stage.world, item, true);
    STAGE_AWAIT(1500, info_of(bot).item_goals == 2);
}

Test(items, an_idle_bot_goes_farther_for_an_item_in_three_dimensions)
{
    static const tai_space spaces[] = {TAI_SPACE_3D, TAI_SPACE_TOP_DOWN};
    for (int i = 0; i < 2; i++) {
        stage_open((stage_def){.roster = "orders = freelance", .space = spaces[i]});
        actor *bot = stage_bot(RED, "A", at(0, 0));
        bot->pinned = true;
        stage_item(TAI_ITEM_ARMOUR, 0, at(4400, 0));
        stage_run(2000);
        cr_expect_eq(info_of(bot).item_goals, spaces[i] == TAI_SPACE_3D);
        stage_close();
    }
}

Test(items, an_item_without_a_limit_is_fetched_at_full_health)
{
    const actor *bot = freelancer();
    const tai_item_def def = {.size = sizeof def,
                              .kind = TAI_ITEM_HEALTH,
                              .position = at(500, 0),
                              .amount = 2,
                              .limit = INFINITY};
    cr_assert_eq(tai_item_add(stage.world, &def, &(tai_item_id){0}, NULL), TAI_OK);
    STAGE_AWAIT(3000, distance_to(bot, def.position) < 30);
}

Test(items, ammunition_is_fetched_only_by_a_bot_that_is_short_of_it)
{
    actor *bot = freelancer();
    bot->pinned = true;
    const tai_item_def def = {.size = sizeof def,
                              .kind = TAI_ITEM_WEAPON,
                              .position = at(500, 0),
                              .supplies = 1U << RIFLE};
    tai_item_id item;
    tai_item_add(stage.world, &def, &item, NULL);
    STAGE_KEEP(2000, info_of(bot).item_goals == 0);
    bot->facts.short_of = 1U << RIFLE;
    STAGE_AWAIT(1000, info_of(bot).item_goals == 1);
}
