#include "lab/teeworlds/relay.h"

#include "hosts/teeworlds/net/packet.h"
#include "hosts/teeworlds/protocol.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_IN_FLIGHT = 1024 }; /* more are lost, as in a full router */

/* One client, and the socket that stands for it at the server. */
typedef struct line {
    struct sockaddr_in client;
    int socket;
} line;

typedef struct datagram {
    uint64_t due_ms;
    const line *line;
    bool to_server;
    size_t size;
    uint8_t bytes[TW_DATAGRAM_SIZE];
} datagram;

typedef struct tw_relay {
    tw_network network;
    tai_random random;
    tw_address server;
    int socket;
    int line_count;
    line lines[TW_MAX_CLIENTS];
    int in_flight_count;
    datagram in_flight[MAX_IN_FLIGHT]; /* in the order sent */
} tw_relay;

static tai_status listen_on_any_port(tw_relay *relay, tw_address *address, tai_error *error)
{
    struct sockaddr_in local = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof local;
    relay->socket = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    if (relay->socket < 0 || bind(relay->socket, (struct sockaddr *)&local, size) != 0 ||
        getsockname(relay->socket, (struct sockaddr *)&local, &size) != 0) {
        return tai_fail(error, TAI_ERR_SYSTEM, "cannot listen on 127.0.0.1");
    }
    char text[TW_ADDRESS_TEXT_SIZE];
    (void)snprintf(text, sizeof text, "127.0.0.1:%d", ntohs(local.sin_port));
    return tw_address_resolve(address, text, error);
}

/* NULL if the client is new and there is no room for it. */
static const line *line_for(tw_relay *relay, struct sockaddr_in client)
{
    for (int i = 0; i < relay->line_count; i++) {
        if (relay->lines[i].client.sin_port == client.sin_port) {
            return &relay->lines[i];
        }
    }
    line added = {.client = client};
    if (relay->line_count == TW_MAX_CLIENTS ||
        tw_address_connect(&relay->server, &added.socket, NULL) != TAI_OK) {
        return NULL;
    }
    relay->lines[relay->line_count] = added;
    return &relay->lines[relay->line_count++];
}

/* `from` is the line on which the server sends, or NULL to hear the clients. */
static void take_in(tw_relay *relay, const line *from, uint64_t now_ms)
{
    const tw_network *network = &relay->network;
    for (;;) {
        datagram taken = {.to_server = from == NULL};
        struct sockaddr_in sender = {0};
        socklen_t sender_size = sizeof sender;
        const ssize_t size =
            recvfrom(from != NULL ? from->socket : relay->socket, taken.bytes, sizeof taken.bytes,
                     MSG_DONTWAIT, (struct sockaddr *)&sender, &sender_size);
        if (size < 0) {
            return;
        }
        taken.size = (size_t)size;
        taken.line = from != NULL ? from : line_for(relay, sender);
        taken.due_ms = now_ms + network->delay_ms - network->jitter_ms +
                       tai_random_below(&relay->random, 2 * network->jitter_ms + 1);
        if (taken.line != NULL && relay->in_flight_count < MAX_IN_FLIGHT &&
            tai_random_unit(&relay->random) >= network->loss) {
            relay->in_flight[relay->in_flight_count++] = taken;
        }
    }
}

static void deliver(const tw_relay *relay, const datagram *due)
{
    if (due->to_server) {
        (void)send(due->line->socket, due->bytes, due->size, MSG_DONTWAIT);
    } else {
        (void)sendto(relay->socket, due->bytes, due->size, MSG_DONTWAIT,
                     (const struct sockaddr *)&due->line->client, sizeof due->line->client);
    }
}

/* Takes in what has arrived from either side, and passes on what is due. */
static tai_status update(void *self, uint64_t now_ms, tai_error *error)
{
    (void)error;
    tw_relay *relay = self;
    take_in(relay, NULL, now_ms);
    for (int i = 0; i < relay->line_count; i++) {
        take_in(relay, &relay->lines[i], now_ms);
    }
    int kept = 0;
    for (int i = 0; i < relay->in_flight_count; i++) {
        if (relay->in_flight[i].due_ms <= now_ms) {
            deliver(relay, &relay->in_flight[i]);
        } else {
            relay->in_flight[kept++] = relay->in_flight[i];
        }
    }
    relay->in_flight_count = kept;
    return TAI_OK;
}

static void destroy(void *self)
{
    tw_relay *relay = self;
    for (int i = 0; i < relay->line_count; i++) {
        close(relay->lines[i].socket);
    }
    if (relay->socket >= 0) {
        close(relay->socket);
    }
    free(relay);
}

bool tw_rig_impair(tw_rig *rig, const tw_network *network)
{
    tw_relay *relay = rig->error.status == TAI_OK ? calloc(1, sizeof *relay) : NULL;
    if (relay == NULL) {
        return tw_rig_fail(rig, "out of memory");
    }
    relay->network = *network;
    relay->random.state = network->seed;
    relay->server = rig->address;
    rig->network = (tw_actor){relay, update, destroy};
    return listen_on_any_port(relay, &rig->address, &rig->error) == TAI_OK;
}
