/* The inside of a bot, and what the files of the API ask of each other. */
#ifndef TAI_HOSTS_TANKROYALE_API_STATE_H
#define TAI_HOSTS_TANKROYALE_API_STATE_H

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

/* bot.c: records a command's failure, tells the console if it is news, and returns `status`. */
TRB_PRINTF(3) trb_status trb_refuse(trb_bot *bot, trb_status status, const char *format, ...);

/* bot.c: the state before a round's first tick. */
trb_state trb_blank_state(int round);

/* inbox.c: takes in any parsed message. It needs no link, so it can be fed from a buffer. */
void trb_absorb(trb_bot *bot, const cJSON *message);

/* inbox.c: whether the round must be wound up before `message` is taken in. */
bool trb_ends_round(const trb_bot *bot, const cJSON *message);

/* events.c: queues an event. Memory too short for that ends the session. */
void trb_enqueue(trb_bot *bot, const trb_event *event);

/* tick.c: takes in a tick of the present round. */
void trb_absorb_tick(trb_bot *bot, const cJSON *tick);

/* motion.c: counts the last turn against the moves under way; and forgets them. */
void trb_motion_advance(trb_bot *bot, const trb_state *before);
void trb_motion_reset(trb_bot *bot);

/* intent.c: the BotIntent message, which uses up what is sent only once. The caller frees it. NULL
 * if memory is short. */
char *trb_intent_take(trb_bot *bot);

/* team_messages.c: forgets those not yet sent. */
void trb_team_messages_clear(trb_bot *bot);

/* events.c: calls the handlers that are due; and one that skips the queue. */
void trb_dispatch(trb_bot *bot);
void trb_announce(trb_bot *bot, const trb_event *event);
void trb_conditions_clear(trb_bot *bot);

/* events.c: calls a function of the user's that must not block. */
bool trb_passes(trb_bot *bot, trb_test *test);

/* graphics.c: ends the turn's drawing, if there is one. */
void trb_drawing_close(trb_bot *bot);

#endif
