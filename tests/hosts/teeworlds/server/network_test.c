/* Play through delay, jitter and loss. */
#include "fixture.h"

TestSuite(network, .fini = close_rig);

static void impair(void)
{
    cr_assert(tw_rig_impair(&rig, &TW_POOR_NETWORK), "%s", rig.error.message);
}

Test(network, a_lone_bot_makes_three_quarters_of_its_captures)
{
    int captures[2];
    for (int poor = 0; poor < 2; poor++) {
        open_rig("ctf1", NULL);
        if (poor) {
            impair();
        }
        join(1, OFF);
        play_seconds(60);
        captures[poor] = logged("flag_capture");
        close_rig();
    }
    cr_expect(captures[0] > 0 && 4 * captures[1] >= 3 * captures[0], "%d, and %d on a good network",
              captures[1], captures[0]);
}

Test(network, an_order_is_answered_and_nobody_is_dropped)
{
    open_rig("ctf1", NULL);
    tw_puppet *human = add_puppet("Human", TW_RED);
    impair();
    join_with("[team]\nchat = quiet\n", 3, 3);
    play_seconds(30);
    const int delay_ms = tw_trial_order(&rig, human, "all hold");
    cr_expect(delay_ms >= 100 && delay_ms <= 1000, "answered in %d ms", delay_ms);
    cr_expect_eq(logged("client dropped"), 0);
    cr_expect_gt(logged("kill killer.*weapon=[0-5]"), 0);
}

/* The pickups come into view together, and their 200 items take more than one datagram. */
/* clang-format off */
static const char *const hoard[] = {
    "########################################",
    "#.............GGGGGGGGGGGG.............#",
    "#.............GGGGGGGGGGGG.............#",
    "#.............GGGGGGGGGGGG.............#",
    "#.............GGGGGGGGGGGG.............#",
    "#.............GGGGGGGGGGGG.............#",
    "#.............GGGGGGGGGGGG.............#",
    "#.............GGGGGGGGGGGG.............#",
    "#.............GGGGGGGGGGGG.............#",
    "#.............GGGGGGGGGGGG.............#",
    "#.............GGGGGGGGGGGG.............#",
    "#.............GGGGGGGGGGGG.............#",
    "#.............GGGGGGGGGGGG.............#",
    "#.............GGGGGGGGGGGG.............#",
    "#.............GGGGGGGGGGGG.............#",
    "#.............GGGGGGGGGGGG.............#",
    "#.............GGGGGGGGGGGG.............#",
    "#.............GGGGGGGGGGGG.............#",
    "#..R......r..................b......B..#",
    "########################################",
    NULL};
/* clang-format on */

Test(network, a_large_map_arrives_and_so_do_split_snapshots)
{
    open_rig_on_sketch(hoard, 700000, NULL);
    impair();
    join(2, OFF);
    cr_expect(play_until_logged("flag_capture", 40), "%s", rig.notes);
    cr_expect_eq(logged("client dropped"), 0);
}
