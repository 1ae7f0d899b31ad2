/* Guarding: an objective from its posts, or the spot that a human named. */
#ifndef TAI_SQUAD_DEFENCE_H
#define TAI_SQUAD_DEFENCE_H

#include "squad/squad.h"

void tai_defence_assign(tai_member *member, tai_objective *objective);

void tai_defence_hold(tai_member *member);

/* Has the member taken a sniping post? */
bool tai_defence_is_sniping(const tai_member *member);

#endif
