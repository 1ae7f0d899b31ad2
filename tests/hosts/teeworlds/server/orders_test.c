#include "fixture.h"

#include <string.h>

enum { NEAR = 5 * TW_TILE_SIZE, FAR = 20 * TW_TILE_SIZE };

TestSuite(orders, .fini = close_rig);

/* Returns the client that replied. */
static int give_order(tw_puppet *human, const char *line)
{
    const int heard_before = human->heard_count;
    const int delay_ms = tw_trial_order(&rig, human, line);
    cr_assert(delay_ms >= 0 && delay_ms <= 1000, "\"%s\" was answered in %d ms", line, delay_ms);
    cr_assert_eq(human->heard_count, heard_before + 1);
    return human->heard_from;
}

static bool is_near(const tw_puppet *spectator, int client, tw_vec spot)
{
    tw_vec position;
    return tw_puppet_sees(spectator, client, &position) && tw_distance(position, spot) <= NEAR;
}

static void walk_to(tw_puppet *human, tw_vec place, tw_puppet *spectator)
{
    cr_assert(tw_trial_walk(&rig, human, place, spectator, TW_NOBODY).arrived);
}

static int seconds_near(tw_puppet *spectator, int client, tw_vec spot, int seconds)
{
    spectator->place = spot;
    int count = 0;
    for (int i = 0; i < seconds; i++) {
        play_seconds(1);
        count += is_near(spectator, client, spot);
    }
    return count;
}

Test(orders, a_bot_follows_then_holds_and_returns_after_dying)
{
    open_rig("ctf3", "sv_teamdamage 1");
    tw_puppet *spectator = add_puppet("Spectator", TW_SPECTATORS);
    tw_puppet *human = add_puppet("Human", TW_RED);
    join(2, OFF);
    play_seconds(1);
    const tw_vec home = tw_puppet_landmark(human, TW_ENTITY_SPAWN_RED);
    const tw_vec far_side = tw_puppet_landmark(human, TW_ENTITY_FLAG_BLUE);
    const tw_vec spot = tw_puppet_landmark(human, TW_ENTITY_LASER); /* far from either flag */
    cr_assert_gt(tw_distance(home, far_side), FAR);
    cr_assert(spot.x > 0 && tw_distance(home, spot) > FAR);

    const int bot = give_order(human, "follow me");
    play_seconds(5);
    const tw_walk walk = tw_trial_walk(&rig, human, far_side, spectator, bot);
    cr_assert(walk.arrived);
    cr_expect_geq(walk.followed_ticks * 10, walk.ticks * 7, "followed for %d of %d ticks",
                  walk.followed_ticks, walk.ticks);

    walk_to(human, spot, spectator);
    play_seconds(3);
    cr_assert_eq(give_order(human, "hold"), bot);
    walk_to(human, home, spectator);
    cr_assert_eq(seconds_near(spectator, bot, spot, 10), 10);

    human->place = spot;
    human->target = bot;
    cr_assert(play_until_logged("kill killer='[^']*Human' victim=.*weapon=1", 90));
    human->target = TW_NOBODY;
    walk_to(human, home, spectator);
    (void)seconds_near(spectator, bot, spot, 20);
    cr_assert_eq(seconds_near(spectator, bot, spot, 10), 10);
}

Test(orders, enemies_and_spectators_are_ignored)
{
    open_rig("ctf1", NULL);
    tw_puppet *spectator = add_puppet("Spectator", TW_SPECTATORS);
    tw_puppet *enemy = add_puppet("Enemy", TW_BLUE);
    join(1, OFF);
    cr_expect_eq(tw_trial_order(&rig, enemy, "all hold"), -1);
    cr_expect_eq(tw_trial_order(&rig, spectator, "all hold"), -1);
    cr_expect_eq(logged("teamchat.*all hold"), 2);
    cr_expect(play_until_logged("flag_capture", 60), "the bot stopped playing");
}

Test(orders, an_enemy_with_bots_of_its_own_commands_only_those)
{
    open_rig("ctf1", NULL);
    tw_puppet *enemy = add_puppet("Enemy", TW_BLUE);
    const tw_host *host = join(2, 2);
    play_seconds(5);
    give_order(enemy, "all follow me");
    tai_team_info red = {.size = sizeof red};
    cr_assert_eq(tai_team_get(tw_host_world(host), TAI_TEAM_RED, &red), TAI_OK);
    tai_squad_info squad = {.size = sizeof squad, .next = red.first_squad};
    while (tai_squad_get(tw_host_world(host), squad.next, &squad) == TAI_OK) {
        cr_expect_neq(squad.order, TAI_SQUAD_HUMAN);
    }
    cr_expect_eq(red.bot_count, 2);
}

static const tai_roster *quiet_roster(const char *bots)
{
    static tai_roster *roster;
    char text[256] = "[team]\nchat = quiet\n";
    strncat(text, bots, sizeof text - strlen(text) - 1);
    cr_assert_eq(tai_roster_parse(text, strlen(text), "test", NULL, &roster, NULL), TAI_OK);
    return roster;
}

static tw_puppet *human_with_quiet_bots(int team_size, const char *bots, const char *settings)
{
    open_rig("ctf1", settings);
    tw_puppet *human = add_puppet("Human", TW_RED);
    tw_rig_add_host(&rig, &(tw_host_def){.sides = {{team_size, quiet_roster(bots)}, {OFF, NULL}}});
    cr_assert(tw_rig_settle(&rig));
    play_seconds(5);
    return human;
}

Test(orders, each_of_a_run_of_orders_gets_one_reply_in_time)
{
    tw_puppet *human = human_with_quiet_bots(4, "[bot Vesna]\n", NULL);
    for (int i = 1; i <= 10; i++) {
        give_order(human, i % 2 == 0 ? "Vesna hold" : "Vesna follow");
        cr_assert(tw_rig_run(&rig, 1000));
        cr_assert_eq(human->heard_count, i);
    }
}

Test(orders, a_lone_bot_splits_a_long_reply_to_stay_in_time)
{
    tw_puppet *human = human_with_quiet_bots(2, "", NULL);
    give_order(human, "help");
    char whole[TW_TEXT_SIZE];
    memcpy(whole, human->heard, sizeof whole);
    cr_assert_gt(strlen(whole), 40);
    play_seconds(1);
    give_order(human, "help");
    cr_expect_eq(strncmp(human->heard, whole, strlen(human->heard)), 0);
    play_seconds(6);
    cr_expect_str_eq(human->heard, whole + strlen(whole) - strlen(human->heard));
}

Test(orders, a_long_name_works_as_players_see_it)
{
    tw_puppet *human =
        human_with_quiet_bots(3, "[bot Ann]\n[bot Bartholomew Zoë the Bold]\n", NULL);
    const int bot = tw_puppet_find(human, "Bartholomew Zo");
    cr_assert_neq(bot, TW_NOBODY);
    cr_expect_eq(give_order(human, "Bartholomew Zo hold"), bot);
}

Test(orders, a_holding_bot_is_not_kicked_as_idle)
{
    tw_puppet *human = human_with_quiet_bots(2, "", "sv_inactivekick_time 1; sv_inactivekick 3");
    give_order(human, "all hold");
    play_seconds(90);
    cr_expect_eq(logged("inactivity|leave player"), 0);
}

Test(orders, slang_splits_places_and_questions_are_understood)
{
    tw_puppet *human = human_with_quiet_bots(4, "[bot Vesna]\n", NULL);
    static const char *const lines[][2] = {{"2 def rest atk!!", "Defending (2 of us)."},
                                           {"whos defending?", "Defending: "},
                                           {"vesan go mid pls", "mid."}};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        give_order(human, lines[i][0]);
        cr_expect_not_null(strstr(human->heard, lines[i][1]), "%s", human->heard);
        play_seconds(5);
    }
    play_seconds(20);
    give_order(human, "Vesna where r u");
    cr_expect_not_null(strstr(human->heard, "mid."), "%s", human->heard);
}

Test(orders, a_whispered_order_gets_one_private_hint)
{
    tw_puppet *human = human_with_quiet_bots(3, "[bot Vesna]\n", NULL);
    for (int i = 0; i < 2; i++) {
        tw_client_send(human->client,
                       tw_request_whisper(tw_puppet_find(human, "Vesna"), "follow me"));
        play_seconds(4);
    }
    cr_expect_eq(human->whisper_count, 1);
    cr_expect_eq(human->heard_count, 0);
}

static void expect_reply(tw_puppet *human, const char *line, const char *reply)
{
    give_order(human, line);
    cr_expect_not_null(strstr(human->heard, reply), "%s: %s", line, human->heard);
    play_seconds(4);
}

Test(orders, her_word_her_callouts_and_a_drop_that_the_game_forbids_are_answered)
{
    tw_puppet *human = human_with_quiet_bots(4, "", NULL);
    expect_reply(human, "i def", "you have red flag");
    expect_reply(human, "2 coming mid", "Noted: ");
    expect_reply(human, "mid clear", "clear");
    expect_reply(human, "whats the plan", "Human, ");
    expect_reply(human, "drop me a gun", "this game lets nobody drop");
}

Test(orders, the_team_waits_for_her_go)
{
    open_rig("ctf5", NULL);
    tw_puppet *human = add_puppet("Human", TW_RED);
    join_with("[team]\nchat = quiet\norders = attack", 3, OFF);
    expect_reply(human, "all push on my go", "on your go");
    const int grabs = logged("flag_grab");
    play_seconds(30);
    cr_expect_eq(logged("flag_grab"), grabs);
    give_order(human, "gogogo");
    cr_expect(play_until_logged("flag_grab", 20));
}

Test(orders, a_named_spot_is_held_after_both_server_and_bots_have_restarted)
{
    rig_folder spots;
    cr_assert_eq(rig_folder_make(&spots, NULL), TAI_OK);
    const tw_host_def def = {.sides = {{2, quiet_roster("")}, {OFF, NULL}},
                             .spots_folder = spots.path};
    for (int run = 0; run < 2; run++) {
        open_rig("ctf3", NULL);
        tw_puppet *spectator = add_puppet("Spectator", TW_SPECTATORS);
        tw_puppet *human = add_puppet("Human", TW_RED);
        tw_rig_add_host(&rig, &def);
        cr_assert(tw_rig_settle(&rig));
        const tw_vec spot = tw_puppet_landmark(human, TW_ENTITY_LASER);
        if (run == 0) {
            give_order(human, "follow me");
            walk_to(human, spot, spectator);
            play_seconds(10);
            expect_reply(human, "call this the attic", "this is attic");
            close_rig();
        } else {
            const int bot = give_order(human, "camp attic");
            play_seconds(25);
            cr_expect_eq(seconds_near(spectator, bot, spot, 5), 5);
        }
    }
    rig_folder_remove(&spots);
}

Test(orders, a_follower_stays_with_her_through_a_four_against_four)
{
    open_rig("ctf2", NULL);
    tw_puppet *human = add_puppet("Human", TW_RED);
    const tw_host *host = join(4, 4);
    give_order(human, "follow me");
    const tw_company company = tw_trial_roam(&rig, human, host, 120000);
    cr_expect_gt(company.ticks, 60 * TW_TICKS_PER_SECOND);
    cr_expect_geq(company.close_ticks * 10, company.ticks * 7, "close for %d of %d ticks",
                  company.close_ticks, company.ticks);
}

Test(orders, an_order_outlasts_the_swap_of_teams_after_a_match)
{
    open_rig("ctf1", "sv_match_swap 1; sv_scorelimit 100; sv_matches_per_map 3");
    tw_puppet *human = add_puppet("Human", TW_RED);
    join_with("[team]\nchat = quiet", 3, 1);
    play_seconds(3);
    give_order(human, "follow me");
    cr_assert(play_until_logged("flag_capture", 120));
    human->may_ask_team_ms = UINT64_MAX;
    play_seconds(14);
    cr_assert_eq(human->client->server.participants[human->client->id].team, TW_BLUE);
    give_order(human, "status");
    cr_expect_not_null(strstr(human->heard, "ollow"), "%s", human->heard);
}
