/* Placing a mode's objectives on the tiles that the map marks. */
#ifndef TAI_HOSTS_ARENA_RULES_OBJECTIVES_H
#define TAI_HOSTS_ARENA_RULES_OBJECTIVES_H

#include "hosts/arena/rules/game.h"

/* Appends an objective at home on `tile`. There is room. */
arena_objective *arena_objective_add(arena_game *game, const char *name, tai_objective_kind kind,
                                     tai_team owner, int tile);

/* Appends a neutral objective on the one tile written as `symbol`, or fails with TAI_ERR_INPUT. */
tai_status arena_objective_add_marked(arena_game *game, const char *name, tai_objective_kind kind,
                                      char symbol, tai_error *error);

/* Appends "red NOUN" and "blue NOUN" on the bases, or fails with TAI_ERR_INPUT. */
tai_status arena_objective_add_bases(arena_game *game, const char *noun, tai_objective_kind kind,
                                     tai_error *error);

void arena_objective_send_home(arena_objective *objective);

/* Tells the listener that the body did `deed` to the objective: "takes the", say. */
void arena_objective_announce(const arena_game *game, arena_event_kind kind, int body,
                              const char *deed, const arena_objective *objective);

#endif
