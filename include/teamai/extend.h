/* Adding modes, strategies, squad plans and techniques of your own to a world.
 *
 * Their functions run inside tai_world_step. They may read the world, and must not change it.
 * Each gets its def's `user` first. A name is 1 to 63 letters, digits, - or _, in any case. */
#ifndef TEAMAI_EXTEND_H
#define TEAMAI_EXTEND_H

#include "teamai/results.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { TAI_MAX_ADDED = 16 }; /* modes in a world, and likewise each other kind */

/* What a mode asks of one bot. */
typedef struct tai_task_def {
    tai_task_kind kind; /* what tai_player_get and `status` call it */
    tai_vec3 position;  /* it goes there, shooting and picking up what is on the way */
    float radius;       /* and then stays within this, fighting; 0: it touches the position */
    bool use;           /* once within the radius, its intent has `use` set for the position */
    const char *reason; /* for people to read; it is copied once choose_task has returned */
} tai_task_def;

typedef struct tai_mode_def {
    uint32_t size;
    const char *name; /* for tai_world_set_map, and a roster's [team NAME] */

    /* The built-in mode whose OrderList and tactics it builds on. With NULL, squads guard the
     * objectives that are theirs, and go to stand on or use the others. */
    const char *like;

    /* The mode's own rule, which comes before those. Fill in the zeroed `task` and return true,
     * or return false to leave the bot to them. It is asked ten times a second for each living
     * bot that is not following or holding for a human. May be NULL. */
    bool (*choose_task)(void *user, const tai_world *world, tai_player_id bot, tai_task_def *task);

    /* What to add to an enemy's claim to be the bot's target: 1 outweighs most else. It is asked
     * only about enemies that the bot's squad knows of. May be NULL. */
    float (*rate_enemy)(void *user, const tai_world *world, tai_player_id bot, tai_player_id enemy);

    void *user;
} tai_mode_def;

/* Fails with TAI_ERR_ARGUMENT for a bad or taken name or an unknown `like`, or TAI_ERR_FULL. */
TAI_API tai_status tai_mode_add(tai_world *world, const tai_mode_def *def, tai_error *error);

/* Where a team needs players. It lasts for one call of `reassess`. */
typedef struct tai_needs tai_needs;

typedef struct tai_strategy_def {
    uint32_t size;
    const char *name; /* for a roster's `strategy` */

    /* Says with tai_needs_add where the team needs players. It is called every
     * `reassess_seconds`, and within half a second of a death or a change in an objective.
     *
     * The TeamAI then fills each need in turn with the bots that can get there soonest, and the
     * rest freelance. It leaves alone humans, carriers and bots under orders, but counts them where
     * they are. A bot that it has moved is not moved again for 8 s. */
    void (*reassess)(void *user, const tai_world *world, tai_team team, tai_needs *needs);

    void *user;
} tai_strategy_def;

/* Fails with TAI_ERR_ARGUMENT for a bad or taken name or no `reassess`, or TAI_ERR_FULL. */
TAI_API tai_status tai_strategy_add(tai_world *world, const tai_strategy_def *def,
                                    tai_error *error);

/* Asks for `players` in all at an objective: to guard it if it is the team's, else to take it.
 * `reason` becomes their squad_reason. Fails with TAI_ERR_STALE_ID, TAI_ERR_ARGUMENT for a negative
 * count, or TAI_ERR_FULL after 32 needs. */
TAI_API tai_status tai_needs_add(tai_needs *needs, tai_objective_id objective, int players,
                                 const char *reason);

/* A way for a squad to go about its mission. It comes before the library's own plans, for squads
 * that make plans at all: not under the classic strategy, `disable = plans` or a human. */
typedef struct tai_plan_def {
    uint32_t size;
    const char *name; /* what tai_squad_get calls it */

    /* Is the plan for this squad now? It is asked in every step, and the first that is wins. */
    bool (*suits)(void *user, const tai_world *world, tai_squad_id squad);

    /* Thinks for the whole squad about three times a second, and returns its phase. May be NULL. */
    tai_phase (*step)(void *user, const tai_world *world, tai_squad_id squad);

    /* As a mode's, for each member. The mode's most urgent rules, such as a carrier's, come first.
     */
    bool (*choose_task)(void *user, const tai_world *world, tai_player_id bot, tai_task_def *task);

    void *user;
} tai_plan_def;

/* Fails with TAI_ERR_ARGUMENT for a bad name, that of another added plan or a missing function, or
 * with TAI_ERR_FULL. */
TAI_API tai_status tai_plan_add(tai_world *world, const tai_plan_def *def, tai_error *error);

/* Names something that the host's bots do, so that a roster's `disable` can switch it off; the host
 * asks with tai_team_uses. Adding a name again changes nothing. Fails with TAI_ERR_ARGUMENT for a
 * bad name or one of the library's own, or TAI_ERR_FULL. */
TAI_API tai_status tai_technique_add(tai_world *world, const char *name, tai_error *error);

#ifdef __cplusplus
}
#endif

#endif
