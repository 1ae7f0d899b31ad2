/* The mode, map, rosters and orders that `teamai match` was asked for. */
#ifndef TAI_CLI_MATCH_INPUTS_H
#define TAI_CLI_MATCH_INPUTS_H

#include "hosts/arena/match.h"

/* As typed. The rosters and the orders may be NULL. */
typedef struct match_names {
    const char *mode, *map, *orders;
    const char *rosters[ARENA_TEAMS];
    int size; /* of a team, or TAI_FILL_ROSTER */
} match_names;

typedef struct match_inputs {
    const arena_mode *mode;
    arena_map map;
    arena_script script;
    tai_roster *rosters[ARENA_TEAMS]; /* one roster, if both sides named the same */
} match_inputs;

/* Fails with TAI_ERR_INPUT or TAI_ERR_MEMORY. Free the inputs either way. */
tai_status match_inputs_load(match_inputs *inputs, const match_names *names, tai_error *error);
void match_inputs_free(match_inputs *inputs);

/* Fails with TAI_ERR_INPUT. */
tai_status match_find_mode(const char *name, const arena_mode **mode, tai_error *error);

/* Loads a built-in map or a file, or generates a map that suits the larger side. The map borrows
 * `name`. Fails with TAI_ERR_INPUT or TAI_ERR_MEMORY. */
tai_status match_load_map(const char *name, const arena_mode *mode,
                          const arena_side sides[ARENA_TEAMS], arena_map *map, tai_error *error);

#endif
