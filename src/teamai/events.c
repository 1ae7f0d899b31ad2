#include "teamai/events.h"

#include "base/text.h"

void tai_events_post_at(tai_events *events, tai_event_kind kind, tai_team team,
                        tai_player_id player, const char *text, tai_vec3 point)
{
    if (tai_events_full(events)) {
        return;
    }
    tai_event *event = &events->ring[(events->first + events->count++) % events->capacity];
    *event = (tai_event){
        .size = sizeof *event, .kind = kind, .team = team, .player = player, .point = point};
    tai_text_copy(event->text, sizeof event->text, text);
}

const tai_event *tai_events_take(tai_events *events)
{
    if (events->count == 0) {
        return NULL;
    }
    const tai_event *event = &events->ring[events->first];
    events->first = (events->first + 1) % events->capacity;
    events->count--;
    return event;
}
