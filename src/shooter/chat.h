/* The bots' lines in team chat, at the pace that the game allows each player. */
#ifndef TAI_SHOOTER_CHAT_H
#define TAI_SHOOTER_CHAT_H

#include "common/chat_pacer.h"
#include "shooter/plugin.h"

typedef struct plugin_chat {
    uint64_t *silent_until_ms; /* per seat */
    chat_pacer pacer;
} plugin_chat;

/* Takes a reply or a remark. */
void plugin_chat_take(plugin *self, const tai_event *event);

/* Says the waiting replies that the server will now accept. */
void plugin_chat_speak(plugin *self);

#endif
