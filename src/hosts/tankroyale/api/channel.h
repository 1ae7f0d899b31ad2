/* The bytes under a link: a TCP connection, perhaps with TLS, that has been upgraded to a WebSocket
 * (RFC 6455, section 4). */
#ifndef TAI_HOSTS_TANKROYALE_API_CHANNEL_H
#define TAI_HOSTS_TANKROYALE_API_CHANNEL_H

#include "hosts/tankroyale/api/tls.h"

#include <tankroyale/bot.h>

enum { TRB_PATIENCE_MS = 10000 }; /* for a server to accept, to greet, or to take our bytes */

typedef struct trb_address {
    char host[256], port[sizeof "65535"], path[256];
    char url[544]; /* as given, less its blanks */
    bool secure;
} trb_address;

/* Reads ws://HOST[:PORT][/PATH], or the same with wss://. Fails with TRB_ERR_PROFILE. */
trb_status trb_address_parse(const char *url, trb_address *address, trb_error *error);

/* Sets errno if it fails. */
bool trb_socket_write(int socket, const void *bytes, size_t length);

typedef struct trb_channel {
    int socket;   /* blocking */
    trb_tls *tls; /* or NULL */
} trb_channel;

/* Frames come next. Fails with TRB_ERR_CONNECT. */
trb_status trb_channel_open(const trb_address *address, trb_channel *channel, trb_error *error);
void trb_channel_close(trb_channel *channel);

bool trb_channel_is_readable(const trb_channel *channel, int timeout_ms);

/* As recv does. With EINTR, it must be called again. */
ssize_t trb_channel_read(trb_channel *channel, void *bytes, size_t room);

/* Sets errno if it fails. */
bool trb_channel_write(trb_channel *channel, const void *bytes, size_t length);

#endif
