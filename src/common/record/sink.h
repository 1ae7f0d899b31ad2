/* A recording's file: buffered, limited in size, and silent after its first failure. */
#ifndef TAI_COMMON_RECORD_SINK_H
#define TAI_COMMON_RECORD_SINK_H

#include "common/record/recorder.h"

enum { SINK_BUFFER_SIZE = 1 << 16 };

typedef struct record_sink {
    int file;
    bool stopped;
    bool holds_older; /* the file is as it was found, until the first flush */
    size_t limit, written;
    char path[TAI_MESSAGE_SIZE / 2]; /* for the message */
    void (*note)(void *user, const char *line);
    void *user;
    size_t used;
    char buffer[SINK_BUFFER_SIZE];
} record_sink;

/* `sink` is zeroed. Fails as recorder_open does. */
tai_status sink_open(record_sink *sink, const recorder_def *def, tai_error *error);

/* Empties the buffer, into the file unless that has stopped. */
void sink_flush(record_sink *sink);

/* Writes no more, and says why if this is the first failure. */
void sink_stop(record_sink *sink, const char *cause);

void sink_close(record_sink *sink);

static inline void sink_put(record_sink *sink, char byte)
{
    if (sink->used == sizeof sink->buffer) {
        sink_flush(sink);
    }
    sink->buffer[sink->used++] = byte;
}

#endif
