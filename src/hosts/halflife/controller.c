#include "hosts/halflife/controller.h"

enum { PRESS_MS = 200 };

static const float FROZEN_SPEED = 1.0F;
static const float DEFAULT_SPEED = 320.0F;

/* Many things react only to a fresh press of a key. */
static int pulse(const hl_host *host, int button)
{
    return hl_every(host, PRESS_MS) ? button : 0;
}

/* The use key acts on the entity whose middle is nearest to the view. */
static hl_controls stand_and_use(const hl_edict *player, hl_interaction work)
{
    const tai_vec3 eye = tai_add(player->v.origin, player->v.eye);
    const tai_view view = tai_view_along(tai_sub(tai_box_centre(hl_box_of(work.thing)), eye));
    return (hl_controls){.view = {view.pitch, view.yaw, 0}, .buttons = work.buttons};
}

static hl_controls live(hl_controller *controller, int slot)
{
    hl_host *host = controller->host;
    hl_edict *player = hl_player(host, slot);
    tai_shooter_input input = {.size = sizeof input};
    (void)tai_shooter_drive(host->shooter, slot, &input);
    hl_prepare_move(&host->server, player, &input);
    if (input.suicide) {
        host->game.client_kill(player);
    }
    hl_arsenal_drop(controller->arsenal, slot, &input);
    hl_shop_serve(controller->players->shop, slot, &input);
    const hl_interaction work =
        input.work ? hl_objectives_interaction(controller->objectives, slot) : (hl_interaction){0};
    controller->working[slot] = work.thing != NULL;
    if (work.thing != NULL) {
        return stand_and_use(player, work);
    }
    const float limit = hl_setting(&host->server, "sv_maxspeed", DEFAULT_SPEED);
    hl_controls controls = hl_controls_for(
        &input, player, player->v.max_speed > 0 ? fminf(player->v.max_speed, limit) : limit);
    controls.buttons |= hl_arsenal_buttons(controller->arsenal, slot, &input);
    return controls;
}

/* The dead respawn, and an intermission ends, at a press of the trigger. */
static hl_controls wait(hl_controller *controller, int slot)
{
    hl_host *host = controller->host;
    const bool impatient = host->level.intermission ? !hl_players_have_humans(controller->players)
                                                    : controller->players->slots[slot].bot.joined;
    controller->working[slot] = false;
    /* Counter-Strike kicks whoever presses no key, even while it keeps them off their team. */
    const int fidget =
        controller->players->slots[slot].bot.refusals > 0 ? pulse(host, HL_IN_BACK) : 0;
    const float yaw = hl_player(host, slot)->v.angles.yaw;
    return (hl_controls){.view = {.yaw = isfinite(yaw) ? yaw : 0},
                         .buttons = impatient ? pulse(host, HL_IN_ATTACK) : fidget};
}

void hl_controller_play(hl_controller *controller)
{
    /* Those who fire move first, while their targets are still where they were seen. */
    hl_controls controls[HL_MAX_CLIENTS];
    int order[HL_MAX_CLIENTS];
    int count = 0;
    int shooters = 0;
    for (int slot = 0; slot < controller->host->slot_count; slot++) {
        if (controller->players->slots[slot].occupant != HL_BOT) {
            continue;
        }
        hl_players_join(controller->players, slot);
        const bool playing =
            controller->players->slots[slot].alive && !controller->host->level.intermission;
        controls[slot] = playing ? live(controller, slot) : wait(controller, slot);
        order[count++] = slot;
        if (controls[slot].buttons & HL_FIRE_BUTTONS) {
            order[count - 1] = order[shooters];
            order[shooters++] = slot;
        }
    }
    for (int i = 0; i < count; i++) {
        hl_players_move(controller->players, order[i], &controls[order[i]]);
    }
}

bool hl_controller_is_frozen(const hl_controller *controller)
{
    int balance = 0;
    for (int slot = 0; slot < controller->host->slot_count; slot++) {
        const hl_slot *each = &controller->players->slots[slot];
        if (each->occupant == HL_BOT && each->alive) {
            balance += hl_player(controller->host, slot)->v.max_speed == FROZEN_SPEED &&
                               !controller->working[slot]
                           ? 1
                           : -1;
        }
    }
    return balance > 0;
}
