/* The plan for a squad with no objective: it takes the fights that it has the numbers for, falls
 * back on its largest group from the others, and otherwise looks where the enemy is believed to be.
 */
#ifndef TAI_SQUAD_SWEEP_H
#define TAI_SQUAD_SWEEP_H

#include "squad/plan.h"

extern const tai_plan tai_plan_sweep;

#endif
