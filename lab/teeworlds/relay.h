/* A poor network on the loopback address: it delays, reorders and drops datagrams. */
#ifndef TAI_LAB_TEEWORLDS_RELAY_H
#define TAI_LAB_TEEWORLDS_RELAY_H

#include "hosts/teeworlds/net/address.h"

/* Each applies to both directions. */
typedef struct tw_network {
    uint32_t delay_ms;
    uint32_t jitter_ms; /* the delay varies by up to this much either way; at most `delay_ms` */
    float loss;         /* 0 to 1 */
    uint64_t seed;
} tw_network;

/* 100 ms there and back. */
#define TW_POOR_NETWORK ((tw_network){.delay_ms = 50, .jitter_ms = 15, .loss = 0.05F, .seed = 1})

typedef struct tw_relay tw_relay;

/* Fails with TAI_ERR_SYSTEM or TAI_ERR_MEMORY. */
tai_status tw_relay_create(const tw_network *network, const tw_address *server, tw_relay **relay,
                           tai_error *error);

/* NULL is allowed. */
void tw_relay_destroy(tw_relay *relay);

/* What clients use in place of the server's address. */
const tw_address *tw_relay_address(const tw_relay *relay);

/* Takes in what has arrived from either side, and passes on what is due. */
void tw_relay_pump(tw_relay *relay, uint64_t now_ms);

#endif
