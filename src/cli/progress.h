/* A progress bar on stderr. It is drawn only on a terminal. */
#ifndef TAI_CLI_PROGRESS_H
#define TAI_CLI_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

/* A zeroed one draws nothing. */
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
