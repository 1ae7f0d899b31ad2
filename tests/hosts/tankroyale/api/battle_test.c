/* What a bot can ask of the battle, and how it hears of its connection. */
#include "hosts/tankroyale/api/mock.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(battle, .fini = mock_clean);

Test(battle, bearings_are_from_each_part_and_unknown_before_the_first_turn)
{
    const trb_bot *bot = mock_bot(NULL);
    mock_feed(GREETING);
    mock_feed(GAME_STARTED);
    cr_expect(isnan(trb_distance_to(bot, 0, 0)) && isnan(trb_bearing_to(bot, TRB_GUN, 0, 0)));
    cr_expect(isnan(trb_get_game(bot)->start_x) && !trb_is_disabled(bot) && !trb_get_name(bot, 1));
    mock_feed(
        TICK_WITH(1, 1, "'energy':0,'x':10,'y':20,'gunDirection':300,'radarDirection':100", ""));
    cr_expect(trb_is_disabled(bot));
    cr_expect_float_eq(trb_distance_to(bot, 13, 24), 5, 1e-9);
    cr_expect_float_eq(trb_direction_of(bot, 10, 0), 270, 1e-9);
    cr_expect_float_eq(trb_bearing_to(bot, TRB_BODY, 10, 30), 90, 1e-9);
    cr_expect_float_eq(trb_bearing_to(bot, TRB_GUN, 10, 30), 150, 1e-9);
    cr_expect_float_eq(trb_bearing_of(bot, TRB_RADAR, 90), -10, 1e-9);
    cr_expect(isnan(trb_bearing_of(bot, (trb_part)3, 90)));
}

static int errors, endings;
static trb_event ending;

static void note(trb_bot *bot, const trb_event *event, void *user)
{
    (void)bot, (void)user;
    errors += event->kind == TRB_EVENT_CONNECTION_ERROR && event->text[0] != '\0';
    endings += event->kind == TRB_EVENT_DISCONNECTED;
    ending = *event;
}

static trb_bot *listening_bot(void)
{
    trb_bot *bot = mock_bot(NULL);
    errors = endings = 0;
    trb_on(bot, TRB_EVENT_CONNECTION_ERROR, note);
    trb_on(bot, TRB_EVENT_DISCONNECTED, note);
    return bot;
}

Test(battle, a_connection_that_fails_or_breaks_is_an_error_and_a_goodbye_is_not)
{
    cr_expect_eq(trb_play(listening_bot(), NULL), TRB_ERR_CONNECT);
    cr_expect(errors == 1 && endings == 0);

    listening_bot();
    cr_expect_eq(mock_play(SCRIPT(OPENING), NULL), TRB_ERR_LOST);
    cr_expect(errors == 1 && endings == 1 && ending.remote && ending.close_code == 0);

    listening_bot();
    cr_expect_eq(mock_play(SCRIPT(GREETING, LISTEN, REFUSE("no")), NULL), TRB_ERR_REFUSED);
    cr_expect(errors == 0 && endings == 1 && ending.remote && ending.close_code == 1008);
}
