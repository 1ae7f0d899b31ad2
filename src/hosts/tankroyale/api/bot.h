/* The parts of a bot. Each is defined inside one module, so no other can write it.
 * Each module's _create returns NULL if memory is short, and its _destroy takes NULL. */
#ifndef TAI_HOSTS_TANKROYALE_API_BOT_H
#define TAI_HOSTS_TANKROYALE_API_BOT_H

#include <tankroyale/bot.h>

struct trb_bot {
    void *user;
    struct trb_battle *battle;   /* what the server has said */
    struct trb_console *console; /* what the bot has printed */
    struct trb_events *events;   /* its handlers, and what waits for them */
    struct trb_draft *draft;     /* what the server will be told: see intent.h */
    struct trb_mail *mail;       /* team messages to send */
    struct trb_drawing *drawing; /* debug graphics to send */
    struct trb_session *session; /* the connection, and the flow of control */
};

#endif
