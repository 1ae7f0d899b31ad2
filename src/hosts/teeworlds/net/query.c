#include "hosts/teeworlds/net/query.h"

#include <stdlib.h>
#include <string.h>

/* A datagram outside any connection: this byte, the receiver's token, the sender's, a heading. */
enum { CONNECTIONLESS_VERSION_1 = 0x21, HEADING_SIZE = 8, ASK_AGAIN_MS = 400 };

enum { TOKEN_LIFE_MS = 8000 }; /* a server honours one for at least 16 s */

static const char QUESTION[] = "\xFF\xFF\xFF\xFFgie3";
static const char ANSWER[] = "\xFF\xFF\xFF\xFFinf3";

struct tw_query {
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

tai_status tw_query_create(const tw_address *address, uint64_t now_ms, tw_query **query,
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
    tw_query *made = calloc(1, sizeof *made);
    if (made == NULL) {
        tai_sys_socket_close(fd);
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory");
    }
    made->socket = fd;
    made->started_ms = now_ms;
    memcpy(made->own_token, &token, TW_TOKEN_SIZE);
    tw_huffman_init(&made->code);
    *query = made;
    return TAI_OK;
}

void tw_query_destroy(tw_query *query)
{
    if (query != NULL) {
        tai_sys_socket_close(query->socket);
        free(query);
    }
}

void tw_query_repeat(tw_query *query, uint64_t now_ms)
{
    query->has_token &= now_ms - query->token_ms < TOKEN_LIFE_MS;
    query->started_ms = query->ask_ms = now_ms;
    query->number++;
}

static void ask_for_token(const tw_query *query)
{
    tw_packet packet = {
        .control = true, .size = TW_HANDSHAKE_PAYLOAD_SIZE, .payload = {TW_CONTROL_TOKEN}};
    memset(packet.token, UINT8_MAX, TW_TOKEN_SIZE);
    memcpy(packet.payload + 1, query->own_token, TW_TOKEN_SIZE);
    uint8_t datagram[TW_DATAGRAM_SIZE];
    tai_sys_socket_send(query->socket, datagram, tw_packet_format(&packet, datagram));
}

static void ask_for_info(const tw_query *query)
{
    tw_writer datagram = {.bytes = {CONNECTIONLESS_VERSION_1}, .size = 1};
    tw_write_bytes(&datagram, query->server_token, TW_TOKEN_SIZE);
    tw_write_bytes(&datagram, query->own_token, TW_TOKEN_SIZE);
    tw_write_bytes(&datagram, QUESTION, HEADING_SIZE);
    tw_write_int(&datagram, query->number);
    tai_sys_socket_send(query->socket, datagram.bytes, datagram.size);
}

static void take_token(tw_query *query, const uint8_t *datagram, size_t size)
{
    tw_packet packet;
    if (!query->has_token && tw_packet_parse(&query->code, datagram, size, &packet) &&
        packet.control && packet.size > TW_TOKEN_SIZE && packet.payload[0] == TW_CONTROL_TOKEN &&
        memcmp(packet.token, query->own_token, TW_TOKEN_SIZE) == 0) {
        memcpy(query->server_token, packet.payload + 1, TW_TOKEN_SIZE);
        query->has_token = true;
        query->token_ms = query->started_ms;
        query->ask_ms = 0;
    }
}

static bool read_answer(tw_query *query, tw_reader reader, tw_server_info *info)
{
    const uint8_t *header = tw_read_bytes(&reader, 1 + 2 * TW_TOKEN_SIZE);
    const uint8_t *heading = tw_read_bytes(&reader, HEADING_SIZE);
    if (header == NULL || heading == NULL || header[0] != CONNECTIONLESS_VERSION_1 ||
        memcmp(header + 1, query->own_token, TW_TOKEN_SIZE) != 0 ||
        memcmp(heading, ANSWER, HEADING_SIZE) != 0) {
        return false;
    }
    const int32_t number = tw_read_int(&reader);
    tw_server_info read;
    query->answer = reader;
    tw_read_server_info(&reader, &read);
    if (reader.failed || number != query->number) {
        return false;
    }
    *info = read;
    return true;
}

tw_query_state tw_query_update(tw_query *query, uint64_t now_ms, tw_server_info *info)
{
    uint8_t *datagram = query->datagram;
    ptrdiff_t size = 0;
    while ((size = tai_sys_socket_receive(query->socket, datagram, TW_DATAGRAM_SIZE)) >= 0) {
        if (read_answer(query, tw_reader_of(datagram, (size_t)size), info)) {
            return TW_QUERY_ANSWERED;
        }
        take_token(query, datagram, (size_t)size);
    }
    if (now_ms - query->started_ms >= TW_HANDSHAKE_TIMEOUT_MS) {
        return TW_QUERY_UNANSWERED;
    }
    if (now_ms >= query->ask_ms) {
        query->ask_ms = now_ms + ASK_AGAIN_MS;
        (query->has_token ? ask_for_info : ask_for_token)(query);
    }
    return TW_QUERY_WAITING;
}

tw_reader tw_query_answer(const tw_query *query)
{
    return query->answer;
}
