#include "hosts/tankroyale/api/intent.h"

#include "hosts/tankroyale/api/battle.h"
#include "hosts/tankroyale/api/console.h"
#include "hosts/tankroyale/api/events.h"
#include "hosts/tankroyale/api/text.h"
#include "hosts/tankroyale/api/wire.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TRB_PARTS = TRB_RADAR + 1,
    TRB_OPTIONS = TRB_FIRE_ASSIST + 1,
    TRB_PAINTS = TRB_PAINT_GUN + 1,
    DRAWING_BYTES = 256 << 10
};

/* What was last asked of the tracks, or of a part that turns: a steady rate, or an amount. */
typedef struct trb_move {
    bool steady;
    double amount; /* the rate, or what remains */
} trb_move;

typedef struct trb_moves {
    trb_move drive, turns[TRB_PARTS];
} trb_moves;

typedef struct trb_pen {
    trb_color line, fill;
    double width;
} trb_pen;

/* The next BotIntent message, as the bot's commands have left it. */
struct trb_draft {
    trb_moves moves, stopped_moves;
    trb_intent intent; /* follows from `moves` and its own limits */
    bool options[TRB_OPTIONS], rescan;
    trb_color_text colors[TRB_PAINTS];
    cJSON *team_messages;
    size_t team_bytes;
    trb_text drawing;
    trb_pen pen;
};

trb_draft *trb_draft_create(void)
{
    trb_draft *draft = malloc(sizeof *draft);
    if (draft != NULL) {
        *draft = (trb_draft){.intent = {.max_speed = TRB_MAX_SPEED,
                                        .max_turn_rate = {TRB_MAX_TURN_RATE, TRB_MAX_GUN_TURN_RATE,
                                                          TRB_MAX_RADAR_TURN_RATE}},
                             .options[TRB_FIRE_ASSIST] = true,
                             .drawing.limit = DRAWING_BYTES,
                             .pen = {.line = trb_rgb(UINT8_MAX, UINT8_MAX, UINT8_MAX), .width = 1}};
    }
    return draft;
}

void trb_draft_destroy(trb_draft *draft)
{
    if (draft != NULL) {
        cJSON_Delete(draft->team_messages);
        free(draft->drawing.bytes);
        free(draft);
    }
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

/* Team messages */

enum { TEAM_KIB = 240 }; /* from 1.4, the server rejects a whole intent past 256 */

static size_t size_as_json(const char *text)
{
    size_t size = 0;
    for (; *text != '\0'; text++) {
        size +=
            (unsigned char)*text < ' ' ? strlen("\\u0000") : 1U + (*text == '"' || *text == '\\');
    }
    return size;
}

static trb_status check_message(trb_bot *bot, int teammate_id, const char *type, const char *text)
{
    if (!trb_in_game(bot) || trb_is_interrupted(bot)) {
        return TRB_ERR_NOT_NOW;
    }
    if (teammate_id != TRB_ALL_TEAMMATES && !trb_is_teammate(bot, teammate_id)) {
        return trb_refuse(bot, TRB_ERR_ARGUMENT, "bot %d is not a teammate", teammate_id);
    }
    if (type == NULL || text == NULL || type[strspn(type, " \t\r\n")] == '\0' ||
        trb_utf8_length(type) < 0 || trb_utf8_length(text) < 0) {
        return trb_refuse(bot, TRB_ERR_ARGUMENT,
                          "a team message needs a type and a text, in UTF-8");
    }
    if (strlen(text) > (size_t)trb_get_game(bot)->max_team_message_size) {
        return trb_refuse(bot, TRB_ERR_FULL, "a team message may have %d bytes",
                          trb_get_game(bot)->max_team_message_size);
    }
    return TRB_OK;
}

trb_status trb_send(trb_bot *bot, int teammate_id, const char *type, const char *text)
{
    const trb_status status = check_message(bot, teammate_id, type, text);
    if (status != TRB_OK) {
        return status;
    }
    const size_t bytes = bot->draft->team_bytes + size_as_json(type) + size_as_json(text);
    if (cJSON_GetArraySize(bot->draft->team_messages) >= trb_get_game(bot)->max_team_messages ||
        bytes > TEAM_KIB << 10) {
        return trb_refuse(bot, TRB_ERR_FULL, "a turn may have %d team messages, and %d KiB of them",
                          trb_get_game(bot)->max_team_messages, TEAM_KIB);
    }
    if (bot->draft->team_messages == NULL) {
        bot->draft->team_messages = cJSON_CreateArray();
    }
    cJSON *message = cJSON_CreateObject();
    if (!cJSON_AddStringToObject(message, "message", text) ||
        !cJSON_AddStringToObject(message, "messageType", type) ||
        (teammate_id != TRB_ALL_TEAMMATES &&
         !cJSON_AddNumberToObject(message, "receiverId", teammate_id)) ||
        !cJSON_AddItemToArray(bot->draft->team_messages, message)) {
        cJSON_Delete(message);
        return trb_refuse(bot, TRB_ERR_MEMORY, "out of memory");
    }
    bot->draft->team_bytes = bytes;
    return TRB_OK;
}

void trb_team_messages_clear(trb_bot *bot)
{
    cJSON_Delete(bot->draft->team_messages);
    bot->draft->team_messages = NULL;
    bot->draft->team_bytes = 0;
}

/* Debug graphics, as the SVG that the game's GUI lays over the arena. The GUI turns y up itself. */

static const char OPENING[] =
    "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 5000 5000\">";
static const char CLOSING[] = "</svg>";
static const double FARTHEST = 1e6;

/* Not %f, whose decimal point depends on the locale. */
static void add_number(trb_text *svg, double value)
{
    const long hundredths = lround(100 * trb_clamp(value, -FARTHEST, FARTHEST));
    trb_text_add(svg, "%s%ld.%02ld", hundredths < 0 ? "-" : "", labs(hundredths) / 100,
                 labs(hundredths) % 100);
}

static void add_attribute(trb_text *svg, const char *name, double value)
{
    trb_text_add(svg, " %s=\"", name);
    add_number(svg, value);
    trb_text_add(svg, "\"");
}

static void add_color(trb_text *svg, const char *name, trb_color color)
{
    const trb_color_text hex = trb_color_to_hex(color);
    trb_text_add(svg, " %s=\"%s\"", name, color.alpha > 0 ? hex.text : "none");
    if (color.alpha > 0 && color.alpha < UINT8_MAX) {
        trb_text_add(svg, " %s-opacity=\"0.%02d\"", name, 100 * color.alpha / UINT8_MAX);
    }
}

/* Returns where the shape starts. */
static size_t begin_shape(trb_text *svg, const char *tag, const char *const *names,
                          const double *values)
{
    const size_t start = svg->length;
    if (start == 0) {
        trb_text_add(svg, "%s", OPENING);
    }
    trb_text_add(svg, "<%s", tag);
    for (int i = 0; names[i] != NULL; i++) {
        add_attribute(svg, names[i], values[i]);
    }
    return start;
}

static void keep_if_whole(trb_text *svg, size_t start)
{
    if (svg->cut || !trb_text_reserve(svg, strlen(CLOSING))) {
        trb_text_trim(svg, start);
    }
}

static void end_shape(trb_bot *bot, size_t start)
{
    add_color(&bot->draft->drawing, "stroke", bot->draft->pen.line);
    add_color(&bot->draft->drawing, "fill", bot->draft->pen.fill);
    add_attribute(&bot->draft->drawing, "stroke-width", bot->draft->pen.width);
    trb_text_add(&bot->draft->drawing, "/>");
    keep_if_whole(&bot->draft->drawing, start);
}

static void draw(trb_bot *bot, const char *tag, const char *const *names, const double *values)
{
    if (trb_get_state(bot)->debugging) {
        end_shape(bot, begin_shape(&bot->draft->drawing, tag, names, values));
    }
}

void trb_set_pen(trb_bot *bot, trb_color line, trb_color fill, double width)
{
    bot->draft->pen = (trb_pen){line, fill, fmax(width, 0)};
}

void trb_draw_line(trb_bot *bot, double x1, double y1, double x2, double y2)
{
    static const char *const NAMES[] = {"x1", "y1", "x2", "y2", NULL};
    draw(bot, "line", NAMES, (const double[]){x1, y1, x2, y2});
}

void trb_draw_rectangle(trb_bot *bot, double x, double y, double width, double height)
{
    static const char *const NAMES[] = {"x", "y", "width", "height", NULL};
    draw(bot, "rect", NAMES,
         (const double[]){x + fmin(width, 0), y + fmin(height, 0), fabs(width), fabs(height)});
}

void trb_draw_circle(trb_bot *bot, double x, double y, double radius)
{
    static const char *const NAMES[] = {"cx", "cy", "r", NULL};
    draw(bot, "circle", NAMES, (const double[]){x, y, fabs(radius)});
}

void trb_draw_polygon(trb_bot *bot, const double *xy, int corners)
{
    static const char *const NAMES[] = {NULL};
    trb_text *svg = &bot->draft->drawing;
    if (!trb_get_state(bot)->debugging || xy == NULL || corners < 1) {
        return;
    }
    const size_t start = begin_shape(svg, "polygon", NAMES, xy);
    for (size_t i = 0; i < 2 * (size_t)corners && !svg->cut; i++) {
        trb_text_add(svg, "%s", i == 0 ? " points=\"" : " ");
        add_number(svg, xy[i]);
    }
    trb_text_add(svg, "\"");
    end_shape(bot, start);
}

void trb_draw_text(trb_bot *bot, double x, double y, double size, const char *text)
{
    static const char *const NAMES[] = {"x", "y", "font-size", NULL};
    trb_text *svg = &bot->draft->drawing;
    if (!trb_get_state(bot)->debugging || text == NULL) {
        return;
    }
    const size_t start = begin_shape(svg, "text", NAMES, (const double[]){x, y, fabs(size)});
    add_color(svg, "fill", bot->draft->pen.line);
    trb_text_add(svg, " font-family=\"Arial\">");
    for (; *text != '\0' && !svg->cut; text++) {
        if (strchr("<>&", *text) != NULL) {
            trb_text_add(svg, "&#%d;", *text);
        } else {
            trb_text_add(svg, "%c", (unsigned char)*text < ' ' ? ' ' : *text);
        }
    }
    trb_text_add(svg, "</text>");
    keep_if_whole(svg, start);
}

/* Ends the turn's drawing, if there is one. */
static void drawing_close(trb_bot *bot)
{
    if (bot->draft->drawing.length > 0) {
        trb_text_add(&bot->draft->drawing, "%s", CLOSING);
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
    bot->draft->colors[paint] = color != NULL ? trb_color_to_hex(parsed) : (trb_color_text){""};
    return TRB_OK;
}

/* In units of 1e-15, which JSON writes as "e-15". A %g would follow the locale, and is slow. */
static long long fixed(double value)
{
    return llround(value * 1e15);
}

static const char *truth(bool value)
{
    return value ? "true" : "false";
}

/* The object's opening and the fields of every turn, which need no escapes. The server forgets what
 * is left out, whatever its schema says. Returns the length. */
static size_t print_commands(const trb_bot *bot, char text[COMMANDS_SIZE])
{
    static const char *const PAINTS[] = {"body", "turret", "radar", "bullet",
                                         "scan", "tracks", "gun"};
    const trb_intent *intent = &bot->draft->intent;
    char *end = text;
    end += snprintf(
        text, COMMANDS_SIZE,
        "{\"type\":\"BotIntent\",\"targetSpeed\":%llde-15,\"firepower\":%llde-15,"
        "\"turnRate\":%llde-15,\"gunTurnRate\":%llde-15,\"radarTurnRate\":%llde-15,"
        "\"adjustGunForBodyTurn\":%s,\"adjustRadarForBodyTurn\":%s,\"adjustRadarForGunTurn\":%s,"
        "\"fireAssist\":%s,\"rescan\":%s",
        fixed(intent->target_speed), fixed(intent->firepower), fixed(intent->turn_rate[TRB_BODY]),
        fixed(intent->turn_rate[TRB_GUN]), fixed(intent->turn_rate[TRB_RADAR]),
        truth(bot->draft->options[TRB_ADJUST_GUN_FOR_BODY]),
        truth(bot->draft->options[TRB_ADJUST_RADAR_FOR_BODY]),
        truth(bot->draft->options[TRB_ADJUST_RADAR_FOR_GUN]),
        truth(bot->draft->options[TRB_FIRE_ASSIST]), truth(bot->draft->rescan));
    for (int paint = 0; paint < TRB_PAINTS; paint++) {
        if (bot->draft->colors[paint].text[0] != '\0') {
            end += snprintf(end, (size_t)(text + COMMANDS_SIZE - end), ",\"%sColor\":\"%s\"",
                            PAINTS[paint], bot->draft->colors[paint].text);
        }
    }
    return (size_t)(end - text);
}

/* What is sent only once, as an object that is not empty. NULL if memory is short. */
static char *take_extras(trb_bot *bot)
{
    cJSON *extras = cJSON_CreateObject();
    drawing_close(bot);
    if (cJSON_AddItemToObjectCS(extras, "teamMessages", bot->draft->team_messages)) {
        bot->draft->team_messages = NULL;
    }
    const bool whole = trb_console_take(bot->console, extras) &&
                       trb_wire_take_text(extras, "debugGraphics", &bot->draft->drawing);
    char *text = whole ? cJSON_PrintUnformatted(extras) : NULL;
    cJSON_Delete(extras);
    trb_team_messages_clear(bot);
    return text;
}

char *trb_intent_take(trb_bot *bot)
{
    const bool plain = bot->draft->team_messages == NULL && trb_console_is_empty(bot->console) &&
                       bot->draft->drawing.length == 0;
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
