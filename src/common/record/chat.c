/* What is said. A recording is made to be shared, so humans' talk among themselves stays out. */
#include "common/record/state.h"

#include <strings.h>

static const char *const NAMES[] = {[RECORD_ORDERS] = "orders", [RECORD_ALL_CHAT] = "all"};

const char *recorded_chat_name(recorded_chat chat)
{
    return NAMES[chat];
}

bool recorded_chat_find(const char *name, recorded_chat *chat)
{
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++) {
        if (strcasecmp(name, NAMES[i]) == 0) {
            *chat = (recorded_chat)i;
            return true;
        }
    }
    return false;
}

void recorder_set_chat(recorder *recording, recorded_chat chat)
{
    if (recording != NULL) {
        recording->chat = chat;
    }
}

static void write_chat(recorder *recording, tai_player_id speaker, const char *line)
{
    line_writer *out = &recording->out;
    line_begin(out, "chat");
    line_integer(out, "player", speaker.bits);
    line_text(out, "text", line);
    line_end(out);
}

void recorder_reply(recorder *recording, tai_player_id bot, const char *line)
{
    if (recorder_is_running(recording)) {
        write_chat(recording, bot, line);
    }
}

/* Whatever a speaker with no bots says is refused, so a refusal alone does not mark an order. */
bool recorder_was_order(const tai_world *world, tai_player_id speaker, tai_status heard)
{
    tai_player_info player = {.size = sizeof player};
    tai_team_info team = {.size = sizeof team};
    return heard == TAI_OK ||
           (heard == TAI_ERR_REFUSED && tai_player_get(world, speaker, &player) == TAI_OK &&
            tai_team_get(world, player.team, &team) == TAI_OK && team.bot_count > 0);
}

tai_status recorder_say(recorder *recording, tai_world *world, tai_player_id speaker,
                        const char *line)
{
    const tai_status heard = tai_player_say(world, speaker, line);
    if (recorder_is_running(recording) &&
        (recording->chat == RECORD_ALL_CHAT || recorder_was_order(world, speaker, heard))) {
        write_chat(recording, speaker, line);
    }
    return heard;
}
