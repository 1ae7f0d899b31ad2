#include "support/observe.h"

#include <ctype.h>
#include <string.h>

TestSuite(orders, .fini = stage_close);

static actor *ana;

/* From nearest to Ana to farthest: two attackers and a defender, then a freelancer. */
static void open_team(void)
{
    stage_open((stage_def){.roster = "orders = attack, attack, defend, freelance"});
    stage_objective("red flag", TAI_OBJECTIVE_CARRY, RED, 0, at(-9000, 0));
    stage_objective("blue flag", TAI_OBJECTIVE_CARRY, BLUE, 0, at(9000, 0));
    stage_bot(RED, "Vesna", at(100, 0));
    stage_bot(RED, "[TAG]Vera", at(200, 0));
    stage_bot(RED, "Nora Lee", at(300, 0));
    stage_bot(RED, "Ílse", at(400, 0));
    ana = stage_human(RED, "Ana", at(0, 0));
}

/* A letter for each bot's duty, by its answer to `status`. It is a capital if Ana ordered it. */
static const char *duties(void)
{
    static const char *const questions[] = {"Vesna status", "Vera status", "Nora status",
                                            "Ílse status"};
    static char letters[5];
    for (int i = 0; i < 4; i++) {
        stage_order(ana, questions[i]);
        const char *reply = last_text(TAI_EVENT_REPLY);
        letters[i] = (char)(strstr(reply, "Ana gave") ? reply[0] : tolower(reply[0]));
    }
    return letters;
}

static void expect_duties(const char *line, const char *expected)
{
    stage_order(ana, line);
    cr_expect_eq(stage.event_count, 1, "\"%s\" gave %d events", line, stage.event_count);
    cr_expect(stage.events[0].kind == TAI_EVENT_REPLY && stage.events[0].team == RED);
    cr_expect_str_eq(duties(), expected, "\"%s\" gave %s, not %s", line, duties(), expected);
}

static void expect_refusal(const char *line, const char *reply)
{
    char before[5];
    memcpy(before, duties(), sizeof before);
    cr_expect_eq(stage_say(ana, line), TAI_ERR_REFUSED, "%s", line);
    cr_expect_eq(stage.event_count, 1, "%s", line);
    cr_expect_str_eq(last_text(TAI_EVENT_REPLY), reply, "\"%s\": %s", line,
                     last_text(TAI_EVENT_REPLY));
    cr_expect_str_eq(duties(), before);
}

Test(orders, every_form_of_who_and_what_gets_one_reply)
{
    /* Attack, Defend, Roam, Follow, Hold. */
    static const char *const cases[][2] = {
        {"follow", "Fadr"},
        {"Follow me!", "Fadr"},
        {"cover me", "Fadr"},
        {"follow Nora Lee", "Fadr"},
        {"all follow Nora Lee", "FFdF"},
        {"ves follow íl", "Fadr"},
        {"Vera hold 400 -300", "aHdr"},
        {"hold 10.5, 20 Vera", "aHdr"},
        {"all hold at (400, 300, 0)", "HHHH"},
        {"hold", "Hadr"},
        {"  HOLD\tHERE... ", "Hadr"},
        {"stay", "Hadr"},
        {"please hold this position now", "Hadr"},
        {"attack", "aadA"},
        {"defend", "Dadr"},
        {"freelance", "Radr"},
        {"roam", "Radr"},
        {"all hold", "HHHH"},
        {"everyone, follow me", "FFFF"},
        {"attackers defend", "DDdr"},
        {"defenders attack", "aaAr"},
        {"attackers and Ílse hold", "HHdH"},
        {"vesna: roam", "Radr"},
        {"ves roam", "Radr"},
        {"ve roam", "Radr"},
        {"[tag]vera roam", "aRdr"},
        {"vera roam", "aRdr"},
        {"Nora Lee attack", "aaAr"},
        {"@nor attack", "aaAr"},
        {"ÍLSE hold", "aadH"},
        {"íl hold", "aadH"},
        {"Vesna,Nora & Ílse follow", "FaFF"},
        {"Nora attack the blue flag", "aaAr"},
        {"Nora attack their base", "aaAr"},
        {"Vesna defend our flag", "Dadr"},
        {"Vesna defend flag", "Dadr"},
        {"Vesna defend red", "Dadr"},
        {"follow me Ílse", "aadF"},
        {"hold Vera", "aHdr"},
        {"ok hold please, Nora Lee and Ílse!", "aaHH"},
        {"attack the flag Ílse", "aadA"},
        {"follow me all of you", "FFFF"},
        {"ok follow me", "Fadr"},
        {"plz hold", "Hadr"},
        {"go attack", "aadA"},
        {"Vesna go defend", "Dadr"},
        {"follow me :)", "Fadr"},
        {"follow me :D", "Fadr"},
        {"follow me 👍", "Fadr"},
        {"follow me…", "Fadr"},
        {"hold your position", "Hadr"},
        {"come here", "Fadr"},
        {"wait here", "Hadr"},
        {"defend here", "Hadr"},
        {"defend me", "Fadr"},
        {"get the flag", "aadA"},
        {"guard the flag", "Dadr"},
        {"def", "Dadr"},
        {"bots hold", "HHHH"},
        {"team, follow me", "FFFF"},
        {"all of you hold", "HHHH"},
        {"help", "aadr"},
        {"status?", "aadr"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        open_team();
        expect_duties(cases[i][0], cases[i][1]);
    }
}

Test(orders, talk_is_not_an_order_and_gets_no_reply)
{
    static const char *const lines[] = {"",
                                        " ?! ",
                                        "we should not attack yet",

                                        "no, hold",
                                        "nice attack",
                                        "hold on",
                                        "follow him",

                                        "attack is our best defence",
                                        "defend yourself",
                                        "Vesna",
                                        "all",
                                        "Ana hold",
                                        "Zed hold",
                                        "ok",
                                        "go team",
                                        "get",
                                        "get ready",
                                        "Vesna get lost",
                                        "follow ves",

                                        "hold Ana",
                                        "hold ves",
                                        "nice attack Vesna",
                                        "Vesna is great",
                                        "Vesna hold on",
                                        "Vesna attack was great",

                                        "hold 1 2 3 4",
                                        ":)",
                                        "%s%n",
                                        "\xFF\xC3"};
    open_team();
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        cr_expect_eq(stage_say(ana, lines[i]), TAI_ERR_NOT_AN_ORDER, "%s", lines[i]);
        cr_expect_eq(stage.event_count, 0);
    }
    char flood[4000] = "";
    for (size_t used = 0; used + 8 < sizeof flood; used += 2) {
        memcpy(flood + used, "v hold", sizeof "v hold");
        const tai_status expected = used / 2 + 2 <= 64 ? TAI_OK : TAI_ERR_NOT_AN_ORDER;
        REQUIRE(stage_say(ana, flood) == expected);
    }
}

Test(orders, the_reply_names_the_objective_that_was_meant)
{
    open_team();
    stage_order(ana, "all attack their base");
    const char *reply = last_text(TAI_EVENT_REPLY);
    cr_expect(strstr(reply, "ttacking blue flag (4 of us)."), "%s", reply);
}

Test(orders, the_centre_goes_by_any_of_its_names)
{
    open_team();
    stage_objective("centre", TAI_OBJECTIVE_HOLD, RED, 0, at(0, 0));
    stage_order(ana, "Vesna defend the center");
    cr_expect(strstr(last_text(TAI_EVENT_REPLY), "centre"), "%s", last_text(TAI_EVENT_REPLY));
    stage_order(ana, "Vera attack mid");
    cr_expect(strstr(last_text(TAI_EVENT_REPLY), "centre"), "%s", last_text(TAI_EVENT_REPLY));
}

Test(orders, an_impossible_order_is_refused_with_the_reason)
{
    open_team();
    expect_refusal("attack our flag", "Can't: that is ours.");
    expect_refusal("defend the blue flag", "Can't: that is not ours.");
    expect_refusal("attack green flag", "Can't: no such objective here.");
    expect_refusal("Vesna defend castle", "Can't: no such objective here.");
    expect_refusal("Vesna attack mid", "Can't: no such objective here.");
    expect_refusal("Vera attack the left side", "Can't: no such objective here.");
    expect_refusal("Vesna follow Zed", "Can't: no such teammate.");
    expect_refusal("Vesna follow Vesna", "Can't: I don't follow myself.");
    expect_refusal("Nora Lee hold 400", "Can't: no such place here.");
    expect_refusal("Nora Lee hold the bridge", "Can't: no such place here.");
    expect_refusal("dismiss", "Nobody has your orders.");
    ana->facts.unlocated = true;
    expect_refusal("hold", "Can't hold: we can't see you.");
    stage_kill(ana);
    expect_refusal("hold", "Can't hold: you are dead.");

    stage_order(ana, "all roam");
    expect_refusal("attackers hold", "Can't: nobody is attacking.");
    expect_refusal("defenders hold", "Can't: nobody is defending.");
    RED_FLAG->facts.disabled = true;
    expect_refusal("defend red flag", "Can't: that is out of play.");
    expect_refusal("defend", "Can't: nothing to defend.");
    stage_bot(RED, "Vesper", at(500, 0));
    expect_refusal("ves attack", "Who: Vesna or Vesper?");
}

Test(orders, an_order_with_no_route_is_refused)
{
    open_team();
    stage_wall(950, -999, 1050, 999);
    stage_floor(9000, 0);
    ana->facts.position = at(2000, 0);
    expect_refusal("all follow", "Can't follow: no route to you.");
    expect_refusal("hold", "Can't hold: no route there.");
    expect_refusal("Nora attack", "Can't: no route there.");
}

Test(orders, team_deathmatch_has_nothing_to_defend)
{
    open_team();
    stage_change_map("pit", "tdm");
    expect_refusal("defend", "Can't: nothing to defend.");
    expect_duties("Ílse attack", "aaaA");
}

Test(orders, enemies_spectators_and_bots_cannot_give_orders)
{
    open_team();
    const actor *enemy = stage_human(BLUE, "Enemy", at(0, 100));
    cr_expect_eq(stage_say(enemy, "all hold"), TAI_ERR_REFUSED);
    cr_expect_eq(stage.event_count, 0);
    cr_expect_eq(stage_say(stage_human(TAI_TEAM_NONE, "Eye", at(0, 0)), "all hold"),
                 TAI_ERR_REFUSED);
    cr_expect_eq(stage.event_count, 0);
    cr_expect_eq(stage_say(stage_actor("Vesna"), "all hold"), TAI_ERR_NOT_AN_ORDER);
    stage_bot(BLUE, "X", at(0, 200));
    cr_expect_eq(stage_say(enemy, "Vesna hold"), TAI_ERR_NOT_AN_ORDER);
    stage_order(enemy, "all hold");
    cr_expect_eq(stage.events[0].team, BLUE);
    cr_expect_str_eq(duties(), "aadr");
}

Test(orders, each_unnamed_order_takes_one_more_and_the_last_defender_is_spared)
{
    open_team();
    expect_duties("follow", "Fadr");
    expect_duties("follow", "FFdr");
    expect_duties("follow", "FFdF");
    expect_duties("follow", "FFdF");
    expect_duties("hold", "HHdH");
    expect_duties("Vera dismiss", "HadH");
    expect_duties("dismiss", "aadr");
}

Test(orders, an_unnamed_order_leaves_an_earlier_one_standing_while_a_bot_is_free)
{
    open_team();
    expect_duties("follow", "Fadr");
    expect_duties("defend", "FDdr");
}

Test(orders, a_carrier_the_dead_and_anothers_bot_are_passed_over)
{
    open_team();
    stage_take(BLUE_FLAG, stage_actor("Vesna"));
    stage_kill(stage_actor("[TAG]Vera"));
    expect_duties("follow", "cadF");

    open_team();
    stage_order(stage_human(RED, "Ben", at(0, 100)), "Vesna follow");
    expect_duties("follow", "fFdr");
    expect_duties("dismiss", "fadr");
    expect_duties("Vesna hold", "Hadr");
}

Test(orders, the_nearest_of_those_addressed_answers_for_all)
{
    open_team();
    stage_order(ana, "Ílse Nora hold");
    cr_expect_str_eq(name_of(stage.events[0].player), "Nora Lee");
    cr_expect_not_null(strstr(last_text(TAI_EVENT_REPLY), "olding"));
    cr_expect_not_null(strstr(last_text(TAI_EVENT_REPLY), "(2 of us)."));
}

Test(orders, status_names_the_bots_or_counts_them_if_they_are_many)
{
    open_team();
    stage_order(ana, "status");
    cr_expect_str_eq(last_text(TAI_EVENT_REPLY),
                     "Attacking: Vesna, [TAG]Vera. Defending: Nora Lee. Roaming: Ílse.");
    stage_kill(stage_actor("Vesna"));
    stage_order(ana, "Vesna status");
    cr_expect_str_eq(last_text(TAI_EVENT_REPLY),
                     "Attacking blue flag, once I respawn (the order list says attack).");
    for (int i = 0; i < 20; i++) {
        stage_bot(RED, NULL, at(0, 0));
    }
    stage_order(ana, "status");
    cr_expect_str_eq(last_text(TAI_EVENT_REPLY), "Attacking: 12. Defending: 6. Roaming: 6.");
}

Test(orders, a_paused_game_still_takes_orders)
{
    open_team();
    stage.match.paused = true;
    stage_step();
    expect_duties("all follow", "FFFF");
}

Test(orders, a_bot_whose_role_is_to_follow_says_why_it_attacks)
{
    stage_open((stage_def){.roster = "orders = follow"});
    stage_pitch();
    stage_bots(RED, "V");
    char reply[TAI_TEXT_SIZE];
    tai_team_order(stage.world, RED, "status", reply);
    cr_expect_not_null(strstr(reply, "says follow, but no human is here"), "%s", reply);
    stage_order(stage_human(RED, "Ana", at(0, 0)), "dismiss");
    tai_team_order(stage.world, RED, "status", reply);
    cr_expect_not_null(strstr(reply, "(dismissed from following)"), "%s", reply);
}
