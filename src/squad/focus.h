/* Focused fire: finishing one enemy at a time, the one that the squad can kill soonest. */
#ifndef TAI_SQUAD_FOCUS_H
#define TAI_SQUAD_FOCUS_H

#include "squad/member.h"

/* What a visible enemy adds to its threat, in place of its strength. Never below 0. */
float tai_focus_threat(const tai_member *member, const tai_player *enemy);

#endif
