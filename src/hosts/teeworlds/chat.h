/* Says the bots' lines in team chat without tripping the server's flood protection.
 *
 * A client's line vanishes unless it has been silent for a second, and for a second per 20
 * characters. So a reply goes to a teammate if its bot must stay silent, and is split if all must.
 */
#ifndef TAI_HOSTS_TEEWORLDS_CHAT_H
#define TAI_HOSTS_TEEWORLDS_CHAT_H

#include "hosts/teeworlds/crew.h"

enum { TW_CHAT_QUEUE_SIZE = 8 };

typedef struct tw_reply {
    tai_event event; /* its text is what is still to be said */
    uint64_t queued_ms;
} tw_reply;

/* A zeroed chat has nothing to say. */
typedef struct tw_chat {
    int count;
    tw_reply replies[TW_CHAT_QUEUE_SIZE]; /* oldest first */
} tw_chat;

/* Queues a reply. In a flood of orders the oldest is dropped. */
void tw_chat_reply(tw_chat *chat, const tai_event *event, uint64_t game_ms);

/* Says a remark at once, or never: only if the team can still answer any order straight after. */
void tw_chat_remark(const tw_chat *chat, tw_crew *crew, const tai_event *event, uint64_t game_ms);

/* Says as much of the queue as the server will accept. */
void tw_chat_speak(tw_chat *chat, tw_crew *crew, uint64_t game_ms);

#endif
