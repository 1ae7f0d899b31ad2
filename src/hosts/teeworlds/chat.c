#include "hosts/teeworlds/chat.h"

enum {
    SECOND_MS = 1000,
    JITTER_MS = 100, /* two lines may arrive closer together than they were sent */
    CHARACTERS_PER_SECOND = 20
};

/* The longest line that the seat may say now. Counting bytes as characters errs on the safe side.
 */
static size_t allowance(const tw_seat *seat, uint64_t game_ms)
{
    if (!tw_seat_plays(seat)) {
        return 0;
    }
    if (seat->spoke_ms == 0) {
        return CHAT_LONGEST_LINE;
    }
    if (game_ms < seat->spoke_ms + SECOND_MS + JITTER_MS) {
        return 0;
    }
    const uint64_t seconds = (game_ms - seat->spoke_ms - JITTER_MS) / SECOND_MS;
    const uint64_t length = (seconds + 1) * CHARACTERS_PER_SECOND - 1;
    return length < CHAT_LONGEST_LINE ? (size_t)length : CHAT_LONGEST_LINE;
}

static chat_voice voice(void *user, int index)
{
    const tw_game *game = user;
    const tw_seat *seat = &game->crew.seats[index];
    return (chat_voice){seat->bot, (tai_team)seat->team, allowance(seat, game->time_ms)};
}

static void say(void *user, int index, const char *line)
{
    tw_game *game = user;
    tw_seat *seat = &game->crew.seats[index];
    tw_client_send(seat->client, tw_request_team_chat(line));
    seat->spoke_ms = game->time_ms > 0 ? game->time_ms : 1;
}

static chat_room room_of(tw_game *game)
{
    return (chat_room){
        game->pitch.world, game->time_ms, SECOND_MS, game->crew.count, game, voice, say};
}

static bool has_spare_voice(tw_game *game, const tai_event *remark)
{
    for (int i = 0; i < game->crew.count; i++) {
        const chat_voice spare = voice(game, i);
        if (spare.bot.bits != remark->player.bits && spare.team == remark->team &&
            spare.room == CHAT_LONGEST_LINE) {
            return true;
        }
    }
    return false;
}

void tw_chat_take(tw_game *game, const tai_event *event)
{
    const chat_room room = room_of(game);
    if (event->kind == TAI_EVENT_REPLY) {
        chat_pacer_reply(&game->chat, &room, event);
    } else if (has_spare_voice(game, event)) {
        chat_pacer_remark(&game->chat, &room, event);
    }
}

void tw_chat_speak(tw_game *game)
{
    const chat_room room = room_of(game);
    chat_pacer_speak(&game->chat, &room);
}
