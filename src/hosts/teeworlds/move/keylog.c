#include "hosts/teeworlds/move/keylog.h"

enum { ABSENCE_TICKS = 20 };

int tw_keylog_resume(tw_keylog *log, int64_t tick)
{
    const int64_t elapsed = tick - log->resumed_tick;
    const bool absent = elapsed < 0 || elapsed > ABSENCE_TICKS;
    if (absent) {
        *log = (tw_keylog){0};
    }
    while (!absent && log->next_tick < tick) {
        tw_keylog_add(log, tw_keylog_at(log, tick));
    }
    log->resumed_tick = log->next_tick = tick;
    return absent ? TW_KEYLOG_ABSENT : (int)elapsed;
}

void tw_keylog_add(tw_keylog *log, tw_controls keys)
{
    log->keys[(uint64_t)log->next_tick++ % TW_KEYLOG_TICKS] = keys;
}

tw_controls tw_keylog_at(const tw_keylog *log, int64_t tick)
{
    const int64_t given = tick < log->next_tick ? tick : log->next_tick - 1;
    return log->keys[(uint64_t)given % TW_KEYLOG_TICKS];
}
