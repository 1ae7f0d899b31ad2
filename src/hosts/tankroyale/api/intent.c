/* The BotIntent message, and what rides along in it: options, paint and console text. */
#include "hosts/tankroyale/api/state.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COMMANDS_SIZE = 640 }; /* the longest, with every colour, have 540 bytes */

trb_status trb_set_option(trb_bot *bot, trb_option option, bool on)
{
    if ((unsigned)option >= TRB_OPTIONS) {
        return trb_refuse(bot, TRB_ERR_ARGUMENT, "there is no option %d", (int)option);
    }
    bot->options[option] = on;
    if (option == TRB_ADJUST_RADAR_FOR_GUN) {
        bot->options[TRB_FIRE_ASSIST] = !on;
    }
    return TRB_OK;
}

bool trb_get_option(const trb_bot *bot, trb_option option)
{
    return (unsigned)option < TRB_OPTIONS && bot->options[option];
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
    bot->colors[paint] = color != NULL ? trb_color_to_hex(parsed) : (trb_color_text){""};
    return TRB_OK;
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
    const trb_intent *intent = &bot->intent;
    char *end = text;
    end += snprintf(
        text, COMMANDS_SIZE,
        "{\"type\":\"BotIntent\",\"targetSpeed\":%llde-15,\"firepower\":%llde-15,"
        "\"turnRate\":%llde-15,\"gunTurnRate\":%llde-15,\"radarTurnRate\":%llde-15,"
        "\"adjustGunForBodyTurn\":%s,\"adjustRadarForBodyTurn\":%s,\"adjustRadarForGunTurn\":%s,"
        "\"fireAssist\":%s,\"rescan\":%s",
        fixed(intent->target_speed), fixed(intent->firepower), fixed(intent->turn_rate[TRB_BODY]),
        fixed(intent->turn_rate[TRB_GUN]), fixed(intent->turn_rate[TRB_RADAR]),
        truth(bot->options[TRB_ADJUST_GUN_FOR_BODY]),
        truth(bot->options[TRB_ADJUST_RADAR_FOR_BODY]),
        truth(bot->options[TRB_ADJUST_RADAR_FOR_GUN]), truth(bot->options[TRB_FIRE_ASSIST]),
        truth(bot->rescan));
    for (int paint = 0; paint < TRB_PAINTS; paint++) {
        if (bot->colors[paint].text[0] != '\0') {
            end += snprintf(end, (size_t)(text + COMMANDS_SIZE - end), ",\"%sColor\":\"%s\"",
                            PAINTS[paint], bot->colors[paint].text);
        }
    }
    return (size_t)(end - text);
}

static bool take_text(trb_text *text, const char *key, cJSON *extras)
{
    if (text->length == 0) {
        return true;
    }
    trb_utf8_mend(text->bytes);
    const bool added = cJSON_AddStringToObject(extras, key, text->bytes) != NULL;
    trb_text_trim(text, 0);
    return added;
}

/* What is sent only once, as an object that is not empty. NULL if memory is short. */
static char *take_extras(trb_bot *bot)
{
    cJSON *extras = cJSON_CreateObject();
    trb_drawing_close(bot);
    if (cJSON_AddItemToObjectCS(extras, "teamMessages", bot->team_messages)) {
        bot->team_messages = NULL;
    }
    const bool whole = take_text(&bot->out, "stdOut", extras) &&
                       take_text(&bot->err, "stdErr", extras) &&
                       take_text(&bot->drawing, "debugGraphics", extras);
    char *text = whole ? cJSON_PrintUnformatted(extras) : NULL;
    cJSON_Delete(extras);
    trb_team_messages_clear(bot);
    return text;
}

char *trb_intent_take(trb_bot *bot)
{
    const bool plain =
        bot->team_messages == NULL && bot->out.length + bot->err.length + bot->drawing.length == 0;
    char *extras = plain ? NULL : take_extras(bot);
    const char *rest = plain ? "}" : extras;
    char *text = rest != NULL ? malloc(COMMANDS_SIZE + strlen(rest)) : NULL;
    if (text != NULL) {
        char *join = memcpy(text + print_commands(bot, text), rest, strlen(rest) + 1);
        *join = plain ? '}' : ','; /* in place of the extras' own opening brace */
    }
    cJSON_free(extras);
    bot->rescan = false;
    return text;
}
