#include "common/record_file.h"

#include "base/text.h"
#include "common/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct record_file {
    int descriptor;
    bool stopped;
    bool holds_older; /* the file is as it was found, until the first write */
    size_t limit, written;
    char path[TAI_MESSAGE_SIZE / 2]; /* for the message */
    char host[TAI_TEXT_SIZE];
    void (*note)(void *user, const char *line);
    void *user;
    tai_recorded_chat chat;
    tai_recorder *recorder;
};

bool recorded_chat_find(const char *name, tai_recorded_chat *chat)
{
    const bool all = tai_text_equal(name, "all");
    if (!all && !tai_text_equal(name, "orders")) {
        return false;
    }
    *chat = all ? TAI_RECORD_ALL_CHAT : TAI_RECORD_ORDERS;
    return true;
}

static const file_kind RECORDING = {"recording", "{\"type\":\"teamai-recording\","};

static size_t size_limit(void)
{
    const uint64_t own = tai_sys_file_size_limit();
    return own < RECORDING_MAX_BYTES ? (size_t)own : RECORDING_MAX_BYTES;
}

tai_status record_file_open(const record_file_def *def, record_file **made, tai_error *error)
{
    *made = NULL;
    tai_sys_file facts;
    if (tai_sys_stat(def->path, &facts) && facts.kind == TAI_SYS_PIPE) {
        return tai_fail(error, TAI_ERR_INPUT, "cannot record to %s: it is a pipe, not a file",
                        def->path);
    }
    record_file *file = malloc(sizeof *file);
    if (file == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory for the recording");
    }
    *file = (record_file){
        .limit = size_limit(), .note = def->note, .user = def->user, .chat = def->chat};
    const tai_status status = own_file_claim(def->path, &RECORDING, &file->descriptor, error);
    if (status != TAI_OK) {
        free(file);
        return status;
    }
    file->holds_older = tai_sys_fstat(file->descriptor, &facts) && facts.size > 0;
    tai_text_copy(file->path, sizeof file->path, def->path);
    tai_text_copy(file->host, sizeof file->host, def->host);
    *made = file;
    return TAI_OK;
}

/* Writes no more, and says why if this is the first failure. */
static void stop(record_file *file, const char *cause)
{
    if (!file->stopped && file->note != NULL) {
        char line[TAI_MESSAGE_SIZE] = "";
        tai_text_append(line, sizeof line, "recording to %s has stopped: %s", file->path, cause);
        file->note(file->user, line);
    }
    file->stopped = true;
}

static bool write_bytes(void *user, const void *bytes, size_t count)
{
    record_file *file = user;
    if (file->holds_older && ftruncate(file->descriptor, 0) != 0) {
        stop(file, strerror(errno));
    }
    file->holds_older = false;
    if (count > file->limit - file->written) {
        char cause[TAI_TEXT_SIZE];
        (void)snprintf(cause, sizeof cause, "it has reached the limit of %zu bytes", file->limit);
        stop(file, cause);
    }
    for (size_t done = 0; done < count && !file->stopped;) {
        const ssize_t taken =
            write(file->descriptor, (const char *)bytes + done, (unsigned)(count - done));
        if (taken > 0) {
            done += (size_t)taken;
            file->written += (size_t)taken;
        } else if (taken == 0 || errno != EINTR) {
            stop(file, strerror(taken == 0 ? ENOSPC : errno));
        }
    }
    return !file->stopped;
}

void record_file_begin_map(record_file *file, const tai_world *world, const tai_recorded_map *map)
{
    if (file == NULL) {
        return;
    }
    const tai_recorder_def def = {.size = sizeof def,
                                  .chat = file->chat,
                                  .game = file->host,
                                  .write = write_bytes,
                                  .user = file};
    tai_error error;
    const tai_status status = file->recorder == NULL
                                  ? tai_recorder_create(&def, world, map, &file->recorder, &error)
                                  : tai_recorder_next_map(file->recorder, world, map, &error);
    if (status != TAI_OK) {
        stop(file, error.message);
    }
}

tai_recorder *record_file_recorder(const record_file *file)
{
    return file != NULL ? file->recorder : NULL;
}

void record_file_set_chat(record_file *file, tai_recorded_chat chat)
{
    if (file != NULL) {
        file->chat = chat;
        tai_recorder_set_chat(file->recorder, chat);
    }
}

bool record_file_close(record_file *file)
{
    if (file == NULL) {
        return true;
    }
    (void)tai_recorder_destroy(file->recorder); /* whatever it lost has been noted */
    if (close(file->descriptor) != 0) {
        stop(file, strerror(errno));
    }
    const bool whole = !file->stopped;
    free(file);
    return whole;
}
