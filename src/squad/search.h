/* Hide and seek near a base. Both look among the same spots: those where items lie. */
#ifndef TAI_SQUAD_SEARCH_H
#define TAI_SQUAD_SEARCH_H

#include "squad/member.h"

/* Waits near `base`, out of sight of the member's target and of `enemy_base`. */
void tai_search_hide(tai_member *member, const tai_objective *base,
                     const tai_objective *enemy_base);

/* Goes to `base`, then from one likely spot round it to the next. */
void tai_search_seek(tai_member *member, const tai_objective *base, tai_task_kind kind,
                     const char *why);

#endif
