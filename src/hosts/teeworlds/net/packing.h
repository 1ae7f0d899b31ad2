/* The integers, strings and raw bytes that messages are made of.
 *
 * A reader or writer that runs out of room sets `failed` and stays harmless, so a caller handles
 * a whole message and then checks once. */
#ifndef TAI_HOSTS_TEEWORLDS_NET_PACKING_H
#define TAI_HOSTS_TEEWORLDS_NET_PACKING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct tw_reader {
    const uint8_t *next;
    size_t left;
    bool failed;
} tw_reader;

tw_reader tw_reader_of(const uint8_t *bytes, size_t size);

/* 0 on failure. */
int32_t tw_read_int(tw_reader *reader);

/* Also fails, and gives `least`, for a value outside `least` to `most`. */
int32_t tw_read_range(tw_reader *reader, int32_t least, int32_t most);

/* Borrows `size` bytes. NULL on failure. */
const uint8_t *tw_read_bytes(tw_reader *reader, size_t size);

/* Reads a string as tai_text_copy does. Empty on failure. */
void tw_read_text(tw_reader *reader, char *out, size_t size);

void tw_skip_text(tw_reader *reader);

enum { TW_WRITER_SIZE = 1024 };

/* A zeroed writer is ready for use. */
typedef struct tw_writer {
    uint8_t bytes[TW_WRITER_SIZE];
    size_t size;
    bool failed;
} tw_writer;

void tw_write_int(tw_writer *writer, int32_t value);
void tw_write_bytes(tw_writer *writer, const void *bytes, size_t size);
void tw_write_text(tw_writer *writer, const char *text);

#endif
