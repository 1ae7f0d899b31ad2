#include "hosts/tankroyale/api/session.h"

#include "hosts/tankroyale/api/bot.h"
#include "hosts/tankroyale/api/intent.h"
#include "hosts/tankroyale/api/profile.h"
#include "hosts/tankroyale/api/text.h"
#include "hosts/tankroyale/api/wire.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Making a bot */

enum { CONSOLE_BYTES = 16 << 10, DRAWING_BYTES = 256 << 10 };

void trb_def_init(trb_def *def, size_t size)
{
    memset(def, 0, size);
    def->size = size;
}

/* The state before a round's first tick. */
static trb_state blank_state(int round)
{
    const double unknown = (double)NAN;
    return (trb_state){.round = round,
                       .energy = unknown,
                       .x = unknown,
                       .y = unknown,
                       .direction = unknown,
                       .gun_direction = unknown,
                       .radar_direction = unknown};
}

static trb_status set_up(trb_bot *bot, const trb_def *def, trb_error *error)
{
    bot->user = def->user;
    bot->run = def->run;
    bot->state = blank_state(0);
    bot->intent = (trb_intent){
        .max_speed = TRB_MAX_SPEED,
        .max_turn_rate = {TRB_MAX_TURN_RATE, TRB_MAX_GUN_TURN_RATE, TRB_MAX_RADAR_TURN_RATE}};
    bot->options[TRB_FIRE_ASSIST] = true;
    bot->out.limit = bot->err.limit = CONSOLE_BYTES;
    bot->drawing.limit = DRAWING_BYTES;
    bot->pen = (trb_pen){.line = trb_rgb(UINT8_MAX, UINT8_MAX, UINT8_MAX), .width = 1};
    trb_queue_init(&bot->queue);

    const char *url = def->server_url != NULL ? def->server_url : getenv("SERVER_URL");
    const trb_status status = trb_address_parse(
        url != NULL && *url != '\0' ? url : "ws://localhost:7654", &bot->address, error);
    return status == TRB_OK ? trb_profile_read(def, &bot->handshake, error) : status;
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
    trb_conditions_clear(bot);
    trb_queue_clear(&bot->queue);
    trb_team_messages_clear(bot);
    cJSON_Delete(bot->handshake);
    free(bot->out.bytes);
    free(bot->err.bytes);
    free(bot->drawing.bytes);
    free(bot);
}

/* A tick becomes the bot's state, its bullets and queued events */

enum { LARGEST_TEAM_MESSAGE = 48 << 10 }; /* what the newest servers pass on */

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

static const cJSON *first_in(const cJSON *object, const char *key)
{
    const cJSON *list = trb_wire_item(object, key);
    return cJSON_IsArray(list) ? list->child : NULL;
}

static void die(trb_bot *bot, int turn)
{
    if (!bot->dead) {
        trb_enqueue(bot, &(trb_event){.kind = TRB_EVENT_DEATH, .turn = turn});
    }
    bot->dead = true;
    bot->phase = TRB_PHASE_IDLE;
}

static bool read_team_message(const trb_bot *bot, const cJSON *object, trb_event *event)
{
    event->name = trb_wire_text(object, "messageType");
    event->text = cJSON_GetStringValue(trb_wire_item(object, "message"));
    return trb_is_teammate(bot, event->bot_id) && event->text != NULL &&
           strlen(event->text) <= LARGEST_TEAM_MESSAGE &&
           strlen(event->name) <= LARGEST_TEAM_MESSAGE;
}

static void absorb_event(trb_bot *bot, const cJSON *object, trb_event event)
{
    const trb_bullet bullet = trb_wire_bullet(trb_wire_item(object, "bullet"));
    const trb_bullet other = trb_wire_bullet(trb_wire_item(object, "hitBullet"));
    const bool about_me = event.bot_id == bot->game.my_id;
    switch (event.kind) {
    case TRB_EVENT_TEAM_MESSAGE:
        if (!read_team_message(bot, object, &event)) {
            return;
        }
        break;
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
        bot->intent.firepower = 0;
        event.bullet = &bullet;
        break;
    case TRB_EVENT_BULLET_HIT_WALL:
        event.bullet = &bullet;
        break;
    default:
        break;
    }
    if ((event.kind == TRB_EVENT_HIT_WALL || event.rammed) && !bot->moves.drive.steady) {
        bot->moves.drive.amount = 0;
    }
    trb_enqueue(bot, &event);
}

static void absorb_events(trb_bot *bot, const cJSON *tick, int turn)
{
    trb_enqueue(bot, &(trb_event){.kind = TRB_EVENT_TICK, .turn = turn});
    for (const cJSON *object = first_in(tick, "events"); object != NULL; object = object->next) {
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
        (void)trb_fail(&bot->ending, TRB_ERR_PROTOCOL,
                       "the server sent a tick without a turn number or the bot's state");
        return;
    }
    absorb_events(bot, tick, turn);
    if (turn <= bot->state.turn) {
        return; /* Overtaken by the next one. */
    }

    const trb_state before = bot->state;
    bot->state = trb_wire_state(own);
    bot->state.round = before.round;
    bot->state.turn = turn;
    for (const cJSON *bullet = first_in(tick, "bulletStates");
         bullet != NULL && bot->state.bullet_count < TRB_MAX_BULLETS; bullet = bullet->next) {
        bot->bullets[bot->state.bullet_count++] = trb_wire_bullet(bullet);
    }
    (void)clock_gettime(CLOCK_MONOTONIC, &bot->tick_time);
    if (before.turn > 0) {
        trb_motion_advance(bot, &before);
    }
    if (bot->state.energy < 0) {
        die(bot, turn); /* Servers before 1.2 say so in no other way. */
    }
    bot->unanswered = !bot->dead;
}

/* The server's messages, but for the inside of a tick. It sends from a pool of threads, so two
 * neighbours may swap: a round begins with RoundStartedEvent or its first tick, whichever is first.
 */

enum { SERVER_MAJOR_VERSION = 1, OLD_TEAM_MESSAGES = 5, OLD_TEAM_MESSAGE_SIZE = 4096 };

static const char *keep_label(char label[TRB_LABEL_SIZE], const char *text)
{
    (void)snprintf(label, TRB_LABEL_SIZE, "%s", text);
    return label;
}

static void reply(trb_bot *bot, cJSON *message)
{
    if (bot->link != NULL) {
        trb_link_write(bot->link, message);
    } else {
        cJSON_Delete(message);
    }
}

static void greet(trb_bot *bot, const cJSON *message)
{
    const char *version = trb_wire_text(message, "version");
    char *rest = NULL;
    if (strtol(version, &rest, 10) != SERVER_MAJOR_VERSION) {
        (void)trb_fail(&bot->ending, TRB_ERR_VERSION,
                       "the server is version \"%.40s\", and this bot needs a version %d.x",
                       version, SERVER_MAJOR_VERSION);
        return;
    }
    bot->game.variant = keep_label(bot->variant, trb_wire_text(message, "variant"));
    bot->game.server_version = keep_label(bot->server_version, version);
    /* Before 1.4, the server drops what is past its own limits without a word. */
    const bool old = *rest != '.' || strtol(rest + 1, NULL, 10) < 4;
    bot->game.max_team_messages = old ? OLD_TEAM_MESSAGES : TRB_MAX_TEAM_MESSAGES;
    bot->game.max_team_message_size = old ? OLD_TEAM_MESSAGE_SIZE : TRB_MAX_TEAM_MESSAGE_SIZE;
    reply(bot, trb_wire_with(cJSON_Duplicate(bot->handshake, true), "sessionId",
                             trb_wire_text(message, "sessionId")));
    trb_announce(bot, &(trb_event){.kind = TRB_EVENT_CONNECTED});
}

static void start_game(trb_bot *bot, const cJSON *message)
{
    const cJSON *setup = trb_wire_item(message, "gameSetup");
    trb_game *game = &bot->game;
    game->type = keep_label(bot->game_type, trb_wire_text(setup, "gameType"));
    game->my_id = trb_wire_int(message, "myId");
    game->arena_width = trb_wire_int(setup, "arenaWidth");
    game->arena_height = trb_wire_int(setup, "arenaHeight");
    game->rounds = trb_wire_int(setup, "numberOfRounds");
    game->max_inactivity_turns = trb_wire_int(setup, "maxInactivityTurns");
    game->turn_timeout_us = trb_wire_int(setup, "turnTimeout");
    game->gun_cooling_rate = trb_wire_number(setup, "gunCoolingRate");
    game->teammates = bot->teammates;
    game->teammate_count = 0;
    const cJSON *ids = trb_wire_item(message, "teammateIds");
    for (const cJSON *id = ids != NULL ? ids->child : NULL; id != NULL; id = id->next) {
        if (cJSON_IsNumber(id) && id->valueint > 0 && game->teammate_count < TRB_MAX_TEAMMATES) {
            bot->teammates[game->teammate_count++] = id->valueint;
        }
    }
    bot->state = blank_state(0);
    bot->in_game = true;
    bot->phase = TRB_PHASE_IDLE;
    trb_announce(bot, &(trb_event){.kind = TRB_EVENT_GAME_STARTED});
    reply(bot, trb_wire_begin("BotReady"));
}

static bool opens_round(const trb_bot *bot, const cJSON *message)
{
    return (trb_wire_is(message, "TickEventForBot") || trb_wire_is(message, "RoundStartedEvent")) &&
           trb_wire_int(message, "roundNumber") > bot->state.round && bot->in_game;
}

static void start_round(trb_bot *bot, int round)
{
    bot->state = blank_state(round);
    bot->phase = TRB_PHASE_WAITING;
    bot->dead = false;
    bot->tested_turn = 0;
    trb_queue_clear(&bot->queue);
    trb_conditions_clear(bot);
    trb_team_messages_clear(bot);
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
    trb_enqueue(bot, &(trb_event){.kind = TRB_EVENT_SKIPPED_TURN, .turn = turn});
}

/* Whether the round must be wound up before `message` is taken in. */
static bool ends_round(const trb_bot *bot, const cJSON *message)
{
    if (trb_wire_is(message, "RoundEndedEventForBot")) {
        return trb_wire_int(message, "roundNumber") >= bot->state.round;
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
        if (bot->state.round > 0 && trb_wire_int(message, "roundNumber") == bot->state.round) {
            absorb_tick(bot, message);
        }
    } else if (trb_wire_is(message, "SkippedTurnEvent")) {
        skip_turn(bot, trb_wire_int(message, "turnNumber"));
    } else if (trb_wire_is(message, "RoundEndedEventForBot")) {
        announce_results(bot, TRB_EVENT_ROUND_ENDED, message);
    } else if (trb_wire_is(message, "GameStartedEventForBot")) {
        start_game(bot, message);
    } else if (trb_wire_is(message, "GameEndedEventForBot")) {
        bot->in_game = false;
        announce_results(bot, TRB_EVENT_GAME_ENDED, message);
    } else if (trb_wire_is(message, "GameAbortedEvent")) {
        bot->in_game = false;
    } else if (trb_wire_is(message, "ServerHandshake")) {
        greet(bot, message);
    }
}

/* The flow of control: trb_play between rounds, and trb_go within one */

static bool goes_on(const trb_bot *bot)
{
    return bot->ending.status == TRB_OK && !bot->quitting;
}

bool trb_is_running(const trb_bot *bot)
{
    return bot->phase == TRB_PHASE_PLAYING && goes_on(bot) && !bot->interrupted &&
           !bot->no_blocking;
}

void trb_quit(trb_bot *bot)
{
    bot->quitting = true;
}

/* NULL when the session is over. */
static cJSON *next_message(trb_bot *bot)
{
    cJSON *message = bot->held;
    bot->held = NULL;
    const int patience = bot->game.server_version == NULL ? TRB_PATIENCE_MS : TRB_FOR_EVER;
    if (message == NULL && trb_link_read(bot->link, patience, &message, &bot->ending) == TRB_OK &&
        message == NULL) {
        (void)trb_fail(&bot->ending, TRB_ERR_CONNECT,
                       "what listens at %s:%s did not greet as a Tank Royale server does",
                       bot->address.host, bot->address.port);
    }
    return message;
}

static void answer(trb_bot *bot)
{
    if (bot->unanswered && goes_on(bot)) {
        bot->unanswered = false;
        char *intent = trb_intent_take(bot);
        trb_link_write_text(bot->link, intent);
        free(intent);
    }
}

/* A bot that has fallen behind takes in all the ticks that are here, and answers the last. */
static void await_tick(trb_bot *bot)
{
    while (trb_is_running(bot) && (!bot->unanswered || trb_link_has_message(bot->link))) {
        cJSON *message = next_message(bot);
        if (ends_round(bot, message)) {
            bot->held = message;
            bot->phase = TRB_PHASE_IDLE;
        } else {
            trb_absorb(bot, message);
            cJSON_Delete(message);
        }
    }
}

bool trb_go(trb_bot *bot)
{
    if (trb_is_running(bot)) {
        trb_dispatch(bot);
    }
    if (trb_is_running(bot)) {
        answer(bot);
        await_tick(bot);
    }
    if (trb_is_running(bot)) {
        trb_dispatch(bot);
    }
    return trb_is_running(bot);
}

static void play_round(trb_bot *bot)
{
    bot->phase = TRB_PHASE_PLAYING;
    if (bot->run != NULL) {
        bot->run(bot, bot->user);
    }
    while (trb_go(bot)) {
    }
    bot->phase = TRB_PHASE_IDLE;
}

/* The last events of a round are still handled, and its last tick is answered, or the server would
 * wait out the turn. */
static void wind_up(trb_bot *bot)
{
    trb_dispatch(bot);
    trb_motion_reset(bot);
    trb_team_messages_clear(bot);
    answer(bot);
}

static void play_games(trb_bot *bot)
{
    while (goes_on(bot)) {
        cJSON *message = next_message(bot);
        trb_absorb(bot, message);
        cJSON_Delete(message);
        if (bot->phase == TRB_PHASE_WAITING && bot->state.turn > 0) {
            play_round(bot);
        }
        if (bot->phase == TRB_PHASE_IDLE && bot->state.turn > 0) {
            wind_up(bot);
        }
    }
}

static trb_status explain_ending(const trb_bot *bot, trb_error *error)
{
    const trb_error *ending = &bot->ending;
    if (ending->status == TRB_ERR_REFUSED && strstr(ending->message, "secret") != NULL) {
        return trb_fail(error, TRB_ERR_REFUSED,
                        cJSON_HasObjectItem(bot->handshake, "secret")
                            ? "%s; the one given, or else SERVER_SECRET, is not among the "
                              "server's bot secrets"
                            : "%s; set SERVER_SECRET to one of the server's bot secrets",
                        ending->message);
    }
    if (ending->status == TRB_ERR_LOST && bot->game.server_version != NULL && !bot->in_game) {
        return trb_fail(error, TRB_OK, "%s", ending->message);
    }
    return trb_fail(error, ending->status, "%s",
                    ending->status != TRB_OK ? ending->message : "the bot quit");
}

trb_status trb_play(trb_bot *bot, trb_error *error)
{
    if (bot->link != NULL) {
        return trb_fail(error, TRB_ERR_ARGUMENT, "the bot is playing already");
    }
    const trb_status opened = trb_link_open(&bot->address, &bot->link, error);
    if (opened != TRB_OK) {
        return opened;
    }
    bot->ending = (trb_error){0};
    bot->game = (trb_game){0};
    bot->state = blank_state(0);
    bot->quitting = bot->in_game = bot->unanswered = false;
    play_games(bot);

    trb_error ending;
    const trb_status status = explain_ending(bot, &ending);
    bot->phase = TRB_PHASE_IDLE;
    trb_announce(bot, &(trb_event){.kind = TRB_EVENT_DISCONNECTED, .text = ending.message});
    cJSON_Delete(bot->held);
    trb_link_close(bot->link);
    bot->held = NULL;
    bot->link = NULL;
    return trb_fail(error, status, "%s", ending.message);
}

/* Commands that go on until they are done. While the tank is stopped, a move just takes a turn. */

bool trb_forward(trb_bot *bot, double distance)
{
    const bool moving =
        trb_is_running(bot) && !bot->intent.stopped && trb_set_forward(bot, distance) == TRB_OK;
    while (trb_go(bot) && moving &&
           (bot->intent.distance_remaining != 0 || bot->state.speed != 0) &&
           bot->state.energy > 0) {
    }
    return trb_is_running(bot);
}

bool trb_turn(trb_bot *bot, trb_part part, double degrees)
{
    const bool turning =
        trb_is_running(bot) && !bot->intent.stopped && trb_set_turn(bot, part, degrees) == TRB_OK;
    while (trb_go(bot) && turning && bot->intent.turn_remaining[part] != 0) {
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
    if (bot->frame != NULL && bot->frame->kind == TRB_EVENT_SCANNED_BOT) {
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
