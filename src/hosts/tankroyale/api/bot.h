/* The inside of a bot. This module has its getters, console and events. The intent module writes
 * what the server will be told, and the session module what the server has said. */
#ifndef TAI_HOSTS_TANKROYALE_API_BOT_H
#define TAI_HOSTS_TANKROYALE_API_BOT_H

#include "hosts/tankroyale/api/link.h"
#include "hosts/tankroyale/api/queue.h"
#include "hosts/tankroyale/api/text.h"

#include <time.h>

enum {
    TRB_PARTS = TRB_RADAR + 1,
    TRB_OPTIONS = TRB_FIRE_ASSIST + 1,
    TRB_PAINTS = TRB_PAINT_GUN + 1,
    TRB_KINDS = TRB_EVENT_DISCONNECTED + 1,
    TRB_MAX_CONDITIONS = 64,
    TRB_MAX_TEAMMATES = 255,
    TRB_MAX_TEAM_MESSAGES = 10, /* these two as the cross-language cases have them */
    TRB_MAX_TEAM_MESSAGE_SIZE = 32768,
    TRB_MAX_BULLETS = 512, /* more than the fastest gun keeps in flight in the largest arena */
    TRB_LABEL_SIZE = 64
};

/* What was last asked of the tracks, or of a part that turns: a steady rate, or an amount. */
typedef struct trb_move {
    bool steady;
    double amount; /* the rate, or what remains */
} trb_move;

typedef struct trb_moves {
    trb_move drive, turns[TRB_PARTS];
} trb_moves;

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

typedef struct trb_pen {
    trb_color line, fill;
    double width;
} trb_pen;

typedef enum trb_phase {
    TRB_PHASE_IDLE,    /* between rounds, or dead */
    TRB_PHASE_WAITING, /* for a round's first tick */
    TRB_PHASE_PLAYING
} trb_phase;

struct trb_bot {
    void *user;
    void (*run)(trb_bot *bot, void *user);
    cJSON *handshake;
    trb_address address;

    /* The session. */
    trb_link *link;   /* NULL outside trb_play */
    cJSON *held;      /* a message that ended the round; it waits for `run` to return */
    trb_error ending; /* why trb_play will return */
    trb_phase phase;
    struct timespec tick_time;
    bool quitting, in_game, dead;
    bool unanswered; /* the server waits for an intent */

    /* What the server has said. */
    trb_game game;
    char variant[TRB_LABEL_SIZE], server_version[TRB_LABEL_SIZE], game_type[TRB_LABEL_SIZE];
    int teammates[TRB_MAX_TEAMMATES];
    trb_state state;
    trb_bullet bullets[TRB_MAX_BULLETS];

    /* What it will be told. `intent` follows from `moves` and its own limits. */
    trb_moves moves, stopped_moves;
    trb_intent intent;
    bool options[TRB_OPTIONS], rescan;
    trb_color_text colors[TRB_PAINTS];
    cJSON *team_messages;
    size_t team_bytes;
    trb_text out, err, drawing;
    trb_pen pen;
    trb_error last_error;

    /* Events. */
    trb_queue queue;
    trb_handler *handlers[TRB_KINDS];
    trb_condition conditions[TRB_MAX_CONDITIONS];
    trb_frame *frame; /* the innermost handler, or NULL */
    int tested_turn;  /* the last on which the conditions were tested */
    bool interrupted; /* that handler must return */
    bool no_blocking; /* in a test, or a handler that skips the queue */
};

/* Records a command's failure, tells the console unless it is the same as the last, and returns
 * `status`. */
TRB_PRINTF(3) trb_status trb_refuse(trb_bot *bot, trb_status status, const char *format, ...);

/* Queues an event. If memory is too short for that, the session ends. */
void trb_enqueue(trb_bot *bot, const trb_event *event);

/* Calls the handlers that are due. */
void trb_dispatch(trb_bot *bot);

/* Calls an event's handler at once, without queueing it. */
void trb_announce(trb_bot *bot, const trb_event *event);

void trb_conditions_clear(trb_bot *bot);

/* Calls a function of the user's that must not block. */
bool trb_passes(trb_bot *bot, trb_test *test);

#endif
