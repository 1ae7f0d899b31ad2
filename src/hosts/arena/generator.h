/* Makes maps that suit every mode. Walls, spawns, bases and pickups are the same from each side. */
#ifndef TAI_HOSTS_ARENA_GENERATOR_H
#define TAI_HOSTS_ARENA_GENERATOR_H

#include "hosts/arena/map.h"

/* A generated map is named by this and its seed, as in "gen:7". */
#define ARENA_GENERATED_PREFIX "gen:"

typedef struct arena_generator_def {
    const char *source; /* names the map, which borrows it */
    uint64_t seed;
    int team_size; /* 1 to TAI_MAX_TEAM_SIZE; each player gets about the same area */
    bool broad;    /* at least five rooms across, with the bases in the middle of their ends */
} arena_generator_def;

/* Fails with TAI_ERR_MEMORY. */
tai_status arena_map_generate(arena_map *map, const arena_generator_def *def, tai_error *error);

#endif
