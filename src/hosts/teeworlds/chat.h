/* The bots' lines in team chat, at the pace that the server allows: a client's line vanishes unless
 * it has been silent for a second, and for a second per 20 characters. */
#ifndef TAI_HOSTS_TEEWORLDS_CHAT_H
#define TAI_HOSTS_TEEWORLDS_CHAT_H

#include "hosts/teeworlds/game.h"

/* Takes a reply or a remark. A remark is said only if a teammate could still answer any order. */
void tw_chat_take(tw_game *game, const tai_event *event);

/* Says as much of the waiting replies as the server will accept. */
void tw_chat_speak(tw_game *game);

#endif
