#include "hosts/tankroyale/api/bot.h"

#include "hosts/tankroyale/api/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

trb_status trb_refuse(trb_bot *bot, trb_status status, const char *format, ...)
{
    trb_error error;
    va_list arguments;
    va_start(arguments, format);
    (void)trb_vfail(&error, status, format, arguments);
    va_end(arguments);
    if (strcmp(error.message, bot->last_error.message) != 0) {
        trb_print_error(bot, "%s\n", error.message);
    }
    bot->last_error = error;
    return status;
}

const trb_error *trb_last_error(const trb_bot *bot)
{
    return &bot->last_error;
}

const trb_game *trb_get_game(const trb_bot *bot)
{
    return &bot->game;
}

const trb_state *trb_get_state(const trb_bot *bot)
{
    return &bot->state;
}

const trb_bullet *trb_get_bullet(const trb_bot *bot, int index)
{
    return index >= 0 && index < bot->state.bullet_count ? &bot->bullets[index] : NULL;
}

bool trb_is_teammate(const trb_bot *bot, int id)
{
    for (int i = 0; i < bot->game.teammate_count; i++) {
        if (bot->teammates[i] == id) {
            return true;
        }
    }
    return false;
}

int trb_time_left_us(const trb_bot *bot)
{
    struct timespec now;
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    const double spent = 1e6 * (double)(now.tv_sec - bot->tick_time.tv_sec) +
                         1e-3 * (double)(now.tv_nsec - bot->tick_time.tv_nsec);
    return (int)fmax(0, bot->game.turn_timeout_us - (bot->state.turn > 0 ? spent : 0));
}

void trb_print(trb_bot *bot, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    trb_text_vadd(&bot->out, format, arguments);
    va_end(arguments);
}

void trb_print_error(trb_bot *bot, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    trb_text_vadd(&bot->err, format, arguments);
    va_end(arguments);
}

/* Handlers and custom conditions, and the nested dispatch of the official Bot APIs */

bool trb_passes(trb_bot *bot, trb_test *test)
{
    const bool before = bot->no_blocking;
    bot->no_blocking = true;
    const bool passed = test(bot, bot->user);
    bot->no_blocking = before;
    return passed;
}

void trb_enqueue(trb_bot *bot, const trb_event *event)
{
    if (!trb_queue_add(&bot->queue, event)) {
        (void)trb_fail_memory(&bot->ending);
    }
}

void trb_announce(trb_bot *bot, const trb_event *event)
{
    if (bot->handlers[event->kind] != NULL) {
        bot->no_blocking = true;
        bot->handlers[event->kind](bot, event, bot->user);
        bot->no_blocking = false;
    }
}

static void test_conditions(trb_bot *bot)
{
    if (bot->tested_turn == bot->state.turn) {
        return;
    }
    bot->tested_turn = bot->state.turn;
    for (const trb_condition *each = bot->conditions; each < bot->conditions + TRB_MAX_CONDITIONS;
         each++) {
        /* A test may remove its own condition. */
        if (each->name != NULL && trb_passes(bot, each->test) && each->name != NULL) {
            trb_enqueue(bot, &(trb_event){.kind = TRB_EVENT_CUSTOM,
                                          .turn = bot->state.turn,
                                          .name = each->name});
        }
    }
}

static void handle(trb_bot *bot, const trb_event *event)
{
    trb_frame *outer = bot->frame;
    trb_frame frame = {.kind = event->kind, .priority = bot->queue.priorities[event->kind]};
    if (bot->handlers[event->kind] != NULL) {
        bot->frame = &frame;
        bot->handlers[event->kind](bot, event, bot->user);
        bot->frame = outer;
        bot->interrupted = false;
    }
}

/* Only the head of the queue counts: an older event that must wait holds back the newer ones. */
void trb_dispatch(trb_bot *bot)
{
    trb_queue *queue = &bot->queue;
    test_conditions(bot);
    trb_queue_arrange(queue, bot->state.turn);
    while (queue->count > 0 && queue->events[0]->turn <= bot->state.turn) {
        const int priority = queue->priorities[queue->events[0]->kind];
        if (bot->frame != NULL && priority <= bot->frame->priority) {
            bot->interrupted = priority == bot->frame->priority && bot->frame->interruptible;
            return;
        }
        trb_event *event = trb_queue_take(queue);
        handle(bot, event);
        free(event);
    }
}

trb_status trb_on(trb_bot *bot, trb_event_kind kind, trb_handler *handler)
{
    if ((unsigned)kind >= TRB_KINDS) {
        return trb_refuse(bot, TRB_ERR_ARGUMENT, "there is no event of kind %d", (int)kind);
    }
    bot->handlers[kind] = handler;
    return TRB_OK;
}

trb_status trb_set_priority(trb_bot *bot, trb_event_kind kind, int priority)
{
    if ((unsigned)kind >= TRB_QUEUED_KINDS) {
        return trb_refuse(bot, TRB_ERR_ARGUMENT, "events of kind %d have no priority", (int)kind);
    }
    bot->queue.priorities[kind] = priority;
    return TRB_OK;
}

int trb_get_priority(const trb_bot *bot, trb_event_kind kind)
{
    return (unsigned)kind < TRB_QUEUED_KINDS ? bot->queue.priorities[kind] : 0;
}

void trb_set_interruptible(trb_bot *bot, bool interruptible)
{
    if (bot->frame != NULL) {
        bot->frame->interruptible = interruptible;
    }
}

const trb_event *trb_get_event(const trb_bot *bot, int index)
{
    return index >= 0 && index < bot->queue.count ? bot->queue.events[index] : NULL;
}

void trb_clear_events(trb_bot *bot)
{
    trb_queue_clear(&bot->queue);
}

/* The one of that name, or else a free place, or else NULL. */
static trb_condition *find_condition(trb_bot *bot, const char *name)
{
    trb_condition *vacant = NULL;
    for (trb_condition *each = bot->conditions; each < bot->conditions + TRB_MAX_CONDITIONS;
         each++) {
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

void trb_conditions_clear(trb_bot *bot)
{
    for (int i = 0; i < TRB_MAX_CONDITIONS; i++) {
        remove_condition(&bot->conditions[i]);
    }
}
