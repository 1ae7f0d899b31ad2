/* How a member chooses its task. Its duties, highest first, are: the mode's rules; a weapon, if it
 * needs one; its human; a super item; its post, hold spot or objective; a fight; items; roaming. */
#ifndef TAI_SQUAD_DUTIES_H
#define TAI_SQUAD_DUTIES_H

#include "squad/squad.h"

/* One step of the member's life: it thinks if it is time to, then acts. */
void tai_duties_step(tai_member *member, tai_time elapsed_ms);

#endif
