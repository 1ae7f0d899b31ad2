/* Commands that go on until they are done. While the tank is stopped, a move just takes a turn. */
#include "hosts/tankroyale/api/state.h"

bool trb_forward(trb_bot *bot, double distance)
{
    const bool moving =
        trb_is_running(bot) && !bot->intent.stopped && trb_set_forward(bot, distance) == TRB_OK;
    while (trb_go(bot) && moving &&
           (bot->intent.distance_remaining != 0 || bot->state.speed != 0) &&
           bot->state.energy > 0) {
    }
    return trb_is_running(bot);
}

bool trb_turn(trb_bot *bot, trb_part part, double degrees)
{
    const bool turning =
        trb_is_running(bot) && !bot->intent.stopped && trb_set_turn(bot, part, degrees) == TRB_OK;
    while (trb_go(bot) && turning && bot->intent.turn_remaining[part] != 0) {
    }
    return trb_is_running(bot);
}

bool trb_fire(trb_bot *bot, double firepower)
{
    (void)trb_set_fire(bot, firepower);
    return trb_go(bot);
}

bool trb_stop(trb_bot *bot, bool overwrite)
{
    trb_set_stop(bot, overwrite);
    return trb_go(bot);
}

bool trb_resume(trb_bot *bot)
{
    trb_set_resume(bot);
    return trb_go(bot);
}

bool trb_rescan(trb_bot *bot)
{
    if (bot->frame != NULL && bot->frame->kind == TRB_EVENT_SCANNED_BOT) {
        trb_set_interruptible(bot, true);
    }
    trb_set_rescan(bot);
    return trb_go(bot);
}

bool trb_wait_for(trb_bot *bot, trb_test *test)
{
    while (trb_go(bot) && test != NULL && !trb_passes(bot, test)) {
    }
    return trb_is_running(bot);
}
