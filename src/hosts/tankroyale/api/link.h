/* JSON messages over a WebSocket, for a bot or a controller. Pings are answered while reading. */
#ifndef TAI_HOSTS_TANKROYALE_API_LINK_H
#define TAI_HOSTS_TANKROYALE_API_LINK_H

#include <cJSON.h>
#include <tankroyale/bot.h>

enum { TRB_PATIENCE_MS = 10000 }; /* for a server to accept, to greet, or to take our bytes */

typedef struct trb_address {
    char host[256], port[sizeof "65535"], path[256];
} trb_address;

/* Reads ws://HOST[:PORT][/PATH]. Fails with TRB_ERR_PROFILE. */
trb_status trb_address_parse(const char *url, trb_address *address, trb_error *error);

/* Sets errno if it fails. */
bool trb_socket_write(int socket, const void *bytes, size_t length);

enum { TRB_MAX_MESSAGE_MIB = 4, TRB_FOR_EVER = -1 };

typedef struct trb_link trb_link;

/* Fails with TRB_ERR_CONNECT or TRB_ERR_MEMORY. */
trb_status trb_link_open(const trb_address *address, trb_link **link, trb_error *error);

/* Says goodbye if it still can. NULL is allowed. */
void trb_link_close(trb_link *link);

/* The next message, which the caller deletes, or NULL if none came in time. After the last one,
 * fails with TRB_ERR_REFUSED, TRB_ERR_LOST, TRB_ERR_PROTOCOL or TRB_ERR_MEMORY. */
trb_status trb_link_read(trb_link *link, int timeout_ms, cJSON **message, trb_error *error);

/* Whether a message has arrived and waits to be read. Makes no system call. */
bool trb_link_has_message(const trb_link *link);

/* NULL stands for a lack of memory. A failure shows in the next read. The second deletes
 * `message`. */
void trb_link_write_text(trb_link *link, const char *json);
void trb_link_write(trb_link *link, cJSON *message);

#endif
