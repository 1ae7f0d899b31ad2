#include "hosts/teeworlds/controller.h"

#include "hosts/teeworlds/weapons.h"

enum {
    TICKS_PER_SNAPSHOT = 2,
    MAX_LEAD_TICKS = 25,
    MAX_LEAD_RISE_TICKS = 3, /* so that one hiccup does not blunt the bot for long */
    REMOTE_LEAD_TICKS = 2,
    SPARE_MARGIN_MS = 5,
    AIM_LENGTH = 512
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

bool tw_controller_is_remote(const tw_controller *controller)
{
    return controller->lead_ticks >= REMOTE_LEAD_TICKS;
}

/* Claims the ticks that are due an input and returns how many there are. The server keeps the
 * first input that it gets for a tick, so none is sent twice. */
static int claim_ticks(tw_controller *controller, int32_t now, int32_t *first)
{
    const int32_t earliest = now + 1 + controller->lead_ticks;
    const int32_t last = earliest + TICKS_PER_SNAPSHOT - 1;
    *first = controller->sent_tick >= earliest ? controller->sent_tick + 1 : earliest;
    if (*first > last) {
        return 0;
    }
    controller->sent_tick = last;
    return last - *first + 1;
}

/* The server takes any change of the aim vector for activity, so its length changes every second
 * and a bot that holds still is not kicked. */
static tw_input aimed_input(tw_vec direction, int32_t tick)
{
    const int length = AIM_LENGTH * (1 + tick / TW_TICKS_PER_SECOND % 2);
    const tw_vec aim =
        tw_scale(tw_length(direction) > 0 ? direction : (tw_vec){1, 0}, (float)length);
    return (tw_input){.aim_x = (int32_t)lroundf(aim.x), .aim_y = (int32_t)lroundf(aim.y)};
}

/* A shot leaves when its input arrives, along that input's aim, while the hook uses the aim of
 * the input for its tick. So the trigger is tapped, never held, and only where the aim is free. */
void tw_controller_drive(tw_controller *controller, tw_client *client, const tw_drive *drive)
{
    int32_t first = 0;
    const int count = claim_ticks(controller, drive->now, &first);
    if (count == 0) {
        return;
    }
    tw_step steps[TICKS_PER_SNAPSHOT];
    tw_pilot_steer(controller->pilot, &drive->scene, &drive->goal, first, steps, count);

    const tw_attack *attack = &drive->attack;
    bool fire = attack->fire && attack->weapon == controller->asked_for &&
                ((int)attack->weapon != drive->own->weapon || tw_can_fire(drive->own));
    controller->asked_for = attack->weapon;
    controller->fire_count += controller->fire_count % 2;
    for (int i = 0; i < count; i++) {
        const tw_controls *controls = &steps[i].controls;
        tw_input input = aimed_input(attack->aim, first);
        if (steps[i].needs_aim) {
            input.aim_x = controls->aim_x;
            input.aim_y = controls->aim_y;
        } else if (fire) {
            controller->fire_count += 2;
            fire = false;
        }
        input.direction = (int)controls->direction;
        input.jump = controls->jump;
        input.hook = controls->hook;
        input.fire_count = controller->fire_count;
        input.weapon = attack->weapon;
        tw_client_send_input(client, first + i, &input);
    }
}

void tw_controller_rest(tw_controller *controller, tw_client *client, bool respawn)
{
    int32_t first = 0;
    const int count = claim_ticks(controller, client->view.tick, &first);
    if ((controller->fire_count % 2 == 1) != respawn) {
        controller->fire_count++;
    }
    tw_input input = aimed_input((tw_vec){0, 0}, first);
    input.fire_count = controller->fire_count;
    input.weapon = controller->asked_for = TW_GUN;
    for (int i = 0; i < count; i++) {
        tw_client_send_input(client, first + i, &input);
    }
}

void tw_controller_reset(tw_controller *controller)
{
    tw_pilot_destroy(controller->pilot);
    *controller = (tw_controller){0};
}
