#include "support/observe.h"

TestSuite(identity, .fini = stage_close);

static void fill_both(const char *roster, int size)
{
    stage_open((stage_def){.mode = "tdm", .roster = roster});
    tai_team_set_fill(stage.world, RED, size);
    tai_team_set_fill(stage.world, BLUE, size);
    stage_run(1000);
}

Test(identity, teams_share_out_a_roster_with_enough_names)
{
    fill_both("[bot Odo]\n[bot Uma]\n[bot Ida]\n[bot Eve]", 2);
    EXPECT_SQUADS(RED, "attack: Ida Odo*");
    EXPECT_SQUADS(BLUE, "attack: Eve Uma*");
    cr_expect_eq(count_events(TAI_EVENT_WARNING), 0);
}

Test(identity, a_shorter_roster_serves_each_team_whole)
{
    fill_both("[bot Odo]\norders = roam\n[bot Uma]\n[bot Ida]", 2);
    EXPECT_SQUADS(RED, "attack: Uma* | freelance: Odo*");
    EXPECT_SQUADS(BLUE, "attack: Uma2* | freelance: Odo2*");
}

Test(identity, without_fill_a_name_is_doubled_only_when_none_is_free)
{
    stage_open((stage_def){.roster = "[bot Odo]\n[bot Uma]"});
    cr_expect_str_eq(name_of(stage_bot(RED, NULL, at(0, 0))->id), "Odo");
    cr_expect_str_eq(name_of(stage_bot(BLUE, NULL, at(0, 0))->id), "Uma");
    cr_expect_str_eq(name_of(stage_bot(RED, NULL, at(0, 0))->id), "Uma2");
}

Test(identity, too_few_names_give_one_warning_and_generated_names)
{
    fill_both("[bot Odo]", 2);
    EXPECT_SQUADS(RED, "attack: Anvil Odo*");
    EXPECT_SQUADS(BLUE, "attack: Bolt Odo2*");
    cr_expect_eq(count_events(TAI_EVENT_WARNING), 1);

    fill_both(NULL, 2);
    cr_expect_eq(count_events(TAI_EVENT_WARNING), 0);
}

Test(identity, a_named_bot_keeps_its_team_and_skill)
{
    fill_both("skill = 2\n[bot Odo]\nteam = blue\nskill = 6\n[bot Uma]", 1);
    EXPECT_SQUADS(BLUE, "attack: Odo*");
    cr_expect_eq(info_of(stage_actor("Odo")).skill, 6);
    cr_expect_eq(info_of(stage_actor("Uma")).skill, 2);
}

Test(identity, a_bot_does_not_take_a_humans_name)
{
    stage_open((stage_def){.roster = "[bot Odo]\nskill = 6"});
    stage_human(BLUE, "ODO", at(0, 0));
    const tai_player_info bot = info_of(stage_bot(RED, NULL, at(0, 0)));
    cr_expect_str_eq(bot.name, "Odo2");
    cr_expect_eq(bot.skill, 6);
}

Test(identity, a_maps_settings_do_not_leak_into_the_next)
{
    stage_open((stage_def){.roster = "skill = 1\n[team tdm]\nskill = 2\n[map hard]\nskill = 7"});
    const actor *bot = stage_bot(RED, "A", at(0, 0));
    stage_change_map("hard", "tdm");
    cr_expect_eq(info_of(bot).skill, 7);
    stage_change_map("other", "tdm");
    cr_expect_eq(info_of(bot).skill, 2);
    stage_change_map("other", "ctf");
    cr_expect_eq(info_of(bot).skill, 1);
}
