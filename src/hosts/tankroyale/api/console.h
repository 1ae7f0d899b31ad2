/* The text that a bot prints in the game's console, and the last failure of a command. */
#ifndef TAI_HOSTS_TANKROYALE_API_CONSOLE_H
#define TAI_HOSTS_TANKROYALE_API_CONSOLE_H

#include "hosts/tankroyale/api/bot.h"

#include <cJSON.h>

typedef struct trb_console trb_console;

trb_console *trb_console_create(void);
void trb_console_destroy(trb_console *console);

/* Records a command's failure, tells the console unless it is the same as the last, and returns
 * `status`. */
TRB_PRINTF(3) trb_status trb_refuse(trb_bot *bot, trb_status status, const char *format, ...);

bool trb_console_is_empty(const trb_console *console);

/* Moves the text into a BotIntent message. False if memory is short. */
bool trb_console_take(trb_console *console, cJSON *message);

#endif
