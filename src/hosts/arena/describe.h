/* Telling the team AI what the arena is like. */
#ifndef TAI_HOSTS_ARENA_DESCRIBE_H
#define TAI_HOSTS_ARENA_DESCRIBE_H

#include "hosts/arena/bridge.h"

/* Gives the bridge's world the weapons, objectives, items and graph of its game. */
tai_status arena_describe(arena_bridge *bridge, tai_error *error);

#endif
