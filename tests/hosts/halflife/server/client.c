#include "client.h"

#include "fixture.h"

#include <arpa/inet.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { PACKET_SIZE = 4096, MOVE_MS = 40, HEADER_SIZE = 10 };
enum { CLC_NOP = 1, CLC_MOVE = 2, CLC_STRING = 3 };

static const uint32_t RELIABLE = 1U << 31, FRAGMENT = 1U << 30;

static int line_out;
static uint8_t qport = 7; /* tells clients at one address apart */
static bool hurried;
static uint32_t sent, received, reliable_bit;
static char heard[1 << 20];
static size_t heard_size;

static uint32_t crc_of_byte(uint32_t crc)
{
    for (int bit = 0; bit < 8; bit++) {
        crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320U : 0);
    }
    return crc;
}

/* CRC-32 of the bytes and of four more, which the sequence picks from the CRC's own table. */
static uint8_t checksum(const uint8_t *bytes, size_t count, uint32_t sequence)
{
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < count + 4; i++) {
        const uint32_t at = sequence % 1020 + (uint32_t)(i - count);
        const uint32_t byte = i < count ? bytes[i] : crc_of_byte(at / 4) >> 8 * (at % 4);
        crc = crc >> 8 ^ crc_of_byte((crc ^ byte) & 0xFF);
    }
    return (uint8_t)~crc;
}

static void send_payload(const void *payload, size_t size)
{
    uint8_t packet[PACKET_SIZE] = {[8] = qport};
    const uint32_t header[] = {++sent, received | reliable_bit};
    memcpy(packet, header, sizeof header);
    memcpy(packet + HEADER_SIZE, payload, size);
    cr_assert(send(line_out, packet, HEADER_SIZE + size, 0) > 0);
}

static void listen_for(int ms)
{
    (void)poll(&(struct pollfd){.fd = line_out, .events = POLLIN}, hurried ? 1 : 0, ms);
    char packet[PACKET_SIZE];
    for (ssize_t size; (size = recv(line_out, packet, sizeof packet, MSG_DONTWAIT)) >= 4;) {
        uint32_t sequence;
        memcpy(&sequence, packet, sizeof sequence);
        if (sequence != UINT32_MAX) {
            received = sequence & ~(RELIABLE | FRAGMENT);
            reliable_bit ^= sequence & RELIABLE;
        }
        if (heard_size + (size_t)size < sizeof heard) {
            memcpy(heard + heard_size, packet, (size_t)size);
            heard_size += (size_t)size;
            heard[heard_size] = '\0';
        }
    }
}

static const char *find(const char *text)
{
    for (size_t at = 0; at < heard_size; at++) {
        if (strncmp(heard + at, text, strlen(text)) == 0) {
            return heard + at;
        }
    }
    return NULL;
}

bool client_has_read(const char *text)
{
    return find(text) != NULL;
}

static const char *ask(const char *question, const char *answer)
{
    char packet[PACKET_SIZE];
    const int size = snprintf(packet, sizeof packet, "\xFF\xFF\xFF\xFF%s\n", question);
    cr_assert(send(line_out, packet, (size_t)size, 0) > 0);
    for (int tries = 0; find(answer) == NULL; tries++) {
        cr_assert(tries < 500, "no answer to %s", question);
        listen_for(MOVE_MS);
    }
    return find(answer) + strlen(answer);
}

void client_command(const char *line)
{
    char payload[TAI_TEXT_SIZE];
    heard_size = 0;
    send_payload(payload, (size_t)snprintf(payload, sizeof payload, "%c%s", CLC_STRING, line) + 1);
}

void client_hurry(void)
{
    hurried = true;
}

static void dial(void)
{
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons((uint16_t)server.port.number),
                                        .sin_addr = {htonl(INADDR_LOOPBACK)}};
    if (line_out != 0) {
        close(line_out);
    }
    sent = received = reliable_bit = 0;
    heard_size = 0;
    line_out = socket(AF_INET, SOCK_DGRAM, 0);
    cr_assert(connect(line_out, (const struct sockaddr *)&address, sizeof address) == 0);
}

int client_count_listed_bots(void)
{
    enum { TEXTS = 4, BOTS_AT = 4 };
    static const char query[] = "\xFF\xFF\xFF\xFFTSource Engine Query";
    dial();
    cr_assert(send(line_out, query, sizeof query, 0) > 0);
    for (int tries = 0; heard_size == 0; tries++) {
        cr_assert(tries < 500, "no answer to the query");
        listen_for(MOVE_MS);
    }
    const char *at = heard + strlen("\xFF\xFF\xFF\xFFI1");
    for (int text = 0; text < TEXTS; text++) {
        at += strlen(at) + 1;
    }
    return at[BOTS_AT];
}

static bool knock(const char *name, const char *model)
{
    dial();
    char request[TAI_MESSAGE_SIZE];
    (void)snprintf(request, sizeof request,
                   "connect 49 %ld \"\\uuid\\%032d\\qport\\%d\\ext\\0\" "
                   "\"\\name\\%s\\model\\%s\\rate\\100000\"",
                   strtol(ask("getchallenge", "challenge "), NULL, 10), qport, qport, name, model);
    heard_size = 0;
    ask(request, "\xFF\xFF\xFF\xFF");
    return client_has_read("client_connect");
}

bool client_stall(const char *name, bool asks)
{
    qport++;
    const bool admitted = knock(name, "red");
    if (admitted && asks) {
        client_command("new");
    }
    line_out = 0; /* left open, so that no other client gets its port */
    return admitted;
}

void client_join(const char *name, const char *model)
{
    cr_assert(knock(name, model), "the server refused %s", name);
    char request[TAI_NAME_SIZE];
    (void)snprintf(request, sizeof request, "spawn %d", logged("Started map"));
    const char *const steps[] = {"new", request, "begin"};
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        client_command(steps[i]);
        for (int wait = 0; wait < 25; wait++) {
            listen_for(MOVE_MS);
            send_payload((uint8_t[]){CLC_NOP}, 1);
        }
    }
}

void client_play(int ms, int yaw, int speed)
{
    /* Each of the rig's three fields has a bit that says it is there. */
    const uint64_t turn = (uint64_t)(yaw % 360) * 65536 / 360;
    const uint64_t fields =
        1 | MOVE_MS << 1 | 1 << 9 | turn << 10 | 1 << 26 | (uint64_t)speed << 27;
    for (; ms > 0; ms -= MOVE_MS) {
        uint8_t move[11] = {CLC_MOVE, [4] = 1};
        memcpy(move + 5, &fields, 6);
        move[1] = checksum(move + 2, 8, sent + 1); /* it leaves out the partly filled byte */
        send_payload(move, sizeof move);
        listen_for(MOVE_MS);
    }
}
