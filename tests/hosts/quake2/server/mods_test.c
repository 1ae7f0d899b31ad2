/* Each profile that comes with teamai, on its real mod. */
#include "fixture.h"

#include <string.h>

TestSuite(mods, .fini = close_server, .timeout = 300);

static double both(const char *key)
{
    return rig_server_result(&server, "red", key) + rig_server_result(&server, "blue", key);
}

static void expect_no_advice(void)
{
    cr_expect_eq(logged("teamai: (the mod|the game|warning|no bots)"), 0);
}

static void expect_teams_to_fight(int least_kills)
{
    const double enemies = rig_server_result(&server, "red", "killed_blue") +
                           rig_server_result(&server, "blue", "killed_red");
    cr_expect_geq(enemies, least_kills);
    cr_expect_gt(enemies, 0.8 * both("deaths"));
    expect_no_advice();
}

static void expect_each_to_fight(int least_kills)
{
    cr_expect_geq(rig_server_result(&server, "red", "killed_red"), least_kills);
    expect_no_advice();
}

static q2_server_def match_of(const char *game, const char *map, const char *settings)
{
    return (q2_server_def){
        .game = game, .map = map, .settings = settings, .seed = 1, .seconds = 300};
}

Test(mods, the_stock_game_without_teams_is_a_free_for_all)
{
    play(match_of("baseq2", MAP("tai_dm1"), "set dmflags 16"));
    expect_each_to_fight(20);
}

Test(mods, openffa)
{
    play(match_of("openffa", MAP("tai_dm1"), "set dmflags 16"));
    expect_each_to_fight(20);
    cr_expect_gt(logged("was (railed|cut in half)|'s rocket"), 5);
}

Test(mods, teams_by_skin_in_the_mods_that_have_them)
{
    play(match_of("openffa", MAP("tai_dm1"), "set dmflags 336"));
    expect_teams_to_fight(40);
    play(match_of("action", MAP("tai_dm1"), "set dmflags 336"));
    expect_teams_to_fight(40);
}

Test(mods, opentdm)
{
    need_q2pro();
    play(
        match_of("opentdm", MAP("tai_dm1"), "set teamai_ready 1\nset g_team_b_skin male/claymore"));
    cr_expect_eq(logged("is ready!"), 8);
    expect_teams_to_fight(40);
    cr_expect_gt(logged("was (railed|cut in half)|'s rocket"), 10);
}

Test(mods, bots_alone_stay_in_the_warm_up)
{
    need_q2pro();
    play(match_of("opentdm", MAP("tai_dm1"), NULL));
    cr_expect(logged("joined team") == 8 && logged("is ready") == 0);
}

Test(mods, rocket_arena)
{
    play(match_of("openra2", MAP("tai_dm1"), "set teamai_ready 1"));
    expect_teams_to_fight(20);
    cr_expect_gt(logged("was cut in half|'s rocket"), 5,
                 "they keep the railgun that they start with");
}

Test(mods, lmctf)
{
    play(match_of("lmctf", MAP("tai_ctf1"), NULL));
    expect_teams_to_fight(20);
    cr_expect_gt(both("score"), 0);
}

Test(mods, action_deathmatch)
{
    play(match_of("action", MAP("tai_dm1"), "set dmflags 16"));
    expect_each_to_fight(40);
}

/* Its file gives the teams skins that the profile does not know. */
Test(mods, action_teamplay)
{
    static const char teams[] =
        "[team1]\nCops\nmale/cop\n###\n[team2]\nRobbers\nmale/robber\n###\n";
    const q2_server_def def = match_of("action", MAP("tai_ctf1"), "set teamplay 1");
    prepare(&def);
    add_file("action/action.ini", teams);
    play_prepared(&def);
    cr_expect_geq(logged("(Cops|Robbers) won!"), 5);
    expect_teams_to_fight(25);
    cr_expect(logged("M4") > 0 && logged("MP5") > 0 && logged("snipe") > 0);
}

Test(mods, action_ctf)
{
    q2_server_def def = match_of("action", MAP("tai_ctf1"), "set ctf 1");
    def.team_rosters[TAI_TEAM_BLUE] = "[team]\nsize = 2";
    play(def);
    expect_teams_to_fight(20);
    cr_expect_gt(logged("captured the BLUE flag"), 0);
    cr_expect_eq(rig_server_result(&server, "red", "score"), logged("captured the BLUE flag"));
}

/* Plays on tai_dm9 with nothing in it but spawn points, and a heap of each class of item at each.
 */
static void play_with_only(const char *game, const char *weapon, const char *ammunition)
{
    static const char *const places[] = {"384 -232 206", "256 256 208"};
    char text[1024] = "{ \"classname\" \"worldspawn\" }\n";
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        const char *const classes[] = {"info_player_deathmatch", weapon, ammunition};
        for (size_t j = 0; j < sizeof classes / sizeof *classes; j++) {
            const size_t used = strlen(text);
            (void)snprintf(text + used, sizeof text - used,
                           "{ \"classname\" \"%s\" \"origin\" \"%s\" }\n", classes[j], places[i]);
        }
    }
    q2_server_def def = match_of(game, MAP("tai_dm9"),
                                 "set g_disruptor 1\nset dmflags 20\nset map_override_path maps");
    def.roster = "[team]\nsize = 2";
    def.seconds = 120;
    prepare(&def);
    add_file("baseq2/maps/tai_dm9.ent", text);
    play_prepared(&def);
}

Test(mods, the_mission_packs_weapons_are_used)
{
    static const struct {
        const char *game, *weapon, *ammunition, *obituary;
    } cases[] = {{"xatrix", "weapon_boomer", "ammo_cells", "ripped to shreds by"},
                 {"xatrix", "weapon_phalanx", "ammo_magslug", "was evaporated by"},
                 {"rogue", "weapon_etf_rifle", "ammo_flechettes", "was perforated by"},
                 {"rogue", "weapon_plasmabeam", "ammo_cells", "was scorched by"},
                 {"rogue", "weapon_disintegrator", "ammo_disruptor", "was annihilated by"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        play_with_only(cases[i].game, cases[i].weapon, cases[i].ammunition);
        cr_expect_gt(logged(cases[i].obituary), 1, "%s", cases[i].weapon);
        expect_no_advice();
    }
}

Test(mods, one_message_says_why_bots_never_enter_play)
{
    need_q2pro();
    const q2_server_def def = match_of("opentdm", MAP("tai_dm1"), NULL);
    prepare(&def);
    add_file("baseq2/teamai/profile.ini", "[mod]\nbase = ctf\nteamplay_cvar =");
    play_prepared(&def);
    cr_expect_eq(logged("teamai: the (mod|game)"), 1);
    cr_expect_eq(
        logged("\"OpenTDM\".* never enter play.* is a spectator.* \"team (red|blue)\", and "
               "the game answered \"Unknown team: .*`join = COMMAND`"),
        1);
}

/* q2pro */

/* q2pro's own game has API 3302 if it was built with that option. */
Test(mods, protocol_extensions)
{
    need_q2pro();
    play(match_of("baseq2", MAP("tai_dm1"), "set g_protocol_extensions 1"));
    if (logged("Game supports Q2PRO protocol extensions") == 0) {
        cr_skip_test("baseq2/game.so is not q2pro's own");
    }
    expect_teams_to_fight(40);
    cr_expect_gt(logged("was (railed|cut in half)|'s rocket"), 10);
    cr_expect_lt(both("stuck_ms"), 0.01 * both("alive_ms"));
}

/* The game's own clock ends the map after five minutes of ours, and not before. */
Test(mods, other_frame_rates)
{
    need_q2pro();
    q2_server_def def =
        match_of("openffa", MAP("tai_dm1"), "set dmflags 16\nset sv_fps 30\nset timelimit 5");
    def.seconds = 295;
    play(def);
    expect_each_to_fight(20);
    cr_expect_eq(logged("Timelimit hit"), 0);
    cr_expect_lt(rig_server_result(&server, "red", "stuck_ms"),
                 0.01 * rig_server_result(&server, "red", "alive_ms"));
    def.seconds = 303;
    play(def);
    cr_expect_eq(logged("Timelimit hit"), 1);
}
