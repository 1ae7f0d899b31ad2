#include "hosts/tankroyale/api/intent.h"

#include "hosts/tankroyale/api/battle.h"
#include "hosts/tankroyale/api/console.h"
#include "hosts/tankroyale/api/drawing.h"
#include "hosts/tankroyale/api/events.h"
#include "hosts/tankroyale/api/mail.h"
#include "hosts/tankroyale/api/text.h"
#include "hosts/tankroyale/api/wire.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { TRB_PARTS = TRB_RADAR + 1, TRB_OPTIONS = TRB_FIRE_ASSIST + 1 };

/* What was last asked of the tracks, or of a part that turns: a steady rate, or an amount. */
typedef struct trb_move {
    bool steady;
    double amount; /* the rate, or what remains */
} trb_move;

typedef struct trb_moves {
    trb_move drive, turns[TRB_PARTS];
} trb_moves;

/* The next BotIntent message, as the bot's commands have left it. */
struct trb_draft {
    trb_moves moves, stopped_moves;
    trb_intent intent; /* follows from `moves` and its own limits */
    bool options[TRB_OPTIONS], rescan;
    trb_color_text colors[TRB_PAINTS];
};

trb_draft *trb_draft_create(void)
{
    trb_draft *draft = malloc(sizeof *draft);
    if (draft != NULL) {
        *draft = (trb_draft){.intent = {.max_speed = TRB_MAX_SPEED,
                                        .max_turn_rate = {TRB_MAX_TURN_RATE, TRB_MAX_GUN_TURN_RATE,
                                                          TRB_MAX_RADAR_TURN_RATE}},
                             .options[TRB_FIRE_ASSIST] = true};
    }
    return draft;
}

void trb_draft_destroy(trb_draft *draft)
{
    free(draft);
}

/* Driving, turning and firing: the commands, and how an amount is spread over turns */

static const double ARRIVED = 1e-5;

static double remaining(trb_move move)
{
    return move.steady && move.amount != 0 ? copysign(HUGE_VAL, move.amount) : move.amount;
}

static void derive_intent(trb_bot *bot)
{
    trb_intent *intent = &bot->draft->intent;
    const trb_move drive = bot->draft->moves.drive;
    intent->distance_remaining = remaining(drive);
    const double speed =
        drive.steady
            ? trb_clamp(drive.amount, -intent->max_speed, intent->max_speed)
            : trb_speed_for_distance(trb_get_state(bot)->speed, drive.amount, intent->max_speed);
    /* The server may report a speed that no tank can have. */
    intent->target_speed = trb_clamp(speed, -TRB_MAX_SPEED, TRB_MAX_SPEED);
    for (int part = 0; part < TRB_PARTS; part++) {
        const double most = intent->max_turn_rate[part];
        intent->turn_remaining[part] = remaining(bot->draft->moves.turns[part]);
        intent->turn_rate[part] = trb_clamp(bot->draft->moves.turns[part].amount, -most, most);
    }
}

/* A move that overshoots is over: it does not come back. */
static void count_off(trb_move *move, double done)
{
    if (!move->steady) {
        const double left = move->amount - done;
        move->amount = left * move->amount > 0 && fabs(left) > ARRIVED ? left : 0;
    }
}

void trb_motion_notice(trb_bot *bot, const trb_event *event)
{
    if (event->kind == TRB_EVENT_BULLET_FIRED) {
        bot->draft->intent.firepower = 0;
    }
    if ((event->kind == TRB_EVENT_HIT_WALL || event->rammed) && !bot->draft->moves.drive.steady) {
        bot->draft->moves.drive.amount = 0;
    }
}

void trb_motion_advance(trb_bot *bot, const trb_state *before)
{
    const trb_state *now = trb_get_state(bot);
    trb_move *turns = bot->draft->moves.turns;
    count_off(&bot->draft->moves.drive, now->speed);
    count_off(&turns[TRB_BODY], trb_bearing(before->direction, now->direction));
    count_off(&turns[TRB_GUN], trb_bearing(before->gun_direction, now->gun_direction));
    count_off(&turns[TRB_RADAR], trb_bearing(before->radar_direction, now->radar_direction));
    if (now->energy <= 0) {
        bot->draft->moves = (trb_moves){0};
    }
    derive_intent(bot);
}

void trb_motion_reset(trb_bot *bot)
{
    bot->draft->moves = (trb_moves){0};
    bot->draft->intent.firepower = 0;
    bot->draft->intent.stopped = bot->draft->rescan = false;
    derive_intent(bot);
}

const trb_intent *trb_get_intent(const trb_bot *bot)
{
    return &bot->draft->intent;
}

static trb_status check(trb_bot *bot, const char *what, trb_part part, double value)
{
    if (isnan(value)) {
        return trb_refuse(bot, TRB_ERR_ARGUMENT, "the %s is NaN", what);
    }
    if ((unsigned)part >= TRB_PARTS) {
        return trb_refuse(bot, TRB_ERR_ARGUMENT, "a tank has no part %d", (int)part);
    }
    return trb_is_interrupted(bot) ? TRB_ERR_NOT_NOW : TRB_OK;
}

static trb_status set_drive(trb_bot *bot, const char *what, trb_move move)
{
    const trb_status status = check(bot, what, TRB_BODY, move.amount);
    if (status == TRB_OK) {
        bot->draft->moves.drive = move;
        derive_intent(bot);
    }
    return status;
}

static trb_status set_turn(trb_bot *bot, const char *what, trb_part part, trb_move move)
{
    const trb_status status = check(bot, what, part, move.amount);
    if (status == TRB_OK) {
        bot->draft->moves.turns[part] = move;
        derive_intent(bot);
    }
    return status;
}

trb_status trb_set_target_speed(trb_bot *bot, double speed)
{
    return set_drive(bot, "target speed", (trb_move){.steady = true, .amount = speed});
}

trb_status trb_set_forward(trb_bot *bot, double distance)
{
    return set_drive(bot, "distance", (trb_move){.amount = distance});
}

trb_status trb_set_turn_rate(trb_bot *bot, trb_part part, double degrees)
{
    return set_turn(bot, "turn rate", part, (trb_move){.steady = true, .amount = degrees});
}

trb_status trb_set_turn(trb_bot *bot, trb_part part, double degrees)
{
    return set_turn(bot, "angle to turn", part, (trb_move){.amount = degrees});
}

trb_status trb_set_max_speed(trb_bot *bot, double speed)
{
    const trb_status status = check(bot, "maximum speed", TRB_BODY, speed);
    if (status == TRB_OK) {
        bot->draft->intent.max_speed = trb_clamp(speed, 0, TRB_MAX_SPEED);
        derive_intent(bot);
    }
    return status;
}

trb_status trb_set_max_turn_rate(trb_bot *bot, trb_part part, double degrees)
{
    static const double LIMITS[] = {TRB_MAX_TURN_RATE, TRB_MAX_GUN_TURN_RATE,
                                    TRB_MAX_RADAR_TURN_RATE};
    const trb_status status = check(bot, "maximum turn rate", part, degrees);
    if (status == TRB_OK) {
        bot->draft->intent.max_turn_rate[part] = trb_clamp(degrees, 0, LIMITS[part]);
        derive_intent(bot);
    }
    return status;
}

trb_status trb_set_fire(trb_bot *bot, double firepower)
{
    const trb_status status = check(bot, "firepower", TRB_BODY, firepower);
    const double power =
        firepower > 0 ? trb_clamp(firepower, TRB_MIN_FIREPOWER, TRB_MAX_FIREPOWER) : 0;
    if (status != TRB_OK) {
        return status;
    }
    if (power > 0 && !(trb_get_state(bot)->gun_heat == 0 && trb_get_state(bot)->energy > power)) {
        return TRB_ERR_NOT_NOW;
    }
    bot->draft->intent.firepower = power;
    return TRB_OK;
}

void trb_set_rescan(trb_bot *bot)
{
    bot->draft->rescan |= !trb_is_interrupted(bot);
}

void trb_set_stop(trb_bot *bot, bool overwrite)
{
    if (!trb_is_interrupted(bot) && (!bot->draft->intent.stopped || overwrite)) {
        bot->draft->intent.stopped = true;
        bot->draft->stopped_moves = bot->draft->moves;
        bot->draft->moves = (trb_moves){.drive.steady = true};
        derive_intent(bot);
    }
}

void trb_set_resume(trb_bot *bot)
{
    if (!trb_is_interrupted(bot) && bot->draft->intent.stopped) {
        bot->draft->intent.stopped = false;
        bot->draft->moves = bot->draft->stopped_moves;
        derive_intent(bot);
    }
}

/* The BotIntent message */

enum { COMMANDS_SIZE = 640 }; /* the longest, with every colour, have 540 bytes */

trb_status trb_set_option(trb_bot *bot, trb_option option, bool on)
{
    if ((unsigned)option >= TRB_OPTIONS) {
        return trb_refuse(bot, TRB_ERR_ARGUMENT, "there is no option %d", (int)option);
    }
    bot->draft->options[option] = on;
    if (option == TRB_ADJUST_RADAR_FOR_GUN) {
        bot->draft->options[TRB_FIRE_ASSIST] = !on;
    }
    return TRB_OK;
}

bool trb_get_option(const trb_bot *bot, trb_option option)
{
    return (unsigned)option < TRB_OPTIONS && bot->draft->options[option];
}

trb_status trb_set_color(trb_bot *bot, trb_paint paint, const char *color)
{
    if ((unsigned)paint >= TRB_PAINTS) {
        return trb_refuse(bot, TRB_ERR_ARGUMENT, "there is no paint %d", (int)paint);
    }
    trb_color parsed = {0};
    trb_error error;
    if (color != NULL && trb_color_parse(color, &parsed, &error) != TRB_OK) {
        return trb_refuse(bot, error.status, "%s", error.message);
    }
    if (color != NULL && parsed.alpha < UINT8_MAX) {
        return trb_refuse(bot, TRB_ERR_ARGUMENT,
                          "a tank's paint must be opaque, and \"%.40s\" is not", color);
    }
    bot->draft->colors[paint] = color != NULL ? trb_color_to_hex(parsed) : (trb_color_text){""};
    return TRB_OK;
}

static char *put_key(char *end, const char *key)
{
    return stpcpy(stpcpy(stpcpy(end, ",\""), key), "\":");
}

/* In units of 1e-15. A printf would follow the locale, and is slow. */
static char *put_number(char *end, const char *key, double value)
{
    char digits[sizeof "18446744073709551615"];
    char *first = digits + sizeof digits - 1;
    *first = '\0';
    long long rest = llround(fabs(value) * 1e15);
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    return stpcpy(stpcpy(stpcpy(put_key(end, key), value < 0 ? "-" : ""), first), "e-15");
}

static char *put_flag(char *end, const char *key, bool value)
{
    return stpcpy(put_key(end, key), value ? "true" : "false");
}

/* The object's opening and the fields of every turn, which need no escapes. The server forgets what
 * is left out, whatever its schema says. Returns the length. */
static size_t print_commands(const trb_bot *bot, char text[COMMANDS_SIZE])
{
    const trb_draft *draft = bot->draft;
    char *end = stpcpy(text, "{\"type\":\"BotIntent\"");
    end = put_number(end, "targetSpeed", draft->intent.target_speed);
    end = put_number(end, "firepower", draft->intent.firepower);
    end = put_number(end, "turnRate", draft->intent.turn_rate[TRB_BODY]);
    end = put_number(end, "gunTurnRate", draft->intent.turn_rate[TRB_GUN]);
    end = put_number(end, "radarTurnRate", draft->intent.turn_rate[TRB_RADAR]);
    end = put_flag(end, "adjustGunForBodyTurn", draft->options[TRB_ADJUST_GUN_FOR_BODY]);
    end = put_flag(end, "adjustRadarForBodyTurn", draft->options[TRB_ADJUST_RADAR_FOR_BODY]);
    end = put_flag(end, "adjustRadarForGunTurn", draft->options[TRB_ADJUST_RADAR_FOR_GUN]);
    end = put_flag(end, "fireAssist", draft->options[TRB_FIRE_ASSIST]);
    end = put_flag(end, "rescan", draft->rescan);
    for (trb_paint paint = TRB_PAINT_BODY; paint <= TRB_PAINT_GUN; paint++) {
        if (draft->colors[paint].text[0] != '\0') {
            end = stpcpy(put_key(end, trb_wire_paint(paint)), "\"");
            end = stpcpy(stpcpy(end, draft->colors[paint].text), "\"");
        }
    }
    return (size_t)(end - text);
}

/* What is sent only once, as an object that is not empty. NULL if memory is short. */
static char *take_extras(trb_bot *bot)
{
    cJSON *extras = cJSON_CreateObject();
    const bool whole = trb_mail_take(bot->mail, extras) && trb_console_take(bot->console, extras) &&
                       trb_drawing_take(bot->drawing, extras);
    char *text = whole ? cJSON_PrintUnformatted(extras) : NULL;
    cJSON_Delete(extras);
    return text;
}

char *trb_intent_take(trb_bot *bot)
{
    const bool plain = trb_mail_is_empty(bot->mail) && trb_console_is_empty(bot->console) &&
                       trb_drawing_is_empty(bot->drawing);
    char *extras = plain ? NULL : take_extras(bot);
    const char *rest = plain ? "}" : extras;
    char *text = rest != NULL ? malloc(COMMANDS_SIZE + strlen(rest)) : NULL;
    if (text != NULL) {
        char *join = memcpy(text + print_commands(bot, text), rest, strlen(rest) + 1);
        *join = plain ? '}' : ','; /* in place of the extras' own opening brace */
    }
    cJSON_free(extras);
    bot->draft->rescan = false;
    return text;
}
