#include "common/record/sink.h"

#include "common/own_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static const file_kind RECORDING = {"recording", "{\"type\":\"teamai-recording\","};

/* Writing past the process's own limit would kill it with SIGXFSZ. */
static size_t size_limit(void)
{
    struct rlimit own;
    const bool lower = getrlimit(RLIMIT_FSIZE, &own) == 0 && own.rlim_cur < RECORDING_MAX_BYTES;
    return lower ? (size_t)own.rlim_cur : RECORDING_MAX_BYTES;
}

tai_status sink_open(record_sink *sink, const recorder_def *def, tai_error *error)
{
    struct stat facts;
    if (stat(def->path, &facts) == 0 && S_ISFIFO(facts.st_mode)) {
        return tai_fail(error, TAI_ERR_INPUT, "cannot record to %s: it is a pipe, not a file",
                        def->path);
    }
    const tai_status status = own_file_claim(def->path, &RECORDING, &sink->file, error);
    if (status != TAI_OK) {
        return status;
    }
    sink->holds_older = fstat(sink->file, &facts) == 0 && facts.st_size > 0;
    sink->limit = size_limit();
    (void)snprintf(sink->path, sizeof sink->path, "%s", def->path);
    sink->note = def->note;
    sink->user = def->user;
    return TAI_OK;
}

void sink_stop(record_sink *sink, const char *cause)
{
    if (!sink->stopped && sink->note != NULL) {
        char line[TAI_MESSAGE_SIZE];
        (void)snprintf(line, sizeof line, "recording to %s has stopped: %s", sink->path, cause);
        sink->note(sink->user, line);
    }
    sink->stopped = true;
}

void sink_flush(record_sink *sink)
{
    if (sink->holds_older && ftruncate(sink->file, 0) != 0) {
        sink_stop(sink, strerror(errno));
    }
    sink->holds_older = false;
    if (sink->used > sink->limit - sink->written) {
        char cause[TAI_TEXT_SIZE];
        (void)snprintf(cause, sizeof cause, "it has reached the limit of %zu bytes", sink->limit);
        sink_stop(sink, cause);
    }
    for (size_t done = 0; done < sink->used && !sink->stopped;) {
        const ssize_t count = write(sink->file, sink->buffer + done, sink->used - done);
        if (count > 0) {
            done += (size_t)count;
            sink->written += (size_t)count;
        } else if (count == 0 || errno != EINTR) {
            sink_stop(sink, strerror(count == 0 ? ENOSPC : errno));
        }
    }
    sink->used = 0;
}

void sink_close(record_sink *sink)
{
    if (!sink->holds_older) {
        sink_flush(sink);
    }
    if (close(sink->file) != 0) {
        sink_stop(sink, strerror(errno));
    }
}
