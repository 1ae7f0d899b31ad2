/* Writes a roster out again, for a plug-in in another process to read. */
#ifndef TAI_LAB_COMMON_ROSTER_TEXT_H
#define TAI_LAB_COMMON_ROSTER_TEXT_H

#include "teamai/teamai.h"

/* The team and bots in force for `mode` and `map`, with `size` unless that is TAI_FILL_ROSTER.
 * The caller frees it. NULL: out of memory. */
char *rig_roster_text(const tai_roster *roster, const char *mode, const char *map, int size);

#endif
