/* The whole Teeworlds host, in a game on a stand-in server. The input is a run of snapshots,
 * messages, raw datagrams, and leaps of the game's clock and of the host's. */
#include "fuzz/support/pieces.h"
#include "fuzz/support/target.h"
#include "hosts/teeworlds/samples.h"
#include "hosts/teeworlds/stand_in.h"

#include <string.h>

enum { SNAPSHOT, MESSAGE, DATAGRAM, LEAP, KINDS };
enum { TOKEN_AT = TW_PACKET_HEADER_SIZE - TW_TOKEN_SIZE, MOST_PIECES = 48, TICK_MASK = 0x3FFFFFFF };

static void take(fuzz_piece piece, int32_t *tick)
{
    tw_writer content = {0};
    tw_write_bytes(&content, piece.bytes, piece.size < TW_PART_SIZE ? piece.size : TW_PART_SIZE);
    tw_reader numbers = reading(&content);
    switch (piece.kind % KINDS) {
    case SNAPSHOT:
        *tick += 2;
        stand_in_say_snapshot(*tick, &content);
        break;
    case MESSAGE:
        stand_in_say(content);
        break;
    case DATAGRAM:
        memcpy(content.bytes + TOKEN_AT, stand_in.reply.token, TW_TOKEN_SIZE);
        stand_in_send(content.bytes, content.size);
        break;
    default:
        *tick = tw_read_int(&numbers) & TICK_MASK;
        stand_in.now_ms += (uint64_t)(int64_t)tw_read_int(&numbers);
    }
}

bool fuzz_one(const uint8_t *bytes, size_t size)
{
    MUST(stand_in_open(1));
    int32_t tick = 0;
    fuzz_piece rest = {0, bytes, size};
    fuzz_piece piece;
    for (int count = 0; count < MOST_PIECES && fuzz_next_piece(&rest, &piece); count++) {
        take(piece, &tick);
    }
    tai_error error;
    (void)fuzz_accepted(tw_host_outcome(stand_in.host, &error), &error);
    const bool played = tw_host_summary(stand_in.host)->alive_ms > 0;
    stand_in_close();
    return played;
}

static void add(int kind, tw_writer content)
{
    fuzz_add_piece(kind, content.bytes, content.size);
}

void fuzz_make_seeds(void)
{
    for (int i = 0; i < SAMPLE_MESSAGES; i++) {
        add(SNAPSHOT, sample_delta(2));
        add(SNAPSHOT, sample_delta(4));
        add(MESSAGE, sample_message(i));
        add(MESSAGE, sample_message((i + 1) % SAMPLE_MESSAGES));
        add(LEAP, PACKED(100 * i, 10 * i));
        add(SNAPSHOT, sample_delta(100 * i));
        add(DATAGRAM, PACKED(4, 0, 0, 0, 0, 0, 0, i % 2 ? TW_CONTROL_CLOSE : 0, '!', 0));
        fuzz_seed_pieces();
    }
    add(SNAPSHOT, sample_delta(2));
    add(SNAPSHOT, sample_delta(4));
    add(SNAPSHOT, sample_delta(6));
    add(DATAGRAM, with_text(PACKED(4, 0, 0, 0, 0, 0, 0, TW_CONTROL_CLOSE),
                            "You have been banned for 5 minutes (by vote)"));
    add(LEAP, PACKED(4, 61000));
    fuzz_seed_pieces();
}
