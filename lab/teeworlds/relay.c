#include "lab/teeworlds/relay.h"

#include "hosts/teeworlds/net/packet.h"
#include "hosts/teeworlds/net/protocol.h"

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

typedef struct parcel {
    uint64_t due_ms;
    const line *line;
    bool to_server;
    size_t size;
    uint8_t bytes[TW_DATAGRAM_SIZE];
} parcel;

struct tw_relay {
    tw_network network;
    tai_random random;
    tw_address server;
    tw_address address;
    int socket;
    int line_count;
    line lines[TW_MAX_CLIENTS];
    int parcel_count;
    parcel parcels[MAX_IN_FLIGHT]; /* in the order sent */
};

static tai_status listen_on_any_port(tw_relay *relay, tai_error *error)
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
    return tw_address_resolve(&relay->address, text, error);
}

tai_status tw_relay_create(const tw_network *network, const tw_address *server, tw_relay **relay,
                           tai_error *error)
{
    tw_relay *made = calloc(1, sizeof *made);
    if (made == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory");
    }
    made->network = *network;
    made->random.state = network->seed;
    made->server = *server;
    const tai_status status = listen_on_any_port(made, error);
    if (status != TAI_OK) {
        tw_relay_destroy(made);
        return status;
    }
    *relay = made;
    return TAI_OK;
}

void tw_relay_destroy(tw_relay *relay)
{
    if (relay == NULL) {
        return;
    }
    for (int i = 0; i < relay->line_count; i++) {
        close(relay->lines[i].socket);
    }
    if (relay->socket >= 0) {
        close(relay->socket);
    }
    free(relay);
}

const tw_address *tw_relay_address(const tw_relay *relay)
{
    return &relay->address;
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
        parcel taken = {.to_server = from == NULL};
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
        if (taken.line != NULL && relay->parcel_count < MAX_IN_FLIGHT &&
            tai_random_unit(&relay->random) >= network->loss) {
            relay->parcels[relay->parcel_count++] = taken;
        }
    }
}

static void deliver(const tw_relay *relay, const parcel *due)
{
    if (due->to_server) {
        (void)send(due->line->socket, due->bytes, due->size, MSG_DONTWAIT);
    } else {
        (void)sendto(relay->socket, due->bytes, due->size, MSG_DONTWAIT,
                     (const struct sockaddr *)&due->line->client, sizeof due->line->client);
    }
}

void tw_relay_pump(tw_relay *relay, uint64_t now_ms)
{
    take_in(relay, NULL, now_ms);
    for (int i = 0; i < relay->line_count; i++) {
        take_in(relay, &relay->lines[i], now_ms);
    }
    int kept = 0;
    for (int i = 0; i < relay->parcel_count; i++) {
        if (relay->parcels[i].due_ms <= now_ms) {
            deliver(relay, &relay->parcels[i]);
        } else {
            relay->parcels[kept++] = relay->parcels[i];
        }
    }
    relay->parcel_count = kept;
}
