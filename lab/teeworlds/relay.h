/* A poor network on the loopback address: it delays, reorders and drops datagrams. */
#ifndef TAI_LAB_TEEWORLDS_RELAY_H
#define TAI_LAB_TEEWORLDS_RELAY_H

#include "lab/teeworlds/rig.h"

/* Each applies to both directions. */
typedef struct tw_network {
    uint32_t delay_ms;
    uint32_t jitter_ms; /* the delay varies by up to this much either way; at most `delay_ms` */
    float loss;         /* 0 to 1 */
    uint64_t seed;
} tw_network;

/* 100 ms there and back. */
#define TW_POOR_NETWORK ((tw_network){.delay_ms = 50, .jitter_ms = 15, .loss = 0.05F, .seed = 1})

/* Puts such a network between the server and the hosts added from now on. Call it once at most. */
bool tw_rig_impair(tw_rig *rig, const tw_network *network);

#endif
