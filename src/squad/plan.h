/* How a squad carries out its mission as a group. A plan is a table of functions: a step for the
 * whole squad, which sets its phase and each member's slot, and rules that turn a member's slot
 * into a task. This also has what all plans need to know. */
#ifndef TAI_SQUAD_PLAN_H
#define TAI_SQUAD_PLAN_H

#include "squad/squad.h"

typedef struct tai_plan {
    const char *name;
    tai_technique technique;        /* by which a roster switches it off; not for a game's own */
    void (*step)(tai_squad *squad); /* a few times a second */

    /* Each returns whether it set the task, and may be NULL. The first comes before the mode's work
     * and a bot's own needs, such as a weapon; the second after them. */
    bool (*assign)(tai_member *member);
    bool (*serve)(tai_member *member);

    /* For a game's own plan: whether it is for that squad, and what its functions need. */
    bool (*suits)(const struct tai_plan *plan, const tai_squad *squad);
    const void *context;
} tai_plan;

/* Puts the squad on `plan`, which may be NULL, and runs its step if that is due. */
void tai_plan_follow(tai_squad *squad, const tai_plan *plan);

/* Is it alive, and has it found out where it is? */
bool tai_plan_is_ready(const tai_member *member);

/* Has it a target that the team has just sensed? */
bool tai_plan_in_contact(const tai_member *member);

/* The strength of the teammates round a member, over that of the enemies known there. Health
 * counts. It is INFINITY if there are none. */
float tai_plan_odds(const tai_member *member);

/* If it has no enemy in sight, and a teammate within `limit_s` has, sends it into that fight. */
bool tai_plan_back_up(tai_member *member, float limit_s);

/* Has a guard man the place that its plan has dealt it, and say so once there. False if it has
 * none. */
bool tai_plan_hold_slot(tai_member *member, const char *why,
                        bool (*is_in_position)(const tai_member *));

/* Has it wait near `centre`, out of sight of `threat` if it can, and watch that way. */
void tai_plan_take_cover(tai_member *member, const char *why, tai_place centre, float distance,
                         tai_vec3 threat);

/* How many enemies the side believes to be within `seconds` of the objective's home. */
float tai_plan_enemies_near(const tai_side *side, const tai_objective *objective, float seconds);

#endif
