#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for accept4 */
#include "lab/tankroyale/relay.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { MOST_CONNECTIONS = 256, BUFFER_SIZE = 16384 };
enum { BOT, SERVER, ENDS };

/* A server's frames are not masked, and within a JSON string the quotes would be escaped. */
static const char SKIP[] = "\"type\":\"SkippedTurnEvent\"";

/* A socket, and what has come from it and is yet to be passed on. */
typedef struct end {
    int socket; /* -1 once closed */
    size_t start, stop;
    char bytes[BUFFER_SIZE];
} end;

typedef struct connection {
    end ends[ENDS];
    int ports[ENDS]; /* the bot's own, and the one that the server sees */
    size_t matched;  /* of SKIP */
    atomic_int skipped_turns;
} connection;

struct tr_relay {
    pthread_t thread;
    int listener, server_port;
    atomic_int count; /* a connection's ports are set before it is counted */
    connection connections[MOST_CONNECTIONS];
};

static struct sockaddr_in loopback(int port)
{
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

static int own_port(int socket)
{
    struct sockaddr_in address = {0};
    (void)getsockname(socket, (struct sockaddr *)&address, &(socklen_t){sizeof address});
    return ntohs(address.sin_port);
}

int tr_listen_on_loopback(int *port)
{
    const struct sockaddr_in address = loopback(0);
    const int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (listener < 0) {
        return -1;
    }
    if (bind(listener, (const struct sockaddr *)&address, sizeof address) != 0 ||
        listen(listener, SOMAXCONN) != 0) {
        (void)close(listener);
        return -1;
    }
    *port = own_port(listener);
    return listener;
}

static void hang_up(connection *link)
{
    for (end *each = link->ends; each < link->ends + ENDS; each++) {
        if (each->socket >= 0) {
            (void)close(each->socket);
        }
        each->socket = -1;
    }
}

static void admit(tr_relay *relay)
{
    struct sockaddr_in from = {0};
    const int bot =
        accept4(relay->listener, (struct sockaddr *)&from, &(socklen_t){sizeof from}, SOCK_CLOEXEC);
    if (bot < 0) {
        return;
    }
    if (relay->count == MOST_CONNECTIONS) {
        (void)close(bot);
        return;
    }
    connection *link = &relay->connections[relay->count];
    const struct sockaddr_in to = loopback(relay->server_port);
    const int server = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    link->ends[BOT].socket = bot;
    link->ends[SERVER].socket = server;
    if (server < 0 || connect(server, (const struct sockaddr *)&to, sizeof to) != 0) {
        hang_up(link);
        return;
    }
    for (int side = 0; side < ENDS; side++) {
        (void)setsockopt(link->ends[side].socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    }
    link->ports[BOT] = ntohs(from.sin_port);
    link->ports[SERVER] = own_port(server);
    relay->count++;
}

static void count_skips(connection *link)
{
    const end *server = &link->ends[SERVER];
    for (const char *at = server->bytes; at < server->bytes + server->stop; at++) {
        link->matched = *at == SKIP[link->matched] ? link->matched + 1 : *at == SKIP[0];
        if (link->matched == strlen(SKIP)) {
            link->skipped_turns++;
            link->matched = 0;
        }
    }
}

/* It never waits, so that a bot that has stopped reading holds up nobody else. */
static void pass_on(connection *link, int side)
{
    end *from = &link->ends[side];
    if (from->start == from->stop) {
        const ssize_t got = recv(from->socket, from->bytes, sizeof from->bytes, MSG_DONTWAIT);
        if (got <= 0) {
            if (got == 0 || errno != EAGAIN) {
                hang_up(link);
            }
            return;
        }
        from->start = 0;
        from->stop = (size_t)got;
        if (side == SERVER) {
            count_skips(link);
        }
    }
    const ssize_t sent = send(link->ends[!side].socket, from->bytes + from->start,
                              from->stop - from->start, MSG_DONTWAIT | MSG_NOSIGNAL);
    if (sent >= 0) {
        from->start += (size_t)sent;
    } else if (errno != EAGAIN) {
        from->start = from->stop; /* The other end's last words may still be unread. */
    }
}

static struct pollfd wait_of(const connection *link, int side)
{
    const end *from = &link->ends[side];
    return from->start == from->stop
               ? (struct pollfd){.fd = from->socket, .events = POLLIN}
               : (struct pollfd){.fd = link->ends[!side].socket, .events = POLLOUT};
}

/* Runs until the listener is shut down. */
static void *carry(void *user)
{
    tr_relay *relay = user;
    struct pollfd waits[MOST_CONNECTIONS * ENDS + 1];
    for (;;) {
        const int count = relay->count * ENDS;
        for (int i = 0; i < count; i++) {
            waits[i] = wait_of(&relay->connections[i / ENDS], i % ENDS);
        }
        waits[count] = (struct pollfd){.fd = relay->listener, .events = POLLIN};
        (void)poll(waits, (nfds_t)count + 1, -1);
        if ((waits[count].revents & POLLHUP) != 0) {
            return NULL;
        }
        for (int i = 0; i < count; i++) {
            connection *link = &relay->connections[i / ENDS];
            if (waits[i].revents != 0 && link->ends[BOT].socket >= 0) {
                pass_on(link, i % ENDS);
            }
        }
        if (waits[count].revents != 0) {
            admit(relay);
        }
    }
}

tai_status tr_relay_start(int server_port, tr_relay **made, int *port, tai_error *error)
{
    *made = NULL;
    tr_relay *relay = calloc(1, sizeof *relay);
    if (relay == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory");
    }
    relay->server_port = server_port;
    relay->listener = tr_listen_on_loopback(port);
    const int cause =
        relay->listener < 0 ? errno : pthread_create(&relay->thread, NULL, carry, relay);
    if (relay->listener < 0 || cause != 0) {
        if (relay->listener >= 0) {
            (void)close(relay->listener);
        }
        free(relay);
        return tai_fail(error, TAI_ERR_SYSTEM, "cannot listen for bots: %s", strerror(cause));
    }
    *made = relay;
    return TAI_OK;
}

void tr_relay_stop(tr_relay *relay)
{
    if (relay == NULL) {
        return;
    }
    (void)shutdown(relay->listener, SHUT_RDWR);
    (void)pthread_join(relay->thread, NULL);
    (void)close(relay->listener);
    for (int i = 0; i < relay->count; i++) {
        hang_up(&relay->connections[i]);
    }
    free(relay);
}

tr_relayed tr_relay_find(tr_relay *relay, int port)
{
    for (int i = relay != NULL ? relay->count : 0; i-- > 0;) {
        const connection *link = &relay->connections[i];
        if (link->ports[SERVER] == port) {
            return (tr_relayed){link->ports[BOT], link->skipped_turns};
        }
    }
    return (tr_relayed){0};
}
