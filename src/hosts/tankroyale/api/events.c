#include "hosts/tankroyale/api/events.h"

#include "hosts/tankroyale/api/console.h"
#include "hosts/tankroyale/api/queue.h"

#include <stdlib.h>
#include <string.h>

enum { TRB_KINDS = TRB_EVENT_CONNECTION_ERROR + 1, TRB_MAX_CONDITIONS = 64 };

typedef struct trb_condition {
    char *name;
    trb_test *test;
} trb_condition;

/* A handler that is under way. */
typedef struct trb_frame {
    trb_event_kind kind;
    int priority;
    bool interruptible;
} trb_frame;

struct trb_events {
    trb_queue queue;
    trb_handler *handlers[TRB_KINDS];
    trb_condition conditions[TRB_MAX_CONDITIONS];
    trb_frame *frame; /* the innermost handler, or NULL */
    int tested_turn;  /* the last on which the conditions were tested */
    bool interrupted; /* that handler must return */
    bool no_blocking; /* in a test, or a handler that skips the queue */
};

bool trb_passes(trb_bot *bot, trb_test *test)
{
    const bool before = bot->events->no_blocking;
    bot->events->no_blocking = true;
    const bool passed = test(bot, bot->user);
    bot->events->no_blocking = before;
    return passed;
}

bool trb_enqueue(trb_bot *bot, const trb_event *event)
{
    return trb_queue_add(&bot->events->queue, event);
}

void trb_announce(trb_bot *bot, const trb_event *event)
{
    if (bot->events->handlers[event->kind] != NULL) {
        bot->events->no_blocking = true;
        bot->events->handlers[event->kind](bot, event, bot->user);
        bot->events->no_blocking = false;
    }
}

/* False if memory is short. */
static bool test_conditions(trb_bot *bot)
{
    if (bot->events->tested_turn == trb_get_state(bot)->turn) {
        return true;
    }
    bot->events->tested_turn = trb_get_state(bot)->turn;
    bool queued = true;
    for (const trb_condition *each = bot->events->conditions;
         each < bot->events->conditions + TRB_MAX_CONDITIONS; each++) {
        /* A test may remove its own condition. */
        if (each->name != NULL && trb_passes(bot, each->test) && each->name != NULL) {
            queued &= trb_enqueue(bot, &(trb_event){.kind = TRB_EVENT_CUSTOM,
                                                    .turn = trb_get_state(bot)->turn,
                                                    .name = each->name});
        }
    }
    return queued;
}

static void handle(trb_bot *bot, const trb_event *event)
{
    trb_frame *outer = bot->events->frame;
    trb_frame frame = {.kind = event->kind, .priority = bot->events->queue.priorities[event->kind]};
    if (bot->events->handlers[event->kind] != NULL) {
        bot->events->frame = &frame;
        bot->events->handlers[event->kind](bot, event, bot->user);
        bot->events->frame = outer;
        bot->events->interrupted = false;
    }
}

/* Only the head of the queue counts: an older event that must wait holds back the newer ones. */
bool trb_dispatch(trb_bot *bot)
{
    trb_queue *queue = &bot->events->queue;
    const bool queued = test_conditions(bot);
    trb_queue_arrange(queue, trb_get_state(bot)->turn);
    while (queue->count > 0 && queue->events[0]->turn <= trb_get_state(bot)->turn) {
        const int priority = queue->priorities[queue->events[0]->kind];
        if (bot->events->frame != NULL && priority <= bot->events->frame->priority) {
            bot->events->interrupted =
                priority == bot->events->frame->priority && bot->events->frame->interruptible;
            break;
        }
        trb_event *event = trb_queue_take(queue);
        handle(bot, event);
        free(event);
    }
    return queued;
}

trb_status trb_on(trb_bot *bot, trb_event_kind kind, trb_handler *handler)
{
    if ((unsigned)kind >= TRB_KINDS) {
        return trb_refuse(bot, TRB_ERR_ARGUMENT, "there is no event of kind %d", (int)kind);
    }
    bot->events->handlers[kind] = handler;
    return TRB_OK;
}

trb_status trb_set_priority(trb_bot *bot, trb_event_kind kind, int priority)
{
    if ((unsigned)kind >= TRB_QUEUED_KINDS) {
        return trb_refuse(bot, TRB_ERR_ARGUMENT, "events of kind %d have no priority", (int)kind);
    }
    bot->events->queue.priorities[kind] = priority;
    return TRB_OK;
}

int trb_get_priority(const trb_bot *bot, trb_event_kind kind)
{
    return (unsigned)kind < TRB_QUEUED_KINDS ? bot->events->queue.priorities[kind] : 0;
}

void trb_set_interruptible(trb_bot *bot, bool interruptible)
{
    if (bot->events->frame != NULL) {
        bot->events->frame->interruptible = interruptible;
    }
}

const trb_event *trb_get_event(const trb_bot *bot, int index)
{
    return index >= 0 && index < bot->events->queue.count ? bot->events->queue.events[index] : NULL;
}

void trb_clear_events(trb_bot *bot)
{
    trb_queue_clear(&bot->events->queue);
}

/* The one of that name, or else a free place, or else NULL. */
static trb_condition *find_condition(trb_bot *bot, const char *name)
{
    trb_condition *vacant = NULL;
    for (trb_condition *each = bot->events->conditions;
         each < bot->events->conditions + TRB_MAX_CONDITIONS; each++) {
        if (each->name != NULL && strcmp(each->name, name) == 0) {
            return each;
        }
        vacant = vacant == NULL && each->name == NULL ? each : vacant;
    }
    return vacant;
}

static void remove_condition(trb_condition *condition)
{
    free(condition->name);
    *condition = (trb_condition){0};
}

trb_status trb_set_condition(trb_bot *bot, const char *name, trb_test *test)
{
    if (name == NULL) {
        return trb_refuse(bot, TRB_ERR_ARGUMENT, "a condition needs a name");
    }
    trb_condition *condition = find_condition(bot, name);
    if (condition == NULL) {
        return test == NULL ? TRB_OK
                            : trb_refuse(bot, TRB_ERR_FULL, "a bot may have %d conditions",
                                         TRB_MAX_CONDITIONS);
    }
    if (test == NULL) {
        remove_condition(condition);
        return TRB_OK;
    }
    condition->name = condition->name != NULL ? condition->name : strdup(name);
    condition->test = test;
    return condition->name != NULL ? TRB_OK : trb_refuse(bot, TRB_ERR_MEMORY, "out of memory");
}

trb_events *trb_events_create(void)
{
    trb_events *events = calloc(1, sizeof *events);
    if (events != NULL) {
        trb_queue_init(&events->queue);
    }
    return events;
}

void trb_events_start_round(trb_events *events)
{
    events->tested_turn = 0;
    trb_queue_clear(&events->queue);
    for (int i = 0; i < TRB_MAX_CONDITIONS; i++) {
        remove_condition(&events->conditions[i]);
    }
}

void trb_events_destroy(trb_events *events)
{
    if (events != NULL) {
        trb_events_start_round(events);
        free(events);
    }
}

bool trb_is_handling(const trb_bot *bot, trb_event_kind kind)
{
    return bot->events->frame != NULL && bot->events->frame->kind == kind;
}

bool trb_is_interrupted(const trb_bot *bot)
{
    return bot->events->interrupted;
}

bool trb_may_block(const trb_bot *bot)
{
    return !bot->events->interrupted && !bot->events->no_blocking;
}
