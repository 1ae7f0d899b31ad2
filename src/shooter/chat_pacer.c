#include "shooter/chat_pacer.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

enum { NO_SLOT = -1, STALE_REPLY_MS = 8000 };

static bool is_open(const chat_channel *channel, const chat_room *room)
{
    return room->now_ms + (uint64_t)(CHAT_BURST_LINES - 1) * room->gap_ms >= channel->busy_until_ms;
}

static void say(chat_channel *channel, const chat_room *room, int slot, const char *line)
{
    const bool idle = channel->busy_until_ms < room->now_ms;
    channel->busy_until_ms = (idle ? room->now_ms : channel->busy_until_ms) + room->gap_ms;
    room->say(room->user, slot, line);
}

static int slot_of(const chat_room *room, tai_player_id bot, tai_team team)
{
    for (int slot = 0; slot < room->slot_count && bot.bits != 0; slot++) {
        const chat_voice voice = room->voice(room->user, slot);
        if (voice.bot.bits == bot.bits && voice.team == team) {
            return slot;
        }
    }
    return NO_SLOT;
}

/* The teammate that may say the most after a prefix, if that is more than `*most`. */
static int stand_in(const chat_room *room, tai_team team, size_t prefix, size_t *most)
{
    int best = NO_SLOT;
    for (int slot = 0; slot < room->slot_count; slot++) {
        const chat_voice voice = room->voice(room->user, slot);
        if (voice.bot.bits != 0 && voice.team == team && voice.room > *most + prefix) {
            best = slot;
            *most = voice.room - prefix;
        }
    }
    return best;
}

/* Moves up to `most` bytes, in whole words, from the start of `text` to the end of `line`. */
static void move_words(char *text, size_t most, char *line)
{
    char *piece = line + strlen(line);
    tai_text_copy(piece, most + 1, text);
    char *space = strrchr(piece, ' ');
    const char next = text[strlen(piece)];
    if (next != '\0' && next != ' ' && space != NULL) {
        *space = '\0';
    }
    const char *rest = text + strlen(piece);
    rest += strspn(rest, " ");
    memmove(text, rest, strlen(rest) + 1);
}

/* Says a line of the oldest reply. False if it has to wait. */
static bool say_some(chat_channel *channel, const chat_room *room, tai_team team, int own)
{
    chat_reply *reply = &channel->replies[0];
    tai_player_info bot = {.size = sizeof bot};
    (void)tai_player_get(room->world, reply->bot, &bot);
    size_t most = room->voice(room->user, own).room;
    const int other = most < strlen(reply->text)
                          ? stand_in(room, team, strlen(bot.name) + strlen(": "), &most)
                          : NO_SLOT;
    if (most == 0 || !is_open(channel, room)) {
        return false;
    }
    char line[TAI_TEXT_SIZE] = "";
    if (other != NO_SLOT) {
        (void)snprintf(line, sizeof line, "%s: ", bot.name);
    }
    move_words(reply->text, most, line);
    say(channel, room, other != NO_SLOT ? other : own, line);
    return true;
}

static void drop_oldest(chat_channel *channel)
{
    channel->count--;
    memmove(channel->replies, channel->replies + 1,
            (size_t)channel->count * sizeof *channel->replies);
}

void tai_chat_pacer_reply(chat_pacer *pacer, const chat_room *room, const tai_event *event)
{
    chat_channel *channel = &pacer->teams[event->team];
    if (channel->count == CHAT_WAITING_REPLIES) {
        drop_oldest(channel);
    }
    chat_reply *reply = &channel->replies[channel->count++];
    *reply = (chat_reply){.bot = event->player, .queued_ms = room->now_ms};
    tai_text_copy(reply->text, sizeof reply->text, event->text);
}

void tai_chat_pacer_remark(chat_pacer *pacer, const chat_room *room, const tai_event *event)
{
    chat_channel *channel = &pacer->teams[event->team];
    const int slot = slot_of(room, event->player, event->team);
    if (slot != NO_SLOT && channel->count == 0 && is_open(channel, room) &&
        room->voice(room->user, slot).room >= strlen(event->text)) {
        say(channel, room, slot, event->text);
    }
}

void tai_chat_pacer_speak(chat_pacer *pacer, const chat_room *room)
{
    for (int team = 0; team < TAI_MAX_TEAMS; team++) {
        chat_channel *channel = &pacer->teams[team];
        while (channel->count > 0) {
            const chat_reply *reply = &channel->replies[0];
            const int own = slot_of(room, reply->bot, (tai_team)team);
            if (own == NO_SLOT || reply->text[0] == '\0' ||
                room->now_ms - reply->queued_ms > STALE_REPLY_MS) {
                drop_oldest(channel);
            } else if (!say_some(channel, room, (tai_team)team, own)) {
                break;
            }
        }
    }
}
