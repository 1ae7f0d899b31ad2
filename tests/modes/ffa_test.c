#include "support/observe.h"

TestSuite(ffa, .fini = stage_close);

static void open_field(const char *roster)
{
    stage_open((stage_def){.mode = "ffa", .roster = roster});
}

static actor *pinned_bot(const char *name, tai_vec3 position)
{
    actor *bot = stage_bot(RED, name, position);
    bot->pinned = true;
    return bot;
}

static const char *reply_to(const char *line, tai_status expected)
{
    static char reply[TAI_TEXT_SIZE];
    cr_expect_eq(tai_team_order(stage.world, RED, line, reply), expected, "%s: %s", line, reply);
    return reply;
}

Test(ffa, bots_of_one_roster_shoot_each_other)
{
    open_field("");
    const actor *one = pinned_bot("Ann", at(0, 0));
    const actor *other = pinned_bot("Bob", at(600, 0));
    cr_expect_not(tai_world_has_teams(stage.world));
    cr_expect_not(tai_players_are_allies(stage.world, one->id, other->id));
    STAGE_AWAIT(8000, targets(one, other) && intent_of(one).fire);
    EXPECT_SQUADS(RED, "freelance: Bob* | freelance: Ann*");
}

Test(ffa, nobody_in_the_line_of_fire_is_spared)
{
    open_field("");
    const actor *bot = pinned_bot("Ann", at(0, 0));
    stage_human(RED, "Near", at(400, 0));
    stage_human(RED, "Far", at(600, 0));
    STAGE_AWAIT(2000, intent_of(bot).fire);
}

/* Bob stands near a human whom a wall hides from him, and only Ann sees her. */
static bool hears_of_what_another_sees(const char *mode)
{
    stage_open((stage_def){.mode = mode});
    stage_wall(-2000, 100, 3000, 200);
    const actor *witness = pinned_bot("Ann", at(0, 0));
    const actor *bot = pinned_bot("Bob", at(600, 400));
    const actor *human = stage_human(BLUE, "Hal", at(600, 0));
    STAGE_AWAIT(1000, targets(witness, human));
    stage_run(1500);
    return targets(bot, human);
}

Test(ffa, what_one_bot_sees_no_other_knows)
{
    cr_expect(hears_of_what_another_sees("tdm"));
    cr_expect_not(hears_of_what_another_sees("ffa"));
}

static int bots_that_go_for_one_item(const char *mode)
{
    stage_open((stage_def){.mode = mode, .roster = "orders = freelance\n"});
    stage_wall(-100, 500, 100, 3000);
    stage_item(TAI_ITEM_SUPER, 0, at(0, 0));
    const actor *one = pinned_bot("Ann", at(-300, 700));
    const actor *other = pinned_bot("Bob", at(300, 700));
    stage_run(1000);
    return (task_of(one) == TAI_TASK_COLLECT) + (task_of(other) == TAI_TASK_COLLECT);
}

Test(ffa, no_bot_leaves_an_item_to_another)
{
    cr_expect_eq(bots_that_go_for_one_item("tdm"), 1);
    cr_expect_eq(bots_that_go_for_one_item("ffa"), 2);
}

Test(ffa, size_counts_every_player_and_a_bots_team_is_ignored)
{
    open_field("size = 3\n[bot Ann]\nteam = blue\n[bot Bob]\nteam = green\n[bot Cy]\n");
    cr_assert_eq(tai_team_set_fill(stage.world, RED, TAI_FILL_ROSTER), TAI_OK);
    cr_assert_eq(tai_team_set_fill(stage.world, BLUE, TAI_FILL_ROSTER), TAI_OK);
    stage_human(RED, "Hal", at(0, 0));
    stage_run(1000);
    EXPECT_SQUADS(RED, "freelance: Bob* | freelance: Ann*");
    cr_expect_eq(team_info(BLUE).bot_count, 0);
    cr_expect_eq(count_events(TAI_EVENT_WARNING), 0, "%s", last_text(TAI_EVENT_WARNING));
}

Test(ffa, bots_neither_follow_nor_obey_nor_talk_to_a_player)
{
    open_field("[bot Ann]\norders = follow\n");
    const actor *bot = pinned_bot("Ann", at(0, 0));
    const actor *human = stage_human(RED, "Hal", at(600, 0));
    stage_human(RED, "Ida", at(600, 100));
    cr_expect_eq(stage_say(human, "all hold"), TAI_ERR_REFUSED);
    const tai_order order = {.size = sizeof order, .verb = TAI_ORDER_HOLD, .giver = human->id};
    cr_expect_eq(tai_bot_set_order(stage.world, bot->id, &order, NULL, NULL), TAI_ERR_ARGUMENT);
    stage_run(15000);
    EXPECT_SQUADS(RED, "freelance: Ann*");
    cr_expect_eq(count_events(TAI_EVENT_REPLY) + count_events(TAI_EVENT_REMARK), 0);
}

Test(ffa, an_admin_commands_each_bot_but_no_teamwork)
{
    open_field("");
    stage_wall(-2000, 100, 3000, 200);
    const actor *one = pinned_bot("Ann", at(0, 0));
    const actor *other = pinned_bot("Bob", at(0, 400));
    stage_step();
    reply_to("all hold", TAI_OK);
    STAGE_AWAIT(300, task_of(one) == TAI_TASK_HOLD && task_of(other) == TAI_TASK_HOLD);
    cr_expect_neq(info_of(one).squad.bits, info_of(other).squad.bits);
    reply_to("Ann hunt Bob", TAI_OK);
    stage_run(300);
    cr_expect_str_eq(info_of(one).order, "hunt Bob");
    cr_expect_str_eq(reply_to("all regroup", TAI_ERR_REFUSED), "Can't: there are no teams here.");
}

Test(ffa, teams_part_and_meet_again_as_the_mode_changes)
{
    stage_open((stage_def){.mode = "tdm"});
    actor *bot = pinned_bot("Ann", at(0, 0));
    actor *human = stage_human(RED, "Hal", at(300, 0));
    stage_step();
    stage_order(human, "Ann follow me");
    stage_change_map("next", "ffa");
    stage_spawn(bot, at(0, 0));
    stage_spawn(human, at(300, 0));
    STAGE_AWAIT(1000, targets(bot, human));
    cr_expect_str_eq(info_of(bot).order, "");

    stage_change_map("last", "tdm");
    stage_spawn(bot, at(0, 0));
    stage_spawn(human, at(300, 0));
    STAGE_KEEP(1000, !targets(bot, human));
    cr_expect(tai_players_are_allies(stage.world, bot->id, human->id));
}

static bool sets_out_for_a_gun_that_is_not_back_yet(const char *mode)
{
    stage_open((stage_def){.mode = mode});
    actor *bot = pinned_bot("Ann", at(0, 0));
    bot->facts.weapons = 1U << PISTOL;
    bot->facts.weapon = PISTOL;
    const tai_item_def gun = {.size = sizeof gun,
                              .kind = TAI_ITEM_WEAPON,
                              .weapon = RIFLE,
                              .position = at(1200, 0),
                              .respawn_ms = 10000};
    tai_item_id id;
    cr_assert_eq(tai_item_add(stage.world, &gun, &id, NULL), TAI_OK);
    stage_step();
    cr_assert_eq(tai_item_report(stage.world, id, false), TAI_OK);
    stage_run(500);
    STAGE_KEEP(4000, task_of(bot) != TAI_TASK_COLLECT);
    stage_run(3000);
    return task_of(bot) == TAI_TASK_COLLECT;
}

Test(ffa, a_bot_times_its_run_to_meet_a_gun_as_it_returns)
{
    cr_expect_not(sets_out_for_a_gun_that_is_not_back_yet("tdm"));
    cr_expect(sets_out_for_a_gun_that_is_not_back_yet("ffa"));
}

static bool runs_for_a_dropped_gun_under_fire(const char *mode)
{
    stage_open((stage_def){.mode = mode});
    actor *bot = pinned_bot("Ann", at(0, 0));
    bot->facts.weapons = 1U << PISTOL;
    bot->facts.weapon = PISTOL;
    const actor *enemy = stage_human(BLUE, "Hal", at(900, 0));
    STAGE_AWAIT(1000, targets(bot, enemy));
    const tai_thing_facts gun = {.size = sizeof gun,
                                 .kind = TAI_THING_WEAPON,
                                 .weapon = RIFLE,
                                 .position = at(300, 50),
                                 .team = TAI_TEAM_NONE};
    cr_assert_eq(tai_thing_report(stage.world, &gun), TAI_OK);
    stage_run(500);
    return task_of(bot) == TAI_TASK_COLLECT;
}

Test(ffa, a_bot_runs_for_a_dropped_gun_under_fire)
{
    cr_expect_not(runs_for_a_dropped_gun_under_fire("tdm"));
    cr_expect(runs_for_a_dropped_gun_under_fire("ffa"));
}
