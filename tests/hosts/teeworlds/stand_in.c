#include "hosts/teeworlds/stand_in.h"

#include "harness/must.h"
#include "hosts/teeworlds/net/messages.h"
#include "hosts/teeworlds/net/wire.h"
#include "hosts/teeworlds/sketch.h"

#include <arpa/inet.h>
#include <sha2.h>
#include <string.h>
#include <unistd.h>

enum { CLIENTS = 4 };

static const char *const room[] = {"##########", "#........#", "#.L....G.#",
                                   "#Rr....bB#", "####xx####", NULL};

stand_in_state stand_in;

static void let_host_run(void)
{
    stand_in.now_ms += TW_TICK_MS;
    (void)tw_host_update(stand_in.host, stand_in.now_ms);
}

void stand_in_send(const uint8_t *datagram, size_t size)
{
    (void)send(stand_in.socket, datagram, size, 0);
    let_host_run();
}

static void transmit(const tw_packet *packet)
{
    uint8_t datagram[TW_DATAGRAM_SIZE];
    stand_in_send(datagram, tw_packet_format(packet, datagram));
}

void stand_in_say(tw_writer message)
{
    tw_packet packet = stand_in.reply;
    stand_in.sequence = (stand_in.sequence + 1) % TW_SEQUENCE_COUNT;
    MUST(tw_packet_append(&packet,
                          &(tw_chunk){true, stand_in.sequence, message.bytes, message.size}));
    transmit(&packet);
}

static bool shake_hands(uint64_t seed)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    stand_in.socket = socket(AF_INET, SOCK_DGRAM, 0);
    MUST(bind(stand_in.socket, (struct sockaddr *)&address, size) == 0 &&
         getsockname(stand_in.socket, (struct sockaddr *)&address, &size) == 0);
    char text[TW_ADDRESS_TEXT_SIZE];
    (void)snprintf(text, sizeof text, "127.0.0.1:%d", ntohs(address.sin_port));
    tw_host_def def = {.seed = seed, .sides = {{.fill = 2}, {.fill = TAI_FILL_OFF}}};
    MUST(tw_address_resolve(&def.address, text, NULL) == TAI_OK);
    if (tw_host_create(&def, &stand_in.host, NULL) != TAI_OK) {
        return false;
    }
    let_host_run();

    uint8_t request[TW_DATAGRAM_SIZE];
    if (recvfrom(stand_in.socket, request, sizeof request, MSG_DONTWAIT,
                 (struct sockaddr *)&address, &size) <= 0) {
        return false;
    }
    MUST(connect(stand_in.socket, (struct sockaddr *)&address, size) == 0);
    memcpy(stand_in.reply.token, request + TW_PACKET_HEADER_SIZE + 1, TW_TOKEN_SIZE);
    tw_packet control = stand_in.reply;
    control.control = true;
    control.size = 1 + TW_TOKEN_SIZE;
    control.payload[0] = TW_CONTROL_TOKEN;
    transmit(&control);
    control.payload[0] = TW_CONTROL_ACCEPT;
    transmit(&control);
    return true;
}

static void serve_map(void)
{
    static size_t size;
    static uint8_t *file;
    file = file != NULL ? file : file_from_sketch(room, 0, &size);
    SHA2_CTX context;
    uint8_t hash[SHA256_DIGEST_LENGTH];
    SHA256Init(&context);
    SHA256Update(&context, file, size);
    SHA256Final(hash, &context);
    tw_writer offer = PACKED(TW_ENGINE_ID(2), 0, 0, (int32_t)size, 1, (int32_t)size);
    tw_write_bytes(&offer, hash, sizeof hash);
    stand_in_say(offer);
    tw_writer piece = PACKED(TW_ENGINE_ID(3));
    tw_write_bytes(&piece, file, size);
    stand_in_say(piece);
}

static void admit(void)
{
    tw_writer info = PACKED(TW_ENGINE_ID(4), 0, 0, 0, 0);
    tw_write_text(&info, "CTF");
    tw_write_bytes(&info, "\0\0\0\0\0\x20", 6);
    stand_in_say(info);
    stand_in_say(PACKED(TW_GAME_ID(17), 0, 0, 0, 0, 0, 16));
    for (int32_t client = CLIENTS - 1; client >= 0; client--) {
        tw_writer joined = PACKED(TW_GAME_ID(18), client, client == 0, client % 2);
        tw_write_text(&joined, "name");
        tw_write_text(&joined, client == 0 ? "BOT" : "");
        stand_in_say(joined);
    }
}

bool stand_in_open(uint64_t seed)
{
    memset(&stand_in, 0, sizeof stand_in);
    if (!shake_hands(seed)) {
        return false;
    }
    serve_map();
    admit();
    return true;
}

void stand_in_close(void)
{
    tw_host_destroy(stand_in.host);
    close(stand_in.socket);
}

void stand_in_say_snapshot(int32_t tick, const tw_writer *delta)
{
    tw_snapshot *made = tw_snapshot_patch(NULL, reading(delta), tick);
    const uint32_t checksum = made != NULL ? tw_snapshot_checksum(made) : 0;
    free(made);
    tw_writer message =
        PACKED(TW_ENGINE_ID(8), tick, tick + 1, (int32_t)checksum, (int32_t)delta->size);
    tw_write_bytes(&message, delta->bytes, delta->size);
    stand_in_say(message);
}
