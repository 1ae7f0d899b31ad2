/* cJSON's allocations fail here too. wslay's are out of reach. */
#include "faults/allocation.h"
#include "hosts/tankroyale/api/mock.h"

#include <criterion/criterion.h>
#include <stdlib.h>

static trb_status sent;

static void hook_json(void)
{
    cJSON_InitHooks(&(cJSON_Hooks){malloc, free});
}

TestSuite(tankroyale, .init = hook_json, .fini = mock_clean);

static bool succeeded(trb_status status, const trb_error *error)
{
    cr_assert(status == TRB_OK || status == TRB_ERR_MEMORY, "%s", error->message);
    return status == TRB_OK;
}

static bool create(void)
{
    trb_def def;
    trb_def_init(&def, sizeof def);
    def.profile = TEAMAI_SOURCE_DIR "/examples/tankroyale/Sentry.json";
    def.secret = "open sesame";
    trb_bot *bot = NULL;
    trb_error error;
    const trb_status status = trb_create(&def, &bot, &error);
    trb_destroy(bot);
    return succeeded(status, &error);
}

Test(tankroyale, each_allocation_in_making_a_bot_may_fail)
{
    setenv("TEAM_ID", "7", 1);
    setenv("BOT_INITIAL_POS", "50, 70, 90", 1);
    cr_expect_gt(fail_each_allocation(create), 50);
}

static void talk(trb_bot *bot, void *user)
{
    (void)user;
    sent = trb_send(bot, 2, "greeting", "hello");
    trb_print(bot, "hello");
}

static bool play(void)
{
    trb_error error;
    const trb_status status = mock_play(
        SCRIPT(OPENING, TICK(1, SCAN(3)), LISTEN,
               TICK(2, "{'type':'TeamMessageEvent','senderId':2,'messageType':'t','message':'m'}"),
               LISTEN, ROUND_ENDED(1), GAME_ENDED),
        &error);
    return succeeded(status, &error) && succeeded(sent, &(trb_error){.message = "not sent"});
}

Test(tankroyale, each_allocation_in_a_game_may_fail)
{
    mock_bot(talk);
    cr_assert(play()); /* The console grows here. Text that there is no memory for is just lost. */
    cr_expect_gt(fail_each_allocation(play), 60);
}
