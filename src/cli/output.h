/* Exit codes, errors and JSON. Results go to stdout, where main checks that they arrived. */
#ifndef TAI_CLI_OUTPUT_H
#define TAI_CLI_OUTPUT_H

#include "teamai/teamai.h"

#include <cJSON.h>

typedef enum cli_exit { CLI_OK = 0, CLI_FAILED = 1, CLI_BAD_INPUT = 2 } cli_exit;

/* Prints part of a line on stdout, made printable, as names and paths must be. */
__attribute__((format(printf, 1, 2))) void cli_print(const char *format, ...);

/* Prints "teamai: " and one line on stderr, made printable. */
__attribute__((format(printf, 1, 2))) void cli_note(const char *format, ...);

/* Prints the error. CLI_BAD_INPUT for TAI_ERR_INPUT and TAI_ERR_ARGUMENT, else CLI_FAILED. */
cli_exit cli_report(const tai_error *error);

/* Prints `json` on stdout and deletes it. NULL is reported as a lack of memory. */
cli_exit cli_print_json(cJSON *json);

#endif
