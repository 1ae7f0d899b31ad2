/* Starts an admin's own server, where it is installed, to survey one map on the loopback address.
 */
#ifndef TAI_CLI_SURVEY_SERVERS_H
#define TAI_CLI_SURVEY_SERVERS_H

#include "lab/common/server.h"

typedef struct survey_setup {
    rig_path program; /* its whole path */
    const struct survey_engine *engine;
    const char *mod;   /* or NULL for the engine's default */
    const char *extra; /* more arguments, with spaces between; or NULL */
} survey_setup;

/* The engine is told from the program's name. Fails with TAI_ERR_INPUT. */
tai_status survey_find_server(survey_setup *setup, const char *program, tai_error *error);

/* Whatever the outcome, call rig_server_close. Fails with TAI_ERR_SYSTEM. */
tai_status survey_start_server(rig_server *server, const survey_setup *setup, const char *map,
                               tai_error *error);

/* After this long, a server that still reads its console is not surveying. */
int survey_patience_ms(const survey_setup *setup);

#endif
