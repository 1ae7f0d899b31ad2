#include "fixture.h"

TestSuite(teamless, .fini = close_rig);

static const char KILL[] = "kill killer='([0-9]+):.* victim=.*weapon=[0-5]";

Test(teamless, bots_fight_each_other_and_one_makes_room_for_a_human)
{
    open_rig("dm1", "sv_gametype dm; sv_teambalance_time 1");
    const tw_summary *summary = tw_host_summary(join(TAI_FILL_ROSTER, TAI_FILL_ROSTER));
    play_seconds(60);
    const tw_team_summary *all = &summary->teams[TW_RED];
    cr_expect_str_eq(summary->mode, "ffa");
    cr_expect(all->bots == 4 && all->kills >= 8 && all->score >= 2 && all->kills <= logged(KILL),
              "%d bots, %d kills, best %d", all->bots, all->kills, all->score);

    tw_puppet *human = add_puppet("Human", TW_RED);
    cr_expect(play_until_logged("kill killer='[0-3]:.*victim='4:0:Human'", 60));
    assert_bots(human, 3, 0);
    cr_expect_lt(tw_trial_order(&rig, human, "follow me"), 0);
    cr_expect_eq(noted("not all the bots") + noted("warning"), 0, "%s", rig.notes);
}

Test(teamless, last_man_standing_is_fought_with_the_weapons_that_it_hands_out)
{
    open_rig("dm1", "sv_gametype lms");
    const tw_summary *summary = tw_host_summary(join(3, 3));
    play_seconds(120);
    cr_expect_str_eq(summary->mode, "lms");
    cr_expect_geq(logged("kill killer.*weapon=[234]"), 5);
    cr_expect_geq(summary->teams[TW_RED].score, 2);
}

static void change_game(tw_puppet *admin, const char *command, int red, int blue)
{
    tw_puppet_command(admin, command);
    play_seconds(12);
    assert_bots(admin, red, blue);
}

Test(teamless, a_side_stands_for_the_whole_game_and_gets_its_team_back)
{
    open_rig("dm1", "sv_gametype dm");
    tw_puppet *admin = add_puppet("Admin", TW_SPECTATORS);
    join(OFF, 3);
    cr_expect(play_until_logged(KILL, 60));
    assert_bots(admin, 3, 0);
    change_game(admin, "sv_gametype ctf; sv_map ctf1", 0, 3);
    change_game(admin, "sv_gametype dm; reload", 3, 0);
    cr_expect_eq(logged("client dropped"), 0);
}

Test(teamless, two_teams_become_one_game_and_two_teams_again)
{
    open_rig("dm1", "sv_gametype tdm; sv_teambalance_time 1");
    tw_puppet *admin = add_puppet("Admin", TW_SPECTATORS);
    join_with("[team]\nsize = 2\n[team ffa]\nsize = 3", TAI_FILL_ROSTER, TAI_FILL_ROSTER);
    play_seconds(3);
    change_game(admin, "sv_gametype dm; reload", 3, 0);
    change_game(admin, "sv_gametype tdm; reload", 2, 2);
}
