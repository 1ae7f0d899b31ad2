#include "fixture.h"

TestSuite(lifetime, .fini = close_rig);

Test(lifetime, bots_keep_their_teams_across_map_changes)
{
    open_rig("ctf1", "sv_teambalance_time 1");
    tw_puppet *admin = add_puppet("Admin", TW_SPECTATORS);
    const tw_summary *summary = tw_host_summary(join(3, 3));
    play_seconds(5);
    tw_puppet_command(admin, "sv_map ctf4");
    cr_expect(play_until_logged("flag_grab", 90));
    cr_expect_str_eq(summary->map, "ctf4");
    tw_puppet_command(admin, "sv_gametype tdm; sv_map dm1");
    play_seconds(10);
    cr_expect(play_until_logged("kill killer.*weapon=[0-5]", 60));
    cr_expect_str_eq(summary->mode, "tdm");
    assert_bots(admin, 3, 3);
    cr_expect_eq(logged("client dropped"), 0);
}

Test(lifetime, an_order_outlasts_a_map_change)
{
    open_rig("ctf1", NULL);
    tw_puppet *spectator = add_puppet("Spectator", TW_SPECTATORS);
    /* The second to enter a new map lands on blue, and changing team would end the order. */
    tw_puppet *human = add_puppet("Human", TW_BLUE);
    join(OFF, 2);
    cr_assert_geq(tw_trial_order(&rig, human, "follow me"), 0);
    tw_puppet_command(spectator, "sv_map ctf4");
    play_seconds(40);
    assert_bots(spectator, 0, 1);
    cr_expect_eq(logged("flag_capture"), 0, "the bot went back to attacking");
}

Test(lifetime, play_goes_on_after_a_match_ends_and_teams_swap)
{
    open_rig("ctf1", "sv_scorelimit 100; sv_match_swap 1");
    tw_puppet *human = add_puppet("Human", TW_BLUE);
    const tw_summary *summary = tw_host_summary(join(1, OFF));
    human->may_ask_team_ms = UINT64_MAX;
    cr_assert(play_until_logged("flag_capture.*team=0", 60));
    cr_assert(play_until_logged("flag_capture.*team=1", 60));
    cr_expect(summary->teams[TW_RED].score == 0 && summary->teams[TW_BLUE].score == 1);
}

static void assert_bots_return(int seconds_away)
{
    play_seconds(seconds_away);
    cr_assert_eq(tw_server_restart(rig.server, &rig.error), TAI_OK, "%s", rig.error.message);
    cr_expect(play_until_logged("flag_capture", 90));
    cr_expect_eq(logged("player has entered"), 2);
    cr_expect_eq(noted("trying to reconnect"), 1, "%s", rig.notes);
}

Test(lifetime, bots_return_after_a_shutdown)
{
    open_rig("ctf1", NULL);
    tw_puppet *admin = add_puppet("Admin", TW_SPECTATORS);
    join(2, OFF);
    play_seconds(3);
    tw_puppet_command(admin, "shutdown");
    assert_bots_return(30);
}

Test(lifetime, bots_return_after_a_crash)
{
    open_rig("ctf1", NULL);
    join(2, OFF);
    play_seconds(3);
    tw_server_kill(rig.server);
    assert_bots_return(1);
}
