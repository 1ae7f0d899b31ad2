/* Writes records as lines of JSON, whatever the locale, through a buffer to the game's callback.
 *
 * In each function that takes a `key`, NULL makes the value an element of the open list. */
#ifndef TAI_TEAMAI_RECORDER_JSON_H
#define TAI_TEAMAI_RECORDER_JSON_H

#include "teamai/maths.h"
#include "teamai/types.h"

/* Starts zeroed, but for `write` and `user`. */
typedef struct tai_json_writer {
    bool (*write)(void *user, const void *bytes, size_t count);
    void *user;
    bool stopped;    /* `write` has failed, so all that follows is dropped */
    uint64_t now_ms; /* every record is stamped with it */
    int decimals;    /* of a length */
    bool list_is_empty;
    size_t start, body; /* in the buffer: the record, and what follows its stamp */
    size_t used;
    char buffer[1 << 16];
} tai_json_writer;

/* Empties the buffer. */
void tai_json_flush(tai_json_writer *out);

/* What was last written about one thing. Zero: nothing. */
typedef uint64_t tai_json_digest;

void tai_json_begin(tai_json_writer *out, const char *type);
void tai_json_end(tai_json_writer *out);

/* Ends a record of at most 4 kB, or takes it back if it says what the last one did. */
void tai_json_end_if_changed(tai_json_writer *out, tai_json_digest *last);

void tai_json_open_list(tai_json_writer *out, const char *key);
void tai_json_close_list(tai_json_writer *out);

/* Bytes that are not UTF-8 become U+FFFD. */
void tai_json_text(tai_json_writer *out, const char *key, const char *text);

/* A text of `length` characters, none of which needs escaping. */
void tai_json_symbols(tai_json_writer *out, int length, char (*symbol)(const void *user, int index),
                      const void *user);

void tai_json_flag(tai_json_writer *out, const char *key, bool value);
void tai_json_integer(tai_json_writer *out, const char *key, int64_t value);
void tai_json_length(tai_json_writer *out, const char *key, float value);
void tai_json_point(tai_json_writer *out, const char *key, tai_vec3 point);

#endif
