/* The files in maps/, compiled in. */
#ifndef TAI_HOSTS_ARENA_BUILTIN_MAPS_H
#define TAI_HOSTS_ARENA_BUILTIN_MAPS_H

#include "common/embedded.h"

#define ARENA_DEFAULT_MAP "lanes"

extern const embedded_file arena_builtin_maps[];

#endif
