/* A member's duties, in order of priority, and the tasks that mode tactics share with them. */
#ifndef TAI_SQUAD_DUTIES_H
#define TAI_SQUAD_DUTIES_H

#include "squad/member.h"

/* What a bot may spend on an item that lies along its way, in seconds. */
#define TAI_DETOUR_S 0.8F
#define TAI_HURRIED_DETOUR_S 0.2F

/* Sets the member's task: the mode's rules; a weapon, if it needs one; its human; a super item;
 * its post, hold spot or objective; a fight; items; roaming. */
void tai_duties_assign(tai_member *member);

/* Runs to touch `place`, shooting on the way. */
void tai_duty_rush(tai_member *member, tai_task_kind kind, const char *why, tai_place place);

/* Stands at `place`, and fights without leaving it. */
void tai_duty_guard(tai_member *member, tai_task_kind kind, const char *why, tai_place place,
                    tai_vec3 watch);

/* Fights its target, or hunts for it. False if it has none, or the trail has ended. */
bool tai_duty_fight(tai_member *member, const char *why);

/* Goes for the best item of that kind within `limit_s`. False if there is none. */
bool tai_duty_fetch(tai_member *member, tai_errand_kind kind, float limit_s);

/* Wanders in search of the enemy. */
void tai_duty_roam(tai_member *member);

/* Is it time for another haunt, because this one is reached, out of reach or stale? */
bool tai_haunt_is_over(const tai_member *member, const tai_haunt *haunt);

#endif
