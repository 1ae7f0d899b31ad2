/* Asks a server how full it is, as the game's server browser does. That takes no slot, and the
 * players see nothing of it. */
#ifndef TAI_HOSTS_TEEWORLDS_NET_ENQUIRY_H
#define TAI_HOSTS_TEEWORLDS_NET_ENQUIRY_H

#include "hosts/teeworlds/net/address.h"
#include "hosts/teeworlds/net/messages.h"

typedef enum tw_enquiry_state {
    TW_ENQUIRY_WAITING,
    TW_ENQUIRY_ANSWERED,
    TW_ENQUIRY_UNANSWERED
} tw_enquiry_state;

typedef struct tw_enquiry tw_enquiry;

/* Fails with TAI_ERR_MEMORY or TAI_ERR_SYSTEM. */
tai_status tw_enquiry_create(const tw_address *address, uint64_t now_ms, tw_enquiry **enquiry,
                             tai_error *error);

/* NULL is allowed. */
void tw_enquiry_destroy(tw_enquiry *enquiry);

/* Starts over with a new question. An answer to an earlier one is then ignored. */
void tw_enquiry_repeat(tw_enquiry *enquiry, uint64_t now_ms);

/* Reads what has arrived and sends what is due. Never blocks. Sets `info` once answered. */
tw_enquiry_state tw_enquiry_update(tw_enquiry *enquiry, uint64_t now_ms, tw_server_info *info);

/* The whole of the answer, from the server's version on. It borrows from the enquiry. */
tw_reader tw_enquiry_answer(const tw_enquiry *enquiry);

#endif
