/* Asks a server how full it is, as the game's server browser does. That takes no slot, and the
 * players see nothing of it. */
#ifndef TAI_HOSTS_TEEWORLDS_NET_QUERY_H
#define TAI_HOSTS_TEEWORLDS_NET_QUERY_H

#include "hosts/teeworlds/net/connection.h"
#include "hosts/teeworlds/net/messages.h"

typedef enum tw_query_state {
    TW_QUERY_WAITING,
    TW_QUERY_ANSWERED,
    TW_QUERY_UNANSWERED
} tw_query_state;

typedef struct tw_query tw_query;

/* Fails with TAI_ERR_MEMORY or TAI_ERR_SYSTEM. */
tai_status tw_query_create(const tw_address *address, uint64_t now_ms, tw_query **query,
                           tai_error *error);

/* NULL is allowed. */
void tw_query_destroy(tw_query *query);

/* Starts over with a new question. An answer to an earlier one is then ignored. */
void tw_query_repeat(tw_query *query, uint64_t now_ms);

/* Reads what has arrived and sends what is due. Never blocks. Sets `info` once answered. */
tw_query_state tw_query_update(tw_query *query, uint64_t now_ms, tw_server_info *info);

/* The whole of the answer, from the server's version on. It borrows from the query. */
tw_reader tw_query_answer(const tw_query *query);

#endif
