/* Loads the library that we stand in front of. It is the game, or another proxy that loads one. */
#ifndef TAI_HOSTS_QUAKE2_CHAIN_H
#define TAI_HOSTS_QUAKE2_CHAIN_H

#include "hosts/quake2/host.h"

/* Sets the host's `library`, `next` and `game`. Fails with TAI_ERR_INPUT. */
tai_status q2_chain_load(q2_host *host, const char *own_path, tai_error *error);

#endif
