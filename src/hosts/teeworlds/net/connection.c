#include "hosts/teeworlds/net/connection.h"

#include "base/text.h"
#include "hosts/teeworlds/protocol.h"
#include "system/program.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Addresses */

/* Cuts `text` down to the host. `*port` is left alone if there is none. NULL for a bad form. */
static const char *split(char *text, const char **port)
{
    char *rest = strchr(text, ':');
    if (text[0] == '[') {
        rest = strchr(++text, ']');
        if (rest == NULL || (rest[1] != ':' && rest[1] != '\0')) {
            return NULL;
        }
        *rest++ = '\0';
    } else if (rest != strrchr(text, ':')) {
        return text;
    }
    if (rest != NULL && *rest == ':') {
        *rest = '\0';
        *port = rest + 1;
    }
    return text[0] != '\0' ? text : NULL;
}

static bool is_port(const char *text)
{
    const long number = strtol(text, NULL, 10);
    return text[strspn(text, "0123456789")] == '\0' && number >= 1 && number <= UINT16_MAX;
}

tai_status tw_address_resolve(tw_address *address, const char *text, tai_error *error)
{
    *address = (tw_address){0};
    char default_port[sizeof "65535"];
    (void)snprintf(default_port, sizeof default_port, "%d", TW_DEFAULT_PORT);
    char parts[TW_ADDRESS_TEXT_SIZE];
    const bool fits = (size_t)snprintf(parts, sizeof parts, "%s", text) < sizeof parts;
    memcpy(address->text, parts, strlen(parts));

    const char *port = default_port;
    const char *host = split(parts, &port);
    if (!fits || host == NULL || !is_port(port)) {
        return tai_fail(error, TAI_ERR_ARGUMENT,
                        "\"%s\" is not HOST:PORT with a port from 1 to 65535", address->text);
    }
    tai_error cause;
    return tai_sys_resolve(host, port, &address->remote, &cause) == TAI_OK
               ? TAI_OK
               : tai_fail(error, TAI_ERR_SYSTEM, "cannot find the host \"%s\": %s", host,
                          cause.message);
}

tai_status tw_address_connect(const tw_address *address, int *fd, tai_error *error)
{
    tai_error cause;
    return tai_sys_socket_open(&address->remote, &address->local, fd, &cause) == TAI_OK
               ? TAI_OK
               : tai_fail(error, TAI_ERR_SYSTEM, "cannot reach %s: %s", address->text,
                          cause.message);
}

/* The connection */

enum { RESEND_AFTER_MS = 400, KEEPALIVE_AFTER_MS = 250 };

static void set_state(tw_connection *connection, tw_connection_state state)
{
    connection->state = state;
    connection->state_since_ms = connection->now_ms;
}

static void end(tw_connection *connection, tw_ending ending)
{
    connection->ending = ending;
    set_state(connection, TW_CONNECTION_CLOSED);
}

/* A failed send is one more lost datagram: resends and time-outs deal with both. */
static void transmit(tw_connection *connection, tw_packet *packet)
{
    uint8_t datagram[TW_DATAGRAM_SIZE];
    packet->ack = (uint16_t)(connection->received_count % TW_SEQUENCE_COUNT);
    memcpy(packet->token, connection->server_token, TW_TOKEN_SIZE);
    const size_t size = tw_packet_format(packet, datagram);
    for (int copy = 0; copy < (connection->doubles && !packet->control ? 2 : 1); copy++) {
        tai_sys_socket_send(connection->socket, datagram, size);
    }
    connection->sent_ms = connection->now_ms;
}

static void send_control(tw_connection *connection, tw_control control)
{
    tw_packet packet = {.control = true, .size = 1, .payload = {(uint8_t)control}};
    if (control == TW_CONTROL_TOKEN || control == TW_CONTROL_CONNECT) {
        memcpy(packet.payload + 1, connection->own_token, TW_TOKEN_SIZE);
        packet.size = TW_HANDSHAKE_PAYLOAD_SIZE;
    }
    transmit(connection, &packet);
}

static void send_outgoing(tw_connection *connection)
{
    transmit(connection, &connection->outgoing);
    connection->outgoing = (tw_packet){0};
}

static void queue(tw_connection *connection, const tw_writer *message, bool vital, uint32_t number)
{
    const tw_chunk chunk = {.vital = vital,
                            .sequence = (uint16_t)(number % TW_SEQUENCE_COUNT),
                            .bytes = message->bytes,
                            .size = message->size};
    while (!tw_packet_append(&connection->outgoing, &chunk)) {
        send_outgoing(connection);
    }
}

static void resend(tw_connection *connection)
{
    for (uint32_t done = connection->acked_count; done != connection->sent_count; done++) {
        queue(connection, &connection->unacked[(done + 1) % TW_RESEND_WINDOW], true, done + 1);
    }
    connection->resent_ms = connection->now_ms;
}

tai_status tw_make_token(uint32_t *token, tai_error *error)
{
    if (!tai_sys_random(token, sizeof *token)) {
        return tai_fail(error, TAI_ERR_SYSTEM, "the system gives no random numbers");
    }
    *token &= INT32_MAX; /* all ones means "no token" */
    return TAI_OK;
}

void tw_connection_open(tw_connection *connection, int socket, uint32_t token, uint64_t now_ms)
{
    *connection = (tw_connection){.socket = socket, .now_ms = now_ms};
    memcpy(connection->own_token, &token, TW_TOKEN_SIZE);
    memset(connection->server_token, UINT8_MAX, TW_TOKEN_SIZE);
    tw_huffman_init(&connection->code);
    set_state(connection, TW_CONNECTION_ASKING);
    send_control(connection, TW_CONTROL_TOKEN);
}

static void take_reason(tw_connection *connection, const uint8_t *text, size_t size)
{
    char reason[TW_DATAGRAM_SIZE + 1] = {0};
    memcpy(reason, text, size);
    tai_text_copy(connection->reason, sizeof connection->reason, reason);
    end(connection, connection->leaving ? TW_ENDED_BY_US : TW_ENDED_BY_SERVER);
}

static void take_control(tw_connection *connection, const tw_packet *packet)
{
    if (packet->size == 0) {
        return;
    }
    const uint8_t control = packet->payload[0];
    if (control == TW_CONTROL_CLOSE) {
        take_reason(connection, packet->payload + 1, packet->size - 1);
    } else if (control == TW_CONTROL_TOKEN && connection->state == TW_CONNECTION_ASKING &&
               packet->size > TW_TOKEN_SIZE) {
        memcpy(connection->server_token, packet->payload + 1, TW_TOKEN_SIZE);
        set_state(connection, TW_CONNECTION_KNOCKING);
        send_control(connection, TW_CONTROL_CONNECT);
    } else if (control == TW_CONTROL_ACCEPT && connection->state == TW_CONNECTION_KNOCKING) {
        set_state(connection, TW_CONNECTION_OPEN);
    }
}

static void take_ack(tw_connection *connection, const tw_packet *packet)
{
    const uint32_t newly_acked = (packet->ack - connection->acked_count) % TW_SEQUENCE_COUNT;
    if (newly_acked != 0 && newly_acked <= connection->sent_count - connection->acked_count) {
        connection->acked_count += newly_acked;
        connection->resent_ms = connection->now_ms;
    }
    if (packet->wants_resend) {
        resend(connection);
    }
}

/* DDNet's servers tell a banned address so in 0.6's way, whichever version it speaks. That has no
 * token, so it counts only before we have the server's. */
static void take_old_ban(tw_connection *connection, const uint8_t *datagram, size_t size)
{
    static const uint8_t old_close[] = {0x10, 0, 0, TW_CONTROL_CLOSE};
    if (connection->state == TW_CONNECTION_ASKING && size > sizeof old_close &&
        memcmp(datagram, old_close, sizeof old_close) == 0) {
        take_reason(connection, datagram + sizeof old_close, size - sizeof old_close);
    }
}

/* False when the socket has nothing more. Leaves `incoming` empty unless it holds chunks. */
static bool take_datagram(tw_connection *connection)
{
    tw_packet *packet = &connection->incoming;
    packet->chunk_count = 0;
    connection->incoming_read = 0;
    uint8_t datagram[TW_DATAGRAM_SIZE + 1];
    const ptrdiff_t size = tai_sys_socket_receive(connection->socket, datagram, sizeof datagram);
    if (size < 0) {
        return false;
    }
    const bool ours = tw_packet_parse(&connection->code, datagram, (size_t)size, packet) &&
                      memcmp(packet->token, connection->own_token, TW_TOKEN_SIZE) == 0;
    if (ours) {
        connection->heard_ms = connection->now_ms;
        take_ack(connection, packet);
        if (packet->control) {
            take_control(connection, packet);
        }
    } else {
        take_old_ban(connection, datagram, (size_t)size);
    }
    if (!ours || packet->control || connection->state != TW_CONNECTION_OPEN) {
        packet->chunk_count = 0;
    }
    return true;
}

/* Counts the chunk if it is the next in order, and asks again if some are missing before it. */
static bool is_due(tw_connection *connection, const tw_chunk *chunk)
{
    const uint32_t ahead = (chunk->sequence - connection->received_count) % TW_SEQUENCE_COUNT;
    if (ahead == 1) {
        connection->received_count++;
    } else if (ahead != 0 && ahead < TW_SEQUENCE_COUNT / 2) {
        connection->outgoing.wants_resend = true;
    }
    return ahead == 1;
}

static bool next_chunk(tw_connection *connection, tw_chunk *chunk)
{
    tw_packet *packet = &connection->incoming;
    tw_reader rest = tw_reader_of(packet->payload + connection->incoming_read,
                                  packet->size - connection->incoming_read);
    while (packet->chunk_count > 0 && tw_read_chunk(&rest, chunk)) {
        packet->chunk_count--;
        connection->incoming_read = packet->size - rest.left;
        if (!chunk->vital || is_due(connection, chunk)) {
            return true;
        }
    }
    return false;
}

bool tw_connection_receive(tw_connection *connection, uint64_t now_ms, tw_reader *message)
{
    connection->now_ms = now_ms;
    while (connection->state != TW_CONNECTION_CLOSED) {
        tw_chunk chunk;
        if (next_chunk(connection, &chunk)) {
            *message = tw_reader_of(chunk.bytes, chunk.size);
            return true;
        }
        if (!take_datagram(connection)) {
            break;
        }
    }
    return false;
}

static void hang_up(tw_connection *connection, tw_ending ending)
{
    send_control(connection, TW_CONTROL_CLOSE);
    end(connection, ending);
}

void tw_connection_send(tw_connection *connection, const tw_writer *message, bool vital)
{
    if (connection->state != TW_CONNECTION_OPEN || message->failed) {
        return;
    }
    if (vital) {
        const uint32_t waiting = connection->sent_count - connection->acked_count;
        if (waiting == TW_RESEND_WINDOW) {
            hang_up(connection, TW_ENDED_BY_TIMEOUT);
            return;
        }
        if (waiting == 0) {
            connection->resent_ms = connection->now_ms;
        }
        connection->unacked[++connection->sent_count % TW_RESEND_WINDOW] = *message;
    }
    queue(connection, message, vital, connection->sent_count);
}

static void flush_handshake(tw_connection *connection)
{
    if (connection->now_ms - connection->state_since_ms >= TW_HANDSHAKE_TIMEOUT_MS) {
        end(connection, TW_ENDED_UNANSWERED);
    } else if (connection->now_ms - connection->sent_ms >= RESEND_AFTER_MS) {
        const bool asking = connection->state == TW_CONNECTION_ASKING;
        send_control(connection, asking ? TW_CONTROL_TOKEN : TW_CONTROL_CONNECT);
    }
}

static void flush_open(tw_connection *connection)
{
    if (connection->now_ms - connection->heard_ms >= TW_SILENCE_TIMEOUT_MS) {
        hang_up(connection, TW_ENDED_BY_TIMEOUT);
        return;
    }
    if (connection->now_ms - connection->resent_ms >= RESEND_AFTER_MS) {
        resend(connection);
    }
    if (connection->outgoing.chunk_count > 0 || connection->outgoing.wants_resend) {
        send_outgoing(connection);
    } else if (connection->now_ms - connection->sent_ms >= KEEPALIVE_AFTER_MS) {
        send_control(connection, TW_CONTROL_KEEPALIVE);
    }
}

void tw_connection_flush(tw_connection *connection)
{
    if (connection->state == TW_CONNECTION_CLOSED) {
        return;
    }
    if (connection->leaving && connection->state == TW_CONNECTION_ASKING) {
        end(connection, TW_ENDED_BY_US);
    } else if (connection->leaving &&
               connection->now_ms - connection->state_since_ms >= TW_SHORTEST_STAY_MS) {
        hang_up(connection, TW_ENDED_BY_US);
    } else if (connection->state == TW_CONNECTION_OPEN) {
        flush_open(connection);
    } else {
        flush_handshake(connection);
    }
}

void tw_connection_leave(tw_connection *connection)
{
    connection->leaving = true;
}

void tw_connection_give_up(tw_connection *connection)
{
    hang_up(connection, TW_ENDED_BY_TIMEOUT);
}

/* Why it ended */

/* A server gives its reason only as text. */
static const struct {
    const char *phrase;
    tw_refusal_kind kind;
    const char *advice;
} reasons[] = {
    {"been banned", TW_REFUSAL_FINAL, "; run unban on the server"},
    {"Kicked", TW_REFUSAL_FOR_NOW, ""},
    {"Wrong password", TW_REFUSAL_FINAL,
     "; put the server's \"password\" setting in " TW_PASSWORD_VARIABLE
     ", or pass it as --password"},
    {"Wrong version", TW_REFUSAL_FINAL, "; teamai needs a Teeworlds 0.7 server, such as 0.7.5"},
    {"server is full", TW_REFUSAL_FOR_NOW, "; raise sv_max_clients on the server"},
    {"same IP", TW_REFUSAL_ADDRESS_LIMIT,
     "; raise sv_max_clients_per_ip on the server, or lower --bots"},
    {"Too many connections", TW_REFUSAL_TOO_FAST,
     "; to let all the bots in at once, raise sv_connlimit on the server"},
    {"0.7 connections are not accepted", TW_REFUSAL_FINAL,
     "; set sv_sixup 1 on the server, and give it the map in maps7 too"},
    {"Server shutdown", TW_REFUSAL_SERVER_GONE, ""},
};

/* 0 unless the reason is a ban with an end. */
static uint32_t ban_minutes(const char *reason)
{
    static const char opening[] = "You have been banned for ";
    static const char unit[] = " minute";
    if (strncmp(reason, opening, sizeof opening - 1) != 0) {
        return 0;
    }
    char *rest = NULL;
    const long long minutes = strtoll(reason + sizeof opening - 1, &rest, 10);
    const bool ends =
        minutes > 0 && minutes <= INT32_MAX && strncmp(rest, unit, sizeof unit - 1) == 0;
    return ends ? (uint32_t)minutes : 0;
}

tw_refusal tw_refusal_explain(const tw_connection *connection, const char *server)
{
    tw_refusal refusal = {.kind = TW_REFUSAL_SERVER_GONE};
    if (connection->ending == TW_ENDED_UNANSWERED) {
        (void)snprintf(refusal.message, sizeof refusal.message,
                       "no answer from %s; check that a Teeworlds 0.7 server runs there, that "
                       "--server matches its bindaddr and sv_port, and that it has not banned us",
                       server);
        return refusal;
    }
    if (connection->ending == TW_ENDED_BY_TIMEOUT) {
        (void)snprintf(refusal.message, sizeof refusal.message, "%s stopped answering", server);
        return refusal;
    }
    refusal.kind = TW_REFUSAL_FOR_NOW;
    const char *advice = "";
    for (size_t i = 0; i < sizeof reasons / sizeof *reasons; i++) {
        if (strstr(connection->reason, reasons[i].phrase) != NULL) {
            refusal.kind = reasons[i].kind;
            advice = reasons[i].advice;
            break;
        }
    }
    refusal.ban_minutes = ban_minutes(connection->reason);
    if (refusal.ban_minutes > 0) {
        refusal.kind = TW_REFUSAL_BAN;
        advice = "";
    }
    (void)snprintf(refusal.message, sizeof refusal.message, "%s says \"%s\"%s", server,
                   connection->reason, advice);
    return refusal;
}
