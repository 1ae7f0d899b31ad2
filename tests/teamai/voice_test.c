#include "support/observe.h"

TestSuite(voice, .fini = stage_close);

/* A carrier waits at home with both flags out, which it has to remark on all the time. */
static void open_with_a_grievance(const char *roster)
{
    stage_open((stage_def){.roster = roster});
    stage_pitch();
    stage_human(RED, "Ana", at(5000, 0));
    stage_take(BLUE_FLAG, stage_bot(RED, "A", at(600, 1000)));
    stage_take(RED_FLAG, stage_human(BLUE, "Thief", at(0, -50000)));
}

Test(voice, a_remark_is_not_repeated_within_its_gap)
{
    open_with_a_grievance(NULL);
    stage_run(60000);
    cr_assert_eq(stage.event_count, 3);
    cr_expect_float_eq(stage.event_times_ms[1] - stage.event_times_ms[0], 25000, 100);
}

Test(voice, a_team_makes_one_remark_in_ten_seconds_the_most_urgent_first)
{
    open_with_a_grievance(NULL);
    stage_actor("A")->facts.health = 50;
    stage_actor("A")->pinned = true;
    stage_human(BLUE, "E", at(680, 1000));
    stage_run(11000);
    cr_assert_eq(stage.event_count, 2);
    cr_expect_str_eq(stage.events[0].text, "Need backup, our base!");
    cr_expect_float_eq(stage.event_times_ms[1] - stage.event_times_ms[0], 10000, 100);
}

Test(voice, quiet_only_replies_and_off_stays_off_after_a_map_change)
{
    open_with_a_grievance("chat = quiet");
    STAGE_KEEP(1000, stage.event_count == 0);
    stage_order(stage_actor("Ana"), "status");
    cr_expect_eq(count_events(TAI_EVENT_REPLY), 1);

    open_with_a_grievance("chat = off");
    STAGE_KEEP(1000, stage.event_count == 0);
    stage_change_map("next", "tdm");
    stage_order(stage_actor("Ana"), "follow");
    cr_expect_eq(stage.event_count, 0);
    EXPECT_SQUADS(RED, "Ana's: A");
}

Test(voice, bots_are_silent_outside_play)
{
    open_with_a_grievance(NULL);
    stage.match.paused = true;
    STAGE_KEEP(1000, stage.event_count == 0);
}

Test(voice, a_bot_reports_a_squadmate_that_it_sees_die)
{
    for (int in_view = 0; in_view < 2; in_view++) {
        stage_open((stage_def){.roster = "orders = attack"});
        stage_objective("goal", TAI_OBJECTIVE_USE, BLUE, 0, at(9000, 0));
        stage_bot(RED, "A", at(0, 0));
        stage_kill(stage_bot(RED, "B", at(in_view ? 500 : -500, 0)));
        stage_step();
        cr_expect_eq(was_remarked("Man down!"), in_view);
    }
}

Test(voice, a_bot_complains_of_friendly_fire_and_does_not_return_it)
{
    stage_open((stage_def){0});
    const actor *bot = stage_bot(RED, "A", at(0, 0));
    const actor *ana = stage_human(RED, "Ana", at(500, 0));
    for (int hit = 0; hit < 30; hit++) {
        tai_player_report_damage(stage.world, bot->id, ana->id);
        STAGE_KEEP(100, !targets(bot, ana));
    }
    cr_expect(was_remarked("Same team!"));
}
