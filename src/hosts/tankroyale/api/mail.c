#include "hosts/tankroyale/api/mail.h"

#include "hosts/tankroyale/api/battle.h"
#include "hosts/tankroyale/api/console.h"
#include "hosts/tankroyale/api/events.h"
#include "hosts/tankroyale/api/wire.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

struct trb_mail {
    cJSON *list;  /* or NULL */
    size_t bytes; /* of the list as compact JSON, less its opening bracket */
    int count;    /* with each batch counted in full */
};

trb_mail *trb_mail_create(void)
{
    return calloc(1, sizeof(trb_mail));
}

void trb_mail_clear(trb_mail *mail)
{
    cJSON_Delete(mail->list);
    *mail = (trb_mail){0};
}

void trb_mail_destroy(trb_mail *mail)
{
    if (mail != NULL) {
        trb_mail_clear(mail);
        free(mail);
    }
}

bool trb_mail_is_empty(const trb_mail *mail)
{
    return mail->count == 0;
}

bool trb_mail_take(trb_mail *mail, cJSON *message)
{
    const bool taken =
        mail->count > 0 && cJSON_AddItemToObjectCS(message, "teamMessages", mail->list);
    const bool whole = taken || mail->count == 0;
    mail->list = taken ? NULL : mail->list;
    trb_mail_clear(mail);
    return whole;
}

/* Sending */

/* The most that any JSON writer makes of it, with its quotes. The server's escapes HTML too. */
static size_t size_as_json(const char *text)
{
    size_t size = strlen("\"\"");
    for (; *text != '\0'; text++) {
        if (*text == '"' || *text == '\\' || *text == '\n') {
            size += strlen("\\n");
        } else {
            size += (unsigned char)*text < ' ' || strchr("<>&='", *text) ? strlen("\\u0000") : 1;
        }
    }
    return size;
}

static trb_status check_address(trb_bot *bot, int teammate_id)
{
    if (!trb_in_game(bot) || trb_is_interrupted(bot)) {
        return TRB_ERR_NOT_NOW;
    }
    if (teammate_id != TRB_ALL_TEAMMATES && !trb_is_teammate(bot, teammate_id)) {
        return trb_refuse(bot, TRB_ERR_ARGUMENT, "bot %d is not a teammate", teammate_id);
    }
    return TRB_OK;
}

static trb_status check_message(trb_bot *bot, trb_message message)
{
    if (message.type == NULL || message.text == NULL ||
        message.type[strspn(message.type, " \t\r\n")] == '\0' ||
        trb_utf8_length(message.type) < 0 || trb_utf8_length(message.text) < 0) {
        return trb_refuse(bot, TRB_ERR_ARGUMENT,
                          "a team message needs a type and a text, in UTF-8");
    }
    return TRB_OK;
}

/* Adds it to `list`, and returns it; NULL if memory is short. */
static cJSON *add_message(cJSON *list, trb_message message, int teammate_id)
{
    cJSON *entry = trb_wire_with(trb_wire_with(cJSON_CreateObject(), "messageType", message.type),
                                 "message", message.text);
    if ((teammate_id != TRB_ALL_TEAMMATES &&
         !cJSON_AddNumberToObject(entry, "receiverId", teammate_id)) ||
        !cJSON_AddItemToArray(list, entry)) {
        cJSON_Delete(entry);
        return NULL;
    }
    return entry;
}

/* `count` is how many messages it stands for. */
static trb_status post(trb_bot *bot, int teammate_id, trb_message packet, int count)
{
    static const char FRAME[] = "{\"messageType\":,\"message\":,\"receiverId\":1000000000},";
    const trb_game *game = trb_get_game(bot);
    trb_mail *mail = bot->mail;
    if (strlen(packet.text) > (size_t)game->max_team_message_size) {
        return trb_refuse(bot, TRB_ERR_FULL, "a team message or a batch may have %d bytes",
                          game->max_team_message_size);
    }
    const size_t bytes =
        mail->bytes + strlen(FRAME) + size_as_json(packet.type) + size_as_json(packet.text);
    if (cJSON_GetArraySize(mail->list) >= game->max_team_messages || bytes >= TRB_MAX_TEAM_BYTES) {
        return trb_refuse(bot, TRB_ERR_FULL, "a turn may have %d team messages, and %d KiB of them",
                          game->max_team_messages, TRB_MAX_TEAM_BYTES >> 10);
    }
    if (mail->count + count > TRB_MAX_BATCHED_MESSAGES) {
        return trb_refuse(bot, TRB_ERR_FULL,
                          "a turn may have %d team messages with those in batches",
                          TRB_MAX_BATCHED_MESSAGES);
    }
    mail->list = mail->list != NULL ? mail->list : cJSON_CreateArray();
    if (add_message(mail->list, packet, teammate_id) == NULL) {
        return trb_refuse(bot, TRB_ERR_MEMORY, "out of memory");
    }
    mail->bytes = bytes;
    mail->count += count;
    return TRB_OK;
}

/* The messages of a batch's text, which point into `*parsed`; the caller deletes that. Returns how
 * many there are, or 0 if it is no batch. */
static int read_batch(const char *text, cJSON **parsed, trb_message batch[TRB_MAX_BATCHED_MESSAGES])
{
    int count = 0;
    *parsed = cJSON_Parse(text);
    for (const cJSON *entry = trb_wire_first(*parsed, "messages"); entry; entry = entry->next) {
        const trb_message message = {trb_wire_text(entry, "messageType"),
                                     cJSON_GetStringValue(trb_wire_item(entry, "message"))};
        if (count == TRB_MAX_BATCHED_MESSAGES || *message.type == '\0' || message.text == NULL) {
            return 0;
        }
        batch[count++] = message;
    }
    return count;
}

trb_status trb_send(trb_bot *bot, int teammate_id, const char *type, const char *text)
{
    const trb_message message = {type, text};
    trb_status status = check_address(bot, teammate_id);
    status = status == TRB_OK ? check_message(bot, message) : status;
    if (status != TRB_OK || strcmp(type, TRB_BATCH_TYPE) != 0) {
        return status == TRB_OK ? post(bot, teammate_id, message, 1) : status;
    }
    /* A batch that is passed on as it came. */
    cJSON *parsed = NULL;
    trb_message batch[TRB_MAX_BATCHED_MESSAGES];
    const int count = read_batch(text, &parsed, batch);
    cJSON_Delete(parsed);
    return count > 0 ? post(bot, teammate_id, message, count)
                     : trb_refuse(bot, TRB_ERR_ARGUMENT, "that is no batch; use trb_send_batch");
}

/* The caller frees it. NULL if memory is short. */
static char *print_batch(const trb_message *messages, int count)
{
    cJSON *batch = cJSON_CreateObject();
    cJSON *list = cJSON_AddArrayToObject(batch, "messages");
    bool whole = list != NULL;
    for (int i = 0; i < count && whole; i++) {
        whole = add_message(list, messages[i], TRB_ALL_TEAMMATES) != NULL;
    }
    char *text = whole ? cJSON_PrintUnformatted(batch) : NULL;
    cJSON_Delete(batch);
    return text;
}

trb_status trb_send_batch(trb_bot *bot, int teammate_id, const trb_message *messages, int count)
{
    trb_status status = check_address(bot, teammate_id);
    if (status != TRB_OK) {
        return status;
    }
    if (trb_get_game(bot)->max_batched_messages == 0) {
        return trb_refuse(bot, TRB_ERR_VERSION, "batches need server 1.4, and this is %s",
                          trb_get_game(bot)->server_version);
    }
    if (messages == NULL || count < 1 || count > TRB_MAX_BATCHED_MESSAGES) {
        return trb_refuse(bot, messages != NULL && count > 0 ? TRB_ERR_FULL : TRB_ERR_ARGUMENT,
                          "a batch has 1 to %d messages", TRB_MAX_BATCHED_MESSAGES);
    }
    for (int i = 0; i < count && status == TRB_OK; i++) {
        status = check_message(bot, messages[i]);
    }
    if (status != TRB_OK) {
        return status;
    }
    char *text = print_batch(messages, count);
    status = text != NULL ? post(bot, teammate_id, (trb_message){TRB_BATCH_TYPE, text}, count)
                          : trb_refuse(bot, TRB_ERR_MEMORY, "out of memory");
    cJSON_free(text);
    return status;
}

/* Receiving */

bool trb_mail_receive(trb_bot *bot, const cJSON *object, trb_event event)
{
    event.name = trb_wire_text(object, "messageType");
    event.text = cJSON_GetStringValue(trb_wire_item(object, "message"));
    if (!trb_is_teammate(bot, event.bot_id) || event.text == NULL ||
        strlen(event.text) > TRB_MAX_TEAM_MESSAGE_SIZE ||
        strlen(event.name) > TRB_MAX_TEAM_MESSAGE_SIZE) {
        return true;
    }
    if (strcmp(event.name, TRB_BATCH_TYPE) != 0) {
        return trb_enqueue(bot, &event);
    }
    cJSON *parsed = NULL;
    trb_message batch[TRB_MAX_BATCHED_MESSAGES];
    errno = 0;
    event.batch = batch;
    event.batch_count = read_batch(event.text, &parsed, batch);
    const bool enough = event.batch_count > 0 ? trb_enqueue(bot, &event) : errno != ENOMEM;
    cJSON_Delete(parsed);
    return enough;
}
