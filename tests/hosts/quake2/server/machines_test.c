/* A lone bot on the maps of ../machines: a room of boxes with one obstacle between two flags. */
#include "fixture.h"

#define MACHINE(name) TEAMAI_SOURCE_DIR "/tests/hosts/quake2/machines/" name ".bsp"

TestSuite(machines, .fini = close_server, .timeout = 100);

static void expect_captures(const char *map)
{
    play((q2_server_def){.game = "ctf",
                         .map = map,
                         .team_rosters = {"[team]\nsize = 1", "[team]\nsize = 0"},
                         .seed = 1,
                         .seconds = 120});
    cr_expect_geq(logged("captured the BLUE flag"), 2);
    cr_expect_lt(rig_server_result(&server, "red", "deaths"), logged("captured the BLUE flag"));
}

Test(machines, a_gap_over_lava_is_jumped)
{
    expect_captures(MACHINE("gap_lava"));
}

Test(machines, a_gap_beside_a_wall_is_jumped)
{
    expect_captures(MACHINE("gap_wall"));
}
