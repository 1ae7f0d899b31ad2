/* Hours of play, with a human who comes, gives orders and goes on each map. */
#include "client.h"
#include "fixture.h"

#include <stdlib.h>

enum { MAPS_AN_HOUR = 6, WARM_MAPS = 8 };

TestSuite(soak, .fini = server_close, .timeout = 3600);

static const char *const MAPS[][2] = {{"mod/maps/b.bsp", MAP("hl_lqdm2")},
                                      {"mod/maps/c.bsp", MAP("hl_lqdm10")},
                                      {"mod/maps/d.bsp", MAP("hl_lqdm11")}};

/* The human leaves properly, by timing out, or by being kicked. */
static void visit(int map)
{
    static const char *const orders[] = {"say_team follow me", "order hold", "order all attack",
                                         "order status", "order all follow"};
    client_join("Anna", map % 2 == 0 ? "red" : "blue");
    for (size_t i = 0; i < sizeof orders / sizeof *orders; i++) {
        client_command(orders[i]);
        client_play(4000, 70 * map, 250);
    }
    rig_process_type(&server.process, "teamai kick; teamai add; teamai reload");
    if (map % 3 == 0) {
        client_leave();
    } else if (map % 3 == 1) {
        rig_process_type(&server.process, "kick Anna");
    }
}

Test(soak, memory_stays_flat_while_humans_and_maps_come_and_go)
{
    const int maps = MAPS_AN_HOUR * (int)strtol(rig_setting("TEAMAI_SOAK_HOURS"), NULL, 10);
    if (maps <= WARM_MAPS) {
        cr_skip_test("TEAMAI_SOAK_HOURS is not 2 or more");
    }
    static const char cycle[] = "b\nc\nd\nmap\n";
    const hl_rig_def def = {.mod = "valve",
                            .map = MAP("hl_lqdm1"),
                            .settings = "mp_timelimit 10\nmp_friendlyfire 1",
                            .frame_rate = 50};
    server_prepare(&def);
    for (size_t i = 0; i < sizeof MAPS / sizeof *MAPS; i++) {
        cr_assert(rig_folder_copy(&server.folder, MAPS[i][0], MAPS[i][1], NULL) == TAI_OK);
    }
    cr_assert(rig_folder_write(&server.folder, "mod/mapcycle.txt", cycle, sizeof cycle - 1, NULL) ==
              TAI_OK);
    cr_assert(hl_rig_start(&server, &def, NULL) == TAI_OK);
    client_hurry();

    /* Memory is read at the same point of the same map. */
    long warm_kb = 0;
    long end_kb = 0;
    for (int map = 0; map <= maps; map++) {
        server_await("Started map", map + 1);
        visit(map);
        end_kb = map % 4 == 0 ? rig_process_resident_kb(&server.process) : end_kb;
        warm_kb = map == WARM_MAPS ? end_kb : warm_kb;
    }
    const int replies = logged("BOT.* say_team \".*(ollowing|olding|ttacking)");
    cr_log_warn("%d maps, %d visits, %d replies, %d kills; %ld kB became %ld", maps,
                logged("Anna<.* entered the game"), replies, logged("\" killed \""), warm_kb,
                end_kb);
    cr_assert(replies >= maps && logged("Sanitizer|runtime error") == 0);
    cr_assert(warm_kb > 0 && end_kb < warm_kb + warm_kb / 20);
}
