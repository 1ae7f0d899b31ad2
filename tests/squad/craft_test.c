/* The craft that bots have under every strategy: each technique beside its absence. */
#include "support/observe.h"

TestSuite(craft, .fini = stage_close);

/* Two doors lead to the blue flag. An enemy has stood in the nearer one for so long, and left. */
static bool attacks_by_the_far_door(const char *roster, uint64_t seed, int seconds_seen)
{
    stage_open((stage_def){.roster = roster, .seed = seed});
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

Test(craft, a_raider_goes_round_where_the_enemy_is_met)
{
    enum { SEEDS = 12 };
    int wary = 0;
    int unwarned = 0;
    int heedless = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        wary += attacks_by_the_far_door(NULL, seed, 20);
        unwarned += attacks_by_the_far_door(NULL, seed, 0);
        heedless += attacks_by_the_far_door("disable = danger", seed, 20);
    }
    cr_expect_eq(wary, SEEDS, "%d", wary);
    cr_expect(unwarned > 0 && unwarned < SEEDS, "its routes must still vary: %d", unwarned);
    cr_expect_lt(heedless, SEEDS);
}

static bool breaks_off_to_heal(const char *roster)
{
    stage_open((stage_def){.mode = "tdm", .roster = roster});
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

Test(craft, supply_sends_a_hurt_freelancer_for_health_in_a_fight)
{
    cr_expect(breaks_off_to_heal(NULL));
    cr_expect_not(breaks_off_to_heal("disable = supply"));
}

Test(craft, a_squad_is_back_at_a_strong_item_just_before_it_is_due)
{
    stage_open((stage_def){.mode = "tdm"});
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
    stage_open((stage_def){.mode = "assault", .roster = roster});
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

Test(craft, a_guard_with_nerve_does_not_back_off)
{
    cr_expect_lt(ground_given_by_a_hurt_guard(NULL) + 100,
                 ground_given_by_a_hurt_guard("disable = nerve"));
}
