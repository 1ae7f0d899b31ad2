/* The client's end of a connection: handshake, ordered delivery, resends and time-outs.
 *
 * It never blocks and reads no clock. The owner calls tw_connection_receive until that returns
 * false, sends what it has to say, and then calls tw_connection_flush. */
#ifndef TAI_HOSTS_TEEWORLDS_NET_CONNECTION_H
#define TAI_HOSTS_TEEWORLDS_NET_CONNECTION_H

#include "hosts/teeworlds/net/packet.h"
#include "system/sockets.h"
#include "teamai/teamai.h"

enum { TW_ADDRESS_TEXT_SIZE = 272 };

typedef struct tw_address {
    char text[TW_ADDRESS_TEXT_SIZE]; /* as the user gave it */
    tai_sys_address remote;
    tai_sys_address local; /* none: the system chooses where to send from */
} tw_address;

/* Looks up HOST, HOST:PORT, IPV6 or [IPV6]:PORT. Fails with TAI_ERR_ARGUMENT for another form, or
 * TAI_ERR_SYSTEM for an unknown host. */
tai_status tw_address_resolve(tw_address *address, const char *text, tai_error *error);

/* Makes a connected datagram socket. Fails with TAI_ERR_SYSTEM. */
tai_status tw_address_connect(const tw_address *address, int *fd, tai_error *error);

enum {
    TW_HANDSHAKE_TIMEOUT_MS = 5000,
    /* Servers ignore a shorter request, so that they never answer with more than they were sent. */
    TW_HANDSHAKE_PAYLOAD_SIZE = 513,
    TW_SILENCE_TIMEOUT_MS = 10000,
    /* A server bans an address that leaves within a second of connecting. */
    TW_SHORTEST_STAY_MS = 1300,
    TW_RESEND_WINDOW = 16,
    TW_REASON_SIZE = 128
};

typedef enum tw_connection_state {
    TW_CONNECTION_CLOSED,
    TW_CONNECTION_ASKING, /* for the server's token */
    TW_CONNECTION_KNOCKING,
    TW_CONNECTION_OPEN
} tw_connection_state;

typedef enum tw_ending {
    TW_ENDED_BY_US,
    TW_ENDED_BY_SERVER, /* see `reason` */
    TW_ENDED_UNANSWERED,
    TW_ENDED_BY_TIMEOUT
} tw_ending;

typedef struct tw_connection {
    int socket;
    tw_connection_state state;
    tw_ending ending; /* once closed */
    char reason[TW_REASON_SIZE];
    bool leaving;
    bool doubles; /* the owner may set it: each datagram goes twice, against loss and jitter */

    uint8_t own_token[TW_TOKEN_SIZE];
    uint8_t server_token[TW_TOKEN_SIZE];
    uint64_t now_ms;
    uint64_t state_since_ms;
    uint64_t heard_ms;
    uint64_t sent_ms;
    uint64_t resent_ms; /* or when the oldest unacknowledged message was first sent */

    /* Vital messages, counted from 1. Number n waits in unacked[n % TW_RESEND_WINDOW]. */
    uint32_t received_count;
    uint32_t sent_count;
    uint32_t acked_count;
    tw_writer unacked[TW_RESEND_WINDOW];

    tw_huffman code;
    tw_packet incoming;
    size_t incoming_read; /* bytes of its payload */
    tw_packet outgoing;
} tw_connection;

/* Makes a token that is hard to guess. Fails with TAI_ERR_SYSTEM. */
tai_status tw_make_token(uint32_t *token, tai_error *error);

/* Starts the handshake on a connected datagram socket, which stays the caller's. */
void tw_connection_open(tw_connection *connection, int socket, uint32_t token, uint64_t now_ms);

/* Borrows the next message, until the next call. */
bool tw_connection_receive(tw_connection *connection, uint64_t now_ms, tw_reader *message);

/* Queues a message, if the connection is open. One that is not vital may be lost. */
void tw_connection_send(tw_connection *connection, const tw_writer *message, bool vital);

/* Sends what is queued or overdue, and notices a time-out. */
void tw_connection_flush(tw_connection *connection);

/* Closes in the first flush at which that is safe: see TW_SHORTEST_STAY_MS. */
void tw_connection_leave(tw_connection *connection);

/* Closes at once, as after a time-out. */
void tw_connection_give_up(tw_connection *connection);

#define TW_PASSWORD_VARIABLE "TEAMAI_TEEWORLDS_PASSWORD"

typedef enum tw_refusal_kind {
    TW_REFUSAL_SERVER_GONE, /* silent or shut down */
    TW_REFUSAL_ADDRESS_LIMIT,
    TW_REFUSAL_TOO_FAST, /* our address has connected too often of late */
    TW_REFUSAL_BAN,      /* one that ends */
    TW_REFUSAL_FOR_NOW,  /* full, a kick, or a reason that we do not know */
    TW_REFUSAL_FINAL     /* asking again cannot help */
} tw_refusal_kind;

typedef struct tw_refusal {
    tw_refusal_kind kind;
    uint32_t ban_minutes; /* rounded up */
    char message[TAI_MESSAGE_SIZE];
} tw_refusal;

/* Says why a connection ended that we did not close, in words that tell the admin what to change.
 * `server` names its other end. */
tw_refusal tw_refusal_explain(const tw_connection *connection, const char *server);

#endif
