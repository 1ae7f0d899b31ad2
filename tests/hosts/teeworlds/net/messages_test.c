#include "hosts/teeworlds/net/messages.h"
#include "hosts/teeworlds/net/snapshot.h"
#include "teamai/teamai.h"
#include "wire.h"

#include <criterion/criterion.h>

enum { CHAT = TW_GAME_ID(3), TEAM = TW_GAME_ID(4), KILL = TW_GAME_ID(5) };
enum { WEAPON = TW_GAME_ID(9), JOINED = TW_GAME_ID(18), SPLIT = TW_ENGINE_ID(6) };

static tw_message message;

static bool parses(tw_writer bytes)
{
    return tw_message_parse(reading(&bytes), &message);
}

Test(messages, a_join_is_read_whole_or_not_at_all)
{
    tw_writer bytes = PACKED(JOINED, 63, 1, TW_BLUE);
    tw_write_text(&bytes, "A name that is far too long");
    tw_write_text(&bytes, "BOT");
    cr_assert(parses(bytes));
    cr_assert(message.kind == TW_MESSAGE_JOINED && message.client == 63 && message.is_own);
    cr_assert_str_eq(message.participant.name, "A name that is ");
    cr_assert_str_eq(message.participant.clan, "BOT");
    while (bytes.size-- > 0) {
        cr_assert_not(parses(bytes), "cut to %zu bytes", bytes.size);
    }
}

Test(messages, a_players_team_chat_is_told_from_other_chat)
{
    cr_assert(parses(PACKED(CHAT, 2, 5, -1, 0)));
    cr_assert(message.kind == TW_MESSAGE_TEAM_CHAT && message.client == 5);
    cr_assert(parses(PACKED(CHAT, 1, 5, -1, 0)) && message.kind == TW_MESSAGE_OTHER_CHAT);
    cr_assert(parses(PACKED(CHAT, 3, 5, 6, 0)) && message.kind == TW_MESSAGE_OTHER_CHAT);
    cr_assert_not(parses(PACKED(CHAT, 2, -1, -1, 0)), "the server's");
}

Test(messages, a_suicide_has_no_killer)
{
    cr_assert(parses(PACKED(KILL, 4, 3)) && message.killer == 4 && message.client == 3);
    cr_assert(parses(PACKED(KILL, 3, 3)) && message.killer == TW_NOBODY);
    cr_assert(parses(PACKED(KILL, -2, 3)) && message.killer == TW_NOBODY);
}

Test(messages, numbers_out_of_range_are_refused)
{
    cr_assert(parses(PACKED(SPLIT, 10, 2, 2, 1, 0, 1, 0)));
    const tw_writer bad[] = {PACKED(KILL, 64, 0),
                             PACKED(KILL, 0, -1),
                             PACKED(TEAM, 0, 2, 0, 0),
                             PACKED(WEAPON, 6),
                             PACKED(SPLIT, 10, 2, 65, 0, 0, 1, 0),
                             PACKED(SPLIT, 10, 2, 2, 2, 0, 1, 0),
                             PACKED(SPLIT, 10, 2, 2, 1, 0, 2, 0),
                             PACKED(SPLIT, -1, 2, 2, 1, 0, 1, 0),
                             PACKED(SPLIT, 10, INT32_MIN, 2, 1, 0, 1, 0),
                             PACKED(TW_GAME_ID(1000))};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        cr_assert_not(parses(bad[i]), "message %zu", i);
    }
}

static tw_writer noise(tai_random *random)
{
    tw_writer bytes = PACKED((int32_t)tai_random_below(random, 48));
    for (uint32_t left = tai_random_below(random, 40); left > 0; left--) {
        const bool wild = tai_random_below(random, 8) == 0;
        tw_write_int(&bytes, wild ? (int32_t)tai_random_bits(random)
                                  : (int32_t)tai_random_below(random, 6) - 1);
    }
    return bytes;
}

Test(messages, noise_never_yields_an_index_out_of_range)
{
    static tw_snapshot_stream stream;
    tai_random random = {1};
    int parsed = 0;
    for (int i = 0; i < 200000; i++) {
        const tw_writer bytes = noise(&random);
        if (tw_message_parse(reading(&bytes), &message)) {
            parsed++;
            cr_assert(message.client >= 0 && message.client < TW_MAX_CLIENTS);
            if (message.kind == TW_MESSAGE_SNAPSHOT) {
                (void)tw_stream_take(&stream, &message.part);
                tw_stream_clear(&stream);
            }
        }
    }
    cr_assert_gt(parsed, 10000);
}

Test(requests, an_input_stays_within_what_the_server_accepts)
{
    const tw_input input = {-1, 5, 6, true, false, 65, TW_NINJA};
    const tw_writer sent = tw_request_input(8, 9, &input);
    const tw_writer expected = PACKED(41, 8, 9, 40, -1, 5, 6, 1, 1, 0, 0, 0, 0, 0, 0);
    cr_assert_eq(sent.size, expected.size);
    cr_assert_arr_eq(sent.bytes, expected.bytes, expected.size);
}
