/* Handlers and custom conditions, and the nested dispatch of the official Bot APIs. */
#ifndef TAI_HOSTS_TANKROYALE_API_EVENTS_H
#define TAI_HOSTS_TANKROYALE_API_EVENTS_H

#include "hosts/tankroyale/api/bot.h"

typedef struct trb_events trb_events;

trb_events *trb_events_create(void);
void trb_events_destroy(trb_events *events);

/* Drops the queued events and the conditions. */
void trb_events_start_round(trb_events *events);

/* Queues an event. False if memory is short. */
bool trb_enqueue(trb_bot *bot, const trb_event *event);

/* Calls the handlers that are due. False if memory is short. */
bool trb_dispatch(trb_bot *bot);

/* Calls an event's handler at once, without queueing it. */
void trb_announce(trb_bot *bot, const trb_event *event);

/* Calls a function of the user's that must not block. */
bool trb_passes(trb_bot *bot, trb_test *test);

/* Whether the innermost handler is for an event of that kind. */
bool trb_is_handling(const trb_bot *bot, trb_event_kind kind);

/* Whether that handler must return. */
bool trb_is_interrupted(const trb_bot *bot);

/* False also in a test, and in a handler that skips the queue. */
bool trb_may_block(const trb_bot *bot);

#endif
