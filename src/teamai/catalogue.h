/* The modes, strategies and techniques that a world knows: the built-in ones, and those that its
 * game has added through teamai/extend.h. An added mode or strategy gets a table of the kind that
 * the built-in ones have. */
#ifndef TAI_TEAMAI_CATALOGUE_H
#define TAI_TEAMAI_CATALOGUE_H

#include "teamai/extend.h"
#include "teamai/team_ai.h"

typedef struct tai_added_mode {
    tai_mode mode;
    const tai_tactics *inherited;
    tai_mode_def def;
    const tai_world *world; /* only to pass to the def's functions */
    char name[TAI_NAME_SIZE];
} tai_added_mode;

typedef struct tai_added_strategy {
    tai_strategy strategy;
    tai_strategy_def def;
    const tai_world *world; /* likewise */
    char name[TAI_NAME_SIZE];
} tai_added_strategy;

typedef struct tai_added_plan {
    tai_plan plan;
    tai_plan_def def;
    const tai_world *world; /* likewise */
    char name[TAI_NAME_SIZE];
} tai_added_plan;

/* Zeroed, or as a NULL pointer, it has only what is built in. It must not be moved. */
typedef struct tai_catalogue {
    tai_added_mode modes[TAI_MAX_ADDED];
    int mode_count;
    tai_added_strategy strategies[TAI_MAX_ADDED];
    int strategy_count;
    tai_added_plan plans[TAI_MAX_ADDED]; /* as many as the game lists */
    char techniques[TAI_MAX_ADDED][TAI_NAME_SIZE];
    int technique_count;
} tai_catalogue;

/* The built-in ones come first. NULL past the last. */
const tai_mode *tai_catalogue_mode(const tai_catalogue *catalogue, int index);
const tai_strategy *tai_catalogue_strategy(const tai_catalogue *catalogue, int index);
const char *tai_catalogue_technique(const tai_catalogue *catalogue, int index);

bool tai_catalogue_has_technique(const tai_catalogue *catalogue, const char *name);

/* NULL if none has that name, and the message lists them all. */
const tai_mode *tai_catalogue_find_mode(const tai_catalogue *catalogue, const char *name,
                                        tai_error *error);
const tai_strategy *tai_catalogue_find_strategy(const tai_catalogue *catalogue, const char *name,
                                                tai_error *error);

/* As tai_technique_add, tai_mode_add and tai_strategy_add. */
tai_status tai_catalogue_add_technique(tai_catalogue *catalogue, const char *name,
                                       tai_error *error);
tai_status tai_catalogue_add_mode(tai_catalogue *catalogue, const tai_world *world,
                                  const tai_mode_def *def, tai_error *error);
tai_status tai_catalogue_add_strategy(tai_catalogue *catalogue, const tai_world *world,
                                      const tai_strategy_def *def, tai_error *error);

/* As tai_plan_add. It also lists the plan in `game`. */
tai_status tai_catalogue_add_plan(tai_catalogue *catalogue, tai_game *game, const tai_world *world,
                                  const tai_plan_def *def, tai_error *error);

#endif
