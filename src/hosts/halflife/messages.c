#include "hosts/halflife/messages.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { FIRST_MOD_MESSAGE = 58 }; /* below it, ids are the engine's */

void hl_messages_name(hl_messages *messages, int id, const char *name)
{
    if (id < 0 || id >= HL_MAX_MESSAGES || name == NULL) {
        return;
    }
    struct hl_message_kind *kind = &messages->kinds[id];
    (void)snprintf(kind->name.text, sizeof kind->name.text, "%s", name);
    for (const hl_layout *layout = messages->host->profile.layouts; layout->subject.text[0];
         layout++) {
        if (strcasecmp(layout->subject.text, name) == 0) {
            kind->layout = layout;
        }
    }
}

/* Under Metamod we do not see messages being registered, but can ask. */
static const struct hl_message_kind *kind_of(hl_messages *messages, int id)
{
    const hl_metamod *metamod = &messages->host->metamod;
    if (messages->kinds[id].name.text[0] == '\0' && metamod->present) {
        hl_messages_name(messages, id, metamod->services->message_name(metamod->info, id, NULL));
    }
    return &messages->kinds[id];
}

int hl_messages_find(hl_messages *messages, const char *name)
{
    for (int id = FIRST_MOD_MESSAGE; id < HL_MAX_MESSAGES; id++) {
        if (strcmp(kind_of(messages, id)->name.text, name) == 0) {
            return id;
        }
    }
    return -1;
}

void hl_messages_begin(hl_messages *messages, int id, const hl_edict *to)
{
    hl_host *host = messages->host;
    if (id < FIRST_MOD_MESSAGE || id >= HL_MAX_MESSAGES) {
        return;
    }
    const struct hl_message_kind *kind = kind_of(messages, id);
    messages->layout = kind->layout;
    messages->count = 0;
    messages->message = (hl_message){.to = hl_slot_of(host, to)};
    memset(messages->message.numbers, -1, sizeof messages->message.numbers);
    if (host->trace != NULL && host->trace->value != 0.0F) {
        (void)snprintf(messages->trace, sizeof messages->trace, "%s to %d:", kind->name.text,
                       messages->message.to + 1);
    }
}

static hl_field next_field(hl_messages *messages)
{
    return messages->layout != NULL && messages->count < HL_MAX_FIELDS
               ? messages->layout->fields[messages->count++]
               : HL_FIELD_END;
}

#define TRACE(messages, ...)                                                                       \
    if ((messages)->trace[0] != '\0') {                                                            \
        const size_t used = strlen((messages)->trace);                                             \
        (void)snprintf((messages)->trace + used, sizeof(messages)->trace - used, __VA_ARGS__);     \
    }

void hl_messages_add_whole(hl_messages *messages, int value)
{
    const hl_field field = next_field(messages);
    messages->message.numbers[field] = value;
    if (field == HL_FIELD_ZERO && value != 0) {
        messages->layout = NULL;
    }
    TRACE(messages, " %d", value)
}

void hl_messages_add_real(hl_messages *messages, float value)
{
    next_field(messages);
    TRACE(messages, " %.1f", (double)value)
}

void hl_messages_add_text(hl_messages *messages, const char *text)
{
    text = text != NULL ? text : "";
    if (next_field(messages) == HL_FIELD_NAME) {
        (void)snprintf(messages->message.name.text, PROFILE_WORD_SIZE, "%s", text);
    }
    TRACE(messages, " <%s>", text)
}

const hl_message *hl_messages_end(hl_messages *messages)
{
    if (messages->trace[0] != '\0') {
        for (char *at = messages->trace; *at != '\0'; at++) {
            if ((unsigned char)*at < ' ') {
                *at = ' ';
            }
        }
        tai_plugin_print(messages->host->plugin, "message %s", messages->trace);
    }
    const bool useful = messages->layout != NULL && messages->host->playing;
    if (useful) {
        messages->message.means = messages->layout->means;
    }
    messages->layout = NULL;
    messages->trace[0] = '\0';
    return useful ? &messages->message : NULL;
}
