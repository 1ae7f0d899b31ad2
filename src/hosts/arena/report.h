/* Telling the team AI how the game stands. */
#ifndef TAI_HOSTS_ARENA_REPORT_H
#define TAI_HOSTS_ARENA_REPORT_H

#include "hosts/arena/bridge.h"

/* Reports the state that the last tick left, and its shots, wounds and deaths. */
void arena_report(const arena_bridge *bridge, uint32_t limit_ms);

#endif
