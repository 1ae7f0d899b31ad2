#include "fixture.h"

#include <stdio.h>

TestSuite(play, .fini = close_rig);

Test(play, a_lone_bot_captures_on_each_stock_map)
{
    for (int number = 1; number <= 7; number++) {
        char map[16];
        (void)snprintf(map, sizeof map, "ctf%d", number);
        open_rig(map, NULL);
        const tw_host *host = join(1, OFF);
        cr_expect(play_until_logged("flag_capture", 90), "no capture on %s", map);
        const int captures = logged("flag_capture");
        play_seconds(1);
        cr_expect_eq(tw_host_summary(host)->teams[TW_RED].score, captures);
        close_rig();
    }
}

/* The first member of the team's defending squad, by the server's id. */
static int find_defender(const tw_host *host, const tw_puppet *spectator, tai_team team)
{
    const tai_world *world = tw_host_world(host);
    tai_team_info info = {.size = sizeof info};
    cr_assert_eq(tai_team_get(world, team, &info), TAI_OK);
    tai_squad_info squad = {.size = sizeof squad, .next = info.first_squad};
    while (tai_squad_get(world, squad.next, &squad) == TAI_OK) {
        tai_player_info player = {.size = sizeof player};
        if (squad.order == TAI_SQUAD_DEFEND &&
            tai_player_get(world, squad.first_member, &player) == TAI_OK) {
            return tw_puppet_find(spectator, player.name);
        }
    }
    return TW_NOBODY;
}

Test(play, four_a_side_capture_and_kill_while_defenders_stay_at_home)
{
    open_rig("ctf5", NULL);
    tw_puppet *spectator = add_puppet("Spectator", TW_SPECTATORS);
    /* With supply, a defender also leaves its post to fetch pickups. */
    const tw_host *host = join_with("[team]\nstrategy = classic\ndisable = supply", 4, 4);
    spectator->place = tw_puppet_landmark(spectator, TW_ENTITY_FLAG_RED);
    const float base_radius =
        tw_distance(spectator->place, tw_puppet_landmark(spectator, TW_ENTITY_FLAG_BLUE)) / 4;
    play_seconds(10);
    assert_bots(spectator, 4, 4);

    /* While the flag is away a defender's place is behind the thief. */
    int watched = 0;
    int at_home = 0;
    for (int second = 0; second < 900 && (watched < 120 || logged("flag_capture") == 0); second++) {
        play_seconds(1);
        const int defender = find_defender(host, spectator, TAI_TEAM_RED);
        if (defender != TW_NOBODY &&
            spectator->client->view.flags[TW_RED].carrier == TW_FLAG_AT_HOME) {
            tw_vec position;
            watched++;
            at_home += tw_puppet_sees(spectator, defender, &position) &&
                       tw_distance(position, spectator->place) < base_radius;
        }
    }
    cr_expect_gt(logged("flag_capture"), 0);
    cr_expect_gt(logged("kill killer='[0-9]+:0:.*victim='[0-9]+:1:"), 5);
    cr_expect_gt(logged("kill killer='[0-9]+:1:.*victim='[0-9]+:0:"), 5);
    cr_expect(watched >= 20 && at_home * 10 >= watched * 6, "at home %d of %d s", at_home, watched);
}

Test(play, team_deathmatch_is_scored_as_the_server_scores_it)
{
    open_rig("dm1", "sv_gametype tdm");
    const tw_summary *summary = tw_host_summary(join(3, 3));
    play_seconds(60);
    const int red_kills = logged("kill killer='[0-9]+:0:.*victim='[0-9]+:1:");
    cr_expect_str_eq(summary->mode, "tdm");
    cr_expect(red_kills >= 3 && logged("kill killer='[0-9]+:1:.*victim='[0-9]+:0:") >= 3);
    cr_expect_leq(abs(summary->teams[TW_RED].kills - red_kills), 1); /* one may be on its way */
    cr_expect_gt(summary->teams[TW_RED].score, 0);
}

Test(play, sixteen_bots_play_from_one_host)
{
    open_rig("ctf1", "sv_teambalance_time 1");
    const tw_host *host = join(8, 8);
    play_seconds(15);
    cr_expect_eq(logged("team_join.*team=0$"), 8);
    cr_expect_eq(logged("team_join.*team=1$"), 8);
    cr_expect_eq(logged("leave player|team=.->"), 0);
    cr_expect_gt(tw_host_summary(host)->alive_ms, UINT64_C(16) * 8000);
}

Test(play, the_same_seeds_give_the_same_game)
{
    uint64_t alive_ms[2];
    int pickups[2];
    for (int run = 0; run < 2; run++) {
        open_rig("ctf1", NULL);
        const tw_host *host = join(2, 2);
        play_seconds(30);
        alive_ms[run] = tw_host_summary(host)->alive_ms;
        pickups[run] = logged("pickup|kill|flag_");
        close_rig();
    }
    cr_expect(pickups[0] > 0 && pickups[0] == pickups[1] && alive_ms[0] == alive_ms[1]);
}
