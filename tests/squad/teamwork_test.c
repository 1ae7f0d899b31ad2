/* The adaptive strategy's squad techniques, each beside its absence. */
#include "support/observe.h"

TestSuite(teamwork, .fini = stage_close);

static void open_adaptive(const char *mode, const char *roster)
{
    stage_open((stage_def){.mode = mode, .strategy = "adaptive", .roster = roster});
}

/* Two doors lead to the blue flag. An enemy has stood in the nearer one for so long, and left. */
static bool attacks_by_the_far_door(int seconds_seen)
{
    open_adaptive("ctf", NULL);
    stage_wall(2400, 250, 2600, 1050);
    stage_objective("red flag", TAI_OBJECTIVE_CARRY, RED, 0, at(500, 500));
    stage_objective("blue flag", TAI_OBJECTIVE_CARRY, BLUE, 0, at(4500, 500));
    stage_floor(5000, 1600);
    actor *bot = stage_bot(RED, "A", at(600, 500));
    bot->pinned = true;
    actor *enemy = stage_human(BLUE, "X", at(2500, 100));
    for (int second = 0; second < seconds_seen; second++) {
        tai_player_report_noise(stage.world, enemy->id, 5000);
        stage_run(1000);
    }
    stage_remove(enemy);
    stage_kill(bot);
    stage_step();
    stage_spawn(bot, at(600, 500));
    bot->pinned = false;
    STAGE_AWAIT(15000, bot->facts.position.x > 2500);
    return bot->facts.position.y > 1050;
}

Test(teamwork, a_raider_goes_round_where_the_enemy_is_met)
{
    cr_expect(attacks_by_the_far_door(20));
    cr_expect_not(attacks_by_the_far_door(0));
}

static bool breaks_off_to_heal(const char *roster)
{
    open_adaptive("tdm", roster);
    stage_item(TAI_ITEM_HEALTH, 0, at(0, 1500));
    stage_floor(2000, 2000);
    actor *bot = stage_bot(RED, "A", at(0, 0));
    bot->pinned = true;
    stage_human(BLUE, "X", at(1000, 0));
    stage_run(1000);
    bot->facts.health = 50;
    stage_run(1000);
    return heads_for(bot, at(0, 1500));
}

Test(teamwork, supply_sends_a_hurt_freelancer_for_health_in_a_fight)
{
    cr_expect(breaks_off_to_heal(NULL));
    cr_expect_not(breaks_off_to_heal("disable = supply"));
}

Test(teamwork, a_squad_is_back_at_a_strong_item_just_before_it_is_due)
{
    open_adaptive("tdm", NULL);
    const tai_item_id item = stage_item(TAI_ITEM_SUPER, 0, at(1000, 1000));
    stage_floor(4000, 2000);
    stage_bots(RED, "AB");
    stage_step();
    tai_item_report(stage.world, item, false);
    stage_run(29500);
    cr_expect_lt(distance_to(stage_actor("A"), at(1000, 1000)), 700);
    cr_expect_lt(distance_to(stage_actor("B"), at(1000, 1000)), 700);
    cr_expect_str_eq(info_of(stage_actor("A")).task_reason, "a strong item is due");
}

static float ground_given_by_a_hurt_guard(const char *roster)
{
    open_adaptive("assault", roster);
    stage_objective("gate", TAI_OBJECTIVE_USE, RED, 0, at(1500, 1000));
    stage_floor(4000, 2000);
    actor *guard = stage_bot(RED, "A", at(1500, 1000));
    stage_run(2000);
    const actor *enemy = stage_human(BLUE, "X", at(3000, 1000));
    tai_player_report_damage(stage.world, guard->id, enemy->id);
    const float before = distance_to(guard, enemy->facts.position);
    guard->facts.health = 5;
    stage_run(4000);
    return distance_to(guard, enemy->facts.position) - before;
}

Test(teamwork, a_guard_with_nerve_does_not_back_off)
{
    cr_expect_lt(ground_given_by_a_hurt_guard(NULL) + 100,
                 ground_given_by_a_hurt_guard("disable = nerve"));
}
