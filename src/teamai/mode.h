/* A game mode as the TeamAI sees it. */
#ifndef TAI_TEAMAI_MODE_H
#define TAI_TEAMAI_MODE_H

#include "squad/tactics.h"
#include "teamai/roster/settings.h"

enum { TAI_MODE_ORDERS = 8 };

struct tai_command;
struct tai_objective;
struct tai_team_ai;

/* Where a mode departs from the general way of giving bots objectives. Any function may be NULL. */
typedef struct tai_choices {
    /* These stand in for the functions of targets.h. */
    struct tai_objective *(*to_defend)(const struct tai_team_ai *ai);
    struct tai_objective *(*to_attack)(const struct tai_team_ai *ai);
    void (*find_new)(struct tai_team_ai *ai);

    /* Rewrites a human's order to what it means in this mode. */
    void (*interpret)(const struct tai_team_ai *ai, struct tai_command *command);

    /* For a mode whose objectives are not the host's: brings them up to date. The adaptive draft,
     * which weighs places, leaves such a mode alone. */
    void (*derive)(tai_world *world);

    bool by_side;              /* a whole team attacks or defends, and is dealt again each round */
    bool first_goes_freelance; /* the OrderList's first entry, on a team without humans */
} tai_choices;

extern const tai_choices tai_choices_dom;
extern const tai_choices tai_choices_assault;
extern const tai_choices tai_choices_elimination;

typedef struct tai_mode {
    const char *name;
    tai_role orders[TAI_MODE_ORDERS]; /* the OrderList, unless the roster has one */
    int squad_cap;                    /* binds attack and freelance squads only */
    const tai_tactics *tactics;
    const tai_choices *choices;
} tai_mode;

/* What an added mode builds on, unless it names another. */
extern const tai_mode tai_mode_general;

/* The built-in modes and then those added to `world`, which may be NULL; NULL past the last. */
const tai_mode *tai_mode_at(const tai_world *world, int index);

/* NULL, with a message that lists the modes, if none of those has that name. */
const tai_mode *tai_mode_named(const tai_world *world, const char *name, tai_error *error);

#endif
