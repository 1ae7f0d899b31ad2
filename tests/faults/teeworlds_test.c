#include "faults/allocation.h"
#include "hosts/teeworlds/samples.h"
#include "hosts/teeworlds/stand_in.h"

#include <criterion/criterion.h>

static void say_snapshot(int32_t tick)
{
    const tw_writer delta = sample_delta(tick);
    stand_in_say_snapshot(tick, &delta);
}

/* A snapshot that there is no memory for is lost, as any datagram may be. */
static bool join_and_play(void)
{
    enum { SNAPSHOTS = 4 };
    if (!stand_in_open(1)) {
        stand_in_close();
        return false;
    }
    bool saw_all = true;
    for (int32_t i = 1; i <= SNAPSHOTS; i++) {
        const uint64_t before_ms = tw_host_summary(stand_in.host)->alive_ms;
        say_snapshot(2 * i);
        saw_all &=
            tw_host_summary(stand_in.host)->alive_ms == before_ms + (i > 1 ? 2 * TW_TICK_MS : 0);
    }
    tai_error error;
    const bool stayed = tw_host_outcome(stand_in.host, &error) == TAI_OK;
    cr_assert(stayed || strstr(error.message, "memory"), "%s", error.message);
    stand_in_close();
    return stayed && saw_all;
}

Test(teeworlds, each_allocation_from_joining_to_play_may_fail)
{
    cr_assert(join_and_play()); /* the stand-in itself allocates the first time */
    cr_expect_gt(fail_each_allocation(join_and_play), 30);
}

Test(teeworlds, the_bot_plays_on_when_the_servers_clock_leaps_or_runs_back)
{
    cr_assert(stand_in_open(1));
    static const int32_t ticks[] = {2, 4, 1000000, 6, 999998, 1000002, 0x6FFFFFFF};
    for (size_t i = 0; i < sizeof ticks / sizeof *ticks; i++) {
        say_snapshot(ticks[i]);
    }
    /* Two short steps, and a second for each leap. */
    cr_expect_eq(tw_host_summary(stand_in.host)->alive_ms, 4 * TW_TICK_MS + 2000);
    cr_expect_eq(tw_host_outcome(stand_in.host, NULL), TAI_OK);
    stand_in_close();
}

Test(teeworlds, the_bot_plays_on_when_its_own_clock_leaps_or_runs_back)
{
    static const int64_t leaps_ms[] = {3600000, -3600000, -10};
    cr_assert(stand_in_open(1));
    say_snapshot(2);
    for (int32_t i = 0; i < 3; i++) {
        stand_in.now_ms += (uint64_t)leaps_ms[i];
        say_snapshot(4 + 2 * i);
    }
    cr_expect_eq(tw_host_summary(stand_in.host)->alive_ms, UINT64_C(6) * TW_TICK_MS);
    cr_expect_eq(tw_host_outcome(stand_in.host, NULL), TAI_OK);
    stand_in_close();
}
