/* The team messages that go with the next intent. */
#include "hosts/tankroyale/api/state.h"

#include <string.h>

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
    if (!bot->in_game || bot->interrupted) {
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
    if (strlen(text) > (size_t)bot->game.max_team_message_size) {
        return trb_refuse(bot, TRB_ERR_FULL, "a team message may have %d bytes",
                          bot->game.max_team_message_size);
    }
    return TRB_OK;
}

trb_status trb_send(trb_bot *bot, int teammate_id, const char *type, const char *text)
{
    const trb_status status = check_message(bot, teammate_id, type, text);
    if (status != TRB_OK) {
        return status;
    }
    const size_t bytes = bot->team_bytes + size_as_json(type) + size_as_json(text);
    if (cJSON_GetArraySize(bot->team_messages) >= bot->game.max_team_messages ||
        bytes > TEAM_KIB << 10) {
        return trb_refuse(bot, TRB_ERR_FULL, "a turn may have %d team messages, and %d KiB of them",
                          bot->game.max_team_messages, TEAM_KIB);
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
