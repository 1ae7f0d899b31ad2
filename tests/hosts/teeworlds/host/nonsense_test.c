/* A stand-in server lets a bot in, and then sends well-formed messages with senseless contents. */
#include "../net/wire.h"
#include "hosts/teeworlds/host.h"
#include "hosts/teeworlds/net/messages.h"
#include "hosts/teeworlds/net/packet.h"
#include "hosts/teeworlds/sketch.h"

#include <arpa/inet.h>
#include <criterion/criterion.h>
#include <sha2.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SESSIONS = 6, SNAPSHOTS = 400, CLIENTS = 4 };

static const char *const room[] = {"##########", "#........#", "#.L....G.#",
                                   "#Rr....bB#", "####xx####", NULL};

static struct {
    int socket;
    tw_packet reply; /* with the client's token */
    uint16_t sequence;
    tw_host *host;
    uint64_t now_ms;
    tai_random random;
} stage;

static void let_host_run(void)
{
    stage.now_ms += TW_TICK_MS;
    (void)tw_host_update(stage.host, stage.now_ms);
}

static void transmit(const tw_packet *packet)
{
    uint8_t datagram[TW_DATAGRAM_SIZE];
    (void)send(stage.socket, datagram, tw_packet_format(packet, datagram), 0);
    let_host_run();
}

static void say(tw_writer message)
{
    tw_packet packet = stage.reply;
    stage.sequence = (stage.sequence + 1) % TW_SEQUENCE_COUNT;
    cr_assert(
        tw_packet_append(&packet, &(tw_chunk){true, stage.sequence, message.bytes, message.size}));
    transmit(&packet);
}

static void shake_hands(uint64_t seed)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    stage.socket = socket(AF_INET, SOCK_DGRAM, 0);
    cr_assert(bind(stage.socket, (struct sockaddr *)&address, size) == 0 &&
              getsockname(stage.socket, (struct sockaddr *)&address, &size) == 0);
    char text[TW_ADDRESS_TEXT_SIZE];
    (void)snprintf(text, sizeof text, "127.0.0.1:%d", ntohs(address.sin_port));
    tw_host_def def = {.seed = seed, .sides = {{.fill = 2}, {.fill = TAI_FILL_OFF}}};
    cr_assert_eq(tw_address_resolve(&def.address, text, NULL), TAI_OK);
    cr_assert_eq(tw_host_create(&def, &stage.host, NULL), TAI_OK);
    let_host_run();

    uint8_t request[TW_DATAGRAM_SIZE];
    cr_assert_gt(
        recvfrom(stage.socket, request, sizeof request, 0, (struct sockaddr *)&address, &size), 0);
    cr_assert_eq(connect(stage.socket, (struct sockaddr *)&address, size), 0);
    memcpy(stage.reply.token, request + TW_PACKET_HEADER_SIZE + 1, TW_TOKEN_SIZE);
    tw_packet control = stage.reply;
    control.control = true;
    control.size = 1 + TW_TOKEN_SIZE;
    control.payload[0] = TW_CONTROL_TOKEN;
    transmit(&control);
    control.payload[0] = TW_CONTROL_ACCEPT;
    transmit(&control);
}

static void serve_map(void)
{
    size_t size = 0;
    uint8_t *file = file_from_sketch(room, 0, &size);
    SHA2_CTX context;
    uint8_t hash[SHA256_DIGEST_LENGTH];
    SHA256Init(&context);
    SHA256Update(&context, file, size);
    SHA256Final(hash, &context);
    tw_writer offer = PACKED(TW_ENGINE_ID(2), 0, 0, (int32_t)size, 1, (int32_t)size);
    tw_write_bytes(&offer, hash, sizeof hash);
    say(offer);
    tw_writer piece = PACKED(TW_ENGINE_ID(3));
    tw_write_bytes(&piece, file, size);
    say(piece);
    free(file);
}

static void admit(void)
{
    tw_writer info = PACKED(TW_ENGINE_ID(4), 0, 0, 0, 0);
    tw_write_text(&info, "CTF");
    tw_write_bytes(&info, "\0\0\0\0\0\x20", 6);
    say(info);
    say(PACKED(TW_GAME_ID(17), 0, 0, 0, 0, 0, 16));
    for (int32_t client = CLIENTS - 1; client >= 0; client--) {
        tw_writer joined = PACKED(TW_GAME_ID(18), client, client == 0, client % 2);
        tw_write_text(&joined, "name");
        tw_write_text(&joined, client == 0 ? "BOT" : "");
        say(joined);
    }
}

/* Small, somewhere on the map, or at an extreme. */
static int32_t senseless(void)
{
    const int32_t extremes[] = {INT32_MIN, INT32_MAX, INT32_MIN + 1,
                                (int32_t)tai_random_bits(&stage.random)};
    const uint32_t kind = tai_random_below(&stage.random, 32);
    if (kind < 4) {
        return extremes[kind];
    }
    return (int32_t)tai_random_below(&stage.random, kind < 20 ? 7 : 300) - 2;
}

static void say_snapshot(int32_t tick)
{
    static const struct {
        int32_t type, id, fields;
    } items[] = {{2, 0, 6},   {4, 0, 3},   {5, 0, 3},   {6, 0, 3},    {7, 0, 2}, {8, 0, 4},
                 {10, 0, 22}, {10, 1, 22}, {10, 2, 22}, {10, 63, 22}, {22, 0, 7}};
    const int32_t count = sizeof items / sizeof *items;
    tw_writer delta = PACKED(0, count, 0);
    uint32_t checksum = 0;
    for (int i = 0; i < count; i++) {
        tw_write_int(&delta, items[i].type);
        tw_write_int(&delta, items[i].id);
        for (int field = 0; field < items[i].fields; field++) {
            /* A match that is seldom paused or restarted lets the bot act. */
            const int32_t value = items[i].type == 6 && tick % 200 != 0 ? 0 : senseless();
            tw_write_int(&delta, value);
            checksum += (uint32_t)value;
        }
    }
    tw_writer snapshot =
        PACKED(TW_ENGINE_ID(8), tick, tick + 1, (int32_t)checksum, (int32_t)delta.size);
    tw_write_bytes(&snapshot, delta.bytes, delta.size);
    say(snapshot);
}

static void say_nonsense(void)
{
    static const int32_t kinds[] = {TW_ENGINE_ID(3), TW_ENGINE_ID(10), TW_GAME_ID(3),
                                    TW_GAME_ID(4),   TW_GAME_ID(5),    TW_GAME_ID(6),
                                    TW_GAME_ID(9),   TW_GAME_ID(17),   TW_GAME_ID(18),
                                    TW_GAME_ID(19),  TW_GAME_ID(20),   TW_GAME_ID(21)};
    tw_writer message =
        PACKED(kinds[tai_random_below(&stage.random, sizeof kinds / sizeof *kinds)]);
    for (int i = 0; i < 40; i++) {
        tw_write_int(&message, senseless());
    }
    say(message);
}

Test(nonsense, the_host_plays_on_or_leaves)
{
    uint64_t alive_ms = 0;
    for (uint64_t seed = 1; seed <= SESSIONS; seed++) {
        memset(&stage, 0, sizeof stage);
        stage.random.state = seed;
        shake_hands(seed);
        serve_map();
        admit();
        for (int32_t i = 1;
             i <= SNAPSHOTS && tw_host_update(stage.host, stage.now_ms) <= TW_HOST_PLAYING; i++) {
            say_snapshot(2 * i);
            if (i > SNAPSHOTS / 2 && i % 8 == 0) {
                say_nonsense();
            }
        }
        alive_ms += tw_host_summary(stage.host)->alive_ms;
        tw_host_destroy(stage.host);
        close(stage.socket);
    }
    cr_assert_gt(alive_ms, UINT64_C(5000) * SESSIONS, "the bot never got to play");
}
