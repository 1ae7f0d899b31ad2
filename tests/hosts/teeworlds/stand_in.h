/* A stand-in server on the loopback. It lets one bot of a real host into a small CTF map, and then
 * sends whatever a test likes. The host runs a tick after each datagram. There is one at a time. */
#ifndef TAI_TESTS_HOSTS_TEEWORLDS_STAND_IN_H
#define TAI_TESTS_HOSTS_TEEWORLDS_STAND_IN_H

#include "hosts/teeworlds/host.h"
#include "hosts/teeworlds/net/packet.h"

typedef struct stand_in_state {
    int socket;
    tw_packet reply; /* empty, with the client's token */
    uint16_t sequence;
    tw_host *host;
    uint64_t now_ms;
} stand_in_state;

extern stand_in_state stand_in;

/* The bot is client 0, on red, and three people play too. False if the host ran out of memory
 * before it knocked; close it all the same. */
bool stand_in_open(uint64_t seed);
void stand_in_close(void);

void stand_in_send(const uint8_t *datagram, size_t size);
void stand_in_say(tw_writer message);

/* A whole snapshot, made from the empty one. */
void stand_in_say_snapshot(int32_t tick, const tw_writer *delta);

#endif
