/* Team messages and batches of them: those that wait to be sent, and how one that came is read. */
#ifndef TAI_HOSTS_TANKROYALE_API_MAIL_H
#define TAI_HOSTS_TANKROYALE_API_MAIL_H

#include "hosts/tankroyale/api/bot.h"

#include <cJSON.h>

typedef struct trb_mail trb_mail;

trb_mail *trb_mail_create(void);
void trb_mail_destroy(trb_mail *mail);

/* Forgets what has not been sent. */
void trb_mail_clear(trb_mail *mail);

bool trb_mail_is_empty(const trb_mail *mail);

/* Moves the messages into a BotIntent message. False if memory is short. */
bool trb_mail_take(trb_mail *mail, cJSON *message);

/* Queues a TeamMessageEvent, unless it is no teammate's, too large, or a broken batch. `event` has
 * its turn and sender. False if memory is short. */
bool trb_mail_receive(trb_bot *bot, const cJSON *object, trb_event event);

#endif
