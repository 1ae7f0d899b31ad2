/* The bots of UT2003 and UT2004: custom configurations, player lists and picked teams. */
#ifndef TAI_CLI_IMPORT_UT2003_H
#define TAI_CLI_IMPORT_UT2003_H

#include "cli/import/cast.h"

/* Reads the bracketed value of ConfigArray (IMPORT_CUSTOM_CONFIG) or Player (IMPORT_PLAYER_LIST).
 */
void ut2003_read_record(import_cast *cast, import_origin origin, char *value);

/* Reads the value of Characters. `team` may be TAI_TEAM_NONE. */
void ut2003_read_pick(import_cast *cast, tai_team team, char *value);

#endif
