#include "hosts/tankroyale/api/queue.h"

#include <stdlib.h>
#include <string.h>

typedef struct block {
    trb_event event;
    trb_bullet bullet, other_bullet;
    trb_message batch[]; /* and then the strings */
} block;

void trb_queue_init(trb_queue *queue)
{
    queue->count = 0;
    /* The kinds are listed by priority, from 150 down to 10. */
    for (int kind = 0; kind < TRB_QUEUED_KINDS; kind++) {
        queue->priorities[kind] = 10 * (TRB_QUEUED_KINDS - kind);
    }
}

void trb_queue_clear(trb_queue *queue)
{
    while (queue->count > 0) {
        free(queue->events[--queue->count]);
    }
}

bool trb_is_critical(trb_event_kind kind)
{
    return kind == TRB_EVENT_WON_ROUND || kind == TRB_EVENT_SKIPPED_TURN || kind == TRB_EVENT_DEATH;
}

static size_t size_of(const char *text)
{
    return text != NULL ? strlen(text) + 1 : 0;
}

static const void *keep(void *place, const void *original, size_t size)
{
    return original != NULL ? memcpy(place, original, size) : NULL;
}

/* Moves `*place` past the copy. */
static const char *keep_text(char **place, const char *text)
{
    const char *copy = keep(*place, text, size_of(text));
    *place += size_of(text);
    return copy;
}

bool trb_queue_add(trb_queue *queue, const trb_event *event)
{
    if (queue->count == TRB_QUEUE_SIZE) {
        return true;
    }
    size_t size = sizeof(block) + size_of(event->name) + size_of(event->text);
    for (int i = 0; i < event->batch_count; i++) {
        size += sizeof(trb_message) + size_of(event->batch[i].type) + size_of(event->batch[i].text);
    }
    block *copy = malloc(size);
    if (copy == NULL) {
        return false;
    }
    copy->event = *event;
    copy->event.bullet = keep(&copy->bullet, event->bullet, sizeof(trb_bullet));
    copy->event.other_bullet = keep(&copy->other_bullet, event->other_bullet, sizeof(trb_bullet));
    char *strings = (char *)(copy->batch + event->batch_count);
    copy->event.name = keep_text(&strings, event->name);
    copy->event.text = keep_text(&strings, event->text);
    copy->event.batch = event->batch_count > 0 ? copy->batch : NULL;
    for (int i = 0; i < event->batch_count; i++) {
        copy->batch[i].type = keep_text(&strings, event->batch[i].type);
        copy->batch[i].text = keep_text(&strings, event->batch[i].text);
    }
    queue->events[queue->count++] = &copy->event;
    return true;
}

static bool goes_before(const trb_queue *queue, const trb_event *a, const trb_event *b)
{
    if (trb_is_critical(a->kind) != trb_is_critical(b->kind)) {
        return trb_is_critical(a->kind);
    }
    if (a->turn != b->turn) {
        return a->turn < b->turn;
    }
    return queue->priorities[a->kind] > queue->priorities[b->kind];
}

/* An insertion sort: equal events must stay as they came. */
void trb_queue_arrange(trb_queue *queue, int turn)
{
    int kept = 0;
    for (int i = 0; i < queue->count; i++) {
        trb_event *event = queue->events[i];
        if (event->turn < turn - TRB_MAX_EVENT_AGE && !trb_is_critical(event->kind)) {
            free(event);
            continue;
        }
        int place = kept++;
        for (; place > 0 && goes_before(queue, event, queue->events[place - 1]); place--) {
            queue->events[place] = queue->events[place - 1];
        }
        queue->events[place] = event;
    }
    queue->count = kept;
}

trb_event *trb_queue_take(trb_queue *queue)
{
    trb_event *first = queue->events[0];
    queue->count--;
    memmove(queue->events, queue->events + 1, (size_t)queue->count * sizeof(trb_event *));
    return first;
}
