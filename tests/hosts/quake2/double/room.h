/* The double's only map: a bare square room with its floor at height 0. */
#ifndef TAI_TESTS_HOSTS_QUAKE2_DOUBLE_ROOM_H
#define TAI_TESTS_HOSTS_QUAKE2_DOUBLE_ROOM_H

#include "hosts/quake2/api.h"

extern const char room_entities[];

/* Fills in the table's functions for collision and movement. */
void room_furnish(q2_engine *engine);

#endif
