/* The bots on a real OpenArena server: see lab/openarena/server.h. Each test is a script for the
 * server's console, and then reads its log. */
#include "harness/command.h"
#include "lab/openarena/server.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

#define TEAM_OF(size) "[team]\nsize = " #size "\n"
#define MARK(name) "echo mark " name "\n"

enum { PATIENCE_MS = 200000 };

static rig_server server;
static tai_error error;

static void require_server(void)
{
    if (oa_server_check_installed(&error) != TAI_OK) {
        cr_skip_test("%s", error.message);
    }
}

static void close_server(void)
{
    if (getenv("TEAMAI_TEST_LOG") != NULL) {
        (void)rig_log_search(server.log.text, "^", stderr);
    }
    rig_server_close(&server);
}

TestSuite(openarena, .fini = close_server, .timeout = 300);

static void play(oa_server_def def)
{
    require_server();
    rig_server_close(&server);
    cr_assert_eq(oa_server_start(&server, &def, &error), TAI_OK, "%s", error.message);
    cr_assert(!rig_process_wait(&server.process, PATIENCE_MS), "the server did not quit");
    cr_assert(server.process.clean_exit);
}

static int logged(const char *pattern)
{
    return rig_server_count(&server, pattern);
}

/* The lines that match, from the script's MARK of that name to its next. */
static rig_matches after(const char *mark, const char *pattern)
{
    const rig_path path = rig_folder_path(&server.folder, "excerpt");
    FILE *log = fopen(server.log.text, "r");
    FILE *excerpt = fopen(path.text, "w");
    cr_assert(log != NULL && excerpt != NULL);
    char wanted[TAI_NAME_SIZE];
    (void)snprintf(wanted, sizeof wanted, "mark %s\n", mark);
    bool inside = false;
    bool found = false;
    for (char line[RIG_LINE_SIZE]; fgets(line, sizeof line, log) != NULL;) {
        inside = strncmp(line, "mark ", strlen("mark ")) == 0 ? strcmp(line, wanted) == 0 : inside;
        found |= inside;
        (void)fputs(inside ? line : "", excerpt);
    }
    (void)fclose(log);
    (void)fclose(excerpt);
    cr_assert(found, "the script did not get to \"%s\"", mark);
    return rig_log_search(path.text, pattern, NULL);
}

static tai_vec3 position_after(const char *mark, const char *pattern)
{
    rig_matches line = after(mark, pattern);
    cr_assert_gt(line.count, 0, "no line after \"%s\" matches %s", mark, pattern);
    char *rest = strstr(line.last, " at ") + strlen(" at ");
    const float x = strtof(rest, &rest);
    const float y = strtof(rest, &rest);
    return tai_vec(x, y, strtof(rest, NULL));
}

static double result(const char *subject, const char *key)
{
    return rig_server_result(&server, subject, key);
}

static double both(const char *key)
{
    return result("red", key) + result("blue", key);
}

/* Playing */

Test(openarena, both_teams_capture_the_flag_and_are_seldom_stuck)
{
    /* Equal teams that also defend can hold each other to no score. */
    play((oa_server_def){.map = "ps37ctf2",
                         .type = OA_CTF,
                         .roster = TEAM_OF(4) "orders = attack\n",
                         .seed = 1,
                         .seconds = 1200});
    const int by_red = logged("^CTF: [0-9]+ 2 1:");
    const int by_blue = logged("^CTF: [0-9]+ 1 1:");
    cr_assert(by_red > 0 && by_blue > 0, "captures: %d to %d", by_red, by_blue);
    cr_expect_eq(result("red", "score"), by_red);
    cr_expect_eq(result("blue", "score"), by_blue);
    cr_expect_eq(both("deaths"), logged("^Kill:"));
    cr_expect_lt(both("stuck_ms"), both("alive_ms") / 100);
    cr_expect_eq(logged("^teamai: warning"), 0);
}

Test(openarena, a_lone_bot_crosses_space_by_jump_pads)
{
    play((oa_server_def){.map = "oa_ctf4ish",
                         .type = OA_CTF,
                         .team_rosters = {TEAM_OF(1) "orders = attack\n", TEAM_OF(0)},
                         .seed = 1,
                         .seconds = 300});
    cr_expect_geq(result("red", "score"), 4);
    cr_expect_lt(result("red", "hazard_deaths"), result("red", "score"));
}

Test(openarena, a_lone_bot_allows_for_flying_off_the_top_of_a_ramp)
{
    play((oa_server_def){.map = "ctf_gate1",
                         .type = OA_CTF,
                         .team_rosters = {TEAM_OF(1) "orders = attack\n", TEAM_OF(0)},
                         .seed = 1,
                         .seconds = 300});
    cr_expect_geq(result("red", "score"), 6);
}

Test(openarena, a_bot_that_has_flown_into_a_teleporter_does_not_run_back_toward_it)
{
    play((oa_server_def){.map = "delta",
                         .type = OA_CTF,
                         .team_rosters = {TEAM_OF(1) "orders = attack\n", TEAM_OF(0)},
                         .seed = 1,
                         .seconds = 300});
    cr_expect_gt(result("red", "score"), result("red", "hazard_deaths"));
}

Test(openarena, in_team_deathmatch_each_team_kills_the_other_with_weapons_that_it_finds)
{
    play((oa_server_def){.map = "ctf_gate1", .type = OA_TDM, .seed = 1, .seconds = 300});
    cr_expect(result("red", "score") >= 5 && result("blue", "score") >= 5);
    cr_expect_eq(result("red", "killed_red") + result("blue", "killed_blue"), 0);
    cr_expect_gt(logged("^Kill: .* by MOD_(ROCKET|RAILGUN|LIGHTNING|PLASMA|SHOTGUN)"),
                 logged("^Kill: .* by MOD_MACHINEGUN"));
}

Test(openarena, in_domination_both_teams_score_and_all_three_points_change_hands)
{
    play((oa_server_def){.map = "ctf_gate1", .type = OA_DOMINATION, .seed = 1, .seconds = 600});
    cr_expect_eq(result("match", "objectives"), 3);
    cr_expect(result("red", "score") >= 100 && result("blue", "score") >= 100);
    cr_expect_geq(logged("^DOM: [0-9]+ 0 0 "), 2);
    cr_expect_geq(logged("^DOM: [0-9]+ 1 0 "), 2);
    cr_expect_geq(logged("^DOM: [0-9]+ 2 0 "), 2);
}

Test(openarena, they_play_beside_and_against_the_games_own_bots)
{
    play((oa_server_def){.map = "am_lavactf",
                         .type = OA_CTF,
                         .stock_bots = {1, 4},
                         .script = OA_WAIT_10_S MARK("full") "teamai status\n",
                         .seed = 1,
                         .seconds = 180});
    cr_expect_eq(after("full", "^teamai: red.* 3 bots").count, 1);
    cr_expect_eq(after("full", "^teamai: blue.* 0 bots").count, 1);
    cr_expect_gt(logged("^Kill: .*\\[BOT\\].* killed blue"), 5);
    cr_expect_gt(logged("^Kill: .*: blue.* killed \\[BOT\\]"), 5);
}

Test(openarena, they_capture_at_other_frame_rates_and_gravity_and_behind_a_password)
{
    static const char *const settings[] = {"set sv_fps 125\nset g_password secret",
                                           "set sv_fps 30\nset pmove_fixed 1",
                                           "set g_gravityModifier 0.8\nset g_speed 400"};
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++) {
        play((oa_server_def){.map = "am_lavactf",
                             .type = OA_CTF,
                             .settings = settings[i],
                             .team_rosters = {TEAM_OF(0), TEAM_OF(1) "orders = attack\n"},
                             .seed = 1,
                             .seconds = 120});
        cr_expect_geq(result("blue", "score"), 3, "with %s", settings[i]);
    }
}

/* Orders */

#define LOOK(name) MARK(name) "human where\nteamai why Vesna\n"
#define VESNA "Vesna \\(red\\) at "

static float vesna_from_human(const char *mark)
{
    return tai_distance(position_after(mark, VESNA), position_after(mark, "^human at "));
}

static const oa_server_def WITH_VESNA = {
    .map = "ctf_gate1",
    .type = OA_CTF,
    .team_rosters = {TEAM_OF(3) "[bot Vesna]\norders = attack\n", TEAM_OF(0)},
    .seed = 1};

/* clang-format off */
Test(openarena, an_order_in_team_chat_is_answered_and_obeyed_and_outlives_a_restart)
{
    oa_server_def def = WITH_VESNA;
    def.script = OA_WAIT_1_S "human join red\n" OA_WAIT_1_S
        "human do say vesna follow me\n" OA_WAIT_10_S LOOK("unasked")
        MARK("asked") "human do say_team vesna follow me\n" OA_WAIT_1_S
        MARK("on her way") OA_WAIT_10_S OA_WAIT_10_S LOOK("following")
        MARK("restarting") "map_restart 0\n" OA_WAIT_10_S OA_WAIT_10_S LOOK("restarted")
        MARK("changing") "map ps37ctf2\n" OA_WAIT_10_S OA_WAIT_10_S LOOK("changed")
        "quit";
    play(def);
    cr_expect_eq(after("unasked", "led by Anna").count, 0);
    cr_expect_gt(vesna_from_human("unasked"), 500);
    cr_expect_eq(after("asked", "^human hears: tchat .*\\[BOT\\]Vesna").count, 1);
    cr_expect_eq(after("restarting", "- Game Initialization -").count, 1);
    static const char *const obeying[] = {"following", "restarted", "changed"};
    for (size_t i = 0; i < sizeof obeying / sizeof *obeying; i++) {
        cr_expect_eq(after(obeying[i], "led by Anna").count, 1, "once %s", obeying[i]);
        cr_expect_lt(vesna_from_human(obeying[i]), 400, "once %s", obeying[i]);
    }
}

Test(openarena, voice_orders_and_slang_are_obeyed_and_all_chat_gets_one_hint)
{
    oa_server_def def = WITH_VESNA;
    def.script = OA_WAIT_1_S "human join red\n" OA_WAIT_1_S
        MARK("aloud") "human do say all def pls\n" OA_WAIT_1_S "human do say all def\n" OA_WAIT_1_S
        MARK("voice") "human do vsay_team followflagcarrier\n" OA_WAIT_1_S OA_WAIT_1_S
        MARK("slang") "human do say_team vesan on me plz\n" OA_WAIT_10_S OA_WAIT_10_S LOOK("following")
        "quit";
    play(def);
    cr_expect_eq(after("aloud", "^human hears: print .*team chat").count, 1);
    cr_expect_eq(after("voice", "^human hears: tchat .*scorting our carrier").count, 1);
    cr_expect_lt(vesna_from_human("following"), 400);
}

Test(openarena, a_voice_order_to_one_bot_a_callout_her_word_and_a_named_spot_are_taken)
{
    oa_server_def def = WITH_VESNA;
    def.script = OA_WAIT_1_S "human join red\n" OA_WAIT_1_S "human do say_team quiet\n" OA_WAIT_1_S OA_WAIT_1_S
        MARK("told") "human do vtell 0 followme\n" OA_WAIT_1_S OA_WAIT_1_S "teamai why Vesna\n"
        MARK("word") "human do vsay_team ondefense\n" OA_WAIT_1_S OA_WAIT_1_S
        MARK("callout") "human do say_team 2 inc mid\n" OA_WAIT_1_S OA_WAIT_1_S
        MARK("drop") "human do say_team gimme a gun\n" OA_WAIT_1_S OA_WAIT_1_S
        LOOK("named") "human do say_team call this the porch\n" OA_WAIT_1_S
        "map ps37ctf2\n" OA_WAIT_1_S "map ctf_gate1\n" OA_WAIT_10_S
        "human do say_team vesna camp porch\n" OA_WAIT_10_S OA_WAIT_10_S LOOK("holding")
        "quit";
    play(def);
    cr_expect_eq(after("told", "led by Anna").count, 1);
    cr_expect_eq(after("word", "^human hears: tchat .*you have red flag").count, 1);
    cr_expect_eq(after("callout", "^human hears: tchat .*Noted: .*mid").count, 1);
    cr_expect_eq(after("drop", "^human hears: tchat .*this game lets nobody drop").count, 1);
    cr_expect_lt(tai_distance(position_after("holding", VESNA),
                              position_after("named", "^human at ")), 200);
    const rig_path kept = rig_folder_path(&server.folder, "baseoa/teamai/spots/ctf_gate1.ini");
    cr_expect_eq(rig_log_search(kept.text, "^place porch = ", NULL).count, 1);
}

Test(openarena, a_bot_holds_its_spot_through_a_restart_until_the_human_leaves)
{
    oa_server_def def = WITH_VESNA;
    def.script = OA_WAIT_1_S "human join red\n" OA_WAIT_1_S
        MARK("mistyped") "human do order make tea\n" OA_WAIT_1_S
        LOOK("ordered") "human do order vesna hold\n" OA_WAIT_1_S
        "map_restart 0\n" OA_WAIT_10_S OA_WAIT_10_S LOOK("holding")
        "kick Anna\n" OA_WAIT_10_S MARK("freed") "teamai why Vesna\nteamai status\nquit";
    play(def);
    cr_expect_eq(after("mistyped", "^human hears: print").count, 1);
    cr_expect_lt(tai_distance(position_after("holding", VESNA),
                              position_after("ordered", "^human at ")), 200);
    cr_expect_eq(after("freed", "led by Anna").count, 0);
    cr_expect_eq(after("freed", "^teamai: red.* 3 bots").count, 1);
}

/* The server's life. These run the very module that admins install. */

#define PLAY_2_MINUTES "wait 2400\n"
#define BOT_KILLS "^Kill: .*\\[BOT\\].* killed \\[BOT\\]"

Test(openarena, the_same_bots_play_on_after_a_restart_and_a_map_change)
{
    play((oa_server_def){.map = "am_lavactf", .type = OA_CTF, .unmetered = true, .script =
        "teamai fill 3\nteamai skill blue 6\n" PLAY_2_MINUTES
        MARK("restart") "map_restart 0\n" PLAY_2_MINUTES
        MARK("change") "set g_gametype 3\nmap ps37ctf2\n" PLAY_2_MINUTES "status\n"
        MARK("end") "teamai skill\nquit"});
    cr_expect_eq(after("end", "has skill 6").count, 3);
    cr_expect_gt(after("restart", BOT_KILLS).count, 0);
    cr_expect_gt(after("restart", "^CTF: [0-9]+ [12] 0:").count, 0, "no flag was taken");
    cr_expect_gt(after("change", BOT_KILLS).count, 0);
    cr_expect_eq(after("change", "\\[BOT\\].*bot +[0-9]").count, 6, "`status` shows them as bots");
    cr_expect_eq(after("change", "^ClientUserinfoChanged: .*\\\\skill\\\\").count, 6);
    cr_expect_eq(after("restart", "^ClientDisconnect").count, 0);
    cr_expect_eq(after("change", "^ClientDisconnect").count, 0);
}

Test(openarena, they_leave_a_mode_that_they_do_not_know_and_come_back_after_it_and_a_shutdown)
{
    play((oa_server_def){.map = "am_lavactf", .type = OA_CTF, .unmetered = true, .script =
        OA_WAIT_10_S
        MARK("alone") "set g_gametype 10\nmap am_lavactf\n" OA_WAIT_10_S
        MARK("teams") "set g_gametype 4\nmap am_lavactf\n" OA_WAIT_10_S
        MARK("anew") "killserver\nmap am_lavactf\n" OA_WAIT_10_S
        MARK("end") "quit"});
    cr_expect_eq(after("alone", "^teamai: no bots on this map: .*g_gametype 0, 1, 3, 4 and 12").count, 1);
    cr_expect_eq(after("alone", "^ClientDisconnect").count, 8);
    cr_expect_eq(after("teams", "^ClientBegin").count, 8);
    cr_expect_eq(after("anew", "^ClientBegin").count, 8);
}

Test(openarena, without_teams_each_bot_fights_the_rest_and_a_human_takes_the_place_of_one)
{
    play((oa_server_def){.map = "aggressor", .type = OA_FFA, .seed = 1, .script =
        MARK("bots") PLAY_2_MINUTES
        MARK("human") "human join free\n" OA_WAIT_10_S "human do order all hold\n" OA_WAIT_1_S
            "teamai status\n"
        MARK("teams") "set g_gametype 3\nmap aggressor\n" OA_WAIT_10_S "teamai status\n"
        MARK("end") "quit"});
    for (int slot = 0; slot < 4; slot++) {
        char pattern[TAI_NAME_SIZE];
        (void)snprintf(pattern, sizeof pattern, "^Kill: %d .*\\] ?[A-Za-z]+ killed \\[BOT", slot);
        cr_expect_gt(after("bots", pattern).count, 0, "%s", pattern);
    }
    cr_expect_eq(after("human", "each for itself: 3 bots, 1 humans, filling to 4").count, 1);
    cr_expect_eq(after("human", "^human hears: .*no orders in a game without teams").count, 1);
    cr_expect_eq(after("teams", "^teamai: (red|blue) .*filling to 4").count, 2);
    cr_expect_eq(logged("^sayteam"), 0);
}

Test(openarena, a_tournament_has_two_bots_and_goes_on_from_match_to_match)
{
    play((oa_server_def){.map = "aggressor", .type = OA_DUEL, .settings = "set fraglimit 2",
                         .seed = 1, .seconds = 500});
    cr_expect_geq(logged("^Exit: Fraglimit hit"), 2);
    cr_expect_eq(logged("^ClientConnect: 2") + logged("^ClientDisconnect"), 0);
}

/* The game's own map_restart after the warm-up would wait until the script had ended. */
Test(openarena, in_a_tournament_no_human_waits_for_a_bot)
{
    play((oa_server_def){.map = "aggressor", .type = OA_DUEL, .settings = "set g_warmup 100",
                         .script = OA_WAIT_10_S "human join free\n" OA_WAIT_10_S "teamai status\nquit"});
    cr_expect_eq(logged("each for itself: 1 bots, 1 humans, filling to 2"), 1);
}

Test(openarena, none_joins_a_map_that_has_no_spawn_point_for_the_mode)
{
    play((oa_server_def){.map = "am_galmevish2", .type = OA_CTF, .unmetered = true, .script =
        OA_WAIT_10_S "quit"});
    cr_expect_eq(logged("^teamai: no bots on this map: it has no spawn points"), 1);
    cr_expect_eq(logged("^ERROR"), 0);
}

Test(openarena, a_match_of_bots_alone_gets_past_its_scoreboard)
{
    play((oa_server_def){.map = "am_lavactf", .type = OA_TDM, .unmetered = true,
                         .settings = "set fraglimit 3", .seed = 1, .seconds = 120});
    cr_expect_geq(logged("^Exit: Fraglimit hit"), 2);
}

Test(openarena, a_lone_human_passes_a_vote_and_a_team_vote_also_after_a_restart)
{
    play((oa_server_def){.map = "am_lavactf", .type = OA_CTF, .script =
        OA_WAIT_10_S "human join red\n" OA_WAIT_1_S
        MARK("vote") "human do callvote timelimit 33\n" OA_WAIT_1_S
        MARK("restart") OA_WAIT_10_S "map_restart 0\n" OA_WAIT_10_S
        MARK("again") "human do callvote timelimit 44\n" OA_WAIT_1_S
        MARK("team") "human do callteamvote leader\n" OA_WAIT_1_S "quit"});
    cr_expect_eq(after("vote", "^human hears: print .Vote passed").count, 1);
    cr_expect_eq(after("again", "^human hears: print .Vote passed").count, 1);
    cr_expect_eq(after("team", "^human hears: print .Team vote passed").count, 1);
}

/* The next map is queued behind the script, but the game writes `session` as it leaves this one.
 * With anyone not ready, it would wait ten seconds more. */
Test(openarena, the_scoreboard_waits_for_the_human_alone)
{
    play((oa_server_def){.map = "am_lavactf", .type = OA_TDM, .seed = 1, .script =
        OA_WAIT_10_S "human join red\nset session playing\nset fraglimit 1\n"
        MARK("over") OA_WAIT_10_S OA_WAIT_10_S OA_WAIT_10_S OA_WAIT_10_S OA_WAIT_10_S "session\n"
        MARK("ready") "human fire\n" OA_WAIT_1_S "session\nquit"});
    cr_expect_eq(logged("^Exit: Fraglimit hit"), 1);
    cr_expect_eq(after("over", "session. is:.playing").count, 1);
    cr_expect_eq(after("ready", "session. is:.3").count, 1);
}

Test(openarena, a_slot_is_kept_for_a_human_and_a_kicked_bot_is_replaced)
{
    play((oa_server_def){.map = "am_lavactf", .type = OA_CTF, .settings = "set sv_maxclients 6",
                         .script =
        MARK("filling") OA_WAIT_10_S
        MARK("joining") "human join blue\n" OA_WAIT_10_S
        MARK("kicking") "clientkick 0\n" PLAY_2_MINUTES "status\nquit"});
    cr_expect_eq(logged("^ClientConnect"), 5 + 1 + 1);
    cr_expect_eq(after("joining", "^ClientDisconnect").count, 1);
    cr_expect_eq(after("kicking", "\\[BOT\\].*bot +[0-9]").count, 4);
}
/* clang-format on */

static long peak_kb_after(int changes)
{
    static const char CHANGE[] = "map am_lavactf\n" OA_WAIT_1_S "map_restart 0\n" OA_WAIT_1_S;
    char script[RIG_LINE_SIZE] = "";
    size_t length = 0;
    for (int i = 0; i <= changes; i++) {
        length += (size_t)snprintf(script + length, sizeof script - length, "%s",
                                   i < changes ? CHANGE : "quit");
    }
    play((oa_server_def){.map = "am_lavactf", .type = OA_CTF, .script = script, .unmetered = true});
    cr_assert_eq(logged("- Game Initialization -"), 1 + 2 * changes);
    return server.process.peak_kb;
}

Test(openarena, memory_stays_flat_over_map_changes_and_restarts)
{
    const long few_kb = peak_kb_after(5);
    const long many_kb = peak_kb_after(45);
    cr_expect_lt(many_kb - few_kb, 4000, "%ld kB grew to %ld kB", few_kb, many_kb);
}

Test(openarena, a_wrong_game_module_stops_the_map_and_says_why)
{
    static const char *const cases[][2] = {
        {"[host]\ngame = absent.so\n", "teamai: cannot load the real game library: .*absent.so"},
        {"[host]\ngame = " TEAMAI_OPENARENA_MODULE "\n", "is not the game's own module"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        require_server();
        rig_server_close(&server);
        const oa_server_def def = {
            .map = "am_lavactf", .type = OA_CTF, .roster = cases[i][0], .seconds = 1};
        cr_expect_eq(oa_server_play(&server, &def, &error), TAI_ERR_SYSTEM);
        cr_expect_gt(logged(cases[i][1]), 0, "%s", error.message);
        cr_expect_eq(logged("Received signal"), 0);
    }
}

/* The teamai command */

Test(openarena, a_recording_from_the_console_becomes_a_replay)
{
    play((oa_server_def){.map = "am_lavactf",
                         .type = OA_CTF,
                         .script = "teamai record match\n",
                         .unmetered = true,
                         .seed = 1,
                         .seconds = 60});
    const rig_path recording = rig_folder_path(&server.folder, "baseoa/teamai/match.jsonl");
    cr_expect_gt(rig_log_search(recording.text, "\"kill\"", NULL).count, 0);
    const command_result *ran = run_shell(
        "teamai replay %s --output page.html && grep -c am_lavactf page.html", recording.text);
    cr_expect_eq(ran->status, 0, "%s", ran->err);
}

Test(openarena, ab_plays_maps_by_name_and_repeats_itself)
{
    require_server();
    const command_result *ran = run_shell(
        "export TEAMAI_CACHE=$PWD; for run in 1 2; do teamai ab default --set skill=0 --host "
        "openarena --maps am_lavactf --mode tdm --matches 2 --seconds 120 --json >$run || exit; "
        "done; cmp 1 2 && cat 1");
    cr_assert_eq(ran->status, 0, "%s%s", ran->out, ran->err);
    cr_expect(strstr(ran->out, "am_lavactf") != NULL, "%s", ran->out);

    static const char *const mistakes[][2] = {
        {"--maps nowhere", "OpenArena has no map \"nowhere\""},
        {"--maps 'a;quit'", "is not the name of a map"},
        {"--maps am_lavactf --mode dom", "has no domination points"},
        {"--mode br", "OpenArena has no mode \"br\""}};
    for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++) {
        ran = run_shell("teamai ab default --host openarena --matches 2 --seconds 1 --jobs 1 %s",
                        mistakes[i][0]);
        cr_expect_eq(ran->status, 2);
        cr_expect(strstr(ran->err, mistakes[i][1]) != NULL, "%s", ran->err);
    }
}
