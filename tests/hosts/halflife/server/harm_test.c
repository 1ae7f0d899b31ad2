/* The server's own rules, and its humans, come before the bots. */
#include "client.h"
#include "fixture.h"

TestSuite(harm, .fini = server_close, .timeout = 300);

#define BOT_JOINED "\\[BOT\\].*entered the game"
#define BOT_LEFT "\\[BOT\\].*\" was kicked"

static void start_full(void)
{
    server_start((hl_rig_def){.mod = "valve",
                              .map = MAP("hl_lqdm2"),
                              .settings = "maxplayers 8",
                              .roster = TEAM_OF(9),
                              .seed = 1,
                              .real_time = true});
    server_await(BOT_JOINED, 6);
}

/* The plug-in has then seen all that came before. */
static void await_status(void)
{
    const int before = logged("the profile is");
    rig_process_type(&server.process, "teamai status");
    server_await("the profile is", before + 1);
}

Test(harm, clients_who_are_still_loading_get_every_slot)
{
    start_full();
    for (int i = 0; i < 8; i++) {
        cr_assert(client_stall("Loader", i % 2 == 0), "client %d was refused", i);
    }
    cr_assert(!client_stall("Ninth", true) && logged(BOT_LEFT) == 6);
    rig_process_type(&server.process, hl_rig_engine_in_use() == HL_REHLDS
                                          ? "sv_timeout 1"
                                          : "sv_connect_timeout_ban 0; sv_connect_timeout 1");
    server_await(BOT_JOINED, 12);
}

Test(harm, a_client_whom_the_game_has_not_accepted_costs_no_bot)
{
    start_full();
    cr_assert(client_stall("Doubtful", false));
    await_status();
    await_status();
    cr_assert(logged(BOT_LEFT) == 0);
}

Test(harm, a_slow_loader_keeps_his_place_on_the_team)
{
    server_start((hl_rig_def){.mod = "valve",
                              .map = MAP("hl_lqdm2"),
                              .roster = TEAM_OF(2),
                              .seed = 1,
                              .real_time = true});
    server_await(BOT_JOINED, 4);
    client_join("Bo", "blue");
    client_play(1000, 0, 0);
    server_await(BOT_LEFT, 1);
    rig_process_type(&server.process, "changelevel map");
    server_await(BOT_JOINED, 7);
    const int left = logged(BOT_LEFT);
    client_play(3000, 0, 0);
    client_join("Bo", "blue");
    client_play(1000, 0, 0);
    server_await("\"Bo<.*<blue>\" entered the game", 2);
    client_play(1000, 0, 0);
    cr_assert(logged(BOT_JOINED) == 7 && logged(BOT_LEFT) == left);
}

Test(harm, a_human_gets_onto_a_team_whose_spawn_points_bots_had_filled)
{
    server_start((hl_rig_def){.mod = "cstrike",
                              .map = MAP("hl_lqdm1"),
                              .scenario = HL_WITH_BOMB_SITES,
                              .settings = "maxplayers 32\nmp_limitteams 0\nmp_autoteambalance 0",
                              .roster = TEAM_OF(14),
                              .seed = 1,
                              .real_time = true});
    server_await("joined team", 2);
    client_join("Anna", "red");
    client_play(3000, 0, 0);
    client_command("jointeam 1");
    client_play(1000, 0, 0);
    cr_assert(logged("\"Anna<.*joined team \"TERRORIST\"") == 1);
    await_status();
    cr_assert(logged("has room for") == 2);
}

static void play_uneven(const char *mod, hl_scenario scenario, const char *settings)
{
    server_play((hl_rig_def){.mod = mod,
                             .map = MAP("hl_lqdm1"),
                             .scenario = scenario,
                             .team_rosters = {TEAM_OF(4), TEAM_OF(1)},
                             .settings = settings,
                             .seconds = 400});
    cr_expect(logged(BOT_JOINED) == 5 && logged(BOT_LEFT) == 0, "%s: %d joins, %d kicks", settings,
              logged(BOT_JOINED), logged(BOT_LEFT));
    cr_expect(logged("teamai: the game") <= 2 && logged("\" killed \"") > 0, "%s", settings);
}

#define SHORT_ROUNDS "mp_freezetime 1\nmp_roundtime 0.5\nmp_round_restart_delay 1\n"

Test(harm, counter_strikes_team_balance_is_not_fought)
{
    play_uneven("cstrike", HL_WITH_BOMB_SITES,
                SHORT_ROUNDS "mp_autoteambalance 1\nmp_limitteams 0");
    cr_expect(logged("joined team .*\\(auto\\)") > 0);
    play_uneven("cstrike", HL_WITH_BOMB_SITES,
                SHORT_ROUNDS "mp_autoteambalance 1\nmp_limitteams 2");
    play_uneven("cstrike", HL_WITH_BOMB_SITES,
                SHORT_ROUNDS "mp_autoteambalance 0\nmp_limitteams 1");
    cr_expect(logged("off the red team") == 1);
}

Test(harm, opposing_forces_team_balance_is_not_fought)
{
    play_uneven("gearbox", HL_WITH_FLAGS, "mp_ctf_autoteam 1");
    cr_expect(logged("off the red team") == 1);
}

Test(harm, bots_fight_on_a_map_with_lobbies_and_no_objective)
{
    static const char *const settings[] = {"", "mp_auto_join_team 1"};
    char map[RIG_PATH_SIZE];
    (void)snprintf(map, sizeof map, "%s/35hp_2.bsp", rig_setting("TEAMAI_HALFLIFE_MAPS"));
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++) {
        server_play((hl_rig_def){.mod = "cstrike",
                                 .map = map,
                                 .roster = TEAM_OF(5),
                                 .settings = settings[i],
                                 .seconds = 240});
        /* The log calls it suicide too when a knife fight ends in a fall off the bridge. */
        const int kills = logged("\" killed \"");
        const int suicides = logged("committed suicide");
        cr_expect(kills >= 10 && 3 * suicides <= kills, "%d kills, %d suicides", kills, suicides);
    }
}
