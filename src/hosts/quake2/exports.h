/* The game as the engine sees it: its own table, with our functions around some of its own. */
#ifndef TAI_HOSTS_QUAKE2_EXPORTS_H
#define TAI_HOSTS_QUAKE2_EXPORTS_H

#include "hosts/quake2/api.h"

/* Patches the table in place, since the engine reads the game's edicts and their count from it.
 * Shutdown is left to the caller. */
void q2_exports_patch(q2_game *game);

#endif
