/* The start and end of a map. */
#ifndef TAI_HOSTS_HALFLIFE_LEVEL_H
#define TAI_HOSTS_HALFLIFE_LEVEL_H

#include "hosts/halflife/host.h"

/* The map's entities have spawned. */
void hl_level_load(hl_host *host, hl_edict *edicts, int max_clients);

/* They have settled: reads them, and sets `level.begun` unless it has printed why not. */
void hl_level_begin(hl_host *host);

/* Engines call for this more than once. They drop every bot between maps. */
void hl_level_unload(hl_host *host);

#endif
