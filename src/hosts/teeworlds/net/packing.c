#include "hosts/teeworlds/net/packing.h"

#include "base/text.h"

#include <string.h>

/* An integer's first byte holds MORE, NEGATIVE and six bits; up to four more hold MORE and seven.
 * A negative number is stored as its complement. */
enum { MORE = 0x80, NEGATIVE = 0x40, FIRST_BITS = 6, LATER_BITS = 7 };

tw_reader tw_reader_of(const uint8_t *bytes, size_t size)
{
    return (tw_reader){.next = bytes, .left = size};
}

const uint8_t *tw_read_bytes(tw_reader *reader, size_t size)
{
    if (reader->failed || size > reader->left) {
        reader->failed = true;
        return NULL;
    }
    const uint8_t *bytes = reader->next;
    reader->next += size;
    reader->left -= size;
    return bytes;
}

static uint32_t read_byte(tw_reader *reader)
{
    const uint8_t *byte = tw_read_bytes(reader, 1);
    return byte != NULL ? *byte : 0;
}

int32_t tw_read_int(tw_reader *reader)
{
    const uint32_t first = read_byte(reader);
    uint32_t bits = first & (NEGATIVE - 1);
    uint32_t byte = first;
    for (unsigned shift = FIRST_BITS; (byte & MORE) != 0 && shift < 32; shift += LATER_BITS) {
        byte = read_byte(reader);
        bits |= (byte & (MORE - 1)) << shift;
    }
    if (reader->failed) {
        return 0;
    }
    const int32_t magnitude = (int32_t)(bits & INT32_MAX);
    return (first & NEGATIVE) != 0 ? -1 - magnitude : magnitude;
}

int32_t tw_read_range(tw_reader *reader, int32_t least, int32_t most)
{
    const int32_t value = tw_read_int(reader);
    reader->failed |= value < least || value > most;
    return reader->failed ? least : value;
}

static const char *borrow_text(tw_reader *reader)
{
    const size_t length = strnlen((const char *)reader->next, reader->left);
    const uint8_t *text = tw_read_bytes(reader, length + 1);
    return text != NULL ? (const char *)text : "";
}

void tw_read_text(tw_reader *reader, char *out, size_t size)
{
    tai_text_copy(out, size, borrow_text(reader));
}

void tw_skip_text(tw_reader *reader)
{
    (void)borrow_text(reader);
}

void tw_write_bytes(tw_writer *writer, const void *bytes, size_t size)
{
    if (writer->failed || size > sizeof writer->bytes - writer->size) {
        writer->failed = true;
        return;
    }
    memcpy(writer->bytes + writer->size, bytes, size);
    writer->size += size;
}

void tw_write_int(tw_writer *writer, int32_t value)
{
    uint32_t bits = (uint32_t)(value < 0 ? -1 - value : value);
    uint8_t byte = (uint8_t)((value < 0 ? NEGATIVE : 0) | (bits & (NEGATIVE - 1)));
    for (bits >>= FIRST_BITS; bits != 0; bits >>= LATER_BITS) {
        byte |= MORE;
        tw_write_bytes(writer, &byte, 1);
        byte = (uint8_t)(bits & (MORE - 1));
    }
    tw_write_bytes(writer, &byte, 1);
}

void tw_write_text(tw_writer *writer, const char *text)
{
    tw_write_bytes(writer, text, strlen(text) + 1);
}
