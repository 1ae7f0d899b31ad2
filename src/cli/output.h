/* Exit codes, errors, JSON and the progress bar. Results go to stdout, where main checks that they
 * arrived. */
#ifndef TAI_CLI_OUTPUT_H
#define TAI_CLI_OUTPUT_H

#include "teamai/teamai.h"

#include <cJSON.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum cli_exit { CLI_OK = 0, CLI_FAILED = 1, CLI_BAD_INPUT = 2 } cli_exit;

/* Prints part of a line on stdout, made printable, as names and paths must be. */
TAI_PRINTF(1, 2) void cli_print(const char *format, ...);

/* Prints "teamai: " and one line on stderr, made printable. */
TAI_PRINTF(1, 2) void cli_note(const char *format, ...);

/* Prints the error. CLI_BAD_INPUT for TAI_ERR_INPUT and TAI_ERR_ARGUMENT, else CLI_FAILED. */
cli_exit cli_report(const tai_error *error);

/* cJSON answers a lack of memory as it does bad text, and leaves out what it cannot add. From the
 * first of these calls on, the second says whether it has ever been short. */
void cli_json_watch_memory(void);
bool cli_json_ran_short(void);

/* Prints `json` on stdout and deletes it, unless a lack of memory may have left part of it out. */
cli_exit cli_print_json(cJSON *json);

/* A progress bar on stderr, drawn only on a terminal. A zeroed one draws nothing. */
typedef struct cli_progress {
    const char *unit;
    int64_t total;
    bool enabled, drawn;
    int64_t start_ms, due_ms;
} cli_progress;

/* `unit` is a plural, such as "matches", and is borrowed. */
void cli_progress_start(cli_progress *progress, int64_t total, const char *unit);

/* For work that is usually quick: shows nothing unless it proves long. */
void cli_progress_defer(cli_progress *progress);

/* Cheap enough for every step of a loop. */
void cli_progress_show(cli_progress *progress, int64_t done);

/* Wipes the bar, at the end or to make way for a line of output. */
void cli_progress_hide(cli_progress *progress);

/* A steady clock. */
int64_t cli_now_ms(void);

#endif
