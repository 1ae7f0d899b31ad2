#include "hosts/teeworlds/slots.h"

#include <criterion/criterion.h>

/* Sends inputs for a while over a network that takes `delay_ms` there and back. */
static void send_for(tw_controller *controller, int ticks, int delay_ms)
{
    for (int i = 0; i < ticks; i++) {
        const int32_t margin_ms = (controller->lead_ticks + 1) * TW_TICK_MS - delay_ms;
        tw_controller_take_timing(controller,
                                  (tw_input_timing){++controller->sent_tick, margin_ms});
    }
}

Test(controller, leads_by_as_much_as_the_network_needs)
{
    tw_controller controller = {0};
    send_for(&controller, 200, 1);
    cr_assert_eq(controller.lead_ticks, 0);
    send_for(&controller, 200, 110);
    cr_assert_eq(controller.lead_ticks, 5);
    send_for(&controller, 200, 1);
    cr_assert_eq(controller.lead_ticks, 0);
    send_for(&controller, 200, INT32_MAX);
    cr_assert_lt(controller.lead_ticks, TW_PILOT_MAX_LEAD);
}

Test(controller, aims_for_when_a_shot_usually_arrives_and_not_for_the_slowest)
{
    tw_controller controller = {0};
    for (int i = 0; i < 20; i++) {
        send_for(&controller, 19, 90);
        send_for(&controller, 1, 150);
    }
    cr_assert_eq(controller.lead_ticks, 7);
    cr_assert_eq(tw_controller_shot_ticks(&controller), 4);
}
