/* Team messages and batches, by the server's version. */
#include "hosts/tankroyale/api/battle.h"
#include "hosts/tankroyale/api/mock.h"

#include <criterion/criterion.h>
#include <string.h>

#define OLD_GREETING "{'type':'ServerHandshake','version':'1.3.9'}"
#define BATCH(text)                                                                                \
    "{'type':'TeamMessageEvent','senderId':2,'messageType':'" TRB_BATCH_TYPE "','message':'" text  \
    "'}"

static trb_bot *bot;
static cJSON *intent;
static char large[TRB_MAX_TEAM_MESSAGE_SIZE + 2];

static void begin(void)
{
    bot = mock_bot(NULL);
    mock_feed(GREETING);
    mock_feed(GAME_STARTED);
    mock_feed(TICK(1, ""));
    memset(large, 'x', sizeof large - 1);
}

static void end(void)
{
    cJSON_Delete(intent);
    mock_clean();
}

TestSuite(mail, .init = begin, .fini = end);

static const cJSON *take(void)
{
    cJSON_Delete(intent);
    intent = mock_take_intent();
    return trb_wire_item(intent, "teamMessages");
}

Test(mail, a_turn_has_64_messages_for_teammates)
{
    cr_expect_eq(trb_send(bot, 2, "t", "first"), TRB_OK);
    cr_expect_eq(trb_send(bot, 3, "t", "to an enemy"), TRB_ERR_ARGUMENT);
    cr_expect_eq(trb_send(bot, 2, " ", "no type"), TRB_ERR_ARGUMENT);
    cr_expect_eq(trb_send(bot, 2, "t", "\xED\xA0\x80"), TRB_ERR_ARGUMENT);
    cr_expect_eq(trb_send(bot, 2, TRB_BATCH_TYPE, "{}"), TRB_ERR_ARGUMENT);
    for (int i = 1; i <= 64; i++) {
        cr_expect_eq(trb_send(bot, TRB_ALL_TEAMMATES, "t", "é"), i < 64 ? TRB_OK : TRB_ERR_FULL);
    }
    const cJSON *sent = take();
    cr_assert_eq(cJSON_GetArraySize(sent), 64);
    cr_expect_eq(trb_wire_int(sent->child, "receiverId"), 2);
    cr_expect_null(trb_wire_item(sent->child->next, "receiverId"));
    cr_expect_null(take());
}

Test(mail, a_message_has_48_kib_and_a_turn_256_once_escaped)
{
    cr_expect_eq(trb_send(bot, 2, "t", large), TRB_ERR_FULL);
    for (int i = 0; i <= 5; i++) {
        cr_expect_eq(trb_send(bot, 2, "t", large + 1), i < 5 ? TRB_OK : TRB_ERR_FULL);
    }
    cr_expect_eq(trb_send(bot, 2, "t", large + (33 << 10)), TRB_OK);
    take();
    memset(large, '\1', sizeof large - 1);
    cr_expect_eq(trb_send(bot, 2, "t", large + 1), TRB_ERR_FULL);
}

Test(mail, batches_count_in_full_up_to_128)
{
    trb_message many[129];
    for (size_t i = 0; i < sizeof many / sizeof *many; i++) {
        many[i] = (trb_message){"t", "1"};
    }
    cr_expect_eq(trb_send_batch(bot, 2, many, 0), TRB_ERR_ARGUMENT);
    cr_expect_eq(trb_send_batch(bot, 2, many, 129), TRB_ERR_FULL);
    cr_expect_eq(trb_send_batch(bot, 2, &(trb_message){"t", NULL}, 1), TRB_ERR_ARGUMENT);
    cr_expect_eq(trb_send_batch(bot, 2, &(trb_message){"t", large + 1}, 1), TRB_ERR_FULL);
    cr_expect_eq(trb_send_batch(bot, 2, many, 127), TRB_OK);
    cr_expect_eq(trb_send_batch(bot, 2, many, 2), TRB_ERR_FULL);
    cr_expect_eq(trb_send(bot, 2, "t", "1"), TRB_OK);
    cr_expect_eq(trb_send(bot, 2, "t", "1"), TRB_ERR_FULL);
    cr_expect_eq(cJSON_GetArraySize(take()), 2);
}

Test(mail, a_batch_arrives_in_order_and_a_broken_one_not_at_all)
{
    trb_clear_events(bot);
    mock_feed(TICK(
        2, BATCH("{\\'messages\\':[]}") "," BATCH("{\\'messages\\':[1]}") "," BATCH("[") "," BATCH(
               "{\\'messages\\':[{\\'messageType\\':\\'A\\',\\'message\\':\\'1\\'},"
               "{\\'messageType\\':\\'B\\',\\'message\\':\\'2\\'}]}")));
    const trb_event *event = trb_get_event(bot, 1);
    cr_assert(event != NULL && event->batch_count == 2 && trb_get_event(bot, 2) == NULL);
    cr_expect(strcmp(event->batch[0].type, "A") == 0 && strcmp(event->batch[1].text, "2") == 0);
    cr_expect_eq(trb_send(bot, 2, event->name, event->text), TRB_OK, "it can be passed on");
}

Test(mail, what_an_old_server_would_drop_is_refused)
{
    const char *too_large = large + strlen(large) - 4097;
    mock_feed(OLD_GREETING);
    cr_expect_eq(trb_send_batch(bot, 2, &(trb_message){"t", "1"}, 1), TRB_ERR_VERSION);
    cr_expect_eq(trb_send(bot, 2, "t", too_large), TRB_ERR_FULL);
    for (int i = 0; i <= 5; i++) {
        cr_expect_eq(trb_send(bot, 2, "t", too_large + 1), i < 5 ? TRB_OK : TRB_ERR_FULL);
    }
}

Test(mail, only_a_server_with_batches_is_told_that_we_take_them)
{
    mock_play(SCRIPT(OLD_GREETING, LISTEN), NULL);
    cr_expect_null(trb_wire_item(mock_heard(0), "teamMessageBatchVersion"));
    mock_bot(NULL);
    mock_play(SCRIPT(GREETING, LISTEN), NULL);
    cr_expect_eq(trb_wire_int(mock_heard(0), "teamMessageBatchVersion"), 1);
}
