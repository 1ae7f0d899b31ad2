/* The queue of events that the host reads after a step. */
#ifndef TAI_TEAMAI_EVENTS_H
#define TAI_TEAMAI_EVENTS_H

#include "teamai/results.h"

typedef struct tai_events {
    tai_event *ring;
    int capacity;
    int first;
    int count;
} tai_events;

static inline bool tai_events_full(const tai_events *events)
{
    return events->count == events->capacity;
}

/* Does nothing if the queue is full. */
void tai_events_post(tai_events *events, tai_event_kind kind, tai_team team, tai_player_id player,
                     const char *text);

/* The one last posted. The queue is not empty. */
static inline tai_event *tai_events_newest(const tai_events *events)
{
    return &events->ring[(events->first + events->count - 1) % events->capacity];
}

/* The oldest event, valid until the next post; or NULL. */
const tai_event *tai_events_take(tai_events *events);

#endif
