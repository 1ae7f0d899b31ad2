#include "dummies/drill.h"
#include "hosts/quake2/double/engine.h"
#include "hosts/quake2/proxy.h"

#include <criterion/criterion.h>

static void run(int ms)
{
    engine_run(ms / Q2_FRAME_MS);
}

static int shots(void)
{
    return player_in(DOUBLE_CLIENTS - 1)->shots;
}

Test(quake2, dummies_pass_the_drill, .init = engine_open, .fini = engine_close)
{
    engine_set("double_ctf", "1");
    engine_set("double_walks", "1");
    engine_write_file("teamai/roster.ini", "[team]\nsize = 0\n[host]\ngame = game.real.so");
    cr_assert(engine_map());
    engine_run(40);
    drill_dummies(&(drill_ground){.world = tai_shooter_world(q2_the_proxy->host.shooter),
                                  .run = run,
                                  .shots = shots,
                                  .post = tai_vec(100, -70, 24),
                                  .butt = tai_vec(-100, 60, 24),
                                  .radius = 32});
}
