#include "hosts/tankroyale/api/link.h"

#include "hosts/tankroyale/api/text.h"
#include "hosts/tankroyale/api/wire.h"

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
#include <time.h>
#include <unistd.h>
#include <wslay/wslay.h>

/* Opening a TCP connection and upgrading it to a WebSocket (RFC 6455, section 4) */

enum { HEAD_SIZE = 4096, QUIET_S = 30, PROBE_S = 5 };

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
    *address = (trb_address){.port = "80", .path = "/"};
    url += strspn(url, " \t");
    if (strncasecmp(url, "wss://", strlen("wss://")) == 0) {
        return trb_fail(error, TRB_ERR_PROFILE,
                        "the server URL \"%s\" needs TLS, which this API lacks; use ws://", url);
    }
    if (strncasecmp(url, "ws://", strlen("ws://")) != 0 ||
        !read_place(url + strlen("ws://"), address)) {
        return trb_fail(error, TRB_ERR_PROFILE,
                        "the server URL \"%.200s\" is not like ws://localhost:7654", url);
    }
    return TRB_OK;
}

static bool socket_readable(int socket, int timeout_ms)
{
    struct pollfd wanted = {.fd = socket, .events = POLLIN};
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
static const char *upgrade(int socket, const trb_address *address)
{
    char head[HEAD_SIZE];
    const bool bracketed = strchr(address->host, ':') != NULL;
    const int length = snprintf(head, sizeof head,
                                "GET %s HTTP/1.1\r\nHost: %s%s%s:%s\r\n"
                                "Upgrade: websocket\r\nConnection: Upgrade\r\n"
                                "Sec-WebSocket-Key: %s\r\nSec-WebSocket-Version: 13\r\n\r\n",
                                address->path, bracketed ? "[" : "", address->host,
                                bracketed ? "]" : "", address->port, KEY);
    if (!trb_socket_write(socket, head, (size_t)length)) {
        return strerror(errno);
    }
    memset(head, 0, sizeof head);
    for (size_t used = 0; used < 4 || memcmp(head + used - 4, "\r\n\r\n", 4) != 0; used++) {
        if (!socket_readable(socket, TRB_PATIENCE_MS)) {
            return "it did not answer in 10 s";
        }
        if (used + 1 == sizeof head || recv(socket, head + used, 1, 0) != 1) {
            break;
        }
    }
    const bool agreed =
        strncmp(head, "HTTP/1.1 101", strlen("HTTP/1.1 101")) == 0 && strstr(head, ACCEPT) != NULL;
    return agreed ? NULL : "what listens there is not a WebSocket server";
}

/* Gives a blocking socket, on which frames come next. Fails with TRB_ERR_CONNECT. */
static trb_status trb_dial(const trb_address *address, int *socket_out, trb_error *error)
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
    const char *problem = made < 0 ? strerror(errno) : upgrade(made, address);
    freeaddrinfo(places);
    if (problem != NULL) {
        if (made >= 0) {
            close(made);
        }
        return trb_fail(error, TRB_ERR_CONNECT,
                        "no Tank Royale server at %s:%s (%s); start one, or set SERVER_URL",
                        address->host, address->port, problem);
    }
    *socket_out = made;
    return TRB_OK;
}

/* Messages */

enum { BUFFER_SIZE = 16384 };

/* wslay works on the two buffers, so that a turn takes one recv and one send. */
struct trb_link {
    int socket;
    wslay_event_context_ptr frames;
    cJSON *inbox;      /* an array of the messages not yet read */
    trb_error failure; /* the first one */
    uint32_t mask;
    size_t in_start, in_end, out_length;
    uint8_t in[BUFFER_SIZE], out[BUFFER_SIZE];
};

static trb_error *first_failure(trb_link *link)
{
    return link->failure.status == TRB_OK ? &link->failure : NULL;
}

static void lose(trb_link *link, const char *cause)
{
    (void)trb_fail(first_failure(link), TRB_ERR_LOST, "lost the connection to the server: %s",
                   cause);
}

static ssize_t give_bytes(wslay_event_context_ptr frames, uint8_t *bytes, size_t room, int flags,
                          void *user)
{
    (void)flags;
    trb_link *link = user;
    const size_t left = link->in_end - link->in_start;
    const size_t length = left < room ? left : room;
    if (length == 0) {
        wslay_event_set_error(frames, WSLAY_ERR_WOULDBLOCK);
        return -1;
    }
    memcpy(bytes, link->in + link->in_start, length);
    link->in_start += length;
    return (ssize_t)length;
}

/* A failure is left for recv to find, after the server's last words, which may say why. */
static void flush(trb_link *link)
{
    if (!trb_socket_write(link->socket, link->out, link->out_length)) {
        (void)shutdown(link->socket, SHUT_RDWR);
    }
    link->out_length = 0;
}

static ssize_t take_bytes(wslay_event_context_ptr frames, const uint8_t *bytes, size_t offered,
                          int flags, void *user)
{
    (void)frames, (void)flags;
    trb_link *link = user;
    if (link->out_length == sizeof link->out) {
        flush(link);
    }
    const size_t room = sizeof link->out - link->out_length;
    const size_t length = offered < room ? offered : room;
    memcpy(link->out + link->out_length, bytes, length);
    link->out_length += length;
    return (ssize_t)length;
}

static int make_mask(wslay_event_context_ptr frames, uint8_t *mask, size_t length, void *user)
{
    (void)frames;
    trb_link *link = user;
    for (size_t i = 0; i < length; i++) {
        link->mask = link->mask * 1664525U + 1013904223U;
        mask[i] = (uint8_t)(link->mask >> 24);
    }
    return 0;
}

static void note_goodbye(trb_link *link, const struct wslay_event_on_msg_recv_arg *frame)
{
    const int length = frame->msg_length > 2 ? (int)frame->msg_length - 2 : 0;
    const char *reason = length > 0 ? (const char *)frame->msg + 2 : "";
    if (frame->status_code == WSLAY_CODE_POLICY_VIOLATION) {
        (void)trb_fail(first_failure(link), TRB_ERR_REFUSED, "the server refused us: %.*s", length,
                       reason);
    } else {
        (void)trb_fail(first_failure(link), TRB_ERR_LOST,
                       "the server closed the connection (code %d%s%.*s)", frame->status_code,
                       length > 0 ? ": " : "", length, reason);
    }
}

static void take_frame(wslay_event_context_ptr frames,
                       const struct wslay_event_on_msg_recv_arg *frame, void *user)
{
    (void)frames;
    trb_link *link = user;
    if (frame->opcode == WSLAY_CONNECTION_CLOSE) {
        note_goodbye(link, frame);
    } else if (frame->opcode == WSLAY_TEXT_FRAME && link->failure.status == TRB_OK) {
        cJSON_AddItemToArray(link->inbox, trb_wire_parse((const char *)frame->msg,
                                                         frame->msg_length, &link->failure));
    }
}

static void send_frames(trb_link *link)
{
    if (wslay_event_send(link->frames) != 0) {
        (void)trb_fail_memory(first_failure(link));
    }
    flush(link);
}

static void receive_frames(trb_link *link)
{
    const ssize_t length = recv(link->socket, link->in, sizeof link->in, 0);
    if (length <= 0) {
        if (length == 0 || errno != EINTR) {
            lose(link, length == 0 ? "it hung up" : strerror(errno));
        }
        return;
    }
    link->in_start = 0;
    link->in_end = (size_t)length;
    if (wslay_event_recv(link->frames) != 0) {
        (void)trb_fail_memory(first_failure(link));
        return;
    }
    send_frames(link);
    if (wslay_event_get_status_code_sent(link->frames) == WSLAY_CODE_MESSAGE_TOO_BIG) {
        (void)trb_fail(first_failure(link), TRB_ERR_PROTOCOL,
                       "the server sent a message of more than %d MiB", TRB_MAX_MESSAGE_MIB);
    } else if (!wslay_event_want_read(link->frames)) {
        (void)trb_fail(first_failure(link), TRB_ERR_PROTOCOL,
                       "the server sent a malformed WebSocket frame");
    }
}

trb_status trb_link_open(const trb_address *address, trb_link **link, trb_error *error)
{
    static const struct wslay_event_callbacks CALLBACKS = {.recv_callback = give_bytes,
                                                           .send_callback = take_bytes,
                                                           .genmask_callback = make_mask,
                                                           .on_msg_recv_callback = take_frame};
    int socket = -1;
    const trb_status status = trb_dial(address, &socket, error);
    if (status != TRB_OK) {
        return status;
    }
    trb_link *made = calloc(1, sizeof *made);
    cJSON *inbox = cJSON_CreateArray();
    if (made == NULL || inbox == NULL ||
        wslay_event_context_client_init(&made->frames, &CALLBACKS, made) != 0) {
        cJSON_Delete(inbox);
        free(made);
        close(socket);
        return trb_fail_memory(error);
    }
    wslay_event_config_set_max_recv_msg_length(made->frames, (uint64_t)TRB_MAX_MESSAGE_MIB << 20);
    made->socket = socket;
    made->inbox = inbox;
    made->mask = (uint32_t)time(NULL) ^ (uint32_t)getpid();
    *link = made;
    return TRB_OK;
}

void trb_link_close(trb_link *link)
{
    if (link == NULL) {
        return;
    }
    if (link->failure.status == TRB_OK &&
        wslay_event_queue_close(link->frames, WSLAY_CODE_NORMAL_CLOSURE, NULL, 0) == 0) {
        send_frames(link);
    }
    close(link->socket);
    wslay_event_context_free(link->frames);
    cJSON_Delete(link->inbox);
    free(link);
}

bool trb_link_has_message(const trb_link *link)
{
    return link->inbox->child != NULL;
}

static int64_t now_ms(void)
{
    struct timespec now;
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

trb_status trb_link_read(trb_link *link, int timeout_ms, cJSON **message, trb_error *error)
{
    /* The server's pings must not start the wait again. */
    const int64_t deadline_ms = now_ms() + timeout_ms;
    for (int64_t left_ms = timeout_ms;
         !trb_link_has_message(link) && link->failure.status == TRB_OK &&
         (timeout_ms == TRB_FOR_EVER ||
          socket_readable(link->socket, left_ms > 0 ? (int)left_ms : 0));
         left_ms = deadline_ms - now_ms()) {
        receive_frames(link);
    }
    *message = cJSON_DetachItemFromArray(link->inbox, 0);
    if (*message != NULL || link->failure.status == TRB_OK) {
        return TRB_OK;
    }
    return trb_fail(error, link->failure.status, "%s", link->failure.message);
}

void trb_link_write_text(trb_link *link, const char *json)
{
    if (link->failure.status != TRB_OK) {
        return;
    }
    const struct wslay_event_msg frame = {WSLAY_TEXT_FRAME, (const uint8_t *)json,
                                          json != NULL ? strlen(json) : 0};
    if (json != NULL && wslay_event_queue_msg(link->frames, &frame) == 0) {
        send_frames(link);
    } else {
        (void)trb_fail_memory(&link->failure);
    }
}

void trb_link_write(trb_link *link, cJSON *message)
{
    char *json = cJSON_PrintUnformatted(message);
    cJSON_Delete(message);
    trb_link_write_text(link, json);
    cJSON_free(json);
}
