/* The world's events, as the server should get them: bots have their slots, and talk is paced. */
#include "base/text.h"
#include "hosts/teeworlds/glue/state.h"

enum { CHAT_GAP_MS = 1000 };

/* The server does not limit what its own players say, so one line is let through for each call. */
typedef struct microphone {
    const tai_tw *glue;
    tai_event *event;
    bool used;
} microphone;

static chat_voice voice(void *user, int client)
{
    const microphone *open = user;
    const tw_slot *slot = &open->glue->slots[client];
    return slot->has_bot
               ? (chat_voice){slot->player, slot->team, open->used ? 0 : CHAT_LONGEST_LINE}
               : (chat_voice){0};
}

static void say(void *user, int client, const char *line)
{
    microphone *open = user;
    open->event->player = open->glue->slots[client].player;
    open->event->team = open->glue->slots[client].team;
    if (line != open->event->text) {
        tai_text_copy(open->event->text, sizeof open->event->text, line);
    }
    open->used = true;
}

static bool take(tai_tw *glue, tai_event *event)
{
    microphone open = {glue, event, false};
    const chat_room room = {
        glue->pitch.world, glue->time_ms, CHAT_GAP_MS, TW_MAX_CLIENTS, &open, voice, say};
    while (!open.used && tai_world_next_event(glue->pitch.world, event)) {
        if (event->kind == TAI_EVENT_REPLY) {
            chat_pacer_reply(&glue->chat, &room, event);
        } else if (event->kind == TAI_EVENT_REMARK) {
            chat_pacer_remark(&glue->chat, &room, event);
        } else {
            return true;
        }
    }
    if (!open.used) {
        *event = (tai_event){.size = sizeof *event, .kind = TAI_EVENT_REPLY};
        chat_pacer_speak(&glue->chat, &room);
    }
    return open.used;
}

bool tai_tw_next_event(tai_tw *glue, tai_event *event, int *client)
{
    tai_event own = {.size = sizeof own};
    if (event->size <= sizeof event->size || !take(glue, &own)) {
        return false;
    }
    *client = own.kind == TAI_EVENT_BOT_ADDED ? tw_glue_seat_bot(glue, own.player, own.text)
                                              : tai_tw_client_of(glue, own.player);
    if (own.kind == TAI_EVENT_BOT_REMOVED && *client != TW_NOBODY) {
        tw_glue_vacate(&glue->slots[*client]);
    }
    return tw_copy_sized(event, &own);
}
