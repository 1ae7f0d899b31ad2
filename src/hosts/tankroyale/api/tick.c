/* Turns a tick into the bot's state, its bullets and queued events. */
#include "hosts/tankroyale/api/fail.h"
#include "hosts/tankroyale/api/state.h"
#include "hosts/tankroyale/api/wire.h"

#include <string.h>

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

void trb_absorb_tick(trb_bot *bot, const cJSON *tick)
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
