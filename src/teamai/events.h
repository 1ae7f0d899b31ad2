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
void tai_events_post_at(tai_events *events, tai_event_kind kind, tai_team team,
                        tai_player_id player, const char *text, tai_vec3 point);

static inline void tai_events_post(tai_events *events, tai_event_kind kind, tai_team team,
                                   tai_player_id player, const char *text)
{
    tai_events_post_at(events, kind, team, player, text, tai_vec(0, 0, 0));
}

/* The oldest event, valid until the next post; or NULL. */
const tai_event *tai_events_take(tai_events *events);

#endif
