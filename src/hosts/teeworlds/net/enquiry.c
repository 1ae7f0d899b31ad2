#include "hosts/teeworlds/net/enquiry.h"

#include "hosts/teeworlds/net/connection.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A datagram outside any connection: this byte, the receiver's token, the sender's, a heading. */
enum { CONNECTIONLESS_VERSION_1 = 0x21, HEADING_SIZE = 8, ASK_AGAIN_MS = 400 };

enum { TOKEN_LIFE_MS = 8000 }; /* a server honours one for at least 16 s */

static const char QUESTION[] = "\xFF\xFF\xFF\xFFgie3";
static const char ANSWER[] = "\xFF\xFF\xFF\xFFinf3";

struct tw_enquiry {
    int socket;
    uint64_t started_ms;
    uint64_t ask_ms;
    bool has_token;
    uint64_t token_ms; /* when the question that fetched it began */
    uint16_t number;   /* for the answer to repeat */
    uint8_t own_token[TW_TOKEN_SIZE];
    uint8_t server_token[TW_TOKEN_SIZE];
    tw_huffman code;
    uint8_t datagram[TW_DATAGRAM_SIZE]; /* the last to arrive */
    tw_reader answer;
};

tai_status tw_enquiry_create(const tw_address *address, uint64_t now_ms, tw_enquiry **enquiry,
                             tai_error *error)
{
    uint32_t token = 0;
    int fd = -1;
    tai_status status = tw_make_token(&token, error);
    if (status == TAI_OK) {
        status = tw_address_connect(address, &fd, error);
    }
    if (status != TAI_OK) {
        return status;
    }
    tw_enquiry *made = calloc(1, sizeof *made);
    if (made == NULL) {
        close(fd);
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory");
    }
    made->socket = fd;
    made->started_ms = now_ms;
    memcpy(made->own_token, &token, TW_TOKEN_SIZE);
    tw_huffman_init(&made->code);
    *enquiry = made;
    return TAI_OK;
}

void tw_enquiry_destroy(tw_enquiry *enquiry)
{
    if (enquiry != NULL) {
        close(enquiry->socket);
        free(enquiry);
    }
}

void tw_enquiry_repeat(tw_enquiry *enquiry, uint64_t now_ms)
{
    enquiry->has_token &= now_ms - enquiry->token_ms < TOKEN_LIFE_MS;
    enquiry->started_ms = enquiry->ask_ms = now_ms;
    enquiry->number++;
}

static void ask_for_token(const tw_enquiry *enquiry)
{
    tw_packet packet = {
        .control = true, .size = TW_HANDSHAKE_PAYLOAD_SIZE, .payload = {TW_CONTROL_TOKEN}};
    memset(packet.token, UINT8_MAX, TW_TOKEN_SIZE);
    memcpy(packet.payload + 1, enquiry->own_token, TW_TOKEN_SIZE);
    uint8_t datagram[TW_DATAGRAM_SIZE];
    (void)send(enquiry->socket, datagram, tw_packet_format(&packet, datagram), MSG_DONTWAIT);
}

static void ask_for_info(const tw_enquiry *enquiry)
{
    tw_writer datagram = {.bytes = {CONNECTIONLESS_VERSION_1}, .size = 1};
    tw_write_bytes(&datagram, enquiry->server_token, TW_TOKEN_SIZE);
    tw_write_bytes(&datagram, enquiry->own_token, TW_TOKEN_SIZE);
    tw_write_bytes(&datagram, QUESTION, HEADING_SIZE);
    tw_write_int(&datagram, enquiry->number);
    (void)send(enquiry->socket, datagram.bytes, datagram.size, MSG_DONTWAIT);
}

static void take_token(tw_enquiry *enquiry, const uint8_t *datagram, size_t size)
{
    tw_packet packet;
    if (!enquiry->has_token && tw_packet_parse(&enquiry->code, datagram, size, &packet) &&
        packet.control && packet.size > TW_TOKEN_SIZE && packet.payload[0] == TW_CONTROL_TOKEN &&
        memcmp(packet.token, enquiry->own_token, TW_TOKEN_SIZE) == 0) {
        memcpy(enquiry->server_token, packet.payload + 1, TW_TOKEN_SIZE);
        enquiry->has_token = true;
        enquiry->token_ms = enquiry->started_ms;
        enquiry->ask_ms = 0;
    }
}

static bool read_answer(tw_enquiry *enquiry, tw_reader reader, tw_server_info *info)
{
    const uint8_t *header = tw_read_bytes(&reader, 1 + 2 * TW_TOKEN_SIZE);
    const uint8_t *heading = tw_read_bytes(&reader, HEADING_SIZE);
    if (header == NULL || heading == NULL || header[0] != CONNECTIONLESS_VERSION_1 ||
        memcmp(header + 1, enquiry->own_token, TW_TOKEN_SIZE) != 0 ||
        memcmp(heading, ANSWER, HEADING_SIZE) != 0) {
        return false;
    }
    const int32_t number = tw_read_int(&reader);
    tw_server_info read;
    enquiry->answer = reader;
    tw_read_server_info(&reader, &read);
    if (reader.failed || number != enquiry->number) {
        return false;
    }
    *info = read;
    return true;
}

tw_enquiry_state tw_enquiry_update(tw_enquiry *enquiry, uint64_t now_ms, tw_server_info *info)
{
    uint8_t *datagram = enquiry->datagram;
    ssize_t size = 0;
    while ((size = recv(enquiry->socket, datagram, TW_DATAGRAM_SIZE, MSG_DONTWAIT)) >= 0) {
        if (read_answer(enquiry, tw_reader_of(datagram, (size_t)size), info)) {
            return TW_ENQUIRY_ANSWERED;
        }
        take_token(enquiry, datagram, (size_t)size);
    }
    if (now_ms - enquiry->started_ms >= TW_HANDSHAKE_TIMEOUT_MS) {
        return TW_ENQUIRY_UNANSWERED;
    }
    if (now_ms >= enquiry->ask_ms) {
        enquiry->ask_ms = now_ms + ASK_AGAIN_MS;
        (enquiry->has_token ? ask_for_info : ask_for_token)(enquiry);
    }
    return TW_ENQUIRY_WAITING;
}

tw_reader tw_enquiry_answer(const tw_enquiry *enquiry)
{
    return enquiry->answer;
}
