/* Opens a TCP connection and upgrades it to a WebSocket (RFC 6455, section 4). */
#ifndef TAI_HOSTS_TANKROYALE_API_DIAL_H
#define TAI_HOSTS_TANKROYALE_API_DIAL_H

#include <tankroyale/bot.h>

enum { TRB_PATIENCE_MS = 10000 }; /* for a server to accept, to greet, or to take our bytes */

typedef struct trb_address {
    char host[256], port[sizeof "65535"], path[256];
} trb_address;

/* Reads ws://HOST[:PORT][/PATH]. Fails with TRB_ERR_PROFILE. */
trb_status trb_address_parse(const char *url, trb_address *address, trb_error *error);

/* Gives a blocking socket, on which frames come next. Fails with TRB_ERR_CONNECT. */
trb_status trb_dial(const trb_address *address, int *socket_out, trb_error *error);

bool trb_socket_readable(int socket, int timeout_ms);

/* Sets errno if it fails. */
bool trb_socket_write(int socket, const void *bytes, size_t length);

#endif
