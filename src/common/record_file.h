/* A recording's file, written one record at a time as a line of JSON, whatever the server's locale.
 * It is buffered, limited in size, and silent after its first failure.
 *
 * In each function that takes a `key`, NULL makes the value an element of the open list. */
#ifndef TAI_COMMON_RECORD_FILE_H
#define TAI_COMMON_RECORD_FILE_H

#include "teamai/teamai.h"

enum { SINK_BUFFER_SIZE = 1 << 16, RECORDING_MAX_BYTES = 256 << 20 };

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

/* `sink` is zeroed but for `note` and `user`. Fails as own_file_claim does, and for a pipe. */
tai_status sink_open(record_sink *sink, const char *path, tai_error *error);

/* Empties the buffer, into the file unless that has stopped. */
void sink_flush(record_sink *sink);

/* Writes no more, and says why if this is the first failure. */
void sink_stop(record_sink *sink, const char *cause);

void sink_close(record_sink *sink);

typedef struct line_writer {
    uint64_t now_ms; /* every record is stamped with it */
    int decimals;    /* of a length */
    bool list_is_empty;
    size_t start, body; /* in the buffer: the record, and what follows its stamp */
    record_sink sink;
} line_writer;

/* What was last written about one thing. Zero: nothing. */
typedef uint64_t line_digest;

void line_begin(line_writer *out, const char *type);
void line_end(line_writer *out);

/* Ends a record of at most 4 kB, or takes it back if it says what the last one did. */
void line_end_if_changed(line_writer *out, line_digest *last);

void line_open_list(line_writer *out, const char *key);
void line_close_list(line_writer *out);

/* Bytes that are not UTF-8 become U+FFFD. */
void line_text(line_writer *out, const char *key, const char *text);

/* A text of `length` characters, none of which needs escaping. */
void line_symbols(line_writer *out, int length, char (*symbol)(const void *user, int index),
                  const void *user);

void line_flag(line_writer *out, const char *key, bool value);
void line_integer(line_writer *out, const char *key, int64_t value);
void line_length(line_writer *out, const char *key, float value);
void line_point(line_writer *out, const char *key, tai_vec3 point);

#endif
