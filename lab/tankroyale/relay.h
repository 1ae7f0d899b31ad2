/* Carries the bots' connections to the server, on loopback. The server tells only the bot itself
 * that it has skipped a turn, so this is the one place where any bot's skips can be counted. */
#ifndef TAI_LAB_TANKROYALE_RELAY_H
#define TAI_LAB_TANKROYALE_RELAY_H

#include "teamai/teamai.h"

typedef struct tr_relay tr_relay;

/* A listening socket on a free port of 127.0.0.1, or -1 with errno set. */
int tr_listen_on_loopback(int *port);

/* Runs in a thread of its own, and sets `*port` to where bots connect. Fails with TAI_ERR_SYSTEM or
 * TAI_ERR_MEMORY. */
tai_status tr_relay_start(int server_port, tr_relay **made, int *port, tai_error *error);

/* Hangs up on everyone. NULL is allowed. */
void tr_relay_stop(tr_relay *relay);

typedef struct tr_relayed {
    int bot_port; /* the bot's own end of the connection */
    int skipped_turns;
} tr_relayed;

/* Of the bot that the server sees at `port`, even after it has gone; zeroed if there is none. */
tr_relayed tr_relay_find(tr_relay *relay, int port);

#endif
