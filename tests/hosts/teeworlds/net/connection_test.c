#include "hosts/teeworlds/net/connection.h"
#include "wire.h"

#include <criterion/criterion.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>

static int port_of(const char *text, int family)
{
    tw_address address;
    cr_assert_eq(tw_address_resolve(&address, text, NULL), TAI_OK, "%s", text);
    cr_assert_eq(((struct sockaddr *)address.remote.bytes)->sa_family, family);
    return ntohs(family == AF_INET ? ((struct sockaddr_in *)address.remote.bytes)->sin_port
                                   : ((struct sockaddr_in6 *)address.remote.bytes)->sin6_port);
}

Test(address, takes_each_usual_form)
{
    cr_assert_eq(port_of("127.0.0.1:9000", AF_INET), 9000);
    cr_assert_eq(port_of("127.0.0.1", AF_INET), 8303);
    cr_assert_eq(port_of("[::1]:9000", AF_INET6), 9000);
    cr_assert_eq(port_of("[::1]", AF_INET6), 8303);
    cr_assert_eq(port_of("::1", AF_INET6), 8303);
}

Test(address, refuses_other_forms)
{
    const char *const bad[] = {"",     ":8303", "127.0.0.1:",  "127.0.0.1:0",  "127.0.0.1:65536",
                               "[::1", "[]:1",  "127.0.0.1:x", "127.0.0.1:-1", "[::1]8303"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        tw_address address;
        cr_assert_eq(tw_address_resolve(&address, bad[i], NULL), TAI_ERR_ARGUMENT, "%s", bad[i]);
    }
}

static tw_connection connection;
static int server;
static uint64_t now_ms;

static void server_sends(tw_packet packet)
{
    uint8_t datagram[TW_DATAGRAM_SIZE];
    memcpy(packet.token, connection.own_token, TW_TOKEN_SIZE);
    cr_assert_gt(send(server, datagram, tw_packet_format(&packet, datagram), 0), 0);
}

static void server_sends_vital(int sequence, int32_t value)
{
    const tw_writer message = PACKED(value);
    tw_packet packet = {0};
    tw_packet_append(&packet, &(tw_chunk){true, (uint16_t)(sequence % TW_SEQUENCE_COUNT),
                                          message.bytes, message.size});
    server_sends(packet);
}

/* The last packet that has reached the server, or an empty one. */
static tw_packet server_receives(void)
{
    tw_packet packet = {0};
    uint8_t datagram[TW_DATAGRAM_SIZE];
    ssize_t size = 0;
    while ((size = recv(server, datagram, sizeof datagram, MSG_DONTWAIT)) > 0) {
        cr_assert(tw_packet_parse(&connection.code, datagram, (size_t)size, &packet));
    }
    return packet;
}

/* Returns the sum of the messages that were delivered. */
static int32_t pass_time(uint64_t elapsed_ms)
{
    now_ms += elapsed_ms;
    int32_t sum = 0;
    tw_reader message;
    while (tw_connection_receive(&connection, now_ms, &message)) {
        sum += tw_read_int(&message);
    }
    tw_connection_flush(&connection);
    return sum;
}

static void start(void)
{
    int ends[2];
    cr_assert_eq(socketpair(AF_UNIX, SOCK_DGRAM, 0, ends), 0);
    server = ends[1];
    tw_connection_open(&connection, ends[0], 12345, now_ms);
}

static void shake_hands(void)
{
    start();
    const tw_packet request = server_receives();
    cr_assert(request.payload[0] == TW_CONTROL_TOKEN && request.size >= 512);
    server_sends(
        (tw_packet){.control = true, .size = 5, .payload = {TW_CONTROL_TOKEN, 9, 9, 9, 9}});
    pass_time(0);
    const tw_packet knock = server_receives();
    cr_assert(knock.payload[0] == TW_CONTROL_CONNECT && knock.token[0] == 9);
    server_sends((tw_packet){.control = true, .size = 1, .payload = {TW_CONTROL_ACCEPT}});
    pass_time(0);
    cr_assert_eq(connection.state, TW_CONNECTION_OPEN);
}

Test(connection, asks_again_and_then_gives_up, .init = start)
{
    server_receives();
    pass_time(500);
    cr_assert_eq(server_receives().payload[0], TW_CONTROL_TOKEN);
    pass_time(TW_HANDSHAKE_TIMEOUT_MS);
    cr_assert(connection.state == TW_CONNECTION_CLOSED && connection.ending == TW_ENDED_UNANSWERED);
}

Test(connection, delivers_once_and_in_order_past_the_wrap, .init = shake_hands)
{
    for (int sequence = 1; sequence < 2 * TW_SEQUENCE_COUNT; sequence += 2) {
        server_sends_vital(sequence + 1, 10);
        cr_assert_eq(pass_time(1), 0);
        cr_assert(server_receives().wants_resend);
        server_sends_vital(sequence, 1);
        server_sends_vital(sequence, 1);
        server_sends_vital(sequence + 1, 10);
        cr_assert_eq(pass_time(1), 11);
    }
}

Test(connection, resends_until_acknowledged, .init = shake_hands)
{
    const tw_writer message = PACKED(7);
    tw_connection_send(&connection, &message, true);
    pass_time(0);
    cr_assert_eq(server_receives().chunk_count, 1);
    server_sends((tw_packet){.ack = 5}); /* of nothing that was sent */
    pass_time(500);
    cr_assert_eq(server_receives().chunk_count, 1);
    server_sends((tw_packet){.wants_resend = true});
    pass_time(1);
    cr_assert_eq(server_receives().chunk_count, 1);
    server_sends((tw_packet){.ack = 1});
    pass_time(500);
    cr_assert_eq(server_receives().chunk_count, 0);
}

Test(connection, ignores_packets_without_its_token, .init = shake_hands)
{
    const uint8_t forged_close[] = {0x04, 0, 0, 1, 2, 3, 4, TW_CONTROL_CLOSE};
    cr_assert_gt(send(server, forged_close, sizeof forged_close, 0), 0);
    pass_time(1);
    cr_assert_eq(connection.state, TW_CONNECTION_OPEN);
}

Test(connection, keeps_a_clean_copy_of_an_endless_reason, .init = shake_hands)
{
    tw_packet packet = {.control = true, .size = TW_PAYLOAD_SIZE};
    memset(packet.payload, 'x', sizeof packet.payload);
    packet.payload[0] = TW_CONTROL_CLOSE;
    packet.payload[1] = 0x1B;
    server_sends(packet);
    pass_time(1);
    cr_assert_eq(connection.ending, TW_ENDED_BY_SERVER);
    cr_assert(connection.reason[0] == ' ' && strlen(connection.reason) == TW_REASON_SIZE - 1);
}

Test(connection, times_out_in_silence, .init = shake_hands)
{
    pass_time(TW_SILENCE_TIMEOUT_MS - 1);
    cr_assert_eq(connection.state, TW_CONNECTION_OPEN);
    pass_time(1);
    cr_assert(connection.state == TW_CONNECTION_CLOSED && connection.ending == TW_ENDED_BY_TIMEOUT);
}

Test(connection, stays_over_a_second_before_leaving, .init = shake_hands)
{
    tw_connection_leave(&connection);
    pass_time(1000);
    cr_assert_neq(server_receives().payload[0], TW_CONTROL_CLOSE);
    pass_time(500);
    cr_assert_eq(server_receives().payload[0], TW_CONTROL_CLOSE);
}
