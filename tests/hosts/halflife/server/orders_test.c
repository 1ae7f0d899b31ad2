/* A network client gives orders, in real time. */
#include "client.h"
#include "fixture.h"

#include <stdlib.h>
#include <string.h>

TestSuite(orders, .fini = server_close, .timeout = 300);

typedef struct whereabouts {
    tai_vec3 bot;
    float from_anna;
} whereabouts;

static whereabouts ask_why(void)
{
    const int before = logged("its squad is");
    rig_process_type(&server.process, "teamai why Odo");
    while (logged("its squad is") == before) {
        client_play(100, 0, 0);
    }
    rig_matches line = rig_log_search(server.log.text, "Odo \\(red\\) at", NULL);
    char *number = strstr(line.last, " at ") + strlen(" at ");
    const float x = strtof(number, &number);
    const float y = strtof(number, &number);
    const tai_vec3 bot = tai_vec(x, y, strtof(number, NULL));
    line = rig_log_search(server.log.text, "its squad is", NULL);
    cr_assert(strstr(line.last, "led by Anna from"), "%s", line.last);
    return (whereabouts){bot, strtof(strstr(line.last, " from ") + strlen(" from "), NULL)};
}

static whereabouts await_bot_within(float distance)
{
    for (int seconds = 0; ask_why().from_anna > distance; seconds++) {
        cr_assert(seconds < 40, "the bot did not come");
        client_play(1000, 0, 0);
    }
    client_play(1500, 0, 0);
    return ask_why();
}

static hl_loading loading;

static void start(const char *mod, hl_scenario scenario, const char *name, const char *setting)
{
    static char settings[TAI_MESSAGE_SIZE];
    (void)snprintf(settings, sizeof settings, "%s%s", HL_RIG_OBJECTIVE_ROUNDS, setting);
    server_start((hl_rig_def){.mod = mod,
                              .map = MAP("hl_lqdm1"),
                              .scenario = scenario,
                              .team_rosters = {TEAM_OF(2) "[bot Odo]\norders = attack", TEAM_OF(0)},
                              .seed = 1,
                              .settings = settings,
                              .loading = loading,
                              .real_time = true});
    server_await("Odo<.* entered the game", 1);
    client_join(name, "red");
    client_play(2000, 0, 0);
}

Test(orders, follow_and_hold_are_obeyed)
{
    start("valve", HL_AS_IT_IS, "Anna", "");
    client_command("say_team \"Odo, follow me\"");
    client_play(1000, 0, 0);
    cr_assert(client_has_read("ollowing"));
    await_bot_within(350);

    client_command("order hold");
    client_play(1000, 0, 0);
    cr_assert(client_has_read("olding"));
    const whereabouts held = await_bot_within(120);
    for (int yaw = 0; ask_why().from_anna < 450; yaw += 75) {
        cr_assert(yaw < 1000, "Anna could not get away");
        client_play(2000, yaw, 250);
    }
    client_play(2000, 0, 0);
    cr_assert(tai_distance(ask_why().bot, held.bot) < 120);

    client_command("say_team follow");
    await_bot_within(350);
}

Test(orders, without_teamplay_a_human_takes_the_place_of_a_bot_and_commands_none)
{
    start("valve", HL_AS_IT_IS, "Anna", "mp_teamplay 0");
    client_command("order hold");
    client_play(1000, 0, 0);
    cr_expect(client_has_read("no orders in a game without teams"));
    rig_process_type(&server.process, "teamai status");
    client_play(500, 0, 0);
    server_await("each for itself: 1 bots, 1 humans, filling to 2", 1);
}

static void join_terrorists(const char *bomb_setting)
{
    start("cstrike", HL_WITH_BOMB_SITES, "Anna", bomb_setting);
    const char *const joining[] = {"jointeam 1", "joinclass 1"};
    for (size_t i = 0; i < sizeof joining / sizeof *joining; i++) {
        client_play(1000, 0, 0);
        client_command(joining[i]);
    }
    client_play(3000, 0, 0);
}

static void expect_answer(const char *command, const char *answer)
{
    client_command(command);
    client_play(1600, 0, 0);
    cr_assert(client_has_read(answer), "%s: no \"%s\"", command, answer);
}

/* The bot says so only once the game has taken the thing from it. */
static void await_drop(void)
{
    for (int looks = 0; logged("leaving it for a teammate") == 0; looks++) {
        cr_assert(looks < 80, "Odo dropped nothing");
        rig_process_type(&server.process, "teamai why Odo");
        client_play(500, 0, 0);
    }
}

Test(orders, the_menu_gives_orders_and_all_chat_gets_a_hint)
{
    for (hl_loading each = HL_AS_PROXY; each <= HL_IN_METAMOD; each += HL_IN_METAMOD) {
        loading = each;
        start("valve", HL_AS_IT_IS, "Anna", "");
        expect_answer("say follow me", "orders in team chat");
        expect_answer("order", "1. Follow me");
        expect_answer("menuselect 9", "Orders for all");
        expect_answer("menuselect 1", "ollowing");
        await_bot_within(350);
        expect_answer("order", "8. More");
        expect_answer("menuselect 8", "1. Fall back");
        client_command("menuselect 10");
        client_command("menuselect 1");
        client_play(1500, 0, 0);
        cr_assert(!client_has_read("alling back"));
    }
}

Test(orders, a_bot_brings_the_gun_that_it_has)
{
    start("valve", HL_AS_IT_IS, "Anna", "mp_weaponstay 1");
    expect_answer("say_team \"drop me a gun\"", "this game lets nobody drop");
    rig_process_type(&server.process, "mp_weaponstay 0");
    client_play(1000, 0, 0);
    expect_answer("order drop me a gun", "ringing weapon");
    await_drop();
}

Test(orders, a_terrorist_brings_her_the_bomb_and_his_pistol)
{
    join_terrorists("");
    client_command("order all hold");
    for (int rounds = 0;
         rounds == 0 ||
         !strstr(rig_log_search(server.log.text, "Spawned_With_The_Bomb", NULL).last, "Odo");
         rounds++) {
        cr_assert(rounds < 12, "Odo never got the bomb");
        rig_process_type(&server.process, "sv_restart 1");
        client_play(3500, 0, 0);
    }
    const int had = logged("Anna<.*Got_The_Bomb");
    expect_answer("say_team \"gimme the bomb\"", "ringing bomb");
    for (int seconds = 0; logged("Anna<.*Got_The_Bomb") == had; seconds++) {
        cr_assert(seconds < 40, "Anna did not get the bomb");
        client_play(1000, 0, 0);
    }
    cr_assert(logged("Odo<.*Got_The_Bomb") == 0);
    client_play(4000, 0, 0);
    expect_answer("say_team drop", "ringing weapon");
    await_drop();
}

Test(orders, the_radio_is_answered_by_radio)
{
    join_terrorists("mp_give_player_c4 0");
    const char *const calls[][2] = {{"sticktog", "following"},   {"holdpos", "holding"},
                                    {"needbackup", "following"}, {"followme", "following"},
                                    {"holdpos", "holding"},      {"regroup", "following"}};
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++) {
        client_command(calls[i][0]);
        client_play(2000, 0, 0);
        cr_assert(client_has_read("MRAD_ROGER") || client_has_read("MRAD_AFFIRM"), "%s",
                  calls[i][0]);
        ask_why();
        cr_assert(
            strstr(rig_log_search(server.log.text, "Odo \\(red\\) at", NULL).last, calls[i][1]));
    }
    static const char *const errands[][2] = {{"fallback", "told to fall back|has fallen back"},
                                             {"getinpos", "its squad is attack.*Anna gave"}};
    for (size_t i = 0; i < sizeof errands / sizeof *errands; i++) {
        client_command(errands[i][0]);
        client_play(2000, 0, 0);
        rig_process_type(&server.process, "teamai why Odo");
        client_play(500, 0, 0);
        cr_assert_gt(logged(errands[i][1]), 0, "%s", errands[i][0]);
    }
    static const char *const reports[][2] = {{"inposition", "Waiting for your go"},
                                             {"go", "MRAD_GO"},
                                             {"sectorclear", "MRAD_CLEAR"},
                                             {"enemydown", "of them left"},
                                             {"reportingin", "Plan:"}};
    for (size_t i = 0; i < sizeof reports / sizeof *reports; i++) {
        expect_answer(reports[i][0], reports[i][1]);
        client_play(400, 0, 0);
        cr_assert(client_has_read("MRAD_ROGER") || client_has_read("MRAD_AFFIRM"), "%s",
                  reports[i][0]);
    }
    expect_answer("order Odo roam?", "Do you mean");
    expect_answer("roger", "oaming");
    client_play(1000, 0, 0); /* the game ignores a call within 1.5 s of her last */
    client_command("followme");
    client_play(2000, 0, 0);
    client_command("report");
    client_play(2000, 0, 0);
    cr_assert(client_has_read("MRAD_REPRTINGIN") && client_has_read("Following"));
    client_command("go");
    client_play(2000, 0, 0);
    rig_process_type(&server.process, "teamai why Odo");
    server_await("its squad is attack", 1);
}

Test(orders, names_stay_text_and_a_flood_of_orders_harms_nobody)
{
    start("valve", HL_AS_IT_IS, "x;quit;$a^1", "");
    rig_process_type(&server.process, "teamai add red Mr..X\\model\\blue");
    server_await("\"\\[BOT\\]Mr\\.X/model/blue<.*<red>\" entered the game", 1);
    for (int order = 0; order < 100; order++) {
        client_command(order % 2 == 0 ? "order Odo follow %s%n" : "order all follow");
        client_play(40, 0, 0);
    }
    const int lines = logged("BOT.* say_team");
    cr_assert(lines >= 3 && lines <= 8, "%d lines", lines);
    rig_process_type(&server.process, "teamai status");
    server_await("led by x,quit,Sa'1: .*following.*following", 1);
    cr_assert(logged("disconnected") == 1, "only the bot that made room has left");
    /* ReHLDS leaves the answer to Steam's library. */
    if (hl_rig_engine_in_use() == HL_XASH3D) {
        cr_assert(client_count_listed_bots() == 2);
    }
}
