/* The engine's calls to the game, as we take them. */
#ifndef TAI_HOSTS_QUAKE2_EXPORTS_H
#define TAI_HOSTS_QUAKE2_EXPORTS_H

#include "hosts/quake2/host.h"

/* The table for the engine. It is our own and lasts as long as we are loaded, since other proxies
 * patch and copy tables as they please. */
q2_game *q2_exports_open(void (*shutdown)(void));

/* Brings that table's account of the entities up to date with the game's. */
void q2_exports_refresh(void);

#endif
