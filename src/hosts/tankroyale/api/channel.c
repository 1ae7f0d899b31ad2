#include "hosts/tankroyale/api/channel.h"

#include "hosts/tankroyale/api/text.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

enum { HEAD_SIZE = 4096, SEALED_SIZE = 16384, QUIET_S = 30, PROBE_S = 5 };

/* The key only defeats caching proxies, and we use none. This pair is the RFC's own example. */
static const char KEY[] = "dGhlIHNhbXBsZSBub25jZQ==";
static const char ACCEPT[] = "s3pPLMBiTxaQ9kYGzzhZRbK+xOo=";

/* Moves `*text` past what it copies. */
static bool take(const char **text, const char *stops, char *part, size_t size)
{
    const size_t length = strcspn(*text, stops);
    (void)snprintf(part, size, "%.*s", (int)(length < size ? length : 0), *text);
    *text += length;
    return length > 0 && length < size;
}

static bool read_place(const char *at, trb_address *address)
{
    const bool bracketed = *at == '[';
    at += bracketed;
    if (!take(&at, bracketed ? "] \t\r\n" : ":/ \t\r\n", address->host, sizeof address->host) ||
        (bracketed && *at++ != ']')) {
        return false;
    }
    if (*at == ':') {
        at++;
        if (!take(&at, "/ \t\r\n", address->port, sizeof address->port)) {
            return false;
        }
    }
    if (*at == '/' && !take(&at, " \t\r\n", address->path, sizeof address->path)) {
        return false;
    }
    char *end = NULL;
    const long port = strtol(address->port, &end, 10);
    return *end == '\0' && port > 0 && port <= UINT16_MAX && at[strspn(at, " \t\r\n")] == '\0';
}

trb_status trb_address_parse(const char *url, trb_address *address, trb_error *error)
{
    url += strspn(url, " \t");
    const bool secure = strncasecmp(url, "wss://", strlen("wss://")) == 0;
    const char *scheme = secure ? "wss://" : "ws://";
    *address = (trb_address){.path = "/", .secure = secure};
    (void)snprintf(address->port, sizeof address->port, "%s", secure ? "443" : "80");
    (void)snprintf(address->url, sizeof address->url, "%.*s", (int)strcspn(url, " \t\r\n"), url);
    if (strncasecmp(url, scheme, strlen(scheme)) != 0 ||
        !read_place(url + strlen(scheme), address)) {
        return trb_fail(error, TRB_ERR_PROFILE,
                        "the server URL \"%.200s\" is not like ws://localhost:7654", url);
    }
    return TRB_OK;
}

bool trb_channel_is_readable(const trb_channel *channel, int timeout_ms)
{
    if (channel->tls != NULL && trb_tls_has_bytes(channel->tls)) {
        return true;
    }
    struct pollfd wanted = {.fd = channel->socket, .events = POLLIN};
    int ready = 0;
    do {
        ready = poll(&wanted, 1, timeout_ms);
    } while (ready < 0 && errno == EINTR);
    return ready > 0;
}

bool trb_socket_write(int socket, const void *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        const ssize_t sent = send(socket, (const char *)bytes + done, length - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) {
            return false;
        }
        done += sent > 0 ? (size_t)sent : 0;
    }
    return true;
}

static bool send_sealed(trb_channel *channel)
{
    char sealed[SEALED_SIZE];
    for (size_t length = 0; (length = trb_tls_drain(channel->tls, sealed, sizeof sealed)) > 0;) {
        if (!trb_socket_write(channel->socket, sealed, length)) {
            return false;
        }
    }
    return true;
}

/* As recv does. */
static ssize_t receive_sealed(trb_channel *channel)
{
    char sealed[SEALED_SIZE];
    const ssize_t length = recv(channel->socket, sealed, sizeof sealed, 0);
    return length > 0 && !trb_tls_feed(channel->tls, sealed, (size_t)length) ? 0 : length;
}

bool trb_channel_write(trb_channel *channel, const void *bytes, size_t length)
{
    if (channel->tls == NULL) {
        return trb_socket_write(channel->socket, bytes, length);
    }
    errno = EPROTO;
    return trb_tls_write(channel->tls, bytes, length) && send_sealed(channel);
}

ssize_t trb_channel_read(trb_channel *channel, void *bytes, size_t room)
{
    if (channel->tls == NULL) {
        return recv(channel->socket, bytes, room, 0);
    }
    const ssize_t received = trb_tls_has_bytes(channel->tls) ? 1 : receive_sealed(channel);
    if (received <= 0) {
        return received;
    }
    const ssize_t length = trb_tls_read(channel->tls, bytes, room);
    errno = EINTR;
    return length;
}

/* NULL, or what is wrong. */
static const char *secure(trb_channel *channel, const char *host)
{
    const char *problem = trb_tls_create(host, &channel->tls);
    for (bool done = false; problem == NULL && !done;) {
        problem = trb_tls_shake(channel->tls, &done);
        if (problem == NULL && (!send_sealed(channel) ||
                                (!done && (!trb_channel_is_readable(channel, TRB_PATIENCE_MS) ||
                                           receive_sealed(channel) <= 0)))) {
            problem = "it did not finish the TLS handshake";
        }
    }
    return problem;
}

static void set_option(int socket, int level, int name, int value)
{
    (void)setsockopt(socket, level, name, &value, sizeof value);
}

/* -1 with errno set. A game may pause for any time, so only TCP can tell that a server is gone. */
static int connect_to(const struct addrinfo *place)
{
    const int made = socket(place->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const struct timeval patience = {.tv_sec = TRB_PATIENCE_MS / 1000};
    if (made < 0) {
        return -1;
    }
    (void)setsockopt(made, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    set_option(made, IPPROTO_TCP, TCP_NODELAY, 1);
    set_option(made, SOL_SOCKET, SO_KEEPALIVE, 1);
    set_option(made, IPPROTO_TCP, TCP_KEEPIDLE, QUIET_S);
    set_option(made, IPPROTO_TCP, TCP_KEEPINTVL, PROBE_S);
    if (connect(made, place->ai_addr, place->ai_addrlen) != 0) {
        const int cause = errno == EINPROGRESS ? ETIMEDOUT : errno;
        close(made);
        errno = cause;
        return -1;
    }
    return made;
}

/* NULL, or what is wrong. It reads byte by byte, so as to leave the first frame alone. */
static const char *upgrade(trb_channel *channel, const trb_address *address)
{
    char head[HEAD_SIZE];
    const bool bracketed = strchr(address->host, ':') != NULL;
    const int length = snprintf(head, sizeof head,
                                "GET %s HTTP/1.1\r\nHost: %s%s%s:%s\r\n"
                                "Upgrade: websocket\r\nConnection: Upgrade\r\n"
                                "Sec-WebSocket-Key: %s\r\nSec-WebSocket-Version: 13\r\n\r\n",
                                address->path, bracketed ? "[" : "", address->host,
                                bracketed ? "]" : "", address->port, KEY);
    if (!trb_channel_write(channel, head, (size_t)length)) {
        return strerror(errno);
    }
    memset(head, 0, sizeof head);
    for (size_t used = 0; used < 4 || memcmp(head + used - 4, "\r\n\r\n", 4) != 0;) {
        if (!trb_channel_is_readable(channel, TRB_PATIENCE_MS)) {
            return "it did not answer in 10 s";
        }
        const ssize_t read = used + 1 < sizeof head ? trb_channel_read(channel, head + used, 1) : 0;
        if (read == 0 || (read < 0 && errno != EINTR)) {
            break;
        }
        used += read > 0;
    }
    const bool agreed =
        strncmp(head, "HTTP/1.1 101", strlen("HTTP/1.1 101")) == 0 && strstr(head, ACCEPT) != NULL;
    return agreed ? NULL : "what listens there is not a WebSocket server";
}

void trb_channel_close(trb_channel *channel)
{
    trb_tls_destroy(channel->tls);
    if (channel->socket >= 0) {
        close(channel->socket);
    }
}

trb_status trb_channel_open(const trb_address *address, trb_channel *channel, trb_error *error)
{
    const struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *places = NULL;
    const int unknown = getaddrinfo(address->host, address->port, &hints, &places);
    if (unknown != 0) {
        return trb_fail(error, TRB_ERR_CONNECT, "cannot find the server %s: %s", address->host,
                        gai_strerror(unknown));
    }
    int made = -1;
    for (const struct addrinfo *place = places; place != NULL && made < 0; place = place->ai_next) {
        made = connect_to(place);
    }
    *channel = (trb_channel){.socket = made};
    const char *problem = made < 0 ? strerror(errno) : NULL;
    freeaddrinfo(places);
    problem = problem == NULL && address->secure ? secure(channel, address->host) : problem;
    problem = problem == NULL ? upgrade(channel, address) : problem;
    if (problem != NULL) {
        trb_channel_close(channel);
        return trb_fail(error, TRB_ERR_CONNECT,
                        "no Tank Royale server at %s:%s (%s); start one, or set SERVER_URL",
                        address->host, address->port, problem);
    }
    return TRB_OK;
}
