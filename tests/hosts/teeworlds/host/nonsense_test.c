/* A stand-in server lets a bot in, and then sends well-formed messages with senseless contents. */
#include "hosts/teeworlds/net/messages.h"
#include "hosts/teeworlds/net/wire.h"
#include "hosts/teeworlds/stand_in.h"

#include <criterion/criterion.h>

enum { SESSIONS = 6, SNAPSHOTS = 400 };

static tai_random generator;

/* Small, somewhere on the map, or at an extreme. */
static int32_t senseless(void)
{
    const int32_t extremes[] = {INT32_MIN, INT32_MAX, INT32_MIN + 1,
                                (int32_t)tai_random_bits(&generator)};
    const uint32_t kind = tai_random_below(&generator, 32);
    if (kind < 4) {
        return extremes[kind];
    }
    return (int32_t)tai_random_below(&generator, kind < 20 ? 7 : 300) - 2;
}

static void say_snapshot(int32_t tick)
{
    static const struct {
        int32_t type, id, fields;
    } items[] = {{2, 0, 6},   {4, 0, 3},   {5, 0, 3},   {6, 0, 3},    {7, 0, 2}, {8, 0, 4},
                 {10, 0, 22}, {10, 1, 22}, {10, 2, 22}, {10, 63, 22}, {22, 0, 7}};
    const int32_t count = sizeof items / sizeof *items;
    tw_writer delta = PACKED(0, count, 0);
    for (int i = 0; i < count; i++) {
        tw_write_int(&delta, items[i].type);
        tw_write_int(&delta, items[i].id);
        for (int field = 0; field < items[i].fields; field++) {
            /* A match that is seldom paused or restarted lets the bot act. */
            const int32_t value = items[i].type == 6 && tick % 200 != 0 ? 0 : senseless();
            tw_write_int(&delta, value);
        }
    }
    stand_in_say_snapshot(tick, &delta);
}

static void say_nonsense(void)
{
    static const int32_t kinds[] = {TW_ENGINE_ID(3), TW_ENGINE_ID(10), TW_GAME_ID(3),
                                    TW_GAME_ID(4),   TW_GAME_ID(5),    TW_GAME_ID(6),
                                    TW_GAME_ID(9),   TW_GAME_ID(17),   TW_GAME_ID(18),
                                    TW_GAME_ID(19),  TW_GAME_ID(20),   TW_GAME_ID(21)};
    tw_writer message = PACKED(kinds[tai_random_below(&generator, sizeof kinds / sizeof *kinds)]);
    for (int i = 0; i < 40; i++) {
        tw_write_int(&message, senseless());
    }
    stand_in_say(message);
}

Test(nonsense, the_host_plays_on_or_leaves)
{
    uint64_t alive_ms = 0;
    for (uint64_t seed = 1; seed <= SESSIONS; seed++) {
        generator.state = seed;
        cr_assert(stand_in_open(seed));
        for (int32_t i = 1;
             i <= SNAPSHOTS && tw_host_update(stand_in.host, stand_in.now_ms) <= TW_HOST_PLAYING;
             i++) {
            say_snapshot(2 * i);
            if (i > SNAPSHOTS / 2 && i % 8 == 0) {
                say_nonsense();
            }
        }
        alive_ms += tw_host_summary(stand_in.host)->alive_ms;
        stand_in_close();
    }
    cr_assert_gt(alive_ms, UINT64_C(5000) * SESSIONS, "the bot never got to play");
}
