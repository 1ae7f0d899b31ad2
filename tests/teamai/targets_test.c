#include "support/observe.h"

TestSuite(targets, .fini = stage_close);

static prop *add(const char *name, tai_team owner, int priority)
{
    return stage_objective(name, TAI_OBJECTIVE_USE, owner, priority, at(5000, 0));
}

static void disable(prop *objective)
{
    objective->facts.disabled = true;
    stage_step();
}

Test(targets, least_defended_goes_by_head_count_then_by_list_order)
{
    stage_open((stage_def){.roster = "orders = defend"});
    add("gate", RED, 1);
    add("tower", RED, 1);
    stage_bots(RED, "ABC");
    EXPECT_SQUADS(RED, "defend tower: B* | defend gate: C A*");
}

Test(targets, priority_beats_head_count_and_disabled_is_never_picked)
{
    stage_open((stage_def){.roster = "orders = defend"});
    add("shed", RED, 1);
    add("keep", RED, 2);
    add("theirs", BLUE, 9);
    disable(add("ruin", RED, 9));
    stage_bots(RED, "ABC");
    EXPECT_SQUADS(RED, "defend keep: C B A*");
}

Test(targets, attackers_take_the_highest_priority_and_neutral_counts)
{
    stage_open((stage_def){.roster = "orders = attack"});
    add("ours", RED, 9);
    add("theirs", BLUE, 1);
    add("nobody's", TAI_TEAM_NONE, 2);
    stage_bots(RED, "A");
    EXPECT_SQUADS(RED, "attack nobody's: A*");
}

Test(targets, each_round_draws_among_three_equals_49_to_21_to_30)
{
    stage_open((stage_def){.roster = "orders = attack\nchat = off"});
    add("0", BLUE, 1);
    add("1", BLUE, 1);
    add("2", BLUE, 1);
    const actor *bot = stage_bot(RED, "A", at(0, 0));
    int picks[3] = {0};
    for (int round = 0; round < 10000; round++) {
        tai_match_report_restart(stage.world);
        tai_world_step(stage.world, 0);
        picks[squad_of(bot).objective_name[0] - '0']++;
    }
    cr_expect_float_eq(picks[0], 4900, 200);
    cr_expect_float_eq(picks[1], 2100, 200);
    cr_expect_float_eq(picks[2], 3000, 200);
}

Test(targets, the_pick_is_cached_until_it_is_disabled)
{
    stage_open((stage_def){.roster = "orders = attack"});
    prop *first = add("first", BLUE, 1);
    stage_bots(RED, "ABC");
    add("better", BLUE, 2);
    stage_bots(RED, "D");
    EXPECT_SQUADS(RED, "attack first: D* | attack first: C B A*");
    disable(first);
    EXPECT_SQUADS(RED, "attack better: D* | attack better: C B A*");
}

Test(targets, the_pick_outlives_a_change_of_owner)
{
    stage_open((stage_def){.roster = "orders = attack"});
    prop *point = add("point", BLUE, 2);
    add("other", BLUE, 1);
    stage_bots(RED, "A");
    point->facts.owner = RED;
    stage_step();
    EXPECT_SQUADS(RED, "defend point: A*");
}

Test(targets, defenders_of_a_lost_objective_merge_past_the_cap)
{
    stage_open((stage_def){.roster = "orders = defend"});
    prop *gate = add("gate", RED, 1);
    add("tower", RED, 1);
    add("theirs", BLUE, 1);
    stage_bots(RED, "ABCDE");
    disable(gate);
    EXPECT_SQUADS(RED, "defend tower: A C E D B*");
}

Test(targets, both_teams_find_new_objectives_except_under_humans)
{
    stage_open((stage_def){.roster = "orders = defend, freelance, follow"});
    prop *gate = add("gate", RED, 2);
    add("keep", RED, 1);
    add("camp", BLUE, 1);
    stage_human(RED, "Ana", at(0, 0));
    stage_bots(RED, "ABC");
    stage_bots(BLUE, "XYZ");
    disable(gate);
    EXPECT_SQUADS(RED, "Ana's: C | freelance camp: B* | defend keep: A*");
    EXPECT_SQUADS(BLUE, "attack keep: Z* | freelance keep: Y* | defend camp: X*");
}

Test(targets, with_nothing_to_defend_defenders_attack_and_the_reverse)
{
    stage_open((stage_def){.roster = "orders = defend, attack"});
    prop *gate = add("gate", RED, 1);
    add("camp", BLUE, 1);
    stage_bots(RED, "A");
    stage_bots(BLUE, "XY");
    disable(gate);
    EXPECT_SQUADS(RED, "attack camp: A*");
    EXPECT_SQUADS(BLUE, "defend camp: Y X*");
}

Test(targets, members_rethink_within_a_fifth_of_a_second)
{
    stage_open((stage_def){.roster = "orders = attack"});
    prop *gate = add("gate", BLUE, 2);
    const prop *keep = stage_objective("keep", TAI_OBJECTIVE_USE, BLUE, 1, at(-5000, 0));
    const actor *bot = stage_bot(RED, "A", at(0, 0));
    STAGE_AWAIT(200, heads_for(bot, gate->home));
    gate->facts.disabled = true;
    STAGE_AWAIT(200, heads_for(bot, keep->home));
}

Test(targets, an_objective_that_a_human_named_stands_until_it_falls)
{
    stage_open((stage_def){.roster = "orders = attack"});
    prop *shed = add("shed", RED, 1);
    add("keep", RED, 2);
    add("tent", BLUE, 1);
    add("camp", BLUE, 2);
    prop *fence = add("fence", BLUE, 0);
    stage_bots(RED, "XY");
    const actor *ana = stage_human(RED, "Ana", at(0, 0));
    stage_order(ana, "X defend shed");
    stage_order(ana, "Y attack tent");

    disable(fence);
    EXPECT_SQUADS(RED, "attack tent: Y* | defend shed: X*");
    tai_team_set_roster(stage.world, RED, stage.roster);
    EXPECT_SQUADS(RED, "attack tent: Y* | defend shed: X*");
    disable(shed);
    EXPECT_SQUADS(RED, "attack tent: Y* | defend keep: X*");
}

Test(targets, a_humans_defender_is_not_merged_into_freelancers)
{
    stage_open((stage_def){.roster = "orders = freelance, attack"});
    add("keep", RED, 1);
    prop *gate = add("gate", RED, 1);
    add("camp", BLUE, 1);
    stage_bots(RED, "XY");
    stage.match.score[RED] = 3;
    stage_run(5000);
    stage_order(stage_human(RED, "Ana", at(0, 0)), "Y defend");
    EXPECT_SQUADS(RED, "defend gate: Y* | defend keep: X*");
    disable(gate);
    EXPECT_SQUADS(RED, "defend keep: Y* | attack camp: X*");
}
