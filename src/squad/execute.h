/* The plan of a squad that attacks its objective in a game of gunplay. */
#ifndef TAI_SQUAD_EXECUTE_H
#define TAI_SQUAD_EXECUTE_H

#include "squad/plan.h"

extern const tai_plan tai_plan_execute;

#endif
