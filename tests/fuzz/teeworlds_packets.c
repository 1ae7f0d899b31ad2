/* Teeworlds packets and snapshots, without a socket, so that very many are tried. The input is a
 * run of datagrams, plain or compressed. A snapshot gets the checksum that it needs. */
#include "fuzz/support/pieces.h"
#include "fuzz/support/target.h"
#include "hosts/teeworlds/net/packet.h"
#include "hosts/teeworlds/net/snapshot.h"
#include "hosts/teeworlds/samples.h"

#include <string.h>

enum { COMPRESSED = 0x10, KEEPS_CHECKSUM = 1 };

static tw_huffman code;
static tw_snapshot_stream stream;
static tw_view view;

static void mend_checksum(tw_snapshot_part *part)
{
    const tw_snapshot *base = NULL;
    for (size_t i = 0; i < stream.history_count; i++) {
        base = stream.history[i]->tick == part->base_tick ? stream.history[i] : base;
    }
    tw_snapshot *made = tw_snapshot_patch(base, tw_reader_of(part->bytes, part->size), part->tick);
    part->checksum = made != NULL ? tw_snapshot_checksum(made) : part->checksum;
    free(made);
}

/* Returns whether the message is sound. */
static bool take_message(const tw_chunk *chunk, bool mends)
{
    tw_message message;
    if (!tw_message_parse(tw_reader_of(chunk->bytes, chunk->size), &message)) {
        return false;
    }
    MUST(message.client >= 0 && message.client < TW_MAX_CLIENTS);
    if (message.kind == TW_MESSAGE_TEAM_CHAT) {
        fuzz_expect_line(message.text);
    }
    if (message.kind != TW_MESSAGE_SNAPSHOT) {
        return true;
    }
    if (mends && message.part.count == 1) {
        mend_checksum(&message.part);
    }
    const tw_snapshot *snapshot = tw_stream_take(&stream, &message.part);
    if (snapshot != NULL) {
        tw_view_read(&view, snapshot);
    }
    return snapshot != NULL || message.part.index + 1 < message.part.count;
}

bool fuzz_one(const uint8_t *bytes, size_t size)
{
    if (code.shortcuts[0].bits == 0) {
        tw_huffman_init(&code);
    }
    bool sound = true;
    for (fuzz_piece rest = {0, bytes, size}, piece; fuzz_next_piece(&rest, &piece);) {
        tw_packet packet;
        if (!tw_packet_parse(&code, piece.bytes, piece.size, &packet)) {
            sound = false;
            continue;
        }
        tw_reader payload = tw_reader_of(packet.payload, packet.size);
        for (tw_chunk chunk; tw_read_chunk(&payload, &chunk);) {
            sound &= take_message(&chunk, piece.kind != KEEPS_CHECKSUM);
        }
    }
    tw_stream_clear(&stream);
    return sound;
}

/* Writes a symbol's code, which is its path from the root. Returns the next bit's place. */
static size_t put_symbol(uint8_t *out, size_t bit, int symbol)
{
    uint8_t path[TW_HUFFMAN_SYMBOLS];
    size_t depth = 0;
    for (int node = symbol, fork = 0; fork < TW_HUFFMAN_SYMBOLS - 1; fork++) {
        if (code.forks[fork][0] == node || code.forks[fork][1] == node) {
            path[depth++] = code.forks[fork][1] == node;
            node = TW_HUFFMAN_SYMBOLS + fork;
        }
    }
    for (; depth > 0; bit++) {
        out[bit / 8] |= (uint8_t)(path[--depth] << bit % 8);
    }
    return bit;
}

static void add_datagram(tw_writer message, bool compressed)
{
    tw_packet packet = {0};
    uint8_t datagram[2 * TW_DATAGRAM_SIZE] = {0};
    MUST(tw_packet_append(&packet, &(tw_chunk){true, 1, message.bytes, message.size}));
    size_t size = tw_packet_format(&packet, datagram);
    if (compressed) {
        memset(datagram + TW_PACKET_HEADER_SIZE, 0, packet.size);
        datagram[0] |= COMPRESSED;
        size_t bit = (size_t)8 * TW_PACKET_HEADER_SIZE;
        for (size_t i = 0; i < packet.size; i++) {
            bit = put_symbol(datagram, bit, packet.payload[i]);
        }
        size = (put_symbol(datagram, bit, TW_HUFFMAN_END) + 7) / 8;
    }
    fuzz_add_piece(0, datagram, size);
}

static tw_writer followed_by(tw_writer head, const uint8_t *bytes, size_t size)
{
    tw_write_int(&head, (int32_t)size);
    tw_write_bytes(&head, bytes, size);
    return head;
}

static void seed_snapshots(bool compressed)
{
    const tw_writer first = sample_delta(2);
    const tw_writer second = PACKED(1, 2, 0, 4 << 16, 7, 0, 1, 1, 99, 0, 2, 5, 6);
    add_datagram(followed_by(PACKED(TW_ENGINE_ID(8), 2, 3, 0), first.bytes, first.size),
                 compressed);
    add_datagram(followed_by(PACKED(TW_ENGINE_ID(8), 4, 2, 0), second.bytes, second.size),
                 compressed);
    add_datagram(PACKED(TW_ENGINE_ID(7), 6, 2), compressed);

    /* One item of zeroes, too long for one part. */
    const tw_writer large = PACKED(0, 1, 0, 99, 0, TW_PART_SIZE);
    add_datagram(followed_by(PACKED(TW_ENGINE_ID(6), 8, 9, 2, 0, 0), large.bytes, TW_PART_SIZE),
                 compressed);
    add_datagram(
        followed_by(PACKED(TW_ENGINE_ID(6), 8, 9, 2, 1, 0), large.bytes + TW_PART_SIZE, large.size),
        compressed);
    fuzz_seed_pieces();
}

void fuzz_make_seeds(void)
{
    tw_huffman_init(&code);
    for (int compressed = 0; compressed <= 1; compressed++) {
        seed_snapshots(compressed);
        for (int i = 0; i < SAMPLE_MESSAGES; i++) {
            add_datagram(sample_message(i), compressed);
            fuzz_seed_pieces();
        }
    }
}
