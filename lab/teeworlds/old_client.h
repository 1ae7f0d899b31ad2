/* A scripted player who speaks Teeworlds 0.6 with DDNet's token, as most on ddnet-insta do. She
 * reads no snapshots, and never resends, so she needs a link that loses nothing.
 *
 * Source for the layouts: ddnet-insta, in src/engine/shared (network.cpp, protocol.h) and
 * datasrc/network.py. */
#ifndef TAI_LAB_TEEWORLDS_OLD_CLIENT_H
#define TAI_LAB_TEEWORLDS_OLD_CLIENT_H

#include "lab/teeworlds/rig.h"

/* The owner sets the first group of fields, and may read the second. */
typedef struct tw_old_client {
    int direction; /* the key that she holds */
    bool fires;    /* straight ahead */

    bool in_game;
    int heard_count; /* lines of team chat, her own too */
    char heard[TW_TEXT_SIZE];

    const char *name;
    int socket;
    bool has_token;
    uint8_t token[TW_TOKEN_SIZE];
    unsigned sent_count, received_count; /* of vital messages */
    int32_t tick;
    tw_huffman code;
} tw_old_client;

/* Adds one, which the rig owns, and plays until she is in the game. Borrows `name`. NULL on
 * failure. */
tw_old_client *tw_rig_add_old_client(tw_rig *rig, const char *name);

/* In team chat. */
void tw_old_client_say(tw_old_client *client, const char *line);

#endif
