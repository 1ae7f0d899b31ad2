/* A roster by its path, or by the name of one that ships with teamai. */
#ifndef TAI_COMMON_READ_ROSTER_H
#define TAI_COMMON_READ_ROSTER_H

#include "common/embedded.h"
#include "teamai/teamai.h"

extern const embedded_file shipped_rosters[];

/* A shipped roster wins over a file of the same name. Fails as read_file and tai_roster_parse do.
 * The caller destroys the roster. */
tai_status read_roster(const char *name, tai_roster **roster, tai_error *error);

#endif
