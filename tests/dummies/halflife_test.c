#include "dummies/drill.h"
#include "hosts/halflife/double/double.h"
#include "hosts/halflife/double/linked.h"
#include "lab/common/process.h"

#include <criterion/criterion.h>
#include <string.h>
#include <unistd.h>

enum { FRAME_MS = 10 };

static rig_folder folder;
static int trigger_frames;

static void run(int ms)
{
    for (int frame = 0; frame < ms / FRAME_MS; frame++) {
        engine_run(FRAME_MS, FRAME_MS);
        for (int slot = 0; slot < DOUBLE_CLIENTS; slot++) {
            trigger_frames += strcmp(clients[slot].model, "red") == 0 &&
                              (edicts[slot + 1].v.buttons & HL_IN_ATTACK) != 0;
        }
    }
}

static int shots(void)
{
    return trigger_frames;
}

static void tear_down(void)
{
    rig_folder_remove(&folder);
}

Test(halflife, dummies_pass_the_drill, .fini = tear_down)
{
    static const char profile[] = HALFLIFE_PROFILE_LIKE("valve");
    cr_assert(rig_folder_make(&folder, NULL) == TAI_OK && chdir(folder.path) == 0);
    cr_assert(halflife_open(profile, strlen(profile)));
    run(1000);
    engine_console("fill 0");
    run(3000);
    drill_dummies(&(drill_ground){.world = tai_shooter_world(hl_the_addon.host.shooter),
                                  .run = run,
                                  .shots = shots,
                                  .post = tai_vec(100, -70, 36),
                                  .butt = tai_vec(-100, 60, 36),
                                  .radius = 32});
}
