#include "shooter/chat.h"

#include "shooter/safe_text.h"
#include "shooter/state.h"

static chat_voice voice(void *user, int seat)
{
    const plugin *self = user;
    const plugin_seat *taken = &self->seats[seat];
    const bool rested = self->now_ms >= self->chat.silent_until_ms[seat];
    return taken->is_bot ? (chat_voice){taken->id, taken->team, rested ? CHAT_LONGEST_LINE : 0}
                         : (chat_voice){0};
}

static void say(void *user, int seat, const char *line)
{
    plugin *self = user;
    char safe[TAI_TEXT_SIZE];
    safe_text_copy(safe, sizeof safe, line);
    self->chat.silent_until_ms[seat] = self->now_ms + self->game.chat_gap_ms;
    self->game.say(self->game.user, seat, safe);
}

static chat_room room_of(plugin *self)
{
    return (chat_room){self->world, self->now_ms, self->game.chat_gap_ms, self->seat_count, self,
                       voice,       say};
}

void plugin_chat_take(plugin *self, const tai_event *event)
{
    const chat_room room = room_of(self);
    if (event->kind == TAI_EVENT_REPLY) {
        chat_pacer_reply(&self->chat.pacer, &room, event);
    } else if (plugin_team(self, event->team).human_count > 0) {
        /* With nobody to read it, a remark would only fill the server's log. */
        chat_pacer_remark(&self->chat.pacer, &room, event);
    }
}

void plugin_chat_speak(plugin *self)
{
    const chat_room room = room_of(self);
    chat_pacer_speak(&self->chat.pacer, &room);
}
