/* The orders that go beyond follow, hold, attack and defend, played out. */
#include "support/observe.h"
#include "teamai/orders.h"

#include <stdio.h>
#include <string.h>

static actor *vesna, *odo, *ana, *bob;

static void add_players(void)
{
    vesna = stage_bot(RED, "Vesna", at(1000, 600));
    odo = stage_bot(RED, "Odo", at(1000, 1400));
    ana = stage_human(RED, "Ana", at(2500, 300));
    bob = stage_human(BLUE, "Bob", at(8900, -50000));
    stage_run(500);
}

static void open_pitch(void)
{
    stage_open((stage_def){0});
    stage_pitch();
    add_players();
}

TestSuite(errands, .init = open_pitch, .fini = stage_close);

static bool is_free(const actor *bot)
{
    return info_of(bot).order[0] == '\0';
}

static const char *reply(void)
{
    return last_text(TAI_EVENT_REPLY);
}

Test(errands, a_place_is_held_watched_or_patrolled_by_its_name)
{
    const tai_vec3 mid = at(4500, 1000);
    stage_order(ana, "Vesna hold mid, Odo watch mid");
    STAGE_AWAIT(15000, distance_to(vesna, mid) < 1100);
    stage_run(8000);
    const tai_vec3 held = vesna->facts.position;
    cr_expect_gt(distance_to(odo, held), 400);
    cr_expect_gt(tai_dot(info_of(odo).task_watch, tai_unit(tai_sub(held, odo->facts.position))),
                 0.9F);
    stage_order(ana, "Vesna patrol mid");
    STAGE_AWAIT(8000, distance_to(vesna, held) > 500);
    STAGE_KEEP(20000, distance_to(vesna, held) < 1400);
}

Test(errands, there_is_where_she_aims)
{
    stage_wall(4000, 0, 4100, 600);
    stage_order(ana, "Vesna go there");
    STAGE_AWAIT(15000, distance_to(vesna, at(3900, 300)) < 150);
}

Test(errands, a_spot_keeps_its_name_for_that_map)
{
    stage_change_map("first", "tdm");
    stage_spawn(ana, at(2500, 300));
    stage_order(ana, "call this the old mill");
    stage_change_map("second", "tdm");
    cr_expect_eq(stage_say(ana, "Vesna hold mill"), TAI_ERR_REFUSED);
    stage_change_map("first", "tdm");
    stage_order(ana, "Vesna hold mill");
    cr_expect_str_eq(info_of(vesna).order, "hold 2500 300 0");
}

Test(errands, spots_are_written_as_text_and_a_bad_line_costs_no_other)
{
    char text[TAI_SPOTS_TEXT_SIZE];
    tai_error error;
    ana->facts.position = at(2500.5F, -0.25F);
    stage_step();
    stage_order(ana, "call this \"Old=Mill;\"");
    cr_expect_str_eq(last_text(TAI_EVENT_SPOT_NAMED), "old mill");
    tai_world_write_spots(stage.world, text);
    cr_expect_str_eq(text, "place old mill = 2500.50 -0.25 0\n");

    static const char kept[] = "; ours\r\nnonsense\r\n[map x]\rPLACE Silo = 700, 900\nplace x = y";
    cr_expect_eq(tai_world_read_spots(stage.world, kept, strlen(kept), &error), TAI_ERR_INPUT);
    cr_expect_not_null(strstr(error.message, "line 2 "), "%s", error.message);
    cr_expect_eq(stage_say(ana, "Vesna hold mill"), TAI_ERR_REFUSED);
    stage_order(ana, "Vesna hold the silo");
    cr_expect_str_eq(info_of(vesna).order, "hold 700 900 0");
}

Test(errands, an_enemy_cannot_move_a_name_that_the_team_has_given)
{
    stage_bot(BLUE, "Zed", at(8000, 100));
    stage_order(ana, "call this mill");
    stage_order(bob, "call this mill");
    stage_order(ana, "Vesna hold mill");
    cr_expect_str_eq(info_of(vesna).order, "hold 2500 300 0");
}

Test(errands, clear_takes_back_an_old_sighting)
{
    stage_order(ana, "bob is in their base");
    stage_run(2000);
    stage_order(ana, "mid clear");
    stage_order(ana, "where is bob");
    cr_expect_str_eq(reply(), "Bob: at their base.");
    stage_order(ana, "their base is clear");
    stage_order(ana, "where is bob");
    cr_expect_str_eq(reply(), "Bob: not seen.");
    stage_order(ana, "enemy down");
    cr_expect_str_eq(reply(), "1 of them left, and 3 of us.");
}

Test(errands, an_attack_takes_the_named_route)
{
    for (int left = 0; left < 2; left++) {
        stage_open((stage_def){0});
        stage_wall(2000, 500, 7000, 1500);
        stage_pitch();
        add_players();
        stage_order(ana, left ? "all attack left" : "all push right");
        STAGE_AWAIT(20000, vesna->facts.position.x > 4500 && odo->facts.position.x > 4500);
        cr_expect_eq(vesna->facts.position.y > 1000, left);
        cr_expect_eq(odo->facts.position.y > 1000, left);
        tai_order order = {.size = sizeof order};
        tai_bot_get_order(stage.world, odo->id, &order);
        cr_assert_eq(tai_bot_set_order(stage.world, vesna->id, &order, NULL, NULL), TAI_OK);
        cr_expect_not_null(
            strstr(info_of(vesna).order, left ? "by the left route" : "by the right route"));
    }
}

Test(errands, an_attack_waits_for_the_go)
{
    stage_order(ana, "all wait for my go");
    STAGE_KEEP(30000, distance_to(vesna, BLUE_FLAG->home) > 2000);
    cr_expect_lt(distance_to(vesna, BLUE_FLAG->home), 4000);
    stage_order(ana, "go!");
    STAGE_AWAIT(12000, distance_to(vesna, BLUE_FLAG->home) < 200);
}

Test(errands, a_hunt_goes_to_a_callout_and_ends_with_the_kill)
{
    stage_order(ana, "Odo kill bob");
    stage_order(ana, "bob is in their base");
    STAGE_AWAIT(500, task_of(odo) == TAI_TASK_FIGHT && info_of(odo).task_position.x > 7000);
    stage_kill(bob);
    STAGE_AWAIT(200, is_free(odo));
}

Test(errands, our_flag_is_chased_until_it_is_home)
{
    cr_expect_eq(stage_say(ana, "get our flag"), TAI_ERR_REFUSED);
    stage_take(RED_FLAG, bob);
    stage_run(10000);
    stage_order(ana, "Odo get our flag back");
    stage_run(300);
    STAGE_KEEP(3000, task_of(odo) == TAI_TASK_RECOVER);
    stage_return(RED_FLAG);
    STAGE_AWAIT(200, is_free(odo));
}

Test(errands, a_follower_leaves_a_flag_rather_than_lose_her_and_meets_her_where_she_respawns)
{
    stage_order(ana, "Odo follow me");
    stage_run(6000);
    stage_drop(RED_FLAG, at(2000, 300));
    ana->facts.velocity = at(440, 0);
    stage_run(1000);
    STAGE_KEEP(6000, task_of(odo) == TAI_TASK_FOLLOW);
    stage_return(RED_FLAG);
    ana->facts.velocity = at(0, 0);
    stage_kill(vesna);
    stage_run(2000);
    stage_spawn(vesna, at(1000, 600));
    stage_kill(ana);
    STAGE_AWAIT(15000, distance_to(odo, at(1000, 1400)) < 600);
}

Test(errands, an_escort_joins_the_carrier)
{
    stage_take(BLUE_FLAG, ana);
    stage_order(ana, "Odo escort the carrier");
    STAGE_AWAIT(8000,
                distance_to(odo, ana->facts.position) < 600 && task_of(odo) == TAI_TASK_ESCORT);
}

Test(errands, falling_back_and_regrouping_end_once_they_are_done)
{
    vesna->facts.position = at(5000, 1000);
    stage_order(ana, "fall back");
    STAGE_AWAIT(12000, distance_to(vesna, RED_FLAG->home) < 700);
    STAGE_AWAIT(10000, is_free(vesna) && is_free(odo));
    stage_order(ana, "regroup");
    STAGE_AWAIT(15000, distance_to(vesna, ana->facts.position) < 700 &&
                           distance_to(odo, ana->facts.position) < 700);
    STAGE_AWAIT(10000, is_free(vesna) && is_free(odo));
}

Test(errands, a_follower_fetches_an_item_and_comes_back)
{
    stage_item(TAI_ITEM_HEALTH, 0, at(3000, 1800));
    stage_order(ana, "Odo follow me");
    stage_order(ana, "Odo get health");
    STAGE_AWAIT(10000, distance_to(odo, at(3000, 1800)) < 50);
    STAGE_AWAIT(1000, strcmp(info_of(odo).order, "follow Ana") == 0);
}

Test(errands, the_bomb_is_fetched_planted_and_then_guarded)
{
    stage_open((stage_def){.mode = "bomb"});
    stage_objective("site A", TAI_OBJECTIVE_USE, BLUE, 0, at(3000, 1500));
    prop *site = stage_objective("site B", TAI_OBJECTIVE_USE, BLUE, 0, at(6000, 500));
    prop *bomb = stage_objective("bomb", TAI_OBJECTIVE_CARRY, TAI_TEAM_NONE, 0, at(0, 0));
    stage_floor(9000, 2000);
    stage_drop(bomb, at(1000, 0));
    add_players();
    stage_order(ana, "Odo get the bomb");
    STAGE_AWAIT(5000, distance_to(odo, at(1000, 0)) < 100);
    stage_take(bomb, odo);
    STAGE_AWAIT(200, is_free(odo));
    stage_order(ana, "plant b");
    STAGE_AWAIT(20000, intent_of(odo).use && distance_to(odo, site->home) < 500);
    cr_expect_eq(stage_say(ana, "defuse"), TAI_ERR_REFUSED);
    stage_return(bomb);
    bomb->facts.disabled = true;
    stage_drop(site, site->home);
    STAGE_AWAIT(200, is_free(odo));
    stage_order(ana, "Vesna defuse");
    STAGE_AWAIT(20000, intent_of(vesna).use || intent_of(odo).use);
    site->facts.owner = RED;
    stage_step();
    stage_order(ana, "Vesna guard the bomb");
    cr_expect_str_eq(info_of(vesna).order, "defend site B");
}

Test(errands, each_order_reads_back_in_words_and_as_data)
{
    static const char *const orders[] = {
        "watch 700 900 0",           "patrol 700 900 0",   "hunt Bob",
        "hunt their carrier",        "escort our carrier", "fall back",
        "regroup 700 900 0",         "get rocket",         "attack blue flag on my go",
        "hold 700 900 0 until my go"};
    stage_item(TAI_ITEM_WEAPON, ROCKET, at(3000, 1800));
    stage_take(RED_FLAG, bob);
    stage_step();
    for (size_t i = 0; i < sizeof orders / sizeof *orders; i++) {
        char line[TAI_TEXT_SIZE];
        tai_order order = {.size = sizeof order};
        cr_assert_gt(snprintf(line, sizeof line, "Vesna %s", orders[i]), 0);
        cr_expect_eq(tai_team_order(stage.world, RED, line, NULL), TAI_OK, "%s", line);
        cr_expect_str_eq(info_of(vesna).order, orders[i]);
        tai_bot_get_order(stage.world, vesna->id, &order);
        cr_expect_eq(tai_bot_set_order(stage.world, odo->id, &order, NULL, NULL), TAI_OK, "%s",
                     line);
        cr_expect_str_eq(info_of(odo).order, orders[i]);
    }
}

Test(errands, stop_and_dont_undo_what_a_bot_is_doing)
{
    stage_order(ana, "all attack");
    stage_order(ana, "Vesna dont attack");
    cr_expect_str_eq(info_of(vesna).order, "defend");
    stage_order(ana, "Odo stop");
    cr_expect(is_free(odo));
    stage_order(ana, "Odo stop");
    const tai_vec3 spot = odo->facts.position;
    STAGE_KEEP(3000, distance_to(odo, spot) < 150);
}

Test(errands, orders_survive_a_swap_of_sides_but_not_a_desertion)
{
    stage_order(ana, "Vesna follow me, Odo defend");
    const actor *const movers[] = {vesna, ana, odo};
    for (size_t i = 0; i < 3; i++) {
        cr_assert_eq(tai_player_set_team(stage.world, movers[i]->id, BLUE), TAI_OK);
    }
    cr_expect_str_eq(info_of(vesna).order, "follow Ana");
    cr_expect_str_eq(squad_of(odo).objective_name, "blue flag");
    cr_expect_not(is_free(odo));
    tai_player_set_team(stage.world, ana->id, RED);
    tai_player_set_team(stage.world, ana->id, BLUE);
    cr_expect(is_free(vesna) && is_free(odo));
}

Test(errands, questions_get_what_the_team_knows)
{
    stage_order(ana, "Vesna where are you?");
    cr_expect_not_null(strstr(reply(), "Vesna: at our "), "%s", reply());
    stage_take(BLUE_FLAG, odo);
    stage_take(RED_FLAG, bob);
    stage_step();
    stage_order(ana, "who has the flag");
    cr_expect_not_null(strstr(reply(), "red flag: Bob has it. blue flag: Odo has it, at our "),
                       "%s", reply());
    stage_order(ana, "where is bob");
    cr_expect_str_eq(reply(), "Bob: not seen.");
    stage_order(ana, "efc mid");
    stage_order(ana, "where is bob");
    cr_expect_str_eq(reply(), "Bob: at mid.");
    stage_order(ana, "whats the plan?");
    cr_expect_not_null(strstr(reply(), "Ana, go after red flag."), "%s", reply());
}
