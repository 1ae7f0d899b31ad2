#include "hosts/teeworlds/net/packet.h"

#include <string.h>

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
