/* The modes and strategies that a game has added (teamai/extend.h), each behind a table of the
 * kind that the built-in ones have. */
#ifndef TAI_TEAMAI_ADDITIONS_H
#define TAI_TEAMAI_ADDITIONS_H

#include "teamai/extend.h"
#include "teamai/mode.h"
#include "teamai/strategy.h"

typedef struct tai_added_mode {
    tai_mode mode; /* first, so that a world's `mode` leads back here */
    tai_tactics tactics;
    const tai_tactics *inherited;
    tai_mode_def def;
    char name[TAI_NAME_SIZE];
} tai_added_mode;

typedef struct tai_added_strategy {
    tai_strategy strategy; /* first, likewise */
    tai_strategy_def def;
    char name[TAI_NAME_SIZE];
} tai_added_strategy;

typedef struct tai_additions {
    tai_added_mode modes[TAI_MAX_ADDED];
    int mode_count;
    tai_added_strategy strategies[TAI_MAX_ADDED];
    int strategy_count;
} tai_additions;

/* May one more `kind` ("mode" or "strategy") have this name, after `count` others? */
tai_status tai_addition_check(const char *kind, const char *name, bool taken, int count,
                              tai_error *error);

#endif
