/* ddnet-insta's real server. */
#include "lab/teeworlds/old_client.h"
#include "polls.h"

#include <string.h>

TestSuite(insta, .fini = close_rig);

/* Plays on, and checks that no bot means to use another weapon. Returns how often one fired. */
static int play_with_only(const tw_host *host, tw_weapon weapon, int seconds)
{
    int firing = 0;
    for (int tick = 0; tick < seconds * TW_TICKS_PER_SECOND; tick++) {
        cr_assert(tw_rig_step(&rig));
        for (int client = 0; client < TW_MAX_CLIENTS; client++) {
            tai_intent intent = {.size = sizeof intent};
            if (tai_bot_intent(tw_host_world(host),
                               tw_host_game(host)->frame.players[client].player,
                               &intent) == TAI_OK &&
                intent.fire) {
                cr_assert_eq(intent.weapon, (int)weapon, "weapon %d at tick %d", intent.weapon,
                             tick);
                firing++;
            }
        }
    }
    return firing;
}

static void captures_with_only(tw_weapon weapon, const char *settings)
{
    open_insta("ctf5", settings);
    const tw_host *host = join(4, 2);
    cr_expect_gt(play_with_only(host, weapon, 240), 100);
    const tw_summary *summary = tw_host_summary(host);
    cr_expect_str_eq(summary->mode, "ctf");
    cr_expect(summary->teams[TW_RED].kills >= 10 && summary->teams[TW_BLUE].kills >= 10);
    cr_expect_gt(summary->teams[TW_RED].score, 0);
    cr_expect_eq(summary->teams[TW_RED].score + summary->teams[TW_BLUE].score,
                 logged("flag_capture player"));
    cr_expect_lt(100 * summary->stuck_ms, summary->alive_ms);
}

Test(insta, gctf_is_played_with_grenades)
{
    captures_with_only(TW_GRENADE, "sv_gametype gctf");
}

Test(insta, gctf_is_played_with_grenades_that_run_out_and_come_back)
{
    captures_with_only(TW_GRENADE, "sv_gametype gctf; sv_grenade_ammo_regen 1; "
                                   "sv_grenade_ammo_regen_num 1; sv_grenade_ammo_regen_time 1500");
}

Test(insta, ictf_is_played_with_the_laser)
{
    captures_with_only(TW_LASER, "sv_gametype ictf");
}

Test(insta, bots_join_as_fast_as_the_limit_on_connections_allows)
{
    open_insta("ctf1", "sv_connlimit 5; sv_connlimit_time 20");
    const tw_puppet *spectator = add_puppet("Spectator", TW_SPECTATORS);
    add_distant_host(4);
    play_seconds(15);
    cr_expect_eq(tw_puppet_count_bots(spectator, TW_RED) + tw_puppet_count_bots(spectator, TW_BLUE),
                 5);
    play_seconds(11);
    assert_bots(spectator, 4, 4);
    cr_expect_eq(noted("sv_connlimit"), 1, "%s", rig.notes);
}

Test(insta, a_server_that_takes_no_07_clients_is_told_what_to_change)
{
    open_insta("ctf1", "sv_sixup 0");
    tai_error error;
    cr_assert_eq(tw_host_outcome(join(1, 1), &error), TAI_ERR_SYSTEM);
    cr_expect_not_null(strstr(error.message, "sv_sixup"), "%s", error.message);
}

/* Her own line comes back first. */
static void give_old_order(tw_old_client *human, const char *line, const char *reply)
{
    const int before = human->heard_count;
    tw_old_client_say(human, line);
    play_seconds(1);
    cr_assert(human->heard_count == before + 2 && strstr(human->heard, reply) != NULL,
              "\"%s\" got %d lines, the last \"%s\"", line, human->heard_count - before,
              human->heard);
    play_seconds(5);
}

Test(insta, a_06_client_takes_a_place_plays_and_gives_orders)
{
    open_insta("ctf1", NULL);
    tw_puppet *spectator = add_puppet("Spectator", TW_SPECTATORS);
    tw_old_client *human = tw_rig_add_old_client(&rig, "Oldtimer");
    cr_assert_not_null(human, "%s", rig.error.message);
    const tw_host *host = join_with("[team]\nchat = quiet", 3, OFF);
    play_seconds(6);
    assert_bots(spectator, 2, 0);
    /* The server marks a line that it has had before with an invisible character. */
    for (int i = 0; i < 11; i++) {
        give_old_order(human, "all follow me", "ollow");
    }
    const tw_frame *frame = &tw_host_game(host)->frame;
    const tw_sighting *her = &frame->players[tw_puppet_find(spectator, "Oldtimer")];
    const tw_vec start = her->track.body.position;
    human->direction = 1;
    human->fires = true;
    play_seconds(8);
    cr_assert(her->seen && tw_distance(her->track.body.position, start) > 3 * TW_TILE_SIZE);
    cr_expect_gt(her->track.item.attack_tick, frame->tick - TW_TICKS_PER_SECOND);
    cr_expect_lt(tw_distance(her->track.body.position, frame->players[2].track.body.position),
                 TW_FOLLOWING_DISTANCE);

    human->fires = false;
    give_old_order(human, "all attack", "ttack");
    cr_expect(play_until_logged("flag_capture player", 60));
}

Test(insta, a_bot_that_three_humans_keep_asking_is_not_muted)
{
    open_insta("ctf1", NULL);
    tw_puppet *humans[] = {add_puppet_from("Anna", TW_RED, 3), add_puppet_from("Ben", TW_RED, 4),
                           add_puppet_from("Cleo", TW_RED, 5)};
    join(4, OFF);
    play_seconds(5);
    for (int line = 0; line < 30; line++) {
        tw_puppet_say(humans[line % 3], line % 2 == 0 ? "attack" : "defend");
        play_seconds(2);
    }
    cr_expect_eq(logged("muted"), 0);
    cr_expect_geq(logged("teamchat: 3:"), 12);
}

Test(insta, a_server_with_64_slots_fills_but_for_one_and_the_last_id_gives_orders)
{
    open_insta("ctf2", NULL);
    const tw_host *host = join_with("[team]\nchat = quiet", 32, 32);
    play_seconds(15);
    const tw_team_summary *teams = tw_host_summary(host)->teams;
    cr_assert_eq(teams[TW_RED].bots + teams[TW_BLUE].bots, 63, "%s", rig.notes);
    tw_puppet *human = add_puppet("Human", TW_BLUE);
    cr_assert_eq(human->client->id, 63);
    play_seconds(5);
    assert_bots(human, 32, 30);
    cr_expect_geq(tw_trial_order(&rig, human, "follow me"), 0);
    play_seconds(20);
    cr_expect(logged("kill killer='(5[0-9]|6[0-2]):") > 0 &&
              logged("victim='(5[0-9]|6[0-2]):") > 0);
    cr_expect_eq(logged("client dropped"), 1);
    cr_expect_eq(noted("raise sv_max_clients"), 1, "%s", rig.notes);
}

static void open_with_bots(const char *settings)
{
    open_insta("ctf1", settings);
    add_distant_host(3);
    play_seconds(3);
}

Test(insta, a_lone_human_passes_a_vote)
{
    open_with_bots(POLL_SETTINGS "sv_join_vote_delay 0");
    a_lone_human_passes_a_vote();
}

Test(insta, most_humans_decide_a_vote)
{
    open_with_bots(POLL_SETTINGS "sv_join_vote_delay 0");
    most_humans_decide_a_vote();
}

/* The server passes a vote that nobody opposes, unless someone who has played for long is silent.
 */
Test(insta, bots_that_have_played_for_long_veto_nothing)
{
    open_with_bots(POLL_SETTINGS "sv_join_vote_delay 0; sv_vote_veto_time 1");
    play_seconds(125);
    add_puppet_from("Ben", TW_BLUE, 4);
    call_for_cake(add_puppet_from("Anna", TW_RED, 3));
    play_seconds(20);
    cr_expect_eq(cakes_eaten(), 0);
    play_seconds(6);
    cr_expect_eq(cakes_eaten(), 1);
}

Test(insta, a_pause_ends_when_the_humans_are_ready)
{
    open_with_bots(POLL_SETTINGS);
    a_pause_ends_when_the_humans_are_ready();
}

Test(insta, a_ban_by_vote_is_waited_out)
{
    open_with_bots("sv_join_vote_delay 0");
    a_ban_by_vote_is_waited_out();
}

Test(insta, a_ban_from_before_the_start_is_waited_out)
{
    open_insta("ctf1", "ban 127.0.0.2 2 testing");
    const tw_puppet *spectator = add_puppet("Spectator", TW_SPECTATORS);
    add_distant_host(1);
    play_seconds(125);
    assert_bots(spectator, 1, 1);
    cr_expect_eq(noted("banned for"), 1, "%s", rig.notes);
}

static void is_free_for_all(tw_weapon weapon, const char *settings)
{
    open_insta("dm1", settings);
    const tw_host *host = join(5, 5);
    cr_expect_gt(play_with_only(host, weapon, 120), 50);
    const tw_summary *summary = tw_host_summary(host);
    cr_expect_str_eq(summary->mode, "ffa");
    cr_expect_eq(summary->teams[TW_RED].bots, 5);
    cr_expect_geq(summary->teams[TW_RED].kills, 20);
    cr_expect_eq(logged("client dropped"), 0);
}

Test(insta, gdm_is_free_for_all)
{
    is_free_for_all(TW_GRENADE, "sv_gametype gdm");
}

Test(insta, idm_is_free_for_all)
{
    is_free_for_all(TW_LASER, "sv_gametype idm");
}

Test(insta, zcatch_is_free_for_all)
{
    is_free_for_all(TW_GRENADE, "sv_gametype zcatch");
}

Test(insta, bots_follow_a_change_of_game_type)
{
    open_insta("ctf1", NULL);
    tw_puppet *admin = add_puppet("Admin", TW_SPECTATORS);
    const tw_summary *summary = tw_host_summary(join(2, 2));
    play_seconds(5);
    tw_puppet_command(admin, "sv_gametype idm; sv_map dm1");
    play_seconds(12);
    cr_expect_str_eq(summary->mode, "ffa");
    assert_bots(admin, 2, 0);
    tw_puppet_command(admin, "sv_gametype ictf; sv_map ctf2");
    play_seconds(12);
    cr_expect_str_eq(summary->mode, "ctf");
    assert_bots(admin, 2, 2);
}
