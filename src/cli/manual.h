/* The manual page and bash's completion, made from the tables that the options are read by. */
#ifndef TAI_CLI_MANUAL_H
#define TAI_CLI_MANUAL_H

#include "cli/commands.h"

/* Each prints on stdout. The fixed parts are in src/cli/manual. */
void cli_print_manual(const cli_command *commands, const char *version);
void cli_print_completion(const cli_command *commands);

#endif
