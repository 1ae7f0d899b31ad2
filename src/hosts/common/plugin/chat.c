#include "hosts/common/plugin/chat.h"

#include "hosts/common/plugin/safe_text.h"
#include "hosts/common/plugin/state.h"

#include <stdio.h>
#include <string.h>

static bool may_speak(const plugin *self, int seat, tai_team team)
{
    const uint64_t credit_ms = (uint64_t)(PLUGIN_BURST_LINES - 1) * self->game.chat_gap_ms;
    return self->seats[seat].is_bot && self->seats[seat].team == team &&
           self->now_ms >= self->chat.silent_until_ms[seat] &&
           self->now_ms + credit_ms >= self->chat.teams[team].busy_until_ms;
}

static void say(plugin *self, int seat, const char *line)
{
    char safe[TAI_TEXT_SIZE];
    safe_text_copy(safe, sizeof safe, line);
    self->chat.silent_until_ms[seat] = self->now_ms + self->game.chat_gap_ms;
    uint64_t *busy_until_ms = &self->chat.teams[self->seats[seat].team].busy_until_ms;
    *busy_until_ms =
        (*busy_until_ms > self->now_ms ? *busy_until_ms : self->now_ms) + self->game.chat_gap_ms;
    self->game.say(self->game.user, seat, safe);
}

/* False if it has to wait. */
static bool deliver(plugin *self, const tai_event *reply)
{
    const int own = plugin_seat_of(self, reply->player);
    if (own < 0 || self->seats[own].team != reply->team) {
        return true;
    }
    if (may_speak(self, own, reply->team)) {
        say(self, own, reply->text);
        return true;
    }
    for (int seat = 0; seat < self->seat_count; seat++) {
        if (may_speak(self, seat, reply->team)) {
            char line[2 * TAI_TEXT_SIZE];
            (void)snprintf(line, sizeof line, "%s: %s", plugin_player(self, reply->player).name,
                           reply->text);
            say(self, seat, line);
            return true;
        }
    }
    return false;
}

static void drop_oldest(plugin_channel *chat)
{
    chat->count--;
    memmove(chat->replies, chat->replies + 1, (size_t)chat->count * sizeof *chat->replies);
}

void plugin_chat_take(plugin *self, const tai_event *event)
{
    plugin_channel *chat = &self->chat.teams[event->team];
    if (event->kind == TAI_EVENT_REPLY) {
        if (chat->count == PLUGIN_WAITING_REPLIES) {
            drop_oldest(chat);
        }
        chat->replies[chat->count++] = *event;
        return;
    }
    /* With nobody to read it, a remark would only fill the server's log. */
    const int seat = plugin_seat_of(self, event->player);
    if (seat >= 0 && chat->count == 0 && may_speak(self, seat, event->team) &&
        plugin_team(self, event->team).human_count > 0) {
        say(self, seat, event->text);
    }
}

void plugin_chat_speak(plugin *self)
{
    for (int team = 0; team < TAI_MAX_TEAMS; team++) {
        plugin_channel *chat = &self->chat.teams[team];
        while (chat->count > 0 && deliver(self, &chat->replies[0])) {
            drop_oldest(chat);
        }
    }
}
