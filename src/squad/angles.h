/* The plan of a squad that guards its objective in a game of gunplay. */
#ifndef TAI_SQUAD_ANGLES_H
#define TAI_SQUAD_ANGLES_H

#include "squad/plan.h"

extern const tai_plan tai_plan_angles;

#endif
