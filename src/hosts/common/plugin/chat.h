/* Says the bots' lines in team chat without tripping the server's flood protection, and without
 * filling their teammates' screens, however fast orders come.
 *
 * A reply whose bot must stay silent is said by a teammate, or waits. A remark never waits. */
#ifndef TAI_HOSTS_COMMON_PLUGIN_CHAT_H
#define TAI_HOSTS_COMMON_PLUGIN_CHAT_H

#include "hosts/common/plugin/plugin.h"

enum {
    PLUGIN_WAITING_REPLIES = 4,
    PLUGIN_BURST_LINES = 3 /* that a team may say at once; after them, one for each chat gap */
};

typedef struct plugin_channel {
    uint64_t busy_until_ms; /* each line adds a chat gap */
    int count;
    tai_event replies[PLUGIN_WAITING_REPLIES]; /* oldest first */
} plugin_channel;

typedef struct plugin_chat {
    uint64_t *silent_until_ms; /* per seat */
    plugin_channel teams[TAI_MAX_TEAMS];
} plugin_chat;

/* Takes a reply or a remark. In a flood of orders the team's oldest reply is dropped. */
void plugin_chat_take(plugin *self, const tai_event *event);

/* Says the waiting replies that the server will now accept. */
void plugin_chat_speak(plugin *self);

#endif
