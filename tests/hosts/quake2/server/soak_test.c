/* Hours of play, with a human who comes, gives orders and goes on each map. */
#include "fixture.h"

#include <stdlib.h>

enum { MAPS_AN_HOUR = 6, WARM_MAPS = 8 };

TestSuite(soak, .fini = close_server, .timeout = 3600);

/* In real time. The human leaves properly, or by being kicked. Returns the orders answered. */
static int visit(int map)
{
    static const char *const orders[][2] = {{"say_team follow me", "ollowing"},
                                            {"order all attack", "ttacking"},
                                            {"order all follow", "ollowing"}};
    int answered = 0;
    join("\\name\\Anna\\skin\\male/grunt\\rate\\25000");
    human_send(&human, map % 4 < 2 ? "team red" : "team blue");
    pass_ms(300);
    for (size_t i = 0; i < sizeof orders / sizeof *orders; i++) {
        human_send(&human, orders[i][0]);
        pass_ms(500);
        answered += human_heard(&human, orders[i][1]);
    }
    ask("sv teamai kick; sv teamai add; sv teamai reload",
        "reloaded, but there is no .*roster.ini");
    if (map % 3 == 0) {
        rig_process_type(&server.process, "kick Anna");
    } else {
        human_send(&human, "disconnect");
    }
    AWAIT(logged("Anna disconnected") > map);
    human.accepted = false;
    return answered;
}

Test(soak, memory_stays_flat_while_humans_and_maps_come_and_go)
{
    const int maps = MAPS_AN_HOUR * (int)strtol(rig_setting("TEAMAI_SOAK_HOURS"), NULL, 10);
    if (maps <= WARM_MAPS) {
        cr_skip_test("TEAMAI_SOAK_HOURS is not 2 or more");
    }
    const q2_server_def def = {.game = "ctf",
                               .map = MAP("tai_ctf1"),
                               .settings = "set timelimit 10\nset teamai_speed 200\n"
                                           "set sv_maplist \"tai_ctf1 tai_ctf2\""};
    prepare(&def);
    cr_assert_eq(rig_folder_copy(&server.folder, "baseq2/maps/tai_ctf2.bsp", MAP("tai_ctf2"), NULL),
                 TAI_OK);
    cr_assert_eq(q2_server_start(&server, &def, &error), TAI_OK, "%s", error.message);

    /* Memory is read at the same point of the same map. */
    long warm_kb = 0;
    int answered = 0;
    for (int map = 0; map <= maps; map++) {
        AWAIT(logged("Timelimit hit") >= map && logged("BOT.* entered the game") >= 8 * (map + 1));
        pass_ms(300);
        answered += visit(map);
        warm_kb = map == WARM_MAPS ? rig_process_resident_kb(&server.process) : warm_kb;
    }
    const long end_kb = rig_process_resident_kb(&server.process);
    cr_log_warn("%d maps, %d orders answered, %d captures; %ld kB became %ld",
                logged("Timelimit hit"), answered, logged("captured the"), warm_kb, end_kb);
    cr_assert(answered >= maps && logged("Sanitizer|runtime error") == 0);
    cr_assert(warm_kb > 0 && end_kb < warm_kb + warm_kb / 20);
}
