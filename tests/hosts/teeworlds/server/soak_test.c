/* Hours of play, with a human who comes, gives orders and goes on each map. In a server with the
 * glue, that plays blue against the network's red. */
#include "fixture.h"

#include "lab/common/process.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAPS_AN_HOUR = 6, MAP_MS = 600000, ROTATION = 4, WARM_MAPS = 2 * ROTATION };

TestSuite(soak, .fini = close_rig, .timeout = 3600);

/* Returns how many of its orders were answered. It leaves, or is kicked, with one in force. */
static int visit(tw_puppet *admin, int map)
{
    static const char *const orders[] = {"follow me", "hold", "all attack", "status", "all follow"};
    tw_puppet *human = add_puppet("Anna", map % 2 == 0 ? TW_RED : TW_BLUE);
    int answered = 0;
    for (size_t i = 0; i < sizeof orders / sizeof *orders; i++) {
        play_seconds(15);
        answered += tw_trial_order(&rig, human, orders[i]) >= 0;
    }
    if (map % 3 == 0) {
        char kick[sizeof "kick -2147483648"];
        (void)snprintf(kick, sizeof kick, "kick %d", human->client->id);
        tw_puppet_command(admin, kick);
        play_seconds(1);
    }
    tw_rig_remove_puppet(&rig, human);
    return answered;
}

typedef struct memory {
    long own_kb, server_kb;
} memory;

static memory resident(void)
{
    return (memory){rig_process_resident_kb(&(rig_process){.id = getpid()}),
                    tw_server_resident_kb(rig.server)};
}

Test(soak, memory_stays_flat_while_humans_and_maps_come_and_go)
{
    static const char *const changes[ROTATION] = {
        "sv_gametype ctf; sv_map ctf5", "sv_gametype tdm; sv_map dm1",
        "sv_gametype ctf; sv_map ctf3", "sv_gametype lts; sv_map dm6"};
    const char *hours = getenv("TEAMAI_SOAK_HOURS");
    const int maps = hours != NULL ? MAPS_AN_HOUR * (int)strtol(hours, NULL, 10) : 0;
    if (maps <= WARM_MAPS) {
        cr_skip_test("TEAMAI_SOAK_HOURS is not 2 or more");
    }
    const char *glued = getenv("TEAMAI_TEEWORLDS_GLUE_SERVER");
    open_rig_with((tw_server_def){
        .map = "ctf1", .settings = glued != NULL ? "teamai_fill 0 3" : NULL, .program = glued});
    tw_puppet *admin = add_puppet("Admin", TW_SPECTATORS);
    const tw_host *host = join(3, glued != NULL ? OFF : 3);

    /* Memory is read at the same point of the same map. */
    memory warm = {0};
    int answered = 0;
    for (int map = 0; map < maps; map++) {
        const uint64_t end_ms = rig.now_ms + MAP_MS;
        tw_puppet_command(admin, changes[map % ROTATION]);
        play_seconds(10);
        answered += visit(admin, map);
        cr_assert(tw_rig_run(&rig, end_ms - rig.now_ms));
        cr_assert_eq(rig.host_states[0], TW_HOST_PLAYING, "on map %d: %s", map, rig.notes);
        warm = map == (maps - 1) % ROTATION + ROTATION ? resident() : warm;
    }
    const memory end = resident();
    cr_log_warn("%d maps, %d orders answered, %d captures, %d kills; %ld kB became %ld, and in the "
                "server %ld became %ld",
                maps, answered, logged("flag_capture"), logged("kill killer.*weapon=[0-5]"),
                warm.own_kb, end.own_kb, warm.server_kb, end.server_kb);
    cr_expect(answered == 5 * maps && tw_host_summary(host)->teams[TW_RED].bots == 3);
    cr_expect_eq(logged("Sanitizer|runtime error"), 0);
    cr_expect_lt(end.own_kb, warm.own_kb + warm.own_kb / 20);
    cr_expect_lt(end.server_kb, warm.server_kb + warm.server_kb / 20);
}
