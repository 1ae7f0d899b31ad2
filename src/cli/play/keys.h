/* What each key does, and the help that says so. */
#ifndef TAI_CLI_PLAY_KEYS_H
#define TAI_CLI_PLAY_KEYS_H

#include "cli/play/session.h"

typedef struct play_hint {
    const char *keys;  /* NULL ends a list */
    const char *brief; /* for the foot of the screen; NULL if it is only on the help page */
    const char *full;  /* for the help page; NULL if an earlier hint covers it */
} play_hint;

/* The keys of a player or a spectator, the most needed first. */
const play_hint *keys_hints(const play_session *session);

void keys_press(play_session *session, play_key key, int64_t now_ms);

#endif
