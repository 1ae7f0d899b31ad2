#include "hosts/tankroyale/api/link.h"

#include "hosts/tankroyale/api/text.h"
#include "hosts/tankroyale/api/wire.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>
#include <wslay/wslay.h>

enum { BUFFER_SIZE = 16384 };

/* wslay works on the two buffers, so that a turn takes one recv and one send. */
struct trb_link {
    trb_channel channel;
    int close_code;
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
    if (!trb_channel_write(&link->channel, link->out, link->out_length)) {
        (void)shutdown(link->channel.socket, SHUT_RDWR);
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
    link->close_code = frame->status_code;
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
    const ssize_t length = trb_channel_read(&link->channel, link->in, sizeof link->in);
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
    trb_channel channel;
    const trb_status status = trb_channel_open(address, &channel, error);
    if (status != TRB_OK) {
        return status;
    }
    trb_link *made = calloc(1, sizeof *made);
    cJSON *inbox = cJSON_CreateArray();
    if (made == NULL || inbox == NULL ||
        wslay_event_context_client_init(&made->frames, &CALLBACKS, made) != 0) {
        cJSON_Delete(inbox);
        free(made);
        trb_channel_close(&channel);
        return trb_fail_memory(error);
    }
    wslay_event_config_set_max_recv_msg_length(made->frames, (uint64_t)TRB_MAX_MESSAGE_MIB << 20);
    made->channel = channel;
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
    trb_channel_close(&link->channel);
    wslay_event_context_free(link->frames);
    cJSON_Delete(link->inbox);
    free(link);
}

int trb_link_close_code(const trb_link *link)
{
    return link->close_code;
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
          trb_channel_is_readable(&link->channel, left_ms > 0 ? (int)left_ms : 0));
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
