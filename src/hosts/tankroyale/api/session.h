/* A bot's life: it is made, takes in the server's messages, and plays until the server goes. */
#ifndef TAI_HOSTS_TANKROYALE_API_SESSION_H
#define TAI_HOSTS_TANKROYALE_API_SESSION_H

#include "hosts/tankroyale/api/bot.h"

#include <cJSON.h>

/* Takes in any parsed message. It needs no link, so it can be fed from a buffer. */
void trb_absorb(trb_bot *bot, const cJSON *message);

#endif
