/* The squad plans for a flag that is being carried. */
#ifndef TAI_MODES_FLAG_PLANS_H
#define TAI_MODES_FLAG_PLANS_H

#include "squad/plan.h"

/* Those near our carrier run ahead of it on its own path. The rest lie in wait near the flag's
 * home, to take it again as soon as it is back. */
extern const tai_plan tai_plan_escort;

/* Those who can beat a thief to its goal wait for it at the last chokepoint on its way. */
extern const tai_plan tai_plan_intercept;

#endif
