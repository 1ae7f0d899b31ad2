/* A server's reply to the question of how full it is. The input is one datagram, into which the
 * asker's token is put where an answer or a control packet has it. */
#include "fuzz/support/target.h"
#include "hosts/teeworlds/net/packet.h"
#include "hosts/teeworlds/net/query.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { CONNECTIONLESS = 0x21 };

bool fuzz_one(const uint8_t *bytes, size_t size)
{
    struct sockaddr_in place = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t length = sizeof place;
    const int server = socket(AF_INET, SOCK_DGRAM, 0);
    MUST(bind(server, (struct sockaddr *)&place, length) == 0 &&
         getsockname(server, (struct sockaddr *)&place, &length) == 0);
    char text[TW_ADDRESS_TEXT_SIZE];
    (void)snprintf(text, sizeof text, "127.0.0.1:%d", ntohs(place.sin_port));
    tw_address address;
    tw_query *query = NULL;
    tw_server_info info;
    MUST(tw_address_resolve(&address, text, NULL) == TAI_OK &&
         tw_query_create(&address, 0, &query, NULL) == TAI_OK);
    (void)tw_query_update(query, 0, &info);

    uint8_t request[TW_DATAGRAM_SIZE];
    uint8_t reply[TW_DATAGRAM_SIZE] = {0};
    const size_t used = size < sizeof reply ? size : sizeof reply;
    MUST(recvfrom(server, request, sizeof request, 0, (struct sockaddr *)&place, &length) > 0);
    memcpy(reply, bytes, used);
    memcpy(reply + (reply[0] == CONNECTIONLESS ? 1 : TW_PACKET_HEADER_SIZE - TW_TOKEN_SIZE),
           request + TW_PACKET_HEADER_SIZE + 1, TW_TOKEN_SIZE);
    (void)sendto(server, reply, used, 0, (struct sockaddr *)&place, length);
    const bool answered = tw_query_update(query, 0, &info) == TW_QUERY_ANSWERED;
    tw_query_destroy(query);
    close(server);
    return answered;
}

void fuzz_make_seeds(void)
{
    static const char answer[] = "\x21ownstoke\xFF\xFF\xFF\xFFinf3\0"
                                 "0.7.5\0name\0host\0ctf1\0CTF\0"
                                 "\0\1\2\10\3\10";
    fuzz_seed(answer, sizeof answer - 1);
}
