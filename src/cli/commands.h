/* The subcommands. Each returns the process's exit code. */
#ifndef TAI_CLI_COMMANDS_H
#define TAI_CLI_COMMANDS_H

#include "cli/options.h"

typedef struct cli_command {
    const char *name; /* one or two words; NULL ends a list */
    const char *summary;
    cli_exit (*run)(cli_call *call);
} cli_command;

cli_exit cli_ab(cli_call *call);
cli_exit cli_ab_merge(cli_call *call);
cli_exit cli_bench(cli_call *call);
cli_exit cli_league(cli_call *call);
cli_exit cli_league_merge(cli_call *call);
cli_exit cli_map(cli_call *call);
cli_exit cli_match(cli_call *call);
cli_exit cli_play(cli_call *call);
cli_exit cli_order(cli_call *call);
cli_exit cli_replay(cli_call *call);
cli_exit cli_roster_check(cli_call *call);
cli_exit cli_roster_import(cli_call *call);
cli_exit cli_survey(cli_call *call);
cli_exit cli_tankroyale(cli_call *call);
cli_exit cli_teeworlds(cli_call *call);

#endif
