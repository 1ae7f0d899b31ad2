/* Reads a recording, and keeps every sound record of a damaged one. */
#ifndef TAI_CLI_REPLAY_READER_H
#define TAI_CLI_REPLAY_READER_H

#include "common/record_file.h"
#include "teamai/teamai.h"

/* Sets `*records`, which the caller frees, to the sound lines, with newlines between. It prints
 * a note if it leaves any out. Fails with TAI_ERR_INPUT for a file that is no recording, is too
 * new, is too large or has no map; or with TAI_ERR_MEMORY. */
tai_status replay_read(const char *path, char **records, tai_error *error);

typedef enum replay_chat {
    REPLAY_CHAT_ORDERS = TAI_RECORD_ORDERS,
    REPLAY_CHAT_ALL = TAI_RECORD_ALL_CHAT,
    REPLAY_CHAT_AS_ASKED /* when the recording was made */
} replay_chat;

/* Takes humans' talk among themselves out of `records`, which are from replay_read, and prints a
 * note that names `path` if there was any. Fails with TAI_ERR_MEMORY. */
tai_status replay_sift_chat(const char *path, char *records, replay_chat chat, tai_error *error);

#endif
