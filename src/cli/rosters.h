/* Rosters as the command line names them. */
#ifndef TAI_CLI_ROSTERS_H
#define TAI_CLI_ROSTERS_H

#include "teamai/teamai.h"

/* Loads the shipped roster called `name`, or else the file at that path. The caller destroys
 * it. Fails with TAI_ERR_INPUT or TAI_ERR_MEMORY, leaving `*roster` NULL. */
tai_status cli_load_roster(const char *name, tai_roster **roster, tai_error *error);

/* The file that cli_load_roster reads for `name`; NULL for a shipped roster. */
const char *cli_roster_path(const char *name);

#endif
