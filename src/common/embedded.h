/* The rosters that are compiled into the program. */
#ifndef TAI_COMMON_EMBEDDED_H
#define TAI_COMMON_EMBEDDED_H

#include "base/embedded.h"
#include "teamai/teamai.h"

extern const embedded_file shipped_rosters[];

/* Reads a roster by its path, or by the name of one that ships with teamai. A shipped roster wins
 * over a file of the same name. Fails as read_file and tai_roster_parse do. The caller destroys the
 * roster. */
tai_status read_roster(const char *name, tai_roster **roster, tai_error *error);

/* The same, for a roster that may name what has been added to `world`. */
tai_status read_roster_for(const tai_world *world, const char *name, tai_roster **roster,
                           tai_error *error);

#endif
