/* What a bot tells the server in a turn: moves, options and paint, with its mail and drawing. */
#ifndef TAI_HOSTS_TANKROYALE_API_INTENT_H
#define TAI_HOSTS_TANKROYALE_API_INTENT_H

#include "hosts/tankroyale/api/bot.h"

typedef struct trb_draft trb_draft;

trb_draft *trb_draft_create(void);
void trb_draft_destroy(trb_draft *draft);

/* A shot is not fired twice, and a collision ends a drive of a set distance. */
void trb_motion_notice(trb_bot *bot, const trb_event *event);

/* Counts the last turn against the moves under way. */
void trb_motion_advance(trb_bot *bot, const trb_state *before);

/* Forgets the moves under way. */
void trb_motion_reset(trb_bot *bot);

/* The BotIntent message, which uses up what is sent only once. The caller frees it. NULL if memory
 * is short. */
char *trb_intent_take(trb_bot *bot);

#endif
