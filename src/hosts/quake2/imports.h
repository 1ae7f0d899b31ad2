/* The engine as the game sees it: we listen to some calls, and keep some from the engine. */
#ifndef TAI_HOSTS_QUAKE2_IMPORTS_H
#define TAI_HOSTS_QUAKE2_IMPORTS_H

#include "hosts/quake2/api.h"

/* `engine`, with our functions in place of those. */
q2_engine q2_imports_for(const q2_engine *engine);

#endif
