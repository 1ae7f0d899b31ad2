#include "hosts/teeworlds/net/packet.h"

#include "base/text.h"

#include <string.h>

/* Integers, strings and bytes */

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

/* The Huffman code */

/* The protocol's weight for each byte value, then for the end symbol. */
static const uint32_t symbol_weights[TW_HUFFMAN_SYMBOLS] = {
    1073741824, 4545, 2657, 431, 1950, 919, 444, 482, 2244, 617, 838, 542, 715, 1814, 304, 240,
    754,        212,  647,  186, 283,  131, 146, 166, 543,  164, 167, 136, 179, 859,  363, 113,
    157,        154,  204,  108, 137,  180, 202, 176, 872,  404, 168, 134, 151, 111,  113, 109,
    120,        126,  129,  100, 41,   20,  16,  22,  18,   18,  17,  19,  16,  37,   13,  21,
    362,        166,  99,   78,  95,   88,  81,  70,  83,   284, 91,  187, 77,  68,   52,  68,
    59,         66,   61,   638, 71,   157, 50,  46,  69,   43,  11,  24,  13,  19,   10,  12,
    12,         20,   14,   9,   20,   20,  10,  10,  15,   15,  12,  12,  7,   19,   15,  14,
    13,         18,   35,   19,  17,   14,  8,   5,   15,   17,  9,   15,  14,  18,   8,   10,
    2173,       134,  157,  68,  188,  60,  170, 60,  194,  62,  175, 71,  148, 67,   167, 78,
    211,        67,   156,  69,  1674, 90,  174, 53,  147,  89,  181, 51,  174, 63,   163, 80,
    167,        94,   128,  122, 223,  153, 218, 77,  200,  110, 190, 73,  174, 69,   145, 66,
    277,        143,  141,  60,  136,  53,  180, 57,  142,  57,  158, 61,  166, 112,  152, 92,
    26,         22,   21,   28,  20,   26,  30,  21,  32,   27,  20,  17,  23,  21,   30,  22,
    22,         21,   27,   25,  17,   27,  23,  18,  39,   26,  15,  21,  12,  18,   18,  27,
    20,         18,   15,   19,  11,   17,  33,  12,  18,   15,  19,  18,  16,  26,   17,  18,
    9,          10,   25,   22,  22,   17,  20,  16,  6,    16,  15,  20,  14,  18,   24,  335,
    1};

enum { NODE_COUNT = 2 * TW_HUFFMAN_SYMBOLS - 1, ROOT = NODE_COUNT - 1 };

/* Of equally light nodes the protocol takes the latest. A weight of 0 marks a node as taken. */
static uint16_t take_lightest(uint32_t *weights, size_t count, uint32_t *sum)
{
    size_t lightest = 0;
    for (size_t node = 0; node < count; node++) {
        if (weights[node] != 0 && (weights[lightest] == 0 || weights[node] <= weights[lightest])) {
            lightest = node;
        }
    }
    *sum += weights[lightest];
    weights[lightest] = 0;
    return (uint16_t)lightest;
}

void tw_huffman_init(tw_huffman *code)
{
    uint32_t weights[NODE_COUNT] = {0};
    for (size_t symbol = 0; symbol < TW_HUFFMAN_SYMBOLS; symbol++) {
        weights[symbol] = symbol_weights[symbol];
    }
    for (size_t node = TW_HUFFMAN_SYMBOLS; node < NODE_COUNT; node++) {
        uint16_t *fork = code->forks[node - TW_HUFFMAN_SYMBOLS];
        fork[0] = take_lightest(weights, node, &weights[node]);
        fork[1] = take_lightest(weights, node, &weights[node]);
    }
    for (unsigned byte = 0; byte <= UINT8_MAX; byte++) {
        uint16_t node = ROOT;
        uint8_t bits = 0;
        for (; bits < 8 && node >= TW_HUFFMAN_SYMBOLS; bits++) {
            node = code->forks[node - TW_HUFFMAN_SYMBOLS][byte >> bits & 1];
        }
        code->shortcuts[byte].node = node;
        code->shortcuts[byte].bits = bits;
    }
}

bool tw_huffman_decode(const tw_huffman *code, const uint8_t *in, size_t in_size, uint8_t *out,
                       size_t *out_size)
{
    size_t written = 0;
    for (size_t bit = 0;;) {
        size_t node = ROOT;
        if (bit / 8 + 1 < in_size) {
            const uint8_t byte = (uint8_t)((in[bit / 8] | in[bit / 8 + 1] << 8) >> (bit % 8));
            node = code->shortcuts[byte].node;
            bit += code->shortcuts[byte].bits;
        }
        for (; node >= TW_HUFFMAN_SYMBOLS && bit < in_size * 8; bit++) {
            node = code->forks[node - TW_HUFFMAN_SYMBOLS][(in[bit / 8] >> (bit % 8)) & 1];
        }
        if (node == TW_HUFFMAN_END) {
            *out_size = written;
            return true;
        }
        if (node > TW_HUFFMAN_END || written == *out_size) {
            return false;
        }
        out[written++] = (uint8_t)node;
    }
}

/* Datagrams */

/* The header's first byte ends in the ack's top two bits. */
enum { CONTROL = 0x04, RESEND = 0x08, COMPRESSED = 0x10, CONNECTIONLESS = 0x20, ACK_TOP = 0x03 };
enum { TOKEN_OFFSET = 3 };

/* A chunk's two bytes each end in six bits of its size. In a vital chunk the second starts with the
 * sequence's top two bits, and a third holds the rest. */
enum { VITAL = 0x40, SIZE_BITS = 6, SIZE_MASK = 0x3F, SEQUENCE_TOP = 0xC0 };

bool tw_packet_parse(const tw_huffman *code, const uint8_t *datagram, size_t size,
                     tw_packet *packet)
{
    if (size < TW_PACKET_HEADER_SIZE || size > TW_DATAGRAM_SIZE ||
        (datagram[0] & CONNECTIONLESS) != 0) {
        return false;
    }
    packet->control = (datagram[0] & CONTROL) != 0;
    packet->wants_resend = (datagram[0] & RESEND) != 0;
    packet->ack = (uint16_t)((datagram[0] & ACK_TOP) << 8 | datagram[1]);
    packet->chunk_count = datagram[2];
    memcpy(packet->token, datagram + TOKEN_OFFSET, TW_TOKEN_SIZE);

    const uint8_t *body = datagram + TW_PACKET_HEADER_SIZE;
    const size_t body_size = size - TW_PACKET_HEADER_SIZE;
    if ((datagram[0] & COMPRESSED) != 0) {
        packet->size = sizeof packet->payload;
        return tw_huffman_decode(code, body, body_size, packet->payload, &packet->size);
    }
    memcpy(packet->payload, body, body_size);
    packet->size = body_size;
    return true;
}

size_t tw_packet_format(const tw_packet *packet, uint8_t datagram[TW_DATAGRAM_SIZE])
{
    datagram[0] = (uint8_t)((packet->control ? CONTROL : 0) | (packet->wants_resend ? RESEND : 0) |
                            (packet->ack >> 8 & ACK_TOP));
    datagram[1] = (uint8_t)packet->ack;
    datagram[2] = packet->chunk_count;
    memcpy(datagram + TOKEN_OFFSET, packet->token, TW_TOKEN_SIZE);
    memcpy(datagram + TW_PACKET_HEADER_SIZE, packet->payload, packet->size);
    return TW_PACKET_HEADER_SIZE + packet->size;
}

bool tw_packet_append(tw_packet *packet, const tw_chunk *chunk)
{
    const size_t header_size = chunk->vital ? 3 : 2;
    if (packet->chunk_count == UINT8_MAX ||
        header_size + chunk->size > sizeof packet->payload - packet->size) {
        return false;
    }
    uint8_t *header = packet->payload + packet->size;
    header[0] = (uint8_t)(chunk->size >> SIZE_BITS);
    header[1] = (uint8_t)(chunk->size & SIZE_MASK);
    if (chunk->vital) {
        header[0] |= VITAL;
        header[1] |= (uint8_t)(chunk->sequence >> 2 & SEQUENCE_TOP);
        header[2] = (uint8_t)chunk->sequence;
    }
    memcpy(header + header_size, chunk->bytes, chunk->size);
    packet->size += header_size + chunk->size;
    packet->chunk_count++;
    return true;
}

bool tw_read_chunk(tw_reader *payload, tw_chunk *chunk)
{
    const uint8_t *header = tw_read_bytes(payload, 2);
    if (header == NULL) {
        return false;
    }
    chunk->vital = (header[0] & VITAL) != 0;
    chunk->size = (size_t)((header[0] & SIZE_MASK) << SIZE_BITS | (header[1] & SIZE_MASK));
    const uint8_t *low = chunk->vital ? tw_read_bytes(payload, 1) : NULL;
    chunk->sequence = (uint16_t)(low != NULL ? (header[1] & SEQUENCE_TOP) << 2 | *low : 0);
    chunk->bytes = tw_read_bytes(payload, chunk->size);
    return chunk->bytes != NULL;
}
