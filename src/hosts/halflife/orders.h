/* How humans give orders: by chat, the `order` command, its menu and the radio. */
#ifndef TAI_HOSTS_HALFLIFE_ORDERS_H
#define TAI_HOSTS_HALFLIFE_ORDERS_H

#include "hosts/halflife/players.h"

typedef struct hl_orders {
    hl_host *host;
    const hl_players *players;
    hl_messages *messages;

    int caller; /* the number of the edict whose command the mod is running, or 0 */
    struct hl_heard {
        const hl_call *call;
        int speaker;
        uint64_t at_ms;
        bool unanswered, refused;
    } last_calls[TAI_MAX_TEAMS];

    struct hl_menu {
        tai_plugin_menu content;
        uint64_t shown_until_ms;
    } menus[HL_MAX_CLIENTS];
} hl_orders;

/* Looks at the command that a player has sent. True if it is ours, and not for the mod. */
bool hl_orders_hear_command(hl_orders *orders, int slot);

/* The mod begins a message. If that is a menu of its own, it takes the place of ours. */
void hl_orders_note_message(hl_orders *orders, int id, const hl_edict *to);

/* A teammate of `speaker` has been sent the sentence of that name. */
void hl_orders_hear_radio(hl_orders *orders, int speaker, const char *sentence);

/* Has the bot answer, if a call waits for that. True if no line of chat need go with it. */
bool hl_orders_answer_radio(hl_orders *orders, int slot);

#endif
