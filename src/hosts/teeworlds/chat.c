#include "hosts/teeworlds/chat.h"

#include "hosts/common/clean_text.h"

#include <stdio.h>
#include <string.h>

enum {
    SECOND_MS = 1000,
    JITTER_MS = 100, /* two lines may arrive closer together than they were sent */
    CHARACTERS_PER_SECOND = 20,
    LONGEST_LINE = TAI_TEXT_SIZE - 1,
    STALE_REPLY_MS = 8000
};

/* The longest line that the seat may say now. Counting bytes as characters errs on the safe side.
 */
static size_t allowance(const tw_seat *seat, tai_team team, uint64_t game_ms)
{
    if (!tw_seat_plays(seat) || (tai_team)seat->team != team) {
        return 0;
    }
    if (seat->spoke_ms == 0) {
        return LONGEST_LINE;
    }
    if (game_ms < seat->spoke_ms + SECOND_MS + JITTER_MS) {
        return 0;
    }
    const uint64_t seconds = (game_ms - seat->spoke_ms - JITTER_MS) / SECOND_MS;
    const uint64_t length = (seconds + 1) * CHARACTERS_PER_SECOND - 1;
    return length < LONGEST_LINE ? (size_t)length : LONGEST_LINE;
}

static void say(tw_seat *seat, const char *line, uint64_t game_ms)
{
    tw_client_send(seat->client, tw_request_team_chat(line));
    seat->spoke_ms = game_ms > 0 ? game_ms : 1;
}

static tw_seat *seat_of(tw_crew *crew, tai_player_id bot)
{
    for (int i = 0; i < crew->count; i++) {
        if (crew->seats[i].bot.bits == bot.bits) {
            return &crew->seats[i];
        }
    }
    return NULL;
}

/* The teammate of `speaker` that may say the most, or NULL if none may speak. */
static tw_seat *stand_in(tw_crew *crew, const tw_seat *speaker, tai_team team, uint64_t game_ms)
{
    tw_seat *best = NULL;
    size_t most = 0;
    for (int i = 0; i < crew->count; i++) {
        const size_t length = allowance(&crew->seats[i], team, game_ms);
        if (&crew->seats[i] != speaker && length > most) {
            best = &crew->seats[i];
            most = length;
        }
    }
    return best;
}

/* Says up to `room` bytes of `text` after `prefix`, in whole words, and takes them out of `text`.
 */
static void say_start(tw_seat *seat, const char *prefix, char *text, size_t room, uint64_t game_ms)
{
    char piece[TAI_TEXT_SIZE];
    clean_text_copy(piece, room + 1, text);
    size_t length = strlen(piece);
    const char *space = strrchr(piece, ' ');
    if (text[length] != '\0' && text[length] != ' ' && space != NULL) {
        length = (size_t)(space - piece);
    }
    char line[2 * TAI_TEXT_SIZE];
    (void)snprintf(line, sizeof line, "%s%.*s", prefix, (int)length, piece);
    say(seat, line, game_ms);
    const char *rest = text + length + strspn(text + length, " ");
    memmove(text, rest, strlen(rest) + 1);
}

static void speak(tai_event *reply, tw_crew *crew, uint64_t game_ms)
{
    tw_seat *speaker = seat_of(crew, reply->player);
    if (speaker == NULL) {
        reply->text[0] = '\0';
        return;
    }
    char prefix[TW_NAME_SIZE + 2];
    (void)snprintf(prefix, sizeof prefix, "%s: ", speaker->client->name);
    tw_seat *other = stand_in(crew, speaker, reply->team, game_ms);
    const size_t own_room = allowance(speaker, reply->team, game_ms);
    const size_t other_room =
        other != NULL ? allowance(other, reply->team, game_ms) - strlen(prefix) : 0;
    if (own_room < strlen(reply->text) && other_room > own_room) {
        say_start(other, prefix, reply->text, other_room, game_ms);
    } else if (own_room > 0) {
        say_start(speaker, "", reply->text, own_room, game_ms);
    }
}

static void drop(tw_chat *chat, int index)
{
    chat->count--;
    memmove(&chat->replies[index], &chat->replies[index + 1],
            (size_t)(chat->count - index) * sizeof *chat->replies);
}

void tw_chat_reply(tw_chat *chat, const tai_event *event, uint64_t game_ms)
{
    if (chat->count == TW_CHAT_QUEUE_SIZE) {
        drop(chat, 0);
    }
    tw_reply *reply = &chat->replies[chat->count++];
    *reply = (tw_reply){.event = *event, .queued_ms = game_ms};
    clean_text_copy(reply->event.text, sizeof reply->event.text, event->text);
}

void tw_chat_remark(const tw_chat *chat, tw_crew *crew, const tai_event *event, uint64_t game_ms)
{
    tw_seat *speaker = seat_of(crew, event->player);
    const tw_seat *spare = stand_in(crew, speaker, event->team, game_ms);
    if (chat->count == 0 && speaker != NULL && spare != NULL &&
        allowance(spare, event->team, game_ms) == LONGEST_LINE &&
        allowance(speaker, event->team, game_ms) >= strlen(event->text)) {
        say(speaker, event->text, game_ms);
    }
}

void tw_chat_speak(tw_chat *chat, tw_crew *crew, uint64_t game_ms)
{
    for (int i = 0; i < chat->count;) {
        tw_reply *reply = &chat->replies[i];
        speak(&reply->event, crew, game_ms);
        if (reply->event.text[0] == '\0' || game_ms - reply->queued_ms > STALE_REPLY_MS) {
            drop(chat, i);
        } else {
            i++;
        }
    }
}
