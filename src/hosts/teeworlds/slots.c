#include "hosts/teeworlds/slots.h"

#include <string.h>

/* Timing inputs */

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
    const float early_ticks = tai_max(0, controller->usual_margin_ms / TW_TICK_MS - 0.25F);
    return controller->lead_ticks - (int)tai_min(early_ticks, (float)controller->lead_ticks);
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

/* Slots */

tai_status tw_slots_add(tw_slots *slots, const tw_client_def *def, uint64_t now_ms, tw_slot **slot,
                        tai_error *error)
{
    if (slots->count == TW_MAX_SLOTS) {
        return tai_fail(error, TAI_ERR_FULL, "more than %d clients at once", TW_MAX_SLOTS);
    }
    *slot = &slots->list[slots->count];
    **slot = (tw_slot){.team = TW_SPECTATORS};
    const tai_status status = tw_client_create(def, now_ms, &(*slot)->client, error);
    slots->count += status == TAI_OK;
    return status;
}

void tw_slots_remove(tw_slots *slots, int index)
{
    tw_slot *slot = &slots->list[index];
    tw_controller_reset(&slot->controller);
    tw_client_destroy(slot->client);
    slots->count--;
    memmove(slot, slot + 1, (size_t)(slots->count - index) * sizeof *slot);
}

static const tw_slot *senior(const tw_slot *best, const tw_slot *slot)
{
    return best == NULL || slot->client->progress_ms < best->client->progress_ms ? slot : best;
}

const tw_slot *tw_slots_primary(const tw_slots *slots)
{
    const tw_slot *primary = NULL;
    for (int i = 0; i < slots->count; i++) {
        if (tw_slot_in_game(&slots->list[i])) {
            primary = senior(primary, &slots->list[i]);
        }
    }
    return primary;
}

const tw_slot *tw_slots_listener(const tw_slots *slots, tw_team team)
{
    const tw_slot *listener = NULL;
    for (int i = 0; i < slots->count; i++) {
        const tw_slot *slot = &slots->list[i];
        if (tw_slot_in_game(slot) &&
            slot->client->server.participants[slot->client->id].team == team) {
            listener = senior(listener, slot);
        }
    }
    return listener;
}

const tw_slot *tw_slots_find(const tw_slots *slots, int client)
{
    for (int i = 0; i < slots->count; i++) {
        if (slots->list[i].client->id == client) {
            return &slots->list[i];
        }
    }
    return NULL;
}

int tw_slots_count_bots(const tw_slots *slots, tw_team team)
{
    int count = 0;
    for (int i = 0; i < slots->count; i++) {
        count += tw_slot_has_bot(&slots->list[i]) && slots->list[i].team == team;
    }
    return count;
}

int tw_slots_count_at(const tw_slots *slots, tw_client_state state)
{
    int count = 0;
    for (int i = 0; i < slots->count; i++) {
        count += slots->list[i].client->state == state;
    }
    return count;
}
