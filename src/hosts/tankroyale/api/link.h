/* JSON messages over a WebSocket, for a bot or a controller. Pings are answered while reading. */
#ifndef TAI_HOSTS_TANKROYALE_API_LINK_H
#define TAI_HOSTS_TANKROYALE_API_LINK_H

#include "hosts/tankroyale/api/channel.h"

#include <cJSON.h>
#include <tankroyale/bot.h>

enum { TRB_MAX_MESSAGE_MIB = 4, TRB_FOR_EVER = -1 };

typedef struct trb_link trb_link;

/* Fails with TRB_ERR_CONNECT or TRB_ERR_MEMORY. */
trb_status trb_link_open(const trb_address *address, trb_link **link, trb_error *error);

/* Says goodbye if it still can. NULL is allowed. */
void trb_link_close(trb_link *link);

/* The next message, which the caller deletes, or NULL if none came in time. After the last one,
 * fails with TRB_ERR_REFUSED, TRB_ERR_LOST, TRB_ERR_PROTOCOL or TRB_ERR_MEMORY. */
trb_status trb_link_read(trb_link *link, int timeout_ms, cJSON **message, trb_error *error);

/* The code of the server's goodbye, or 0. */
int trb_link_close_code(const trb_link *link);

/* Whether a message has arrived and waits to be read. Makes no system call. */
bool trb_link_has_message(const trb_link *link);

/* NULL stands for a lack of memory. A failure shows in the next read. The second deletes
 * `message`. */
void trb_link_write_text(trb_link *link, const char *json);
void trb_link_write(trb_link *link, cJSON *message);

#endif
