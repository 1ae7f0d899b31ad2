/* The --record, --replay and --record-chat options of the commands that play. */
#ifndef TAI_CLI_REPLAY_CAPTURE_H
#define TAI_CLI_REPLAY_CAPTURE_H

#include "cli/output.h"
#include "common/record_file.h"

#include <limits.h>

/* Starts zeroed. */
typedef struct replay_capture {
    const char *record, *page; /* as typed, or NULL */
    int chat;                  /* a tai_recorded_chat */
    record_file *recording;    /* for the host; NULL if neither was given */
    char temporary[PATH_MAX];  /* the recording, if only a page was asked for */
} replay_capture;

/* Three rows for a table of cli_option. */
/* clang-format off */
#define REPLAY_CAPTURE_OPTIONS(capture)                                                            \
    {"record", "FILE", "record the play as JSON Lines", .text = &(capture)->record},               \
    {"replay", "FILE.html", "write a page that replays it", .text = &(capture)->page},             \
    {"record-chat", RECORDED_CHAT_NAMES, "humans' team chat that they hold (default: orders)",     \
     .choice = &(capture)->chat}
/* clang-format on */

/* Fails with TAI_ERR_INPUT if either option names `input`, a file that the play reads, or NULL. */
tai_status replay_capture_spare(const replay_capture *capture, const char *input, tai_error *error);

/* Fails before any play, as record_file_open and replay_check_page do. */
tai_status replay_capture_start(replay_capture *capture, const char *host, tai_error *error);

/* Ends the recording and writes the page. Returns `played`, the exit code of the play, unless that
 * is CLI_OK and this fails. It may follow a start that failed or was never made. */
cli_exit replay_capture_finish(replay_capture *capture, cli_exit played);

#endif
