/* Humans and bots share the slots of a real server. */
#include "fixture.h"

#include <string.h>

TestSuite(slots, .fini = close_server, .timeout = 200);

static void start_full(const char *settings)
{
    start((q2_server_def){.game = "ctf", .map = MAP("tai_ctf2"), .settings = settings, .seed = 1});
    AWAIT(logged("BOT.* joined the") == 4);
}

Test(slots, a_refused_client_costs_no_bot_its_slot)
{
    start_full("set maxclients 4\nset password secret");
    human_connect(&human, server.port.number, "\\name\\Anna\\skin\\male/grunt\\rate\\25000");
    AWAIT(human.refused);
    ask("set filterban 0; echo all are banned", "all are banned");
    static const char welcome[] = "\\name\\Anna\\skin\\male/grunt\\rate\\25000\\password\\secret";
    human_connect(&human, server.port.number, welcome);
    AWAIT(human.refused);
    cr_expect(logged("disconnected") == 0 && logged("entered the game") == 4);

    ask("set filterban 1; echo none is banned", "none is banned");
    join(welcome);
    cr_expect(logged("BOT.* disconnected") == 1 && logged("Anna disconnected") == 0);
}

Test(slots, every_slot_goes_to_a_human_while_the_others_still_load)
{
    start_full("set maxclients 4\nset sv_iplimit 0");
    for (int i = 0; i < OTHERS; i++) {
        human_connect(&others[i], server.port.number, "\\name\\Bo\\skin\\male/grunt\\rate\\25000");
        others[i].slow = true;
        AWAIT(others[i].loading);
    }
    join("\\name\\Anna\\skin\\male/grunt\\rate\\25000");
    for (int i = 0; i < OTHERS; i++) {
        others[i].slow = false;
    }
    AWAIT(logged("Bo entered the game") == OTHERS);
    cr_expect_eq(logged("BOT.* disconnected"), 4);
}

/* This mod forgets whoever is in a slot as it accepts a client for it. */
Test(slots, a_human_takes_a_bots_place_in_a_full_rocket_arena)
{
    start((q2_server_def){.game = "openra2",
                          .map = MAP("tai_dm1"),
                          .settings = "set maxclients 4\nset g_round_countdown 1",
                          .seed = 1});
    AWAIT(logged("BOT.* connected") == 4);
    pass_ms(1000);
    human_connect(&human, server.port.number, "\\name\\Anna\\skin\\male/grunt\\rate\\25000");
    AWAIT(human.in_game);
    pass_ms(500);
    human_send(&human, "team 2");
    human_send(&human, "ready");
    AWAIT(human_heard(&human, "Fight"));
}

/* She is away until a bot has taken her place, and then for another map. */
static void load_slowly(const char *settings)
{
    start((q2_server_def){.game = "ctf",
                          .map = MAP("tai_ctf2"),
                          .settings = settings,
                          .seed = 1,
                          .team_rosters = {"[team]\nsize = 2", "[team]\nsize = 2"}});
    AWAIT(logged("BOT.* joined the") == 4);
    join("\\name\\Anna\\skin\\male/grunt\\rate\\25000");
    human_send(&human, "team blue");
    AWAIT(strstr(ask("sv teamai status", "teamai: blue").last, "1 bots, 1 humans") != NULL);
    human.slow = true;
    rig_process_type(&server.process, "gamemap tai_ctf2");
    pass_ms(50000);
    AWAIT(strstr(ask("sv teamai status", "teamai: blue").last, "2 bots, 0 humans") != NULL);
    rig_process_type(&server.process, "gamemap tai_ctf2");
    pass_ms(2000);
    human.slow = false;
    AWAIT(logged("Anna entered the game") == 2);
    AWAIT(strstr(ask("sv teamai status", "teamai: blue").last, "1 bots, 1 humans") != NULL);
}

Test(slots, a_slow_loader_keeps_her_team)
{
    load_slowly(NULL);
}

Test(slots, a_slow_loader_keeps_her_team_though_her_slot_was_lent)
{
    load_slowly("set maxclients 4");
}
