#include "latecomer.h"

static void close_all(void)
{
    free_latecomers();
    close_rig();
}

TestSuite(fill, .fini = close_all);

Test(fill, a_bot_makes_room_for_a_human_and_comes_back)
{
    open_rig("ctf1", "sv_teambalance_time 1");
    const tw_puppet *spectator = add_puppet("Spectator", TW_SPECTATORS);
    join(3, 3);
    play_seconds(5);
    assert_bots(spectator, 3, 3);
    const tw_puppet *human = add_puppet("Human", TW_RED);
    play_seconds(5);
    assert_bots(spectator, 2, 3);
    cr_expect_eq(noted("to make room"), 1);
    tw_client_leave(human->client);
    play_seconds(5);
    assert_bots(spectator, 3, 3);
    play_seconds(10);
    cr_expect_eq(logged("leave player"), 2, "bots came and went");
}

Test(fill, with_no_bot_left_the_humans_leaving_is_still_noticed)
{
    open_rig("ctf1", NULL);
    const tw_puppet *spectator = add_puppet("Spectator", TW_SPECTATORS);
    join(1, OFF);
    const tw_puppet *human = add_puppet("Human", TW_RED);
    play_seconds(5);
    assert_bots(spectator, 0, 0);
    tw_client_leave(human->client);
    cr_expect(play_until_logged("pickup", 20), "the bot does not play");
    assert_bots(spectator, 1, 0);
    cr_expect_eq(tw_puppet_count_bots(spectator, TW_SPECTATORS), 0);
}

Test(fill, a_slot_stays_free)
{
    open_rig("ctf1", "sv_max_clients 6");
    join(4, 4);
    play_seconds(5);
    cr_expect_eq(noted("sv_max_clients"), 1, "%s", rig.notes);
    const tw_puppet *human = add_puppet("Human", TW_SPECTATORS);
    play_seconds(5);
    assert_bots(human, 2, 2);
}

static void bots_make_room_for_latecomers(const char *settings)
{
    open_rig("ctf1", settings);
    join(4, 4);
    play_seconds(3);
    latecomers_all_get_to_play();
    cr_expect_eq(logged("leave player"), 3);
}

Test(fill, a_connection_stays_free_while_others_load_the_map)
{
    bots_make_room_for_latecomers("sv_max_clients 6");
}

Test(fill, a_player_slot_is_kept_for_each_who_loads_the_map)
{
    bots_make_room_for_latecomers("sv_player_slots 6");
}

Test(fill, bots_that_arrive_leave_room_beside_one_who_loads_the_map)
{
    open_rig("ctf1", "sv_max_clients 5");
    add_latecomer(NULL);
    tw_rig_add_host(&rig, &(tw_host_def){.sides = {{.fill = 4}, {.fill = 4}}});
    play_with_latecomers(4000);
    cr_expect(logged("player has entered") == 3 && logged("leave player") == 0, "%s", rig.notes);
    cr_expect_eq(add_latecomer(NULL)->state, TW_CLIENT_OFFERED);
}

/* The map is so large that the bots take many seconds to fetch it. */
Test(fill, a_connection_stays_free_while_the_bots_load_the_map)
{
    static const char *const rows[] = {"########", "#.r..b.#", "########", NULL};
    open_rig_on_sketch(rows, 4 << 20, "sv_gametype tdm; sv_map dm1; sv_max_clients 6");
    tw_puppet *admin = add_puppet("Admin", TW_SPECTATORS);
    join(4, 4);
    play_seconds(3);
    tw_puppet_command(admin, "sv_map custom");
    play_seconds(1);
    for (int i = 0; i < 3; i++) {
        cr_assert_eq(add_latecomer(NULL)->state, TW_CLIENT_OFFERED);
        play_with_latecomers(1000);
    }
    cr_expect_eq(noted("on custom"), 0, "the map came too soon to tell");
}

Test(fill, a_wrong_password_costs_no_bot_its_slot)
{
    open_rig("ctf1", "sv_max_clients 4; password secret");
    tw_rig_add_host(&rig,
                    &(tw_host_def){.password = "secret", .sides = {{.fill = 4}, {.fill = 4}}});
    play_seconds(3);
    for (int i = 0; i < 20; i++) {
        cr_assert_eq(add_latecomer("wrong")->state, TW_CLIENT_GONE);
        free_latecomers();
        play_with_latecomers(500 + i * TW_TICK_MS); /* some of them meet the census */
    }
    cr_expect(logged("player has entered") == 3 && logged("leave player") == 0);
}

/* In lts the server balances at each round, and not once a minute. */
Test(fill, uneven_sizes_give_way_to_the_servers_balance)
{
    open_rig("dm1", "sv_gametype lts; sv_teambalance_time 1");
    const tw_puppet *spectator = add_puppet("Spectator", TW_SPECTATORS);
    join(5, 1);
    play_seconds(60);
    assert_bots(spectator, 2, 1);
    cr_expect_eq(tw_puppet_count_bots(spectator, TW_SPECTATORS), 0);
    cr_expect_eq(logged("leave player|Balancing teams"), 0);
    cr_expect_eq(noted("sv_teambalance_time 0"), 1, "%s", rig.notes);
}

Test(fill, a_crowded_server_is_watched_from_outside_until_there_is_room)
{
    open_rig("ctf1", "sv_max_clients 2; sv_player_slots 2");
    const tw_puppet *human = add_puppet("Human", TW_RED);
    const tw_host *host =
        tw_rig_add_host(&rig, &(tw_host_def){.sides = {{.fill = 4}, {.fill = 4}}});
    play_seconds(70);
    cr_expect_eq(logged("player has entered"), 2);
    cr_expect_eq(noted("leaves to keep a slot free"), 1, "%s", rig.notes);
    cr_expect_eq(noted("to make room"), 0);
    cr_expect_gt(tw_host_summary(host)->away_ms, 60000);
    tw_client_leave(human->client);
    cr_expect(play_until_logged("flag_grab", 40), "%s", rig.notes);
}

Test(fill, balancing_is_explained_once_and_obeyed)
{
    open_rig("ctf1", "sv_teambalance_time 1");
    const tw_puppet *spectator = add_puppet("Spectator", TW_SPECTATORS);
    join(OFF, 4);
    play_seconds(15);
    assert_bots(spectator, 0, 1);
    add_puppet("Human", TW_RED);
    play_seconds(10);
    assert_bots(spectator, 0, 2);
    cr_expect_eq(noted("sv_teambalance_time 0"), 1, "%s", rig.notes);
    cr_expect_eq(logged("leave player"), 0);
}

Test(fill, bots_follow_a_swap_and_a_move)
{
    open_rig("ctf1", NULL);
    tw_puppet *admin = add_puppet("Admin", TW_SPECTATORS);
    join(2, OFF);
    play_seconds(5);
    tw_puppet_command(admin, "swap_teams");
    cr_expect(play_until_logged("flag_capture.*team=1", 60));
    assert_bots(admin, 0, 2);
    tw_puppet_command(admin, "set_team 1 0");
    play_seconds(10);
    assert_bots(admin, 1, 2);
    cr_expect_eq(logged("leave player"), 0);
}

Test(fill, a_kicked_bot_stays_away_for_a_while)
{
    open_rig("ctf1", NULL);
    tw_puppet *admin = add_puppet("Admin", TW_SPECTATORS);
    join(2, OFF);
    play_seconds(5);
    tw_puppet_command(admin, "kick 1");
    play_seconds(20);
    assert_bots(admin, 1, 0);
    play_seconds(20);
    assert_bots(admin, 2, 0);
    cr_expect_eq(noted("Kicked"), 1);
}

static void two_hosts_settle(const char *settings, tw_host_def first, tw_host_def second, int bots)
{
    open_rig("ctf1", settings);
    const tw_puppet *spectator = add_puppet("Spectator", TW_SPECTATORS);
    tw_rig_add_host(&rig, &first);
    tw_rig_add_host(&rig, &second);
    play_seconds(45);
    const int comings_and_goings = logged("team_join|leave player");
    play_seconds(15);
    cr_expect_eq(logged("team_join|leave player"), comings_and_goings);
    cr_expect_eq(tw_puppet_count_bots(spectator, TW_RED) + tw_puppet_count_bots(spectator, TW_BLUE),
                 bots, "%s", rig.notes);
}

static const tw_host_def three_red = {.sides = {{.fill = 3}, {.fill = OFF}}};
static const tw_host_def three_blue = {.sides = {{.fill = OFF}, {.fill = 3}}};

Test(fill, two_hosts_play_each_other_on_a_balancing_server)
{
    two_hosts_settle("sv_teambalance_time 1", three_red, three_blue, 6);
    cr_expect_gt(logged("kill killer='[0-9]+:0:.*victim='[0-9]+:1:"), 0);
}

Test(fill, two_hosts_share_a_team)
{
    two_hosts_settle(NULL, three_red, three_red, 6);
}

Test(fill, two_hosts_share_too_few_slots)
{
    two_hosts_settle("sv_player_slots 6", three_red, three_blue, 5);
}
