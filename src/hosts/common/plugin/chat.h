/* Says the bots' lines in team chat without tripping the server's flood protection.
 *
 * A reply whose bot must stay silent is said by a teammate, or waits. A remark never waits. */
#ifndef TAI_HOSTS_COMMON_PLUGIN_CHAT_H
#define TAI_HOSTS_COMMON_PLUGIN_CHAT_H

#include "hosts/common/plugin/plugin.h"

enum { PLUGIN_WAITING_REPLIES = 4 };

typedef struct plugin_chat {
    uint64_t *silent_until_ms; /* per seat */
    int count;
    tai_event replies[PLUGIN_WAITING_REPLIES]; /* oldest first */
} plugin_chat;

/* Takes a reply or a remark. In a flood of orders the oldest reply is dropped. */
void plugin_chat_take(plugin *self, const tai_event *event);

/* Says the waiting replies that the server will now accept. */
void plugin_chat_speak(plugin *self);

#endif
