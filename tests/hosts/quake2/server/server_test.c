/* The bots on a real server. */
#include "fixture.h"
#include "harness/command.h"

#include <stdlib.h>
#include <string.h>

TestSuite(quake2, .fini = close_server, .timeout = 400);

static float vesna_from_leader(void)
{
    const rig_matches line = ask("sv teamai why Vesna", "its squad is human, led by Anna");
    return strtof(strstr(line.last, " from ") + strlen(" from "), NULL);
}

static tai_vec3 vesna_position(void)
{
    rig_matches line = ask("sv teamai why Vesna", "Vesna \\(red\\) at ");
    char *rest = strstr(line.last, " at ") + strlen(" at ");
    const float x = strtof(rest, &rest);
    const float y = strtof(rest, &rest);
    return tai_vec(x, y, strtof(rest, NULL));
}

Test(quake2, both_teams_capture_the_flag)
{
    play((q2_server_def){.game = "ctf", .map = MAP("tai_ctf1"), .seed = 1, .seconds = 1800});
    const int by_red = logged("captured the BLUE flag");
    const int by_blue = logged("captured the RED flag");
    cr_assert(by_red > 0 && by_blue > 0, "captures: %d to %d", by_red, by_blue);
    cr_expect_eq(rig_server_result(&server, "red", "score"), by_red);
    cr_expect_eq(rig_server_result(&server, "blue", "score"), by_blue);
}

static double both(const char *key)
{
    return rig_server_result(&server, "red", key) + rig_server_result(&server, "blue", key);
}

Test(quake2, teams_by_model_fight_each_other_and_spare_their_own)
{
    play((q2_server_def){.game = "baseq2",
                         .map = MAP("tai_dm1"),
                         .settings = "set dmflags 144\nset password secret",
                         .seed = 1,
                         .seconds = 600});
    const double enemies = rig_server_result(&server, "red", "killed_blue") +
                           rig_server_result(&server, "blue", "killed_red");
    const double friends = rig_server_result(&server, "red", "killed_red") +
                           rig_server_result(&server, "blue", "killed_blue");
    cr_expect(enemies > 100 && friends < enemies / 25, "%g enemies, %g friends", enemies, friends);
    cr_expect_lt(both("stuck_ms"), 0.01 * both("alive_ms"));
    cr_expect_lt(both("hazard_deaths"), 0.02 * both("deaths"));
}

Test(quake2, an_unfinished_survey_raises_no_alarm)
{
    play((q2_server_def){.game = "ctf", .map = MAP("tai_ctf1"), .seconds = 200, .cold = true});
    cr_expect_eq(logged("no route leads"), 0);
    cr_expect(logged("surveying tai_ctf1") == 1 && logged("the survey of tai_ctf1 is done") == 1);
}

static double fingerprint(uint64_t seed)
{
    play((q2_server_def){.game = "ctf", .map = MAP("tai_ctf2"), .seed = seed, .seconds = 200});
    return 1000 * rig_server_result(&server, "red", "alive_ms") +
           rig_server_result(&server, "blue", "items");
}

Test(quake2, a_seed_repeats_the_match)
{
    const double first = fingerprint(1);
    cr_expect_eq(fingerprint(1), first);
    cr_expect_neq(fingerprint(2), first);
}

/* The client cannot walk, so it moves by dying: dmflags 1024 respawns it elsewhere. */
Test(quake2, a_network_client_orders_follow_and_hold)
{
    start((q2_server_def){.game = "ctf",
                          .map = MAP("tai_ctf1"),
                          .settings = "set dmflags 1024",
                          .seed = 1,
                          .team_rosters = {"[team]\nsize = 2\n[bot Vesna]", "[team]\nsize = 0"}});
    AWAIT(logged("Vesna joined") > 0);
    join("\\name\\Anna\\skin\\male/grunt\\rate\\25000");
    human_send(&human, "team red");
    pass_ms(500);
    human_send(&human, "say_team \"Vesna, follow me\"");
    AWAIT(human_heard(&human, "ollowing"));
    AWAIT(vesna_from_leader() < 400);

    human_send(&human, "order hold");
    AWAIT(human_heard(&human, "olding"));
    pass_ms(4000);
    const tai_vec3 post = vesna_position();
    for (int deaths = 0; vesna_from_leader() < 800; deaths++) {
        cr_assert_lt(deaths, 10);
        human_send(&human, "kill");
        pass_ms(7000);
    }
    cr_expect_lt(tai_distance(vesna_position(), post), 200);

    human_send(&human, "order Vesna follow");
    AWAIT(vesna_from_leader() < 400);
    cr_expect_gt(tai_distance(vesna_position(), post), 400);
}

static void join_vesna(void)
{
    start((q2_server_def){
        .game = "ctf",
        .map = MAP("tai_ctf1"),
        .seed = 1,
        .team_rosters = {"[team]\nsize = 2\nchat = quiet\n[bot Vesna]", "[team]\nsize = 0"}});
    AWAIT(logged("Vesna joined") > 0);
    join("\\name\\Anna\\skin\\male/grunt\\rate\\25000");
    human_send(&human, "team red");
    pass_ms(500);
}

static void expect_answer(const char *command, const char *answer)
{
    human_send(&human, command);
    AWAIT(human_heard(&human, answer));
}

Test(quake2, the_menu_takes_number_keys_and_the_inventorys_and_all_chat_gets_a_hint)
{
    join_vesna();
    expect_answer("say follow me", "orders in team chat");
    expect_answer("order", ">1 Follow me");
    expect_answer("use Blaster", "ollowing");
    AWAIT(vesna_from_leader() < 400);
    expect_answer("order", "7 Objectives");
    expect_answer("use Rocket Launcher", ">1 Hunt their carrier");
    expect_answer("invprev", "Defend red flag");
    expect_answer("invnext", ">1 Hunt");
    expect_answer("invnext", ">2 Escort");
    expect_answer("invuse", "scorting our carrier");
    expect_answer("order", ">1 Follow me");
    human_send(&human, "putaway");
    expect_answer("use Railgun", "Out of item");
}

Test(quake2, a_bot_brings_a_weapon_but_not_the_flag_and_a_named_spot_outlasts_the_library)
{
    join_vesna();
    AWAIT(strstr(ask("sv teamai why Vesna", "Vesna \\(red\\) at ").last, "carrying"));
    expect_answer("order drop the flag", "this game lets nobody drop it");
    for (int tries = 0; !human_heard(&human, "ringing weapon"); tries++) {
        cr_assert_lt(tries, 40, "Vesna found no weapon");
        human_send(&human, "order drop me a gun");
        pass_ms(1500);
    }
    AWAIT(strstr(ask("sv teamai why Vesna", "Vesna \\(red\\) at ").last, "leaving it for"));

    expect_answer("order call this the porch", "this is porch");
    rig_process_type(&server.process, "map tai_ctf1");
    AWAIT(logged("Vesna joined") > 1);
    ask("sv teamai order red Vesna hold porch", "Holding porch");
}

Test(quake2, a_teams_skill_from_the_console_outlasts_a_reload_of_the_library)
{
    start((q2_server_def){.game = "ctf", .map = MAP("tai_ctf2"), .settings = "set sv_allow_map 1"});
    AWAIT(logged("BOT.* entered the game") == 8);
    ask("sv teamai skill blue 6", "blue bots have skill 6");
    rig_process_type(&server.process, "map tai_ctf2");
    AWAIT(logged("BOT.* entered the game") == 16);
    rig_process_type(&server.process, "sv teamai skill");
    AWAIT(logged("has skill") == 8);
    cr_expect_eq(logged("has skill 6"), 4);
}

Test(quake2, a_human_takes_a_bots_slot_and_stays_through_a_map_change)
{
    start((q2_server_def){.game = "baseq2", .map = MAP("tai_dm9"), .settings = "set maxclients 4"});
    AWAIT(logged("BOT.* entered the game") == 4);
    join("\\name\\Anna\\skin\\female/ctf_b\\rate\\25000");
    cr_expect_eq(logged("BOT.* disconnected"), 1);
    rig_process_type(&server.process, "gamemap tai_dm9");
    AWAIT(logged("Anna entered the game") == 2);
    pass_ms(2000);
    cr_expect_not_null(strstr(ask("sv teamai status", "teamai: blue").last, "1 bots, 1 humans"));
    human_send(&human, "disconnect");
    pass_ms(3000);
    cr_expect_not_null(strstr(ask("sv teamai status", "teamai: blue").last, "2 bots, 0 humans"));
}

Test(quake2, names_stay_text_and_a_flood_of_orders_harms_nobody)
{
    start((q2_server_def){.game = "ctf",
                          .map = MAP("tai_ctf2"),
                          .seed = 1,
                          .team_rosters = {"[team]\nsize = 4\nchat = quiet", "[team]\nsize = 0"}});
    AWAIT(logged("entered the game") == 4);
    join("\\name\\%l%n Anna\\skin\\male/grunt\\rate\\25000");
    human_send(&human, "team red");
    pass_ms(500);
    int replies = 0;
    for (int order = 0; order < 250; order++) {
        human_send(&human, "order all follow");
        pass_ms(TICK_MS);
        replies += human_heard(&human, "ollowing");
    }
    cr_expect(replies >= 3 && replies <= 10, "%d replies", replies);
    ask("sv teamai status", "led by \\*l\\*n Anna:");
    cr_expect_eq(logged("disconnected"), 1, "only the bot that made room has left");
}

/* Server lists are sent the same table of clients. */
Test(quake2, the_engine_lists_no_bot_as_a_client)
{
    start((q2_server_def){.game = "baseq2", .map = MAP("tai_dm9")});
    AWAIT(logged("\\[BOT\\].* entered the game") == 8);
    join("\\name\\Anna\\skin\\male/ctf_r\\rate\\25000");
    ask("status", "Anna .*127\\.0\\.0\\.1");
    pass_ms(500);
    cr_expect_eq(logged("^ +[0-9]+ +-?[0-9]+ +[0-9]+ "), 1);
}

Test(quake2, bots_end_the_intermission)
{
    play((q2_server_def){.game = "baseq2",
                         .map = MAP("tai_dm9"),
                         .settings = "set timelimit 1",
                         .seed = 1,
                         .seconds = 210});
    cr_expect_eq(logged("Timelimit hit"), 3);
}

Test(quake2, memory_stays_flat_over_500_map_changes_of_both_kinds)
{
    enum { CHANGES = 500, WARM_UP = 20, SLACK_KB = 1024 };
    start((q2_server_def){.game = "ctf",
                          .map = MAP("tai_ctf2"),
                          .settings = "set teamai_speed 100\nset sv_allow_map 1",
                          .seed = 1});
    long warm_kb = 0;
    AWAIT(logged("entered the game") == 8);
    for (int change = 1; change <= CHANGES; change++) {
        rig_process_type(&server.process, change % 4 == 0 ? "map tai_ctf2" : "gamemap tai_ctf2");
        AWAIT(logged("entered the game") == 8 * (change + 1));
        warm_kb = change == WARM_UP ? rig_process_resident_kb(&server.process) : warm_kb;
    }
    const long end_kb = rig_process_resident_kb(&server.process);
    cr_expect(warm_kb > 0 && end_kb < warm_kb + SLACK_KB, "%ld kB became %ld", warm_kb, end_kb);
    cr_expect_geq(logged("ShutdownGame"), CHANGES / 4);
}

Test(quake2, a_missing_game_library_gives_one_message)
{
    const q2_server_def def = {.game = "baseq2", .map = MAP("tai_dm9")};
    prepare(&def);
    cr_assert_eq(remove(rig_folder_path(&server.folder, "baseq2/game.real.so").text), 0);
    cr_assert_eq(q2_server_start(&server, &def, &error), TAI_OK);
    (void)rig_process_wait(&server.process, 3000);
    cr_expect_eq(logged("^ERROR: .*teamai: cannot load the real game library: .*game.real.so"), 1);
}

Test(quake2, a_recording_becomes_a_replay_page)
{
    start((q2_server_def){
        .game = "ctf", .map = MAP("tai_ctf2"), .settings = "set teamai_speed 100", .seed = 1});
    AWAIT(logged("entered the game") == 8);
    ask("sv teamai record duel", "recording to");
    pass_ms(1000);
    ask("sv teamai record stop", "the recording has ended");
    const command_result *result = run_shell(
        "f=%s; teamai replay $f --output page.html && grep -c Anvil page.html && grep -c floor $f",
        rig_folder_path(&server.folder, "baseq2/teamai/duel.jsonl").text);
    cr_expect_eq(result->status, 0, "%s", result->err);
}

Test(quake2, ab_finds_the_more_skilled_team)
{
    prepare(&(q2_server_def){.game = "baseq2", .map = MAP("tai_dm9")});
    const command_result *result =
        run_shell("teamai ab default default --host quake2 --mode tdm --maps " MAP(
            "tai_dm9") " --both skill=1 --set skill=6 --matches 4 --seconds 120");
    cr_assert_eq(result->status, 0, "%s", result->err);
    cr_expect_not_null(strstr(result->out, "A's share is 100.0%"), "%s", result->out);
}
