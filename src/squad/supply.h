/* Supply: spending the slack in a task on health, weapons and the strong items. */
#ifndef TAI_SQUAD_SUPPLY_H
#define TAI_SQUAD_SUPPLY_H

#include "squad/member.h"

/* Widens or replaces the task that the member's duties have just set. Humans' orders stand. */
void tai_supply_review(tai_member *member);

/* How far the member will go for a strong item. */
float tai_supply_super_trip_s(const tai_member *member);

/* The same for a good weapon, if the bot has none. */
float tai_supply_weapon_trip_s(const tai_member *member);

#endif
