/* One datagram: a header, then either a control message or a run of chunks. */
#ifndef TAI_HOSTS_TEEWORLDS_NET_PACKET_H
#define TAI_HOSTS_TEEWORLDS_NET_PACKET_H

#include "hosts/teeworlds/net/huffman.h"
#include "hosts/teeworlds/net/packing.h"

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
