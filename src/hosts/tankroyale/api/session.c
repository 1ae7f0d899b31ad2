#include "hosts/tankroyale/api/session.h"

#include "hosts/tankroyale/api/battle.h"
#include "hosts/tankroyale/api/console.h"
#include "hosts/tankroyale/api/drawing.h"
#include "hosts/tankroyale/api/events.h"
#include "hosts/tankroyale/api/intent.h"
#include "hosts/tankroyale/api/link.h"
#include "hosts/tankroyale/api/mail.h"
#include "hosts/tankroyale/api/profile.h"
#include "hosts/tankroyale/api/text.h"
#include "hosts/tankroyale/api/wire.h"

#include <stdlib.h>
#include <string.h>

typedef enum trb_phase {
    TRB_PHASE_IDLE,    /* between rounds, or dead */
    TRB_PHASE_WAITING, /* for a round's first tick */
    TRB_PHASE_PLAYING
} trb_phase;

struct trb_session {
    void (*run)(trb_bot *bot, void *user);
    cJSON *handshake;
    trb_address address;

    trb_link *link;   /* NULL outside trb_play */
    cJSON *held;      /* a message that ended the round; it waits for `run` to return */
    trb_error ending; /* why trb_play will return */
    trb_phase phase;
    bool quitting, dead;
    bool unanswered; /* the server waits for an intent */
};

/* Making a bot */

void trb_def_init(trb_def *def, size_t size)
{
    memset(def, 0, size);
    def->size = size;
}

static trb_status set_up(trb_bot *bot, const trb_def *def, trb_error *error)
{
    *bot = (trb_bot){.user = def->user,
                     .battle = trb_battle_create(),
                     .console = trb_console_create(),
                     .events = trb_events_create(),
                     .draft = trb_draft_create(),
                     .mail = trb_mail_create(),
                     .drawing = trb_drawing_create(),
                     .session = calloc(1, sizeof *bot->session)};
    if (!bot->battle || !bot->console || !bot->events || !bot->draft || !bot->mail ||
        !bot->drawing || !bot->session) {
        return trb_fail_memory(error);
    }
    bot->session->run = def->run;
    const char *url = def->server_url != NULL ? def->server_url : getenv("SERVER_URL");
    const trb_status status = trb_address_parse(
        url != NULL && *url != '\0' ? url : "ws://localhost:7654", &bot->session->address, error);
    return status == TRB_OK ? trb_profile_read(def, &bot->session->handshake, error) : status;
}

trb_status trb_create(const trb_def *def, trb_bot **bot, trb_error *error)
{
    *bot = NULL;
    if (def == NULL || def->size <= offsetof(trb_def, droid)) {
        return trb_fail(error, TRB_ERR_ARGUMENT, "call trb_def_init(&def, sizeof def) first");
    }
    trb_def known = {0};
    memcpy(&known, def, def->size < sizeof known ? def->size : sizeof known);
    trb_bot *made = calloc(1, sizeof *made);
    if (made == NULL) {
        return trb_fail_memory(error);
    }
    const trb_status status = set_up(made, &known, error);
    if (status == TRB_OK) {
        *bot = made;
    } else {
        trb_destroy(made);
    }
    return status;
}

void trb_destroy(trb_bot *bot)
{
    if (bot == NULL) {
        return;
    }
    trb_battle_destroy(bot->battle);
    trb_console_destroy(bot->console);
    trb_events_destroy(bot->events);
    trb_draft_destroy(bot->draft);
    trb_mail_destroy(bot->mail);
    trb_drawing_destroy(bot->drawing);
    if (bot->session != NULL) {
        cJSON_Delete(bot->session->handshake);
    }
    free(bot->session);
    free(bot);
}

/* A tick becomes the bot's state, its bullets and queued events */

static const struct {
    const char *type;
    trb_event_kind kind;
    const char *bot_key;
} EVENT_TYPES[] = {{"ScannedBotEvent", TRB_EVENT_SCANNED_BOT, "scannedBotId"},
                   {"TeamMessageEvent", TRB_EVENT_TEAM_MESSAGE, "senderId"},
                   {"BulletFiredEvent", TRB_EVENT_BULLET_FIRED, ""},
                   {"BulletHitBotEvent", TRB_EVENT_BULLET_HIT_BOT, "victimId"},
                   {"BulletHitWallEvent", TRB_EVENT_BULLET_HIT_WALL, ""},
                   {"BulletHitBulletEvent", TRB_EVENT_BULLET_HIT_BULLET, ""},
                   {"HitByBulletEvent", TRB_EVENT_HIT_BY_BULLET, ""},
                   {"BotHitBotEvent", TRB_EVENT_HIT_BOT, "victimId"},
                   {"BotHitWallEvent", TRB_EVENT_HIT_WALL, ""},
                   {"BotDeathEvent", TRB_EVENT_BOT_DEATH, "victimId"},
                   {"SkippedTurnEvent", TRB_EVENT_SKIPPED_TURN, ""},
                   {"WonRoundEvent", TRB_EVENT_WON_ROUND, ""}};

static void enqueue(trb_bot *bot, const trb_event *event)
{
    if (!trb_enqueue(bot, event)) {
        (void)trb_fail_memory(&bot->session->ending);
    }
}

static void die(trb_bot *bot, int turn)
{
    if (!bot->session->dead) {
        enqueue(bot, &(trb_event){.kind = TRB_EVENT_DEATH, .turn = turn});
    }
    bot->session->dead = true;
    bot->session->phase = TRB_PHASE_IDLE;
}

static void absorb_event(trb_bot *bot, const cJSON *object, trb_event event)
{
    const trb_bullet bullet = trb_wire_bullet(trb_wire_item(object, "bullet"));
    const trb_bullet other = trb_wire_bullet(trb_wire_item(object, "hitBullet"));
    const bool about_me = event.bot_id == trb_get_game(bot)->my_id;
    switch (event.kind) {
    case TRB_EVENT_TEAM_MESSAGE:
        if (!trb_mail_receive(bot, object, event)) {
            (void)trb_fail_memory(&bot->session->ending);
        }
        return;
    case TRB_EVENT_BOT_DEATH:
        if (about_me) {
            die(bot, event.turn);
            return;
        }
        break;
    case TRB_EVENT_BULLET_HIT_BOT:
    case TRB_EVENT_HIT_BY_BULLET:
        /* The server tells the victim and the shooter in the same words. */
        if (about_me || event.kind == TRB_EVENT_HIT_BY_BULLET) {
            event.kind = TRB_EVENT_HIT_BY_BULLET;
            event.bot_id = bullet.owner_id;
        }
        event.bullet = &bullet;
        break;
    case TRB_EVENT_BULLET_HIT_BULLET:
        event.bullet = &bullet;
        event.other_bullet = &other;
        break;
    case TRB_EVENT_BULLET_FIRED:
    case TRB_EVENT_BULLET_HIT_WALL:
        event.bullet = &bullet;
        break;
    default:
        break;
    }
    trb_motion_notice(bot, &event);
    enqueue(bot, &event);
}

static void absorb_events(trb_bot *bot, const cJSON *tick, int turn)
{
    enqueue(bot, &(trb_event){.kind = TRB_EVENT_TICK, .turn = turn});
    for (const cJSON *object = trb_wire_first(tick, "events"); object != NULL;
         object = object->next) {
        for (size_t i = 0; i < sizeof EVENT_TYPES / sizeof *EVENT_TYPES; i++) {
            if (trb_wire_is(object, EVENT_TYPES[i].type)) {
                absorb_event(bot, object,
                             (trb_event){.kind = EVENT_TYPES[i].kind,
                                         .turn = turn,
                                         .bot_id = trb_wire_int(object, EVENT_TYPES[i].bot_key),
                                         .energy = trb_wire_number(object, "energy"),
                                         .x = trb_wire_number(object, "x"),
                                         .y = trb_wire_number(object, "y"),
                                         .direction = trb_wire_number(object, "direction"),
                                         .speed = trb_wire_number(object, "speed"),
                                         .damage = trb_wire_number(object, "damage"),
                                         .rammed = trb_wire_flag(object, "rammed")});
                break;
            }
        }
    }
}

/* Takes in a tick of the present round. */
static void absorb_tick(trb_bot *bot, const cJSON *tick)
{
    const int turn = trb_wire_int(tick, "turnNumber");
    const cJSON *own = trb_wire_item(tick, "botState");
    if (turn < 1 || !cJSON_IsObject(own)) {
        (void)trb_fail(&bot->session->ending, TRB_ERR_PROTOCOL,
                       "the server sent a tick without a turn number or the bot's state");
        return;
    }
    absorb_events(bot, tick, turn);
    if (turn <= trb_get_state(bot)->turn) {
        return; /* Overtaken by the next one. */
    }

    const trb_state before = *trb_get_state(bot);
    trb_battle_take_tick(bot->battle, turn, tick);
    if (before.turn > 0) {
        trb_motion_advance(bot, &before);
    }
    if (trb_get_state(bot)->energy < 0) {
        die(bot, turn); /* Servers before 1.2 say so in no other way. */
    }
    bot->session->unanswered = !bot->session->dead;
}

/* The server's messages, but for the inside of a tick. It sends from a pool of threads, so two
 * neighbours may swap: a round begins with RoundStartedEvent or its first tick, whichever is first.
 */

static void reply(trb_bot *bot, cJSON *message)
{
    if (bot->session->link != NULL) {
        trb_link_write(bot->session->link, message);
    } else {
        cJSON_Delete(message);
    }
}

static void greet(trb_bot *bot, const cJSON *message)
{
    if (trb_battle_meet_server(bot->battle, bot->session->address.url, message,
                               &bot->session->ending) != TRB_OK) {
        return;
    }
    reply(bot, trb_profile_greet(bot->session->handshake, trb_wire_text(message, "sessionId"),
                                 trb_get_game(bot)->max_batched_messages > 0));
    trb_announce(bot, &(trb_event){.kind = TRB_EVENT_CONNECTED});
}

static void start_game(trb_bot *bot, const cJSON *message)
{
    if (!trb_battle_start_game(bot->battle, message)) {
        (void)trb_fail_memory(&bot->session->ending);
    }
    bot->session->phase = TRB_PHASE_IDLE;
    trb_announce(bot, &(trb_event){.kind = TRB_EVENT_GAME_STARTED});
    reply(bot, trb_wire_begin("BotReady"));
}

static bool opens_round(const trb_bot *bot, const cJSON *message)
{
    return (trb_wire_is(message, "TickEventForBot") || trb_wire_is(message, "RoundStartedEvent")) &&
           trb_wire_int(message, "roundNumber") > trb_get_state(bot)->round && trb_in_game(bot);
}

static void start_round(trb_bot *bot, int round)
{
    trb_battle_start_round(bot->battle, round);
    bot->session->phase = TRB_PHASE_WAITING;
    bot->session->dead = false;
    trb_events_start_round(bot->events);
    trb_mail_clear(bot->mail);
    trb_motion_reset(bot);
    trb_announce(bot, &(trb_event){.kind = TRB_EVENT_ROUND_STARTED});
}

static void announce_results(trb_bot *bot, trb_event_kind kind, const cJSON *message)
{
    const trb_results results = trb_wire_results(trb_wire_item(message, "results"));
    trb_announce(bot, &(trb_event){.kind = kind,
                                   .turn = trb_wire_int(message, "turnNumber"),
                                   .results = &results});
}

/* The server tells nobody else, so the console does. */
static void skip_turn(trb_bot *bot, int turn)
{
    trb_print_error(bot, "Skipped turn %d\n", turn);
    enqueue(bot, &(trb_event){.kind = TRB_EVENT_SKIPPED_TURN, .turn = turn});
}

/* Whether the round must be wound up before `message` is taken in. */
static bool ends_round(const trb_bot *bot, const cJSON *message)
{
    if (trb_wire_is(message, "RoundEndedEventForBot")) {
        return trb_wire_int(message, "roundNumber") >= trb_get_state(bot)->round;
    }
    return opens_round(bot, message) || trb_wire_is(message, "GameStartedEventForBot") ||
           trb_wire_is(message, "GameEndedEventForBot") || trb_wire_is(message, "GameAbortedEvent");
}

/* Newer servers may add types, so those that are unknown pass. */
void trb_absorb(trb_bot *bot, const cJSON *message)
{
    if (opens_round(bot, message)) {
        start_round(bot, trb_wire_int(message, "roundNumber"));
    }
    if (trb_wire_is(message, "TickEventForBot")) {
        if (trb_get_state(bot)->round > 0 &&
            trb_wire_int(message, "roundNumber") == trb_get_state(bot)->round) {
            absorb_tick(bot, message);
        }
    } else if (trb_wire_is(message, "SkippedTurnEvent")) {
        skip_turn(bot, trb_wire_int(message, "turnNumber"));
    } else if (trb_wire_is(message, "RoundEndedEventForBot")) {
        announce_results(bot, TRB_EVENT_ROUND_ENDED, message);
    } else if (trb_wire_is(message, "GameStartedEventForBot")) {
        start_game(bot, message);
    } else if (trb_wire_is(message, "GameEndedEventForBot")) {
        trb_battle_end_game(bot->battle);
        announce_results(bot, TRB_EVENT_GAME_ENDED, message);
    } else if (trb_wire_is(message, "GameAbortedEvent")) {
        trb_battle_end_game(bot->battle);
    } else if (trb_wire_is(message, "ServerHandshake")) {
        greet(bot, message);
    }
}

/* The flow of control: trb_play between rounds, and trb_go within one */

static bool goes_on(const trb_bot *bot)
{
    return bot->session->ending.status == TRB_OK && !bot->session->quitting;
}

bool trb_is_running(const trb_bot *bot)
{
    return bot->session->phase == TRB_PHASE_PLAYING && goes_on(bot) && trb_may_block(bot);
}

void trb_quit(trb_bot *bot)
{
    bot->session->quitting = true;
}

/* NULL when the session is over. */
static cJSON *next_message(trb_bot *bot)
{
    cJSON *message = bot->session->held;
    bot->session->held = NULL;
    const int patience = trb_get_game(bot)->server_version == NULL ? TRB_PATIENCE_MS : TRB_FOR_EVER;
    if (message == NULL &&
        trb_link_read(bot->session->link, patience, &message, &bot->session->ending) == TRB_OK &&
        message == NULL) {
        (void)trb_fail(&bot->session->ending, TRB_ERR_CONNECT,
                       "what listens at %s:%s did not greet as a Tank Royale server does",
                       bot->session->address.host, bot->session->address.port);
    }
    return message;
}

static void answer(trb_bot *bot)
{
    if (bot->session->unanswered && goes_on(bot)) {
        bot->session->unanswered = false;
        char *intent = trb_intent_take(bot);
        trb_link_write_text(bot->session->link, intent);
        free(intent);
    }
}

/* A bot that has fallen behind takes in all the ticks that are here, and answers the last. */
static void await_tick(trb_bot *bot)
{
    while (trb_is_running(bot) &&
           (!bot->session->unanswered || trb_link_has_message(bot->session->link))) {
        cJSON *message = next_message(bot);
        if (ends_round(bot, message)) {
            bot->session->held = message;
            bot->session->phase = TRB_PHASE_IDLE;
        } else {
            trb_absorb(bot, message);
            cJSON_Delete(message);
        }
    }
}

static void dispatch(trb_bot *bot)
{
    if (!trb_dispatch(bot)) {
        (void)trb_fail_memory(&bot->session->ending);
    }
}

bool trb_go(trb_bot *bot)
{
    if (trb_is_running(bot)) {
        dispatch(bot);
    }
    if (trb_is_running(bot)) {
        answer(bot);
        await_tick(bot);
    }
    if (trb_is_running(bot)) {
        dispatch(bot);
    }
    return trb_is_running(bot);
}

static void play_round(trb_bot *bot)
{
    bot->session->phase = TRB_PHASE_PLAYING;
    if (bot->session->run != NULL) {
        bot->session->run(bot, bot->user);
    }
    while (trb_go(bot)) {
    }
    bot->session->phase = TRB_PHASE_IDLE;
}

/* The last events of a round are still handled, and its last tick is answered, or the server would
 * wait out the turn. */
static void wind_up(trb_bot *bot)
{
    dispatch(bot);
    trb_motion_reset(bot);
    trb_mail_clear(bot->mail);
    answer(bot);
}

static void play_games(trb_bot *bot)
{
    while (goes_on(bot)) {
        cJSON *message = next_message(bot);
        trb_absorb(bot, message);
        cJSON_Delete(message);
        if (bot->session->phase == TRB_PHASE_WAITING && trb_get_state(bot)->turn > 0) {
            play_round(bot);
        }
        if (bot->session->phase == TRB_PHASE_IDLE && trb_get_state(bot)->turn > 0) {
            wind_up(bot);
        }
    }
}

static trb_status explain_ending(const trb_bot *bot, trb_error *error)
{
    const trb_error *ending = &bot->session->ending;
    if (ending->status == TRB_ERR_REFUSED && strstr(ending->message, "secret") != NULL) {
        return trb_fail(error, TRB_ERR_REFUSED,
                        cJSON_HasObjectItem(bot->session->handshake, "secret")
                            ? "%s; the one given, or else SERVER_SECRET, is not among the "
                              "server's bot secrets"
                            : "%s; set SERVER_SECRET to one of the server's bot secrets",
                        ending->message);
    }
    if (ending->status == TRB_ERR_LOST && trb_get_game(bot)->server_version != NULL &&
        !trb_in_game(bot)) {
        return trb_fail(error, TRB_OK, "%s", ending->message);
    }
    return trb_fail(error, ending->status, "%s",
                    ending->status != TRB_OK ? ending->message : "the bot quit");
}

trb_status trb_play(trb_bot *bot, trb_error *error)
{
    if (bot->session->link != NULL) {
        return trb_fail(error, TRB_ERR_ARGUMENT, "the bot is playing already");
    }
    trb_error ending;
    if (trb_link_open(&bot->session->address, &bot->session->link, &ending) != TRB_OK) {
        trb_announce(bot, &(trb_event){.kind = TRB_EVENT_CONNECTION_ERROR, .text = ending.message});
        return trb_fail(error, ending.status, "%s", ending.message);
    }
    bot->session->ending = (trb_error){0};
    bot->session->quitting = bot->session->unanswered = false;
    trb_battle_forget(bot->battle);
    play_games(bot);

    const trb_status status = explain_ending(bot, &ending);
    bot->session->phase = TRB_PHASE_IDLE;
    if (status == TRB_ERR_LOST || status == TRB_ERR_CONNECT || status == TRB_ERR_PROTOCOL) {
        trb_announce(bot, &(trb_event){.kind = TRB_EVENT_CONNECTION_ERROR, .text = ending.message});
    }
    const trb_status cause = bot->session->ending.status;
    trb_announce(bot, &(trb_event){.kind = TRB_EVENT_DISCONNECTED,
                                   .text = ending.message,
                                   .close_code = trb_link_close_code(bot->session->link),
                                   .remote = cause == TRB_ERR_LOST || cause == TRB_ERR_REFUSED});
    cJSON_Delete(bot->session->held);
    trb_link_close(bot->session->link);
    bot->session->held = NULL;
    bot->session->link = NULL;
    return trb_fail(error, status, "%s", ending.message);
}

/* Commands that go on until they are done. While the tank is stopped, a move just takes a turn. */

bool trb_forward(trb_bot *bot, double distance)
{
    const bool moving = trb_is_running(bot) && !trb_get_intent(bot)->stopped &&
                        trb_set_forward(bot, distance) == TRB_OK;
    while (trb_go(bot) && moving &&
           (trb_get_intent(bot)->distance_remaining != 0 || trb_get_state(bot)->speed != 0) &&
           trb_get_state(bot)->energy > 0) {
    }
    return trb_is_running(bot);
}

bool trb_turn(trb_bot *bot, trb_part part, double degrees)
{
    const bool turning = trb_is_running(bot) && !trb_get_intent(bot)->stopped &&
                         trb_set_turn(bot, part, degrees) == TRB_OK;
    while (trb_go(bot) && turning && trb_get_intent(bot)->turn_remaining[part] != 0) {
    }
    return trb_is_running(bot);
}

bool trb_fire(trb_bot *bot, double firepower)
{
    (void)trb_set_fire(bot, firepower);
    return trb_go(bot);
}

bool trb_stop(trb_bot *bot, bool overwrite)
{
    trb_set_stop(bot, overwrite);
    return trb_go(bot);
}

bool trb_resume(trb_bot *bot)
{
    trb_set_resume(bot);
    return trb_go(bot);
}

bool trb_rescan(trb_bot *bot)
{
    if (trb_is_handling(bot, TRB_EVENT_SCANNED_BOT)) {
        trb_set_interruptible(bot, true);
    }
    trb_set_rescan(bot);
    return trb_go(bot);
}

bool trb_wait_for(trb_bot *bot, trb_test *test)
{
    while (trb_go(bot) && test != NULL && !trb_passes(bot, test)) {
    }
    return trb_is_running(bot);
}
