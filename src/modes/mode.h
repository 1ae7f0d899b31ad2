/* A game mode. Each is one file in this folder with one of these tables, and is listed in
 * TAI_MODE_LIST. Every field but the first three may be left out, and `orders` too without teams.
 */
#ifndef TAI_MODES_MODE_H
#define TAI_MODES_MODE_H

#include "squad/squad.h"

enum { TAI_MODE_ORDERS = 8 };

/* An entry of the OrderList, or a named bot's preference. */
typedef enum tai_role {
    TAI_ROLE_ANY,
    TAI_ROLE_ATTACK,
    TAI_ROLE_DEFEND,
    TAI_ROLE_FREELANCE,
    TAI_ROLE_FOLLOW
} tai_role;

/* What a human asks of a bot. */
typedef struct tai_command {
    const tai_player *giver;
    tai_role role;
    bool hold; /* with TAI_ROLE_FOLLOW: stay at `spot` */
    tai_vec3 spot;
    const tai_player *leader; /* to follow; NULL for the giver */
    tai_objective *objective; /* to attack or defend; NULL for the TeamAI's choice */
    tai_ordered_route route;
    tai_errand errand;
} tai_command;

/* What becomes of a squad after an objective has opened or closed. Zeroed, it keeps its own. */
typedef struct tai_retargeting {
    enum { TAI_KEEP_OBJECTIVE, TAI_TAKE_OBJECTIVE, TAI_CHOOSE_OBJECTIVE } verdict;
    tai_objective *objective;    /* to take; may be NULL */
    const tai_objective *fallen; /* the one whose fall is the reason, or NULL */
} tai_retargeting;

/* What the TeamAIs must do after a change to the objectives. */
typedef struct tai_objective_changes {
    bool retarget;   /* give the squads their objectives again */
    bool deal_roles; /* deal the OrderList again */
} tai_objective_changes;

typedef struct tai_mode {
    const char *name;
    tai_role orders[TAI_MODE_ORDERS]; /* the OrderList, unless the roster has one */
    int squad_cap;                    /* binds attack and freelance squads only */
    tai_tactics tactics;

    const char *like;         /* for a game's own mode: the built-in one whose doctrine it has */
    const tai_habits *habits; /* NULL: those of a team */
    bool teamless; /* each bot is a loner: everyone's enemy, and a freelance squad of one */
    bool by_side;  /* a whole team attacks or defends, and is dealt again each round */
    bool first_goes_freelance; /* the OrderList's first entry, on a team without humans */
    bool evens_defenders;      /* defenders spread again when objectives open */

    /* These stand in for the TeamAI's general choice of objectives. */
    tai_objective *(*to_defend)(const tai_side *side);
    tai_objective *(*to_attack)(const tai_side *side);
    tai_retargeting (*retarget)(const tai_squad *squad); /* which no human leads */

    /* Rewrites a human's order to what it means in this mode. */
    void (*interpret)(const tai_side *side, tai_command *command);

    /* For a mode whose objectives are not the host's: brings them up to date, for each side in
     * turn. The adaptive draft, which weighs places, leaves such a mode alone. */
    tai_objective_changes (*update)(tai_side *side);
} tai_mode;

/* Short names, for writing an OrderList. */
#define TAI_A TAI_ROLE_ATTACK
#define TAI_D TAI_ROLE_DEFEND
#define TAI_F TAI_ROLE_FREELANCE
#define TAI_H TAI_ROLE_FOLLOW

#define TAI_DECLARE_MODE(name, title) extern const tai_mode tai_mode_##name;
TAI_MODE_LIST(TAI_DECLARE_MODE)
#undef TAI_DECLARE_MODE

#endif
