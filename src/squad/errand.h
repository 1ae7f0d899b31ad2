/* Errands: the orders that a place in a squad does not carry out by itself. Each sets its member's
 * task ahead of the squad's plan, and so works under any strategy. */
#ifndef TAI_SQUAD_ERRAND_H
#define TAI_SQUAD_ERRAND_H

#include "squad/squad.h"

/* Returns whether it set the task. The member has an errand. */
bool tai_errand_assign(tai_member *member);

/* Is it done, pointless or overdue? */
bool tai_errand_is_over(const tai_member *member);

#endif
