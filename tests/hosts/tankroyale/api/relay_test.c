#include "lab/tankroyale/relay.h"

#include <arpa/inet.h>
#include <criterion/criterion.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static const char SKIP[] = "\x81\x2A{\"turnNumber\":4,\"type\":\"SkippedTurnEvent\"}";

typedef struct pair {
    int bot, server; /* sockets */
    int port;        /* at which the server sees the bot */
} pair;

static tr_relay *relay;
static int listener, relay_port;

static void set_up(void)
{
    int port = 0;
    listener = tr_listen_on_loopback(&port);
    cr_assert_eq(tr_relay_start(port, &relay, &relay_port, NULL), TAI_OK);
}

static void tear_down(void)
{
    tr_relay_stop(relay);
}

TestSuite(relay, .init = set_up, .fini = tear_down);

static pair join(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)relay_port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    const int bot = socket(AF_INET, SOCK_STREAM, 0);
    cr_assert_eq(connect(bot, (struct sockaddr *)&address, sizeof address), 0);
    const int server = accept(listener, (struct sockaddr *)&address, &(socklen_t){sizeof address});
    return (pair){bot, server, ntohs(address.sin_port)};
}

static void carry(int from, int to, const char *bytes, size_t length)
{
    char got[TAI_MESSAGE_SIZE];
    cr_assert_eq(send(from, bytes, length, 0), (ssize_t)length);
    cr_assert_eq(recv(to, got, length, MSG_WAITALL), (ssize_t)length);
    cr_assert_arr_eq(got, bytes, length);
}

Test(relay, counts_each_bots_skips_however_they_are_split_and_nothing_else)
{
    static const char quoted[] = "{\"message\":\"{\\\"type\\\":\\\"SkippedTurnEvent\\\"}\"}";
    const pair slow = join();
    const pair quick = join();
    for (size_t cut = 1; cut < strlen(SKIP); cut++) {
        carry(slow.server, slow.bot, SKIP, cut);
        carry(slow.server, slow.bot, SKIP + cut, strlen(SKIP) - cut);
    }
    carry(quick.server, quick.bot, quoted, strlen(quoted));
    carry(quick.bot, quick.server, SKIP, strlen(SKIP));
    cr_expect_eq(tr_relay_find(relay, slow.port).skipped_turns, (int)strlen(SKIP) - 1);
    cr_expect_eq(tr_relay_find(relay, quick.port).skipped_turns, 0);
}

Test(relay, a_bot_that_reads_nothing_holds_up_no_other_and_a_hang_up_is_passed_on)
{
    static char bytes[1 << 16];
    const pair deaf = join();
    const pair other = join();
    while (send(deaf.server, bytes, sizeof bytes, MSG_DONTWAIT) > 0) {
        carry(other.server, other.bot, "tick", 4);
    }
    carry(other.bot, other.server, "intent", 6);
    cr_assert(send(other.server, "bye", 3, 0) == 3 && close(other.server) == 0);
    cr_expect_eq(recv(other.bot, bytes, sizeof bytes, MSG_WAITALL), 3);
}
