/* The plan for taking an objective, or taking it back. */
#ifndef TAI_SQUAD_ATTACK_H
#define TAI_SQUAD_ATTACK_H

#include "squad/plan.h"

extern const tai_plan tai_plan_attack;

#endif
