/* The keys that a pilot has given for the latest ticks, some of which have yet to act. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_KEYLOG_H
#define TAI_HOSTS_TEEWORLDS_MOVE_KEYLOG_H

#include "hosts/teeworlds/move/physics.h"

enum { TW_KEYLOG_TICKS = 64, TW_KEYLOG_ABSENT = -1 };

/* A zeroed log is empty. */
typedef struct tw_keylog {
    tw_controls keys[TW_KEYLOG_TICKS]; /* by tick */
    int64_t resumed_tick;
    int64_t next_tick; /* the first that has no keys yet */
} tw_keylog;

/* Makes `tick` the next, and repeats the last keys through any gap. Returns the ticks since the
 * last call, or TW_KEYLOG_ABSENT after a gap so long that the body must have died. */
int tw_keylog_resume(tw_keylog *log, int64_t tick);

void tw_keylog_add(tw_keylog *log, tw_controls keys);

/* For a tick that has none yet, the last that were given. */
tw_controls tw_keylog_at(const tw_keylog *log, int64_t tick);

#endif
