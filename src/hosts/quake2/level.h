/* The world's life: its start, and each map. */
#ifndef TAI_HOSTS_QUAKE2_LEVEL_H
#define TAI_HOSTS_QUAKE2_LEVEL_H

#include "hosts/quake2/host.h"

/* Call after the game's Init. Sets `playing`, or says why bots cannot play. */
void q2_start(q2_host *host);

/* Has the game spawn a map, and describes it to the world. */
void q2_level_load(q2_host *host, const char *map, const char *entities, const char *spawn_point);

/* Can one player's origin be seen, and shot at, from another's? `user` is the host. */
bool q2_line_clear(void *user, tai_vec3 from, tai_vec3 to);

#endif
