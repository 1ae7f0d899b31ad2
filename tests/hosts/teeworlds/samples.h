/* What a Teeworlds server sends in play. */
#ifndef TAI_TESTS_HOSTS_TEEWORLDS_SAMPLES_H
#define TAI_TESTS_HOSTS_TEEWORLDS_SAMPLES_H

#include "hosts/teeworlds/net/messages.h"
#include "hosts/teeworlds/net/wire.h"

enum { SAMPLE_MESSAGES = 17 };

/* A snapshot of a match, flags, a pickup, shots, and players 0 and 1 close together. */
static inline tw_writer sample_delta(int32_t tick)
{
    /* clang-format off */
    return PACKED(0, 12, 0,
        6, 0,  0, 0, 0,                     7, 0,  100, 0,
        8, 0,  -2, 1, 0, 0,                 5, 0,  48, 112, 0,
        5, 1,  240, 112, 1,                 4, 0,  80, 80, 4,
        2, 0,  200, 90, -100, 0, 3, tick,   3, 0,  90, 90, 200, 90, tick,
        11, 0,  0, 0, 0,                    22, 0,  80, 113, 0, 0, 1, 0, 0,
        10, 0,  tick, 80, 113, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0,  10, 0, 10, 1, 0, 0, 0,
        10, 1,  tick, 240, 113, 0, 0, 0, -1, 0, 0, 5, 0, 80, 113, 0, 0,  0, 0, 0, 3, 0, tick, 0);
    /* clang-format on */
}

static inline tw_writer with_text(tw_writer message, const char *text)
{
    tw_write_text(&message, text);
    return message;
}

/* One of each kind but the snapshots. The last few end the game on the present map. */
static inline tw_writer sample_message(int index)
{
    const tw_writer messages[SAMPLE_MESSAGES] = {
        PACKED(TW_ENGINE_ID(10), 4, 12),
        with_text(PACKED(TW_GAME_ID(3), 2, 2, -1), "all follow me"),
        PACKED(TW_GAME_ID(5), 0, 1, 1, 0),
        PACKED(TW_GAME_ID(9), 3),
        PACKED(TW_GAME_ID(15), 2, 1, 1, 0, 0),
        PACKED(TW_GAME_ID(16), 1, 0, 1, 2),
        PACKED(TW_GAME_ID(19), 3, 0, 10, 0, 0),
        with_text(with_text(PACKED(TW_GAME_ID(18), 5, 0, 1), "Ana"), "clan"),
        PACKED(TW_GAME_ID(4), 5, -1, 0, 0),
        PACKED(TW_GAME_ID(20), 5, 0, 0),
        PACKED(TW_GAME_ID(17), 0, 0, 0, 0, 1, 8),
        PACKED(TW_GAME_ID(6), 1000, 200, 50, 1320, 1200, 500, 150, 95, 38000, 8000, 300, 1500, 50,
               55000, 200000, 140, 125, 220000, 200, 125, 275000, 80, 20, 700, 100000, 200, 80000,
               15000, 100, 0, 100, 100),
        PACKED(TW_GAME_ID(21), 0),
        PACKED(TW_ENGINE_ID(4), 0, 0, 0, 0, '1', 0, 0, 0, 2, 8, 2, 8),
        PACKED(TW_ENGINE_ID(2), '2', 0, 0, 4, 1, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
               0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
        PACKED(TW_ENGINE_ID(3), 1, 2, 3, 4),
        PACKED(TW_ENGINE_ID(5))};
    return messages[index];
}

#endif
