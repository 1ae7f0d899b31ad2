/* Every count here is from the mod's own log. */
#include "fixture.h"
#include "harness/command.h"

#include <string.h>

#define RED_KILLS "<red>\" killed .*<blue>\""
#define BLUE_KILLS "<blue>\" killed .*<red>\""

TestSuite(play, .fini = server_close, .timeout = 300);

Test(play, both_teams_kill_on_all_four_maps)
{
    const char *const maps[] = {MAP("hl_lqdm1"), MAP("hl_lqdm2"), MAP("hl_lqdm10"),
                                MAP("hl_lqdm11")};
    for (size_t i = 0; i < sizeof maps / sizeof *maps; i++) {
        server_play((hl_rig_def){.mod = "valve", .map = maps[i], .seconds = 60});
        cr_assert(logged(RED_KILLS) >= 3 && logged(BLUE_KILLS) >= 3, "%s", maps[i]);
        cr_assert(logged(RED_KILLS) == rig_server_result(&server, "red", "killed_blue"));
    }
}

Test(play, without_teamplay_each_bot_kills_others)
{
    const char *const mods[] = {"valve", "gearbox"};
    for (size_t i = 0; i < sizeof mods / sizeof *mods; i++) {
        server_play((hl_rig_def){.mod = mods[i],
                                 .map = MAP("hl_lqdm2"),
                                 .settings = "mp_teamplay 0",
                                 .roster = "[bot A]\n[bot B]\nteam = blue\n[bot C]\n[bot D]\n",
                                 .seconds = 180});
        cr_expect_eq(logged("entered the game"), 4, "%s", mods[i]);
        for (int name = 'A'; name <= 'D'; name++) {
            char pattern[TAI_NAME_SIZE];
            (void)snprintf(pattern, sizeof pattern, "BOT\\]%c<.*\" killed \"", name);
            cr_expect_gt(logged(pattern), 0, "%c in %s", name, mods[i]);
        }
        cr_expect_eq(logged("say_team") + logged("teamai: warning"), 0);
    }
}

static double both(const char *key)
{
    return rig_server_result(&server, "red", key) + rig_server_result(&server, "blue", key);
}

Test(play, bots_are_seldom_stuck_fall_little_and_spare_their_friends)
{
    server_play((hl_rig_def){
        .mod = "valve", .map = MAP("hl_lqdm2"), .settings = "mp_friendlyfire 1", .seconds = 600});
    cr_expect_lt(both("stuck_ms"), 0.01 * both("alive_ms"));
    cr_expect_lt(both("hazard_deaths"), 0.02 * both("deaths"));
    cr_expect_lt(both("team_damage"), 0.02 * both("damage"));
}

Test(play, bots_fight_during_a_survey_that_raises_no_alarm)
{
    server_start((hl_rig_def){
        .mod = "gearbox", .map = MAP("hl_lqdm2"), .scenario = HL_WITH_FLAGS, .cold = true});
    server_await("the survey of map is done", 1);
    server_await("\" killed \"", 1);
    cr_assert(logged("surveying map") == 1 && logged("no route leads") == 0);
}

Test(play, a_recording_becomes_a_replay_page)
{
    server_start((hl_rig_def){.mod = "valve", .map = MAP("hl_lqdm2"), .seed = 1});
    server_await("entered the game", 8);
    rig_process_type(&server.process, "teamai record duel");
    server_await("recording to", 1);
    server_await("\" killed \"", logged("\" killed \"") + 2);
    rig_process_type(&server.process, "teamai record stop");
    server_await("the recording has ended", 1);
    const command_result *result = run_shell(
        "f=%s; teamai replay $f --output page.html && grep -c Anvil page.html && grep -c floor $f",
        rig_folder_path(&server.folder, "mod/teamai/duel.jsonl").text);
    cr_assert(result->status == 0, "%s", result->err);
}

Test(play, ab_finds_the_more_skilled_team)
{
    server_prepare(&(hl_rig_def){.mod = "valve", .map = MAP("hl_lqdm2")});
    const command_result *result =
        run_shell("teamai ab default default --host halflife --mode tdm --maps " MAP(
            "hl_lqdm2") " --both skill=1 --set skill=6 --matches 4 --seconds 90");
    cr_assert(result->status == 0, "%s", result->err);
    cr_assert(strstr(result->out, "A's share is 100.0%"), "%s", result->out);
}

Test(play, four_teams_under_metamod)
{
    server_play((hl_rig_def){.mod = "valve",
                             .map = MAP("hl_lqdm2"),
                             .loading = HL_IN_METAMOD,
                             .settings = "mp_teamlist \"a;b;c;d\"",
                             .roster = TEAM_OF(2),
                             .seconds = 60});
    cr_assert(logged("<a>\" killed") && logged("<b>\" killed") && logged("<c>\" killed") &&
              logged("<d>\" killed"));
}

Test(play, a_seed_repeats_its_match_also_behind_the_front_library)
{
    hl_rig_def def = {.mod = "valve", .map = MAP("hl_lqdm2"), .seconds = 30};
    server_play(def);
    const rig_matches first = rig_log_search(server.log.text, "teamai: result red", NULL);
    def.loading = HL_BEHIND_FRONT;
    server_play(def);
    cr_assert(logged(strstr(first.last, "teamai:")) == 1);
    def.seed = 2;
    server_play(def);
    cr_assert(logged(strstr(first.last, "teamai:")) == 0);
}

Test(play, other_bots_share_the_server)
{
    const hl_rig_def def = {.mod = "valve",
                            .map = MAP("hl_lqdm2"),
                            .loading = HL_IN_METAMOD,
                            .peer = "jk_botti.so",
                            .peer_settings = {"valve/addons/jk_botti/jk_botti.cfg",
                                              "team_balancetype 0\naddbot blue Other 1\n"},
                            .roster = TEAM_OF(1),
                            .seconds = 120};
    server_play(def);
    cr_assert(logged("killed \"[^\"]*Other<") > 0);
    cr_assert(rig_server_result(&server, "blue", "alive_ms") < 5000, "ours made room for it");
}

Test(play, flags_are_captured_in_opposing_force)
{
    server_play((hl_rig_def){.mod = "gearbox",
                             .map = MAP("hl_lqdm2"),
                             .scenario = HL_WITH_FLAGS,
                             .roster = TEAM_OF(2),
                             .seconds = 240});
    cr_assert(logged("CapturedFlag") >= 2);
    cr_assert(logged("CapturedFlag") == rig_server_result(&server, "red", "score") +
                                            rig_server_result(&server, "blue", "score"));
}

Test(play, rounds_are_won_by_explosion_with_bought_guns)
{
    server_play((hl_rig_def){.mod = "cstrike",
                             .map = MAP("hl_lqdm1"),
                             .scenario = HL_WITH_BOMB_SITES,
                             .team_rosters = {TEAM_OF(4), TEAM_OF(1)},
                             .settings = HL_RIG_OBJECTIVE_ROUNDS,
                             .seconds = 200});
    cr_assert(logged("Target_Bombed") > 0 && logged("with \"(ak47|galil|mp5navy)\"") > 0);
}

/* Records unarmed bots until the log has `ending` three more times, and gives the file to `script`
 * as $f. */
static const command_result *record_bomb_rounds(const char *settings, const char *ending,
                                                const char *script)
{
    server_start((hl_rig_def){.mod = "cstrike",
                              .map = MAP("hl_lqdm1"),
                              .scenario = HL_WITH_BOMB_SITES,
                              .roster = TEAM_OF(2),
                              .settings = settings,
                              .seed = 1});
    server_await("entered the game", 4);
    rig_process_type(&server.process, "teamai record rounds");
    server_await("recording to", 1);
    server_await(ending, logged(ending) + 3);
    rig_process_type(&server.process, "teamai record stop");
    server_await("the recording has ended", 1);
    return run_shell("f=%s; %s", rig_folder_path(&server.folder, "mod/teamai/rounds.jsonl").text,
                     script);
}

#define UNARMED_ROUNDS HL_RIG_OBJECTIVE_ROUNDS HL_RIG_UNARMED("t") HL_RIG_UNARMED("ct")

Test(play, a_report_tells_of_explosions_and_those_whom_they_kill)
{
    const command_result *result = record_bomb_rounds(
        UNARMED_ROUNDS "mp_c4timer 1\n", "Target_Bombed", "teamai replay $f --summary");
    cr_assert(strstr(result->out, "because the bomb exploded") &&
                  strstr(result->out, "came from no enemy"),
              "%s", result->out);
}

Test(play, a_report_tells_who_planted_and_who_defused)
{
    const command_result *result =
        record_bomb_rounds(UNARMED_ROUNDS, "Bomb_Defused",
                           "teamai replay $f --summary | tee s; awk 'NF == 5 { p += $3; d += $4 } "
                           "END { exit p < 2 || d < 2 }' s");
    cr_assert(result->status == 0, "%s", result->out);
}

Test(play, rounds_are_won_by_defusal)
{
    server_play(
        (hl_rig_def){.mod = "cstrike",
                     .map = MAP("hl_lqdm1"),
                     .scenario = HL_WITH_BOMB_SITES,
                     .roster = TEAM_OF(2),
                     .settings = HL_RIG_OBJECTIVE_ROUNDS HL_RIG_UNARMED("t") HL_RIG_UNARMED("ct"),
                     .seconds = 100});
    cr_assert(logged("Bomb_Defused") > 0);
}

Test(play, rounds_are_won_by_rescue)
{
    server_play((hl_rig_def){.mod = "cstrike",
                             .map = MAP("hl_lqdm1"),
                             .scenario = HL_WITH_HOSTAGES,
                             .team_rosters = {TEAM_OF(1), TEAM_OF(3)},
                             .settings = HL_RIG_OBJECTIVE_ROUNDS,
                             .seconds = 200});
    cr_assert(logged("All_Hostages_Rescued") > 0);
}

Test(play, memory_is_flat_over_500_map_changes)
{
    enum { WARM = 20, CHANGES = 500, SLACK_KB = 1024 };
    /* Each map lasts until its bots are playing. */
    server_start((hl_rig_def){.mod = "valve",
                              .map = MAP("hl_lqdm2"),
                              .roster = TEAM_OF(2),
                              .seed = 1,
                              .settings = "mp_timelimit 0.04\nmp_chattime 1"});
    /* The engine holds less while it loads a map, so the start is the most of several looks. */
    long before_kb = 0;
    for (int count = WARM; count <= WARM + CHANGES; count += WARM / 4) {
        server_await("Started map", count);
        const long now_kb = rig_process_resident_kb(&server.process);
        before_kb = count <= 3 * WARM && now_kb > before_kb ? now_kb : before_kb;
    }
    const long after_kb = rig_process_resident_kb(&server.process);
    cr_assert(after_kb > 0 && after_kb < before_kb + SLACK_KB, "%ld kB, then %ld", before_kb,
              after_kb);
    cr_assert(logged("entered the game") >= 4 * CHANGES && logged("teamai:") == 0);
}

Test(play, a_teams_skill_from_the_console_outlasts_the_map)
{
    server_start((hl_rig_def){
        .mod = "valve", .map = MAP("hl_lqdm1"), .roster = TEAM_OF(1), .real_time = true});
    server_await("BOT.* entered the game", 2);
    rig_process_type(&server.process, "teamai skill blue 6; changelevel map");
    server_await("BOT.* entered the game", 4);
    rig_process_type(&server.process, "teamai skill");
    server_await("has skill", 2);
    cr_expect_eq(logged("has skill 6"), 1);
}
