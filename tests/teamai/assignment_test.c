#include "support/observe.h"

TestSuite(assignment, .fini = stage_close);

static void open_ctf(const char *roster)
{
    stage_open((stage_def){.roster = roster});
    stage_objective("ours", TAI_OBJECTIVE_CARRY, RED, 0, at(0, 0));
    stage_objective("theirs", TAI_OBJECTIVE_CARRY, BLUE, 0, at(9000, 0));
}

Test(assignment, the_ctf_order_list_caps_attack_squads_and_wraps)
{
    open_ctf(NULL);
    stage_bots(RED, "ABCDEFGH");
    EXPECT_SQUADS(RED, "freelance theirs: G* | attack theirs: H E* | defend ours: F B* | "
                       "attack theirs: D C A*");
    stage_bots(RED, "IJ");
    EXPECT_SQUADS(RED, "freelance theirs: G* | attack theirs: I H E* | defend ours: J F B* | "
                       "attack theirs: D C A*");
}

Test(assignment, the_tdm_order_list_turns_defend_into_attack)
{
    stage_open((stage_def){.mode = "tdm"});
    stage_human(RED, "Ana", at(0, 0));
    stage_bots(RED, "ABCDEFGH");
    EXPECT_SQUADS(RED, "attack: G F* | freelance: H D* | attack: C B* | Ana's: E A");
}

Test(assignment, caps_do_not_bind_defenders_or_followers)
{
    open_ctf("orders = defend, follow");
    stage_human(RED, "Ana", at(0, 0));
    stage_bots(RED, "ABCDEFGH");
    EXPECT_SQUADS(RED, "Ana's: H F D B | defend ours: G E C A*");
}

Test(assignment, a_roster_preference_wins_and_uses_no_list_entry)
{
    open_ctf("[bot A]\norders = roam");
    stage_bots(RED, "ABC");
    EXPECT_SQUADS(RED, "defend ours: C* | attack theirs: B* | freelance theirs: A*");
    cr_expect_str_eq(info_of(stage_actor("A")).squad_reason, "the roster says freelance");
    cr_expect_str_eq(info_of(stage_actor("C")).squad_reason, "the order list says defend");
}

Test(assignment, followers_attack_until_the_first_teammate_arrives)
{
    open_ctf("orders = follow");
    stage_human(BLUE, "Enemy", at(0, 0));
    stage_human(TAI_TEAM_NONE, "Spectator", at(0, 0));
    stage_bots(RED, "AB");
    EXPECT_SQUADS(RED, "attack theirs: B A*");
    stage_human(RED, "Ana", at(0, 0));
    stage_human(RED, "Ben", at(0, 0));
    EXPECT_SQUADS(RED, "Ana's: B A");
}

Test(assignment, a_new_follower_joins_the_human_who_has_a_squad)
{
    open_ctf("orders = attack, follow");
    stage_human(RED, "Ana", at(0, 0));
    stage_bots(RED, "A");
    stage_order(stage_human(RED, "Ben", at(0, 0)), "follow me");
    stage_bots(RED, "B");
    EXPECT_SQUADS(RED, "Ben's: B A");
}

Test(assignment, bots_who_came_before_the_objectives_are_dealt_again)
{
    stage_open((stage_def){0});
    stage_bots(RED, "AB");
    EXPECT_SQUADS(RED, "attack: B A*");
    stage_pitch();
    stage_step();
    EXPECT_SQUADS(RED, "defend red flag: B* | attack blue flag: A*");
}

Test(assignment, the_founder_leads_even_dead_and_the_newest_succeeds)
{
    open_ctf("orders = attack");
    stage_bots(RED, "ABC");
    stage_kill(stage_actor("A"));
    stage_run(1000);
    EXPECT_SQUADS(RED, "attack theirs: C B A*");
    stage_remove(stage_actor("A"));
    EXPECT_SQUADS(RED, "attack theirs: C* B");
}

Test(assignment, a_squad_vanishes_with_its_last_bot_and_nothing_rebalances)
{
    open_ctf(NULL);
    stage_bots(RED, "ABC");
    const tai_squad_id defenders = info_of(stage_actor("B")).squad;
    stage_remove(stage_actor("B"));
    stage_run(6000);
    EXPECT_SQUADS(RED, "attack theirs: C A*");

    stage_bots(BLUE, "X");
    tai_squad_info info = {.size = sizeof info};
    cr_expect_eq(tai_squad_get(stage.world, defenders, &info), TAI_ERR_STALE_ID);
}

Test(assignment, each_order_moves_the_bot_to_its_squad)
{
    open_ctf(NULL);
    stage_bots(RED, "XYZ");
    const actor *ana = stage_human(RED, "Ana", at(0, 0));
    stage_order(ana, "X defend");
    EXPECT_SQUADS(RED, "defend ours: X Y* | attack theirs: Z*");
    stage_order(ana, "Y freelance");
    EXPECT_SQUADS(RED, "freelance theirs: Y* | defend ours: X* | attack theirs: Z*");
    stage_order(ana, "Z follow");
    stage_order(ana, "Y hold");
    EXPECT_SQUADS(RED, "Ana's: Y Z | defend ours: X*");
    stage_order(ana, "all attack");
    EXPECT_SQUADS(RED, "attack theirs: Z Y X*");
    stage_order(ana, "dismiss");
    EXPECT_SQUADS(RED, "defend ours: Y* | attack theirs: Z X*");
}

Test(assignment, the_last_named_order_wins_and_its_giver_owns_it)
{
    open_ctf(NULL);
    stage_bots(RED, "X");
    actor *ana = stage_human(RED, "Ana", at(0, 0));
    stage_order(ana, "X follow");
    stage_order(stage_human(RED, "Ben", at(0, 0)), "X defend");
    stage_remove(ana);
    EXPECT_SQUADS(RED, "defend ours: X*");
}

Test(assignment, when_a_giver_leaves_plain_followers_attack_and_the_rest_resume)
{
    open_ctf("orders = defend\n[bot X]\norders = freelance");
    stage_bots(RED, "WXYZ");
    actor *ana = stage_human(RED, "Ana", at(0, 0));
    stage_order(ana, "W X follow");
    stage_order(ana, "Y hold");
    stage_order(ana, "Z attack");
    stage_remove(ana);
    EXPECT_SQUADS(RED, "defend ours: Z* | freelance theirs: X* | attack theirs: Y* W");
    stage_run(200);
    cr_expect_eq(task_of(stage_actor("Y")), TAI_TASK_ATTACK);
}

Test(assignment, a_giver_who_changes_sides_has_left)
{
    open_ctf(NULL);
    stage_bots(RED, "X");
    const actor *ana = stage_human(RED, "Ana", at(0, 0));
    stage_order(ana, "follow");
    cr_assert_eq(tai_player_set_team(stage.world, ana->id, BLUE), TAI_OK);
    EXPECT_SQUADS(RED, "attack theirs: X*");
}

Test(assignment, a_bot_that_changes_sides_drops_its_order)
{
    open_ctf(NULL);
    stage_bots(RED, "X");
    stage_order(stage_human(RED, "Ana", at(0, 0)), "hold");
    cr_assert_eq(tai_player_set_team(stage.world, stage_actor("X")->id, BLUE), TAI_OK);
    stage_run(200);
    EXPECT_SQUADS(RED, "");
    EXPECT_SQUADS(BLUE, "attack ours: X*");
    cr_expect_eq(task_of(stage_actor("X")), TAI_TASK_ATTACK);
}

Test(assignment, a_rosters_follower_passes_to_the_human_who_remains)
{
    open_ctf("[bot X]\norders = follow\n[bot Y]\norders = follow");
    actor *ana = stage_human(RED, "Ana", at(0, 0));
    stage_human(RED, "Ben", at(0, 0));
    stage_bots(RED, "XY");
    stage_order(ana, "Y defend");
    stage_remove(ana);
    EXPECT_SQUADS(RED, "Ben's: Y X");
}

Test(assignment, a_humans_defend_does_not_join_defending_freelancers)
{
    open_ctf("orders = freelance, attack");
    stage_bots(RED, "XY");
    stage.match.score[RED] = 3;
    stage_run(5000);
    stage_order(stage_human(RED, "Ana", at(0, 0)), "Y defend");
    stage.match.score[RED] = 0;
    stage_run(5000);
    EXPECT_SQUADS(RED, "defend ours: Y* | freelance theirs: X*");
}

Test(assignment, orders_outlast_a_map_change_and_a_hold_becomes_a_follow)
{
    open_ctf("orders = attack");
    stage_bots(RED, "XYZ");
    const actor *ana = stage_human(RED, "Ana", at(1500, 1000));
    stage_order(ana, "X hold");
    stage_order(ana, "Y defend ours");
    stage_change_map("next", "ctf");
    stage_objective("blue flag", TAI_OBJECTIVE_CARRY, BLUE, 0, at(9000, 0));
    stage_objective("red gate", TAI_OBJECTIVE_HOLD, RED, 1, at(0, 0));
    stage_run(200);
    EXPECT_SQUADS(RED, "attack blue flag: Z* | defend red gate: Y* | Ana's: X");
    cr_expect_eq(task_of(stage_actor("X")), TAI_TASK_FOLLOW);
}

Test(assignment, a_named_objective_does_not_pass_to_the_next_maps)
{
    open_ctf("orders = attack");
    stage_bots(RED, "X");
    stage_order(stage_human(RED, "Ana", at(0, 0)), "X defend ours");
    stage_change_map("next", "ctf");
    stage_objective("shed", TAI_OBJECTIVE_HOLD, RED, 0, at(0, 0));
    stage_objective("keep", TAI_OBJECTIVE_HOLD, RED, 1, at(0, 0));
    stage_step();
    EXPECT_SQUADS(RED, "defend keep: X*");
}
