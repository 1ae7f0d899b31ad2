/* Orders as data. */
#include "support/observe.h"
#include "teamai/orders.h"

#include <string.h>

#define ORDER(...) ((tai_order){.size = sizeof(tai_order), __VA_ARGS__})

static char reply[TAI_TEXT_SIZE];
static actor *vesna, *odo, *ana, *foe;

static void open_team(void)
{
    stage_open((stage_def){0});
    stage_pitch();
    vesna = stage_bot(RED, "Vesna", at(1000, 600));
    odo = stage_bot(RED, "Odo", at(3000, 1400));
    ana = stage_human(RED, "Ana", at(500, 500));
    foe = stage_human(BLUE, "Foe", at(5500, 500));
    stage_step();
}

TestSuite(typed, .init = open_team, .fini = stage_close);

static tai_order order_of(const actor *bot)
{
    tai_order order = {.size = sizeof order};
    cr_assert_eq(tai_bot_get_order(stage.world, bot->id, &order), TAI_OK);
    return order;
}

Test(typed, an_order_from_chat_can_be_copied_to_another_bot)
{
    static const char *const lines[] = {"Vesna hold 700 900", "Vesna hold",
                                        "Vesna follow me",    "Vesna attack blue flag",
                                        "Vesna attack",       "Vesna defend red flag",
                                        "Vesna freelance",    "Vesna dismiss"};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        cr_assert_eq(tai_player_say(stage.world, ana->id, lines[i]), TAI_OK);
        const tai_order order = order_of(vesna);
        cr_assert_eq(tai_bot_set_order(stage.world, odo->id, &order, reply, NULL), TAI_OK, "%s",
                     reply);
        cr_expect_str_eq(info_of(odo).order, info_of(vesna).order);
        cr_expect_eq(order_of(odo).giver.bits, order.verb == TAI_ORDER_NONE ? 0 : ana->id.bits);
    }
}

Test(typed, a_position_is_kept_exactly_and_held)
{
    const tai_order hold = ORDER(.verb = TAI_ORDER_HOLD, .target = TAI_TARGET_POSITION,
                                 .position = at(2000.25F, 300.5F));
    cr_assert_eq(tai_bot_set_order(stage.world, vesna->id, &hold, NULL, NULL), TAI_OK);
    cr_expect_eq(tai_distance(order_of(vesna).position, hold.position), 0);
    STAGE_AWAIT(20000, distance_to(vesna, hold.position) < 100);
    cr_expect_eq(count_events(TAI_EVENT_REPLY), 0);
}

Test(typed, a_humans_order_is_answered_in_chat_and_ends_when_she_leaves)
{
    cr_assert_eq(tai_bot_set_order(stage.world, odo->id,
                                   &ORDER(.verb = TAI_ORDER_FOLLOW, .giver = ana->id), reply, NULL),
                 TAI_OK);
    stage_step();
    cr_expect_str_eq(last_text(TAI_EVENT_REPLY), reply);
    cr_expect_eq(order_of(odo).player.bits, ana->id.bits);
    stage_remove(ana);
    cr_expect_eq(order_of(odo).verb, TAI_ORDER_NONE);
}

static void expect_failure(const actor *bot, tai_order order, tai_status status, const char *words)
{
    tai_error error = {0};
    cr_expect_eq(tai_bot_set_order(stage.world, bot->id, &order, reply, &error), status, "%s",
                 words);
    cr_expect_not_null(strstr(error.message, words), "%s", error.message);
    cr_expect_eq(order_of(vesna).verb, TAI_ORDER_NONE);
}

Test(typed, a_bad_order_says_why_and_changes_nothing)
{
    expect_failure(vesna, (tai_order){0}, TAI_ERR_ARGUMENT, "no size");
    expect_failure(vesna, ORDER(.verb = 99), TAI_ERR_ARGUMENT, "unknown verb");
    expect_failure(vesna, ORDER(.verb = TAI_ORDER_FOLLOW, .target = TAI_TARGET_POSITION),
                   TAI_ERR_ARGUMENT, "TAI_ORDER_FOLLOW takes no");
    expect_failure(vesna,
                   ORDER(.verb = TAI_ORDER_HOLD, .target = TAI_TARGET_POSITION, .position.x = NAN),
                   TAI_ERR_ARGUMENT, "not finite");
    expect_failure(ana, ORDER(.verb = TAI_ORDER_ATTACK), TAI_ERR_ARGUMENT, "Ana is not a bot");
    expect_failure(vesna, ORDER(.verb = TAI_ORDER_ATTACK, .giver = foe->id), TAI_ERR_ARGUMENT,
                   "Foe is not a human on the team");
    expect_failure(vesna, ORDER(.verb = TAI_ORDER_ATTACK, .target = TAI_TARGET_OBJECTIVE),
                   TAI_ERR_STALE_ID, "target is gone");
    expect_failure(vesna,
                   ORDER(.verb = TAI_ORDER_FOLLOW, .target = TAI_TARGET_PLAYER, .player = foe->id),
                   TAI_ERR_REFUSED, "no such teammate");
    expect_failure(
        vesna, ORDER(.verb = TAI_ORDER_FOLLOW, .target = TAI_TARGET_PLAYER, .player = vesna->id),
        TAI_ERR_REFUSED, "follow myself");
    expect_failure(vesna,
                   ORDER(.verb = TAI_ORDER_ATTACK, .target = TAI_TARGET_PLAYER, .player = foe->id),
                   TAI_ERR_REFUSED, "no such objective");
}
