/* The event queue of the official Bot APIs: its size, order, priorities and ageing. */
#ifndef TAI_HOSTS_TANKROYALE_API_QUEUE_H
#define TAI_HOSTS_TANKROYALE_API_QUEUE_H

#include <tankroyale/bot.h>

enum { TRB_QUEUE_SIZE = 256, TRB_MAX_EVENT_AGE = 2, TRB_QUEUED_KINDS = TRB_EVENT_DEATH + 1 };

typedef struct trb_queue {
    trb_event *events[TRB_QUEUE_SIZE]; /* each is one block, with what it points to */
    int count;
    int priorities[TRB_QUEUED_KINDS];
} trb_queue;

void trb_queue_init(trb_queue *queue);
void trb_queue_clear(trb_queue *queue);

bool trb_is_critical(trb_event_kind kind);

/* Copies the event, or drops it if the queue is full. False if memory is short. */
bool trb_queue_add(trb_queue *queue, const trb_event *event);

/* Drops what is too old at `turn`, and puts the rest in order. */
void trb_queue_arrange(trb_queue *queue, int turn);

/* The caller frees it. The queue must not be empty. */
trb_event *trb_queue_take(trb_queue *queue);

#endif
