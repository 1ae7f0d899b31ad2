#include "support/observe.h"

TestSuite(fill, .fini = stage_close);

static void open_filled(const char *roster)
{
    stage_open((stage_def){.roster = roster});
    tai_team_set_fill(stage.world, RED, TAI_FILL_ROSTER);
    tai_team_set_fill(stage.world, BLUE, TAI_FILL_ROSTER);
    stage_run(1000);
}

/* The changes since the last call, all made within 5 s, with none in the 10 s after. */
static void expect_changes(int added, int removed, int red_bots, int blue_bots)
{
    stage_run(5000);
    cr_expect_eq(count_events(TAI_EVENT_BOT_ADDED), added);
    cr_expect_eq(count_events(TAI_EVENT_BOT_REMOVED), removed);
    cr_expect_eq(team_info(RED).bot_count, red_bots);
    cr_expect_eq(team_info(BLUE).bot_count, blue_bots);
    stage.event_count = 0;
    STAGE_KEEP(10000, stage.event_count == 0);
}

Test(fill, the_teams_take_turns_and_joins_are_spaced)
{
    open_filled("size = 3");
    for (int i = 0; i < 6; i++) {
        cr_expect_eq(stage.events[i].team, i % 2);
        cr_expect_eq(stage.event_times_ms[i], STAGE_STEP_MS + i / 2 * 100);
    }
    expect_changes(6, 0, 3, 3);
}

Test(fill, a_human_takes_a_bots_place_on_whichever_side_it_is)
{
    open_filled(NULL);
    expect_changes(8, 0, 4, 4);
    actor *ana = stage_human(TAI_TEAM_NONE, "Ana", at(0, 0));
    expect_changes(0, 0, 4, 4);
    tai_player_set_team(stage.world, ana->id, RED);
    expect_changes(0, 1, 3, 4);
    tai_player_set_team(stage.world, ana->id, BLUE);
    expect_changes(1, 1, 4, 3);
    stage_remove(ana);
    expect_changes(1, 0, 4, 4);
}

Test(fill, a_quick_reconnect_and_a_map_change_cause_no_churn)
{
    open_filled(NULL);
    actor *ana = stage_human(RED, "Ana", at(0, 0));
    expect_changes(8, 1, 3, 4);
    stage_remove(ana);
    stage_run(1900);
    stage_human(RED, "Ana", at(0, 0));
    stage_change_map("next", "tdm");
    expect_changes(0, 0, 3, 4);
}

Test(fill, more_humans_than_places_do_not_change_the_size)
{
    open_filled("size = 1");
    actor *ana = stage_human(RED, "Ana", at(0, 0));
    actor *ben = stage_human(RED, "Ben", at(0, 0));
    expect_changes(2, 1, 0, 1);
    stage_remove(ana);
    expect_changes(0, 0, 0, 1);
    stage_remove(ben);
    expect_changes(1, 0, 1, 1);
}

Test(fill, the_size_follows_the_map_or_the_host_and_off_leaves_the_bots)
{
    open_filled("size = 2\n[map empty]\nsize = 0");
    tai_team_set_fill(stage.world, BLUE, 6);
    expect_changes(8, 0, 2, 6);
    stage_change_map("empty", "ctf");
    expect_changes(0, 2, 0, 6);
    tai_team_set_fill(stage.world, BLUE, TAI_FILL_OFF);
    stage_human(BLUE, "Ana", at(0, 0));
    expect_changes(0, 0, 0, 6);
}

Test(fill, a_limit_on_bots_is_shared_so_that_the_sides_are_even)
{
    open_filled("size = 6");
    stage_human(RED, "Ana", at(0, 0));
    stage_human(RED, "Ben", at(0, 0));
    tai_world_set_bot_limit(stage.world, 6);
    expect_changes(12, 6, 2, 4);
}

Test(fill, the_newest_bot_leaves_but_a_carrier_last_and_one_under_orders_next_to_last)
{
    stage_open((stage_def){0});
    stage_pitch();
    stage_bots(RED, "WXYZ");
    stage_take(BLUE_FLAG, stage_actor("Z"));
    stage_order(stage_human(RED, "Ana", at(0, 0)), "Y follow");
    for (int size = 4; size > 0; size--) {
        tai_team_set_fill(stage.world, RED, size);
        stage_step();
        cr_expect_eq(last_text(TAI_EVENT_BOT_REMOVED)[0], "ZYWX"[size - 1]);
    }
}

Test(fill, waits_while_the_event_queue_is_full_so_that_no_change_is_lost)
{
    stage_open((stage_def){0});
    stage_bots(RED, "AB");
    const actor *ana = stage_human(RED, "Ana", at(0, 0));
    for (int i = 0; i < 1000; i++) {
        tai_player_say(stage.world, ana->id, "status");
    }
    tai_team_set_fill(stage.world, RED, 2);
    tai_team_set_fill(stage.world, BLUE, 1);
    stage_step();
    cr_expect(team_info(RED).bot_count == 2 && team_info(BLUE).bot_count == 0);
    expect_changes(1, 1, 1, 1);
}
