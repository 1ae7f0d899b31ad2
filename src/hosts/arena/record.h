/* What a recording needs from the arena beyond what the world has been told. */
#ifndef TAI_HOSTS_ARENA_RECORD_H
#define TAI_HOSTS_ARENA_RECORD_H

#include "hosts/arena/bridge.h"

/* Starts to record the match. `recording` may be NULL. */
void arena_record_start(arena_bridge *bridge, recorder *recording);

/* Records the kills and the score of the last tick, which no step follows. */
void arena_record_result(const arena_bridge *bridge);

#endif
