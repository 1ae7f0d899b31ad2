/* The wire format: packed integers and strings, the Huffman code, and the datagrams that carry
 * them.
 *
 * A reader or writer that runs out of room sets `failed` and stays harmless, so a caller handles a
 * whole message and then checks once. */
#ifndef TAI_HOSTS_TEEWORLDS_NET_PACKET_H
#define TAI_HOSTS_TEEWORLDS_NET_PACKET_H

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

enum { TW_HUFFMAN_END = 256, TW_HUFFMAN_SYMBOLS };

/* The fixed code of packet payloads. Servers accept plain packets, so we only decode. Nodes below
 * TW_HUFFMAN_SYMBOLS are leaves. The others index `forks`, whose last is the root. */
typedef struct tw_huffman {
    uint16_t forks[TW_HUFFMAN_SYMBOLS - 1][2];
    struct {
        uint16_t node;
        uint8_t bits;
    } shortcuts[UINT8_MAX + 1]; /* where each byte leads from the root, stopping at a leaf */
} tw_huffman;

void tw_huffman_init(tw_huffman *code);

/* `*out_size` gives the room in `out` and receives the decoded length. Returns false if the text
 * does not fit or lacks its end symbol. */
bool tw_huffman_decode(const tw_huffman *code, const uint8_t *in, size_t in_size, uint8_t *out,
                       size_t *out_size);

enum {
    TW_DATAGRAM_SIZE = 1400,
    TW_PACKET_HEADER_SIZE = 7,
    TW_PAYLOAD_SIZE = TW_DATAGRAM_SIZE - TW_PACKET_HEADER_SIZE,
    TW_TOKEN_SIZE = 4,
    TW_SEQUENCE_COUNT = 1024 /* sequence numbers wrap here */
};

/* A control packet's first byte. */
typedef enum tw_control {
    TW_CONTROL_KEEPALIVE = 0,
    TW_CONTROL_CONNECT = 1,
    TW_CONTROL_ACCEPT = 2,
    TW_CONTROL_CLOSE = 4,
    TW_CONTROL_TOKEN = 5
} tw_control;

/* One datagram: a header, then either a control message or a run of chunks. */
typedef struct tw_packet {
    bool control;
    bool wants_resend;
    uint16_t ack; /* the last vital chunk that the sender has had in order */
    uint8_t chunk_count;
    uint8_t token[TW_TOKEN_SIZE]; /* the receiver's */
    size_t size;
    uint8_t payload[TW_PAYLOAD_SIZE];
} tw_packet;

/* One message. Vital ones arrive once and in order; others may not arrive. */
typedef struct tw_chunk {
    bool vital;
    uint16_t sequence;
    const uint8_t *bytes;
    size_t size;
} tw_chunk;

/* False for a malformed datagram, or one that belongs to no connection. */
bool tw_packet_parse(const tw_huffman *code, const uint8_t *datagram, size_t size,
                     tw_packet *packet);

/* Returns the datagram's size. */
size_t tw_packet_format(const tw_packet *packet, uint8_t datagram[TW_DATAGRAM_SIZE]);

/* False, with the packet unchanged, if the chunk does not fit. */
bool tw_packet_append(tw_packet *packet, const tw_chunk *chunk);

/* Borrows the next chunk of a payload. False at its end, or if the chunk is cut short. */
bool tw_read_chunk(tw_reader *payload, tw_chunk *chunk);

#endif
