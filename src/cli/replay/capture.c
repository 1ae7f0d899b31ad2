#include "cli/replay/capture.h"

#include "cli/replay/page.h"
#include "system/files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void note(void *user, const char *line)
{
    (void)user;
    cli_note("%s", line);
}

/* Beside the page, where it will be found if the command is killed. */
static tai_status make_temporary(replay_capture *capture, tai_error *error)
{
    (void)snprintf(capture->temporary, sizeof capture->temporary, "%s.recording-XXXXXX",
                   capture->page);
    const int file = mkstemp(capture->temporary);
    if (file < 0) {
        return tai_fail(error, TAI_ERR_INPUT,
                        "cannot record beside %s: %s; choose a place with --record", capture->page,
                        strerror(errno));
    }
    (void)close(file);
    return TAI_OK;
}

static const char *path_of(const replay_capture *capture)
{
    return capture->record != NULL ? capture->record : capture->temporary;
}

tai_status replay_capture_spare(const replay_capture *capture, const char *input, tai_error *error)
{
    const bool by_record = replay_same_file(capture->record, input);
    if (!by_record && !replay_same_file(capture->page, input)) {
        return TAI_OK;
    }
    return tai_fail(error, TAI_ERR_INPUT, "%s would overwrite the input %s: give it another name",
                    by_record ? "--record" : "--replay", input);
}

static bool goes_to(FILE *output, const char *path)
{
    tai_sys_file file;
    tai_sys_file own;
    return path != NULL && tai_sys_stat(path, &file) && tai_sys_fstat(fileno(output), &own) &&
           tai_sys_same_file(&file, &own);
}

/* What the command prints would be written over the records. */
static tai_status spare_own_output(const char *record, tai_error *error)
{
    if (goes_to(stdout, record) || goes_to(stderr, record)) {
        return tai_fail(error, TAI_ERR_INPUT,
                        "cannot record to %s: this command's own output goes there", record);
    }
    return TAI_OK;
}

tai_status replay_capture_start(replay_capture *capture, const char *host, tai_error *error)
{
    if (capture->record == NULL && capture->page == NULL) {
        return TAI_OK;
    }
    tai_status status = TAI_OK;
    if (capture->page != NULL) {
        status = replay_check_page(path_of(capture), capture->page, error);
    }
    if (status == TAI_OK) {
        status = capture->record == NULL ? make_temporary(capture, error)
                                         : spare_own_output(capture->record, error);
    }
    const record_file_def def = {.path = path_of(capture),
                                 .host = host,
                                 .note = note,
                                 .chat = (tai_recorded_chat)capture->chat};
    return status == TAI_OK ? record_file_open(&def, &capture->recording, error) : status;
}

static cli_exit write_page(const replay_capture *capture, cli_exit played)
{
    tai_error error;
    const tai_status status =
        replay_write_page(path_of(capture), capture->page, REPLAY_CHAT_AS_ASKED, &error);
    /* Play that failed before it began has said why, and has left nothing to show. */
    if (status == TAI_OK || (status == TAI_ERR_INPUT && played != CLI_OK)) {
        if (capture->record == NULL) {
            (void)remove(capture->temporary);
        }
        return CLI_OK;
    }
    cli_note("%s; the recording is in %s", error.message, path_of(capture));
    return CLI_FAILED;
}

cli_exit replay_capture_finish(replay_capture *capture, cli_exit played)
{
    if (capture->recording == NULL) {
        return played;
    }
    const bool wants_page =
        capture->page != NULL &&
        (capture->record == NULL || record_file_recorder(capture->recording) != NULL);
    const bool whole = record_file_close(capture->recording);
    capture->recording = NULL;
    const cli_exit code = wants_page ? write_page(capture, played) : CLI_OK;
    if (played != CLI_OK) {
        return played;
    }
    return whole ? code : CLI_FAILED;
}
