/* The BotIntent message, and what rides along in it: options, paint, console text, team messages.
 */
#include "hosts/tankroyale/api/state.h"
#include "hosts/tankroyale/api/wire.h"

#include <string.h>

enum { TEAM_KIB = 240 }; /* the server rejects a whole intent past 256 */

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
    if (teammate_id != TRB_ALL_TEAMMATES && !trb_is_teammate(bot, teammate_id)) {
        return trb_refuse(bot, TRB_ERR_ARGUMENT, "bot %d is not a teammate", teammate_id);
    }
    if (type == NULL || text == NULL || type[strspn(type, " \t\r\n")] == '\0' ||
        trb_utf8_length(type) < 0 || trb_utf8_length(text) < 0) {
        return trb_refuse(bot, TRB_ERR_ARGUMENT,
                          "a team message needs a type and a text, in UTF-8");
    }
    if (strlen(text) > TRB_MAX_TEAM_MESSAGE_SIZE) {
        return trb_refuse(bot, TRB_ERR_FULL, "a team message may have %d bytes",
                          TRB_MAX_TEAM_MESSAGE_SIZE);
    }
    return bot->interrupted ? TRB_ERR_NOT_NOW : TRB_OK;
}

trb_status trb_send(trb_bot *bot, int teammate_id, const char *type, const char *text)
{
    const trb_status status = check_message(bot, teammate_id, type, text);
    if (status != TRB_OK) {
        return status;
    }
    const size_t bytes = bot->team_bytes + size_as_json(type) + size_as_json(text);
    if (cJSON_GetArraySize(bot->team_messages) == TRB_MAX_TEAM_MESSAGES || bytes > TEAM_KIB << 10) {
        return trb_refuse(bot, TRB_ERR_FULL, "a turn may have %d team messages, and %d KiB of them",
                          TRB_MAX_TEAM_MESSAGES, TEAM_KIB);
    }
    if (bot->team_messages == NULL) {
        bot->team_messages = cJSON_CreateArray();
    }
    cJSON *message = cJSON_CreateObject();
    if (!cJSON_AddStringToObject(message, "message", text) ||
        !cJSON_AddStringToObject(message, "messageType", type) ||
        (teammate_id != TRB_ALL_TEAMMATES &&
         !cJSON_AddNumberToObject(message, "receiverId", teammate_id)) ||
        !cJSON_AddItemToArray(bot->team_messages, message)) {
        cJSON_Delete(message);
        return trb_refuse(bot, TRB_ERR_MEMORY, "out of memory");
    }
    bot->team_bytes = bytes;
    return TRB_OK;
}

void trb_team_messages_clear(trb_bot *bot)
{
    cJSON_Delete(bot->team_messages);
    bot->team_messages = NULL;
    bot->team_bytes = 0;
}

static void take_console(trb_text *text, const char *key, cJSON *intent)
{
    if (text->length > 0) {
        trb_utf8_mend(text->bytes);
        cJSON_AddStringToObject(intent, key, text->bytes);
        trb_text_trim(text, 0);
    }
}

/* The server forgets what is left out, whatever its schema says, so all of it goes every turn. */
cJSON *trb_intent_take(trb_bot *bot)
{
    static const char *const RATES[] = {"turnRate", "gunTurnRate", "radarTurnRate"};
    static const char *const OPTIONS[] = {"adjustGunForBodyTurn", "adjustRadarForBodyTurn",
                                          "adjustRadarForGunTurn", "fireAssist"};
    static const char *const PAINTS[] = {"bodyColor", "turretColor", "radarColor", "bulletColor",
                                         "scanColor", "tracksColor", "gunColor"};
    cJSON *intent = trb_wire_begin("BotIntent");
    cJSON_AddNumberToObject(intent, "targetSpeed", bot->intent.target_speed);
    cJSON_AddNumberToObject(intent, "firepower", bot->intent.firepower);
    for (int part = 0; part < TRB_PARTS; part++) {
        cJSON_AddNumberToObject(intent, RATES[part], bot->intent.turn_rate[part]);
    }
    for (int option = 0; option < TRB_OPTIONS; option++) {
        cJSON_AddBoolToObject(intent, OPTIONS[option], bot->options[option]);
    }
    for (int paint = 0; paint < TRB_PAINTS; paint++) {
        if (bot->colors[paint].text[0] != '\0') {
            cJSON_AddStringToObject(intent, PAINTS[paint], bot->colors[paint].text);
        }
    }
    cJSON_AddBoolToObject(intent, "rescan", bot->rescan);
    bot->rescan = false;
    if (cJSON_AddItemToObject(intent, "teamMessages", bot->team_messages)) {
        bot->team_messages = NULL;
    }
    trb_team_messages_clear(bot);
    take_console(&bot->out, "stdOut", intent);
    take_console(&bot->err, "stdErr", intent);
    trb_drawing_take(bot, intent);
    return intent;
}
