/* What a member's paths keep clear of, besides walls. */
#ifndef TAI_SQUAD_TOLLS_H
#define TAI_SQUAD_TOLLS_H

#include "squad/member.h"

/* For the task that it has now. */
tai_tolls tai_tolls_for(const tai_member *member);

/* Does the member read the danger, and find too much at this node to go there on purpose? */
bool tai_tolls_deter(const tai_member *member, tai_node_index node);

#endif
