/* Picking up a better gun, or a tool, that lies about. */
#ifndef TAI_SQUAD_SALVAGE_H
#define TAI_SQUAD_SALVAGE_H

#include "squad/squad.h"

/* Returns whether it set the task. */
bool tai_salvage_assign(tai_member *member);

#endif
