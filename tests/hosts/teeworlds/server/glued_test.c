/* A real server that was built with the glue, as docs/teeworlds.md describes. */
#include "latecomer.h"
#include "polls.h"

#include "hosts/teeworlds/net/query.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void close_all(void)
{
    free_latecomers();
    close_rig();
}

TestSuite(glued, .fini = close_all);

static void open_glued(const char *map, const char *settings)
{
    const char *program = getenv("TEAMAI_TEEWORLDS_GLUE_SERVER");
    if (program == NULL) {
        cr_skip_test("TEAMAI_TEEWORLDS_GLUE_SERVER does not name a server built with the glue");
    }
    open_rig_with((tw_server_def){.map = map, .settings = settings, .seed = 1, .program = program});
    play_seconds(2);
}

static int count_players(const tw_puppet *witness, tw_team team)
{
    int count = 0;
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        const tw_participant *participant = &witness->client->server.participants[client];
        count += participant->present && participant->team == team;
    }
    return count;
}

/* As "players/most clients/most", and then each row's name and kind. */
static void assert_listed_as(const char *expected)
{
    tw_query *query = NULL;
    tw_server_info info;
    cr_assert_eq(tw_query_create(tw_server_address(rig.server), rig.now_ms, &query, NULL), TAI_OK);
    tw_query_state state = TW_QUERY_WAITING;
    while ((state = tw_query_update(query, rig.now_ms, &info)) == TW_QUERY_WAITING) {
        cr_assert(tw_rig_step(&rig));
    }
    cr_assert_eq(state, TW_QUERY_ANSWERED);
    tw_reader answer = tw_query_answer(query);
    for (int text = 0; text < 5; text++) {
        tw_skip_text(&answer);
    }
    int32_t numbers[6];
    for (int i = 0; i < 6; i++) {
        numbers[i] = tw_read_int(&answer);
    }
    char listed[256];
    int used = snprintf(listed, sizeof listed, "%d/%d %d/%d", numbers[2], numbers[3], numbers[4],
                        numbers[5]);
    for (int row = 0; row < info.clients; row++) {
        char name[TW_NAME_SIZE];
        tw_read_text(&answer, name, sizeof name);
        tw_skip_text(&answer);
        (void)tw_read_int(&answer);
        (void)tw_read_int(&answer);
        used += snprintf(listed + used, sizeof listed - used, ", %s %s", name,
                         tw_read_int(&answer) == 0 ? "plays" : "watches");
    }
    cr_assert(!answer.failed);
    cr_assert_str_eq(listed, expected, "listed as %s", listed);
    tw_query_destroy(query);
}

Test(glued, the_server_list_sees_fewer_slots_and_one_row_for_the_bots)
{
    open_glued("ctf1", "sv_max_clients 16; teamai_fill 4 3");
    tw_puppet *ann = add_puppet("Ann", TW_RED);
    add_puppet("Bob", TW_BLUE);
    play_seconds(5);
    assert_listed_as("2/11 3/12, < 5 bots > watches, Ann plays, Bob plays");
    cr_assert(count_players(ann, TW_RED) == 4 && count_players(ann, TW_BLUE) == 3);
    tw_puppet_command(ann, "teamai_fill 0 0");
    play_seconds(1);
    assert_listed_as("2/16 2/16, Ann plays, Bob plays");
    cr_assert_eq(count_players(ann, TW_RED) + count_players(ann, TW_BLUE), 2);
}

Test(glued, bots_and_nobody_else_have_the_scoreboards_mark)
{
    enum { PLAYER_INFO = 11, BOT_FLAG = 64 };
    open_glued("ctf1", "teamai_fill 2 1");
    const tw_client *human = add_puppet("Human", TW_RED)->client;
    play_seconds(5);
    const tw_snapshot *shown = human->snapshots.history[human->snapshots.history_count - 1];
    int players = 0;
    for (const tw_item *item = shown->items; item < shown->items + shown->item_count; item++) {
        if (item->type == PLAYER_INFO) {
            players++;
            cr_expect_eq((shown->fields[item->first_field] & BOT_FLAG) != 0, item->id != human->id);
        }
    }
    cr_expect_eq(players, 3, "%d players", players);
}

Test(glued, the_console_loads_a_roster_and_gives_orders)
{
    open_glued("ctf1", "teamai_roster both turtle; teamai_fill -1 0");
    tw_puppet *admin = add_puppet("Admin", TW_SPECTATORS);
    cr_assert_eq(count_players(admin, TW_RED), 4);
    tw_puppet_command(admin, "teamai_roster red missing.ini; teamai_order green status");
    tw_puppet_command(admin, "teamai_order RED all attack; teamai_order red dance");
    cr_assert(play_until_logged("flag_capture", 30));
    cr_assert_eq(logged("teamai]: (missing.ini: no such|the team is|that is not an order)"), 3);
}

Test(glued, a_whispered_order_gets_one_hint_and_a_named_spot_is_kept)
{
    open_glued("ctf1", "teamai_fill 2 0");
    tw_puppet *human = add_puppet("Human", TW_RED);
    play_seconds(3);
    for (int i = 0; i < 2; i++) {
        tw_client_send(human->client, tw_request_whisper(human->client->id, "follow me"));
        play_seconds(4);
    }
    cr_expect_eq(human->whisper_count, 1);
    tw_puppet_say(human, "call this the silo");
    play_seconds(2);
    cr_expect_eq(
        rig_log_search(rig_folder_path(tw_server_folder(rig.server), "teamai-spots/ctf1.ini").text,
                       "^place silo = ", NULL)
            .count,
        1);
}

Test(glued, squads_capture_and_kill)
{
    open_glued("ctf5", "teamai_fill 4 2");
    cr_assert(play_until_logged("flag_capture", 180));
    cr_assert_gt(logged("kill killer='6[0-3]:[01]:[A-Z].*weapon=[0-4]"), 0);
}

Test(glued, a_bot_answers_team_chat_and_still_follows_on_the_next_map)
{
    open_glued("ctf1", "teamai_fill 2 2");
    tw_puppet *human = add_puppet("Human", TW_RED);
    play_seconds(3);
    const int delay_ms = tw_trial_order(&rig, human, "follow me");
    cr_assert(delay_ms >= 0 && delay_ms <= 100, "%d ms", delay_ms);
    const tw_participant follower = human->client->server.participants[human->heard_from];

    tw_puppet_command(human, "sv_map ctf2");
    play_seconds(5);
    cr_assert_str_eq(human->client->offer.name, "ctf2");
    cr_assert_geq(tw_trial_order(&rig, human, "status"), 0);
    cr_assert_eq(human->heard_from, tw_puppet_find(human, follower.name));
    cr_assert(strstr(human->heard, "ollow") != NULL, "%s", human->heard);
}

Test(glued, a_sentry_kills_a_trespasser_and_outlasts_the_map)
{
    open_glued("ctf1", "sv_gametype sentries");
    tw_puppet *human = add_puppet("Human", TW_BLUE);
    human->place = tw_puppet_landmark(human, TW_ENTITY_FLAG_RED);
    human->place.x += 4 * TW_TILE_SIZE;
    human->walking = true;
    cr_assert(play_until_logged("kill killer='6[23]:0:Red sentry' victim='0:1:Human'", 60));
    human->walking = false;
    tw_puppet_command(human, "sv_map ctf2");
    play_seconds(5);
    cr_assert_neq(tw_puppet_find(human, "Blue sentry"), TW_NOBODY);
    cr_assert(count_players(human, TW_RED) + count_players(human, TW_BLUE) == 3);
}

Test(glued, bots_play_on_through_rounds_swaps_and_new_tuning)
{
    open_glued("dm1",
               "sv_gametype lts; sv_scorelimit 2; sv_match_swap 1; sv_warmup 0; teamai_fill 2 2");
    cr_assert(play_until_logged("start match", 240));
    cr_assert(play_until_logged("kill killer.*weapon=[0-4]", 60));
    tw_puppet *admin = add_puppet("Admin", TW_SPECTATORS);
    tw_puppet_command(admin, "sv_gametype sentries; sv_map ctf1; teamai_fill 3 1");
    play_seconds(3);
    tw_puppet_command(admin, "tune gravity 0.3");
    cr_assert(play_until_logged("flag_capture", 180));
}

Test(glued, a_player_slot_is_kept_for_each_who_loads_the_map)
{
    open_glued("ctf1", "sv_max_clients 6; sv_player_slots 6; teamai_fill 4 4");
    latecomers_all_get_to_play();
}

Test(glued, a_wrong_password_costs_no_bot_its_slot)
{
    open_glued("ctf1", "sv_player_slots 4; password secret; teamai_fill 4 4");
    cr_assert_eq(add_latecomer("wrong")->state, TW_CLIENT_GONE);
    play_seconds(2);
    cr_expect_eq(logged("team_join.*->"), 3);
}

Test(glued, uneven_sizes_give_way_to_the_servers_balance)
{
    open_glued("ctf1", "sv_teambalance_time 1; teamai_fill 5 1");
    const tw_puppet *spectator = add_puppet("Spectator", TW_SPECTATORS);
    play_seconds(130);
    cr_expect(count_players(spectator, TW_RED) == 2 && count_players(spectator, TW_BLUE) == 1);
    cr_expect_eq(logged("Balancing teams"), 0);
}

static void no_bot_ends_its_own_life(const char *settings)
{
    open_glued("dm1", settings);
    play_seconds(120);
    cr_expect_gt(logged("kill killer.*weapon=[0-5]"), 3);
    cr_expect_eq(logged("kill killer.*weapon=-[23]"), 0);
}

Test(glued, no_bot_ends_its_own_life_in_lts)
{
    no_bot_ends_its_own_life("sv_gametype lts; sv_teambalance_time 1; teamai_fill 4 1");
}

Test(glued, no_bot_ends_its_own_life_in_lms)
{
    no_bot_ends_its_own_life("sv_gametype lms; teamai_fill 2 2");
}

Test(glued, a_lone_human_passes_a_vote)
{
    open_glued("ctf1", POLL_SETTINGS "teamai_fill 3 3");
    a_lone_human_passes_a_vote();
}

Test(glued, most_humans_decide_a_vote)
{
    open_glued("ctf1", POLL_SETTINGS "teamai_fill 3 3");
    most_humans_decide_a_vote();
}

Test(glued, a_pause_ends_when_the_humans_are_ready)
{
    open_glued("ctf1", POLL_SETTINGS "teamai_fill 3 3");
    a_pause_ends_when_the_humans_are_ready();
}

Test(glued, an_endless_warm_up_waits_only_for_the_humans)
{
    open_glued("ctf1", POLL_SETTINGS "sv_warmup -1; teamai_fill 3 3");
    an_endless_warm_up_waits_only_for_the_humans();
}

static int kills_of(const char *killer, const char *victim)
{
    char pattern[128];
    (void)snprintf(pattern, sizeof pattern, "killer='[0-9]+:0:%s' victim='[0-9]+:0:%s'", killer,
                   victim);
    return logged(pattern);
}

Test(glued, a_game_without_teams_is_free_for_all_and_the_console_sets_skill)
{
    open_glued("dm1", "sv_gametype dm; teamai_skill both novice; teamai_fill -1 -1");
    tw_puppet *admin = add_puppet("Admin", TW_SPECTATORS);
    play_seconds(3); /* she came in as a player */
    cr_assert_eq(count_players(admin, TW_RED), 4);
    tw_puppet_command(admin, "teamai_skill drift 7; teamai_skill red 8; teamai_skill Nobody 1");
    play_seconds(240);
    cr_expect_eq(logged("teamai]: (a skill is 0 to 7|that is not red, blue, both or)"), 2);
    cr_expect_gt(kills_of("(Anvil|Bolt)", "Cinder"), 0);
    cr_expect_gt(kills_of("Drift", "(Anvil|Bolt|Cinder)"),
                 3 * kills_of("(Anvil|Bolt|Cinder)", "Drift"));
}
