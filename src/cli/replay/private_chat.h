/* Keeps humans' talk among themselves off a page. A recording whose first line has no `chat` holds
 * all of it though nobody asked, and does not mark the orders, so its lines are parsed again. */
#ifndef TAI_CLI_REPLAY_PRIVATE_CHAT_H
#define TAI_CLI_REPLAY_PRIVATE_CHAT_H

#include "common/recorder.h"

typedef enum replay_chat {
    REPLAY_CHAT_ORDERS = RECORD_ORDERS,
    REPLAY_CHAT_ALL = RECORD_ALL_CHAT,
    REPLAY_CHAT_AS_ASKED /* when the recording was made */
} replay_chat;

/* Takes such talk out of `records`, which are from replay_read, and prints a note that names `path`
 * if there was any. Fails with TAI_ERR_MEMORY. */
tai_status replay_sift_chat(const char *path, char *records, replay_chat chat, tai_error *error);

#endif
