/* Bringing a teammate the objective or a weapon, and leaving it there for her. */
#ifndef TAI_SQUAD_HANDOVER_H
#define TAI_SQUAD_HANDOVER_H

#include "squad/squad.h"

/* The objective that the player carries, or NULL. */
tai_objective *tai_handover_prize(const tai_battlefield *field, const tai_player *player);

/* Does the game let a carrier part with its objective? */
bool tai_handover_may_pass(const tai_battlefield *field, const tai_player *carrier);

/* The best of `wanted`, a bit for each weapon, that the player can do without; or -1. */
int tai_handover_spare_weapon(const tai_scene *scene, const tai_player *player, uint32_t wanted);

/* Sets the task of a member whose errand is TAI_ERRAND_HAND_OVER. False once that is over. */
bool tai_handover_assign(tai_member *member);

#endif
