/* Why a connection ended, in words that tell the admin what to change. */
#ifndef TAI_HOSTS_TEEWORLDS_REFUSAL_H
#define TAI_HOSTS_TEEWORLDS_REFUSAL_H

#include "hosts/teeworlds/net/connection.h"
#include "teamai/teamai.h"

typedef enum tw_refusal_kind {
    TW_REFUSAL_SERVER_GONE, /* silent or shut down */
    TW_REFUSAL_ADDRESS_LIMIT,
    TW_REFUSAL_FOR_NOW, /* full, a kick, or a reason that we do not know */
    TW_REFUSAL_FINAL    /* asking again cannot help */
} tw_refusal_kind;

typedef struct tw_refusal {
    tw_refusal_kind kind;
    char message[TAI_MESSAGE_SIZE];
} tw_refusal;

/* `server` names the other end of a connection that we did not close ourselves. */
tw_refusal tw_refusal_explain(const tw_connection *connection, const char *server);

#endif
