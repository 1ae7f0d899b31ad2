#include "hosts/teeworlds/controller.h"

enum {
    TICKS_PER_SNAPSHOT = 2,
    MAX_LEAD_TICKS = 25,
    MAX_LEAD_RISE_TICKS = 3, /* so that one hiccup does not blunt the bot for long */
    REMOTE_LEAD_TICKS = 2,
    SPARE_MARGIN_MS = 5,
    MARGINS_AVERAGED = 32
};

_Static_assert(MAX_LEAD_TICKS + TICKS_PER_SNAPSHOT <= TW_PILOT_MAX_LEAD, "the pilot's limit");

static void change_lead(tw_controller *controller, int change)
{
    controller->lead_ticks = tw_clamp(controller->lead_ticks + change, 0, MAX_LEAD_TICKS);
    controller->lead_set_tick = controller->sent_tick;
    controller->least_margin_ms = INT32_MAX;
}

/* The lead grows as soon as an input is late, and shrinks after a second with time to spare. */
void tw_controller_take_timing(tw_controller *controller, tw_input_timing timing)
{
    if (timing.tick <= controller->lead_set_tick) {
        return;
    }
    controller->usual_margin_ms +=
        ((float)timing.margin_ms - controller->usual_margin_ms) / MARGINS_AVERAGED;
    if (timing.margin_ms < controller->least_margin_ms) {
        controller->least_margin_ms = timing.margin_ms;
    }
    if (timing.margin_ms < 0) {
        change_lead(controller,
                    tw_clamp(1 - timing.margin_ms / TW_TICK_MS, 1, MAX_LEAD_RISE_TICKS));
    } else if (timing.tick - controller->lead_set_tick >= TW_TICKS_PER_SECOND) {
        change_lead(controller, -((controller->least_margin_ms - SPARE_MARGIN_MS) / TW_TICK_MS));
    }
}

/* The lead allows for the slowest input, but a shot leaves as soon as its own arrives. */
int tw_controller_shot_ticks(const tw_controller *controller)
{
    const float early_ticks = tw_max(0, controller->usual_margin_ms / TW_TICK_MS - 0.25F);
    return controller->lead_ticks - (int)tw_min(early_ticks, (float)controller->lead_ticks);
}

bool tw_controller_is_remote(const tw_controller *controller)
{
    return controller->lead_ticks >= REMOTE_LEAD_TICKS;
}

/* The server keeps the first input that it gets for a tick, so none is sent twice. */
tw_inputs tw_controller_claim(tw_controller *controller, int32_t now)
{
    const int32_t earliest = now + 1 + controller->lead_ticks;
    const int32_t last = earliest + TICKS_PER_SNAPSHOT - 1;
    const int32_t first = controller->sent_tick >= earliest ? controller->sent_tick + 1 : earliest;
    if (first > last) {
        return (tw_inputs){.first_tick = first};
    }
    controller->sent_tick = last;
    return (tw_inputs){.first_tick = first, .count = last - first + 1};
}

void tw_send_inputs(tw_client *client, const tw_inputs *inputs)
{
    for (int i = 0; i < inputs->count; i++) {
        tw_client_send_input(client, inputs->first_tick + i, &inputs->list[i]);
    }
}

void tw_controller_rest(tw_controller *controller, tw_client *client, bool respawn)
{
    tw_inputs inputs = tw_controller_claim(controller, client->view.tick);
    tw_driver_rest(&controller->driver, respawn, &inputs);
    tw_send_inputs(client, &inputs);
}

void tw_controller_reset(tw_controller *controller)
{
    tw_driver_reset(&controller->driver);
    *controller = (tw_controller){0};
}
