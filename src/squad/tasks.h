/* The plain tasks that duties and modes choose among. Each sets the member's `task`. */
#ifndef TAI_SQUAD_TASKS_H
#define TAI_SQUAD_TASKS_H

#include "squad/squad.h"

/* What a bot may spend on an item that lies along its way, in seconds. */
#define TAI_DETOUR_S 0.8F
#define TAI_HURRIED_DETOUR_S 0.2F

/* Runs to touch `place`, shooting on the way. */
void tai_task_rush(tai_member *member, tai_task_kind kind, const char *why, tai_place place);

/* Stands at `place`, and fights without leaving it. */
void tai_task_guard(tai_member *member, tai_task_kind kind, const char *why, tai_place place,
                    tai_vec3 watch);

/* Fights its target, or hunts for it. False if it has none, or the trail has ended. */
bool tai_task_fight(tai_member *member, const char *why);

/* Goes for the best item for that purpose within `limit_s`. False if there is none. */
bool tai_task_fetch(tai_member *member, tai_item_purpose purpose, float limit_s);

/* The same for anything of use, as far as an idle bot goes. */
bool tai_task_stock_up(tai_member *member);

/* Wanders in search of the enemy. */
void tai_task_roam(tai_member *member);

/* Is it time for another goal, because this one is reached, out of reach or stale? */
bool tai_task_wander_is_over(const tai_member *member, const tai_wander_goal *wander);

#endif
