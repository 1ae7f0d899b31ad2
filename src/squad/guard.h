/* The plan for keeping an objective of ours. */
#ifndef TAI_SQUAD_GUARD_H
#define TAI_SQUAD_GUARD_H

#include "squad/plan.h"

extern const tai_plan tai_plan_guard;

#endif
