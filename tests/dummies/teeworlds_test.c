/* Network clients on the real server. The glue's drill is among its own tests. */
#include "dummies/drill.h"
#include "hosts/teeworlds/server/fixture.h"

static const tw_shot_meter *meter;

static void run(int ms)
{
    cr_assert(tw_rig_run(&rig, ms));
}

static int shots(void)
{
    return meter->shots[TW_RED];
}

Test(teeworlds, dummies_pass_the_drill, .fini = close_rig)
{
    /* clang-format off */
    static const char *const hall[] = {
        "########################################",
        "#......................................#",
        "#......................................#",
        "#......................................#",
        "#......................................#",
        "#......................................#",
        "#......................................#",
        "#.............................##.......#",
        "#.R..r........................##..b..B.#",
        "########################################",
        NULL};
    /* clang-format on */
    open_rig_on_sketch(hall, 0, NULL);
    const tw_host *host = join(0, 0);
    meter = tw_trial_meter_shots(&rig, host);
    cr_assert_not_null(meter);
    drill_dummies(&(drill_ground){.world = (tai_world *)tw_host_world(host),
                                  .run = run,
                                  .shots = shots,
                                  .post = tw_to_core((tw_vec){400, 272}),
                                  .butt = tw_to_core((tw_vec){720, 272}),
                                  .radius = TW_TILE_SIZE,
                                  .has_jumps = true});
}
