/* A game mode as the TeamAI sees it. */
#ifndef TAI_TEAMAI_MODE_H
#define TAI_TEAMAI_MODE_H

#include "squad/tactics.h"
#include "teamai/roster/settings.h"

enum { TAI_MODE_ORDERS = 8 };

typedef struct tai_mode {
    const char *name;
    tai_role orders[TAI_MODE_ORDERS]; /* the OrderList, unless the roster has one */
    int squad_cap;                    /* binds attack and freelance squads only */
    const tai_tactics *tactics;
} tai_mode;

/* NULL, with a message that lists the modes, if there is none of that name. */
const tai_mode *tai_mode_named(const char *name, tai_error *error);

#endif
