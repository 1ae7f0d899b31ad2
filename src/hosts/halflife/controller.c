#include "hosts/halflife/controller.h"

enum { PRESS_MS = 200, COMBAT_MS = 1000, MISSILE_LAUNCH_MS = 500 };

static const float FROZEN_SPEED = 1.0F;
static const float BODY_WIDTH = 32.0F;
static const float CHEST_SHARE = 0.25F; /* of the way from a body's origin to its top */
static const float FULL_HEALTH = 100.0F;
static const float DEFAULT_SPEED = 320.0F;
static const float LONGEST_FLIGHT_S = 10.0F;

static const hl_edict *player_with(const hl_controller *controller, tai_player_id id)
{
    const int slot = plugin_slot_of(controller->host->plugin, id);
    return slot >= 0 && controller->players->slots[slot].alive ? hl_player(controller->host, slot)
                                                               : NULL;
}

static tai_vec3 eye_of(const hl_edict *player)
{
    return tai_add(player->v.origin, player->v.eye);
}

/* The core aims from centre to centre. A gun fires from the eye and after the move, so this
 * corrects for both. */
static tai_vec3 look_for(const hl_edict *player, const hl_edict *target, tai_vec3 aim)
{
    if (target == NULL) {
        return aim;
    }
    const tai_vec3 from = hl_centre_of(player);
    const tai_vec3 to = hl_centre_of(target);
    const float chest = target->v.origin.z + CHEST_SHARE * target->v.maxs.z - to.z;
    const tai_vec3 mark = tai_advance(from, aim, fmaxf(tai_distance(from, to), BODY_WIDTH));
    return tai_sub(tai_raised(mark, chest),
                   tai_advance(eye_of(player), player->v.velocity, HL_STEP_MS / 1000.0F));
}

/* Many things react only to a fresh press of a key. */
static int pulse(const hl_host *host, int button)
{
    return hl_every(host, PRESS_MS) ? button : 0;
}

/* A living teammate, or else enemy, whose body overlaps the bot's; or NULL. */
static const hl_edict *overlapping(const hl_controller *controller, int slot, bool teammate)
{
    const hl_host *host = controller->host;
    const tai_box body = tai_box_grown(hl_box_of(hl_player(host, slot)), -1);
    for (int other = 0; other < host->slot_count; other++) {
        if (other != slot && controller->players->slots[other].alive &&
            (hl_slot_info(host, other)->team == hl_slot_info(host, slot)->team) == teammate &&
            tai_boxes_meet(body, hl_box_of(hl_player(host, other)))) {
            return hl_player(host, other);
        }
    }
    return NULL;
}

/* An attack that starts inside its target can miss, so two enemies who stood in one place could
 * fight there for the rest of the round. */
static void back_out_of_enemy(const hl_controller *controller, int slot, tai_nav3d_body body,
                              tai_nav3d_input *input)
{
    const hl_edict *enemy = overlapping(controller, slot, false);
    if (enemy != NULL && (body.grounded || body.depth >= TAI_NAV3D_TO_THE_WAIST)) {
        const tai_vec3 away = tai_heading(enemy->v.origin, body.feet);
        body.self = NULL; /* traces then pass through players */
        input->wish = tai_nav3d_safe_wish(controller->navigation->shared, &body,
                                          tai_length(away) > 0 ? away : tai_compass(slot));
    }
}

static void steer(hl_controller *controller, int slot)
{
    hl_host *host = controller->host;
    hl_navigation *nav = controller->navigation;
    tai_nav3d_body body = hl_body_of(hl_player(host, slot));
    if (hl_profile_has_one_life(&host->profile)) {
        body.health = fminf(hl_player(host, slot)->v.health / FULL_HEALTH, 1.0F);
    }
    tai_nav3d_input *input = &controller->bots[slot].input;
    *input = hl_navigation_drive(nav, hl_slot_info(host, slot)->id, hl_player(host, slot), &body);
    back_out_of_enemy(controller, slot, body, input);
}

static hl_controls stand_and_use(const hl_edict *player, const hl_edict *thing, int buttons)
{
    const tai_vec3 look = tai_sub(tai_box_centre(hl_box_of(thing)), eye_of(player));
    hl_controls controls = hl_controls_for(&(tai_nav3d_input){0}, player, look, 0);
    controls.buttons = buttons;
    return controls;
}

/* The core checked only a straight flight for teammates, so the view stays on the mark while a
 * guided missile flies. */
static tai_vec3 guide_missile(hl_controller *controller, int slot, tai_vec3 look, bool firing)
{
    hl_host *host = controller->host;
    hl_bot_control *bot = &controller->bots[slot];
    const hl_weapon *weapon = &host->profile.weapons[controller->arsenal->firing[slot].weapon];
    const hl_edict *player = hl_player(host, slot);
    if (firing && weapon->guided && hl_now_ms(host) >= bot->guide_until_ms) {
        const float flight_s =
            fminf(tai_length(look) / fmaxf(weapon->def.projectile_speed, 1.0F), LONGEST_FLIGHT_S);
        bot->missile_mark = tai_add(eye_of(player), look);
        bot->guide_until_ms = hl_now_ms(host) + MISSILE_LAUNCH_MS + (uint64_t)(1000.0F * flight_s);
    }
    return hl_now_ms(host) < bot->guide_until_ms ? tai_sub(bot->missile_mark, eye_of(player))
                                                 : look;
}

static hl_controls run_and_fight(hl_controller *controller, int slot, const tai_intent *intent,
                                 bool in_combat)
{
    const hl_edict *player = hl_player(controller->host, slot);
    const hl_bot_control *bot = &controller->bots[slot];
    const tai_nav3d_input *input = &bot->input;
    const bool view_taken = tai_length(input->face) > 0;
    /* A teleporter or a spawn can leave two in one place, and then every shot hits the other. */
    const bool fire =
        view_taken ? input->fire : intent->fire && overlapping(controller, slot, true) == NULL;
    const int trigger =
        hl_arsenal_fire(controller->arsenal, slot, intent->weapon, fire, in_combat || input->fire);
    tai_vec3 look = input->face;
    if (controller->arsenal->firing[slot].venting) {
        look = tai_vec(0, 0, 1);
    } else if (!view_taken) {
        look = look_for(player, player_with(controller, intent->target), intent->aim);
        look = guide_missile(controller, slot, look, (trigger & HL_FIRE_BUTTONS) != 0);
    }
    const float limit = hl_setting(&controller->host->server, "sv_maxspeed", DEFAULT_SPEED);
    hl_controls controls = hl_controls_for(
        input, player, look, player->v.max_speed > 0 ? fminf(player->v.max_speed, limit) : limit);
    controls.buttons |= trigger | (input->use ? HL_IN_USE : 0);
    if (in_combat && !view_taken) {
        /* Shots go where the recoil points. */
        controls.view.pitch -= player->v.punch.pitch;
        controls.view.yaw -= player->v.punch.yaw;
    }
    return controls;
}

static hl_controls live(hl_controller *controller, int slot)
{
    hl_host *host = controller->host;
    hl_bot_control *bot = &controller->bots[slot];
    hl_edict *player = hl_player(host, slot);
    const tai_player_id id = hl_slot_info(host, slot)->id;
    tai_intent intent = {.size = sizeof intent};
    (void)tai_bot_intent(hl_world(host), id, &intent);
    plugin_notify((plugin_event){PLUGIN_BOT_MOVES, .slot = slot});
    steer(controller, slot);
    if (bot->input.stranded && !intent.use && !hl_profile_has_one_life(&host->profile)) {

        host->game.client_kill(player);
    }
    const hl_interaction interaction =
        intent.use ? hl_objectives_interaction(controller->objectives, slot) : (hl_interaction){0};
    bot->working = interaction.thing != NULL;
    if (bot->working) {
        return stand_and_use(player, interaction.thing, interaction.buttons);
    }
    bot->combat_until_ms = intent.fire ? hl_now_ms(host) + COMBAT_MS : bot->combat_until_ms;
    const bool in_combat = hl_now_ms(host) < bot->combat_until_ms;
    const hl_edict *charger = in_combat ? NULL : hl_items_charger_for(controller->items, player);
    return charger != NULL && hl_items_is_collecting(controller->items, id)
               ? stand_and_use(player, charger, HL_IN_USE)
               : run_and_fight(controller, slot, &intent, in_combat);
}

/* The dead respawn, and an intermission ends, at a press of the trigger. */
static hl_controls wait(hl_controller *controller, int slot)
{
    hl_host *host = controller->host;
    hl_bot_control *bot = &controller->bots[slot];
    const bool impatient = host->level.intermission ? !hl_players_have_humans(controller->players)
                                                    : controller->players->slots[slot].bot.joined;
    tai_nav3d_forget(controller->navigation->shared, hl_slot_info(host, slot)->id);
    bot->input = (tai_nav3d_input){0};
    hl_arsenal_drop_charge(controller->arsenal, slot);
    bot->guide_until_ms = 0;
    bot->working = false;
    /* Counter-Strike kicks whoever presses no key, even while it keeps them off their team. */
    const int fidget =
        controller->players->slots[slot].bot.refusals > 0 ? pulse(host, HL_IN_BACK) : 0;
    return (hl_controls){.view = {.yaw = hl_player(host, slot)->v.angles.yaw},
                         .buttons = impatient ? pulse(host, HL_IN_ATTACK) : fidget};
}

/* A mod can give an entity a position that is not a number. Aiming at it must not pass that on to
 * the bot. */
static hl_controls or_none(hl_controls controls)
{
    const float sum =
        controls.view.pitch + controls.view.yaw + controls.forward + controls.side + controls.up;
    return isfinite(sum) ? controls : (hl_controls){0};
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
        hl_players_join_and_buy(controller->players, slot);
        const bool playing =
            controller->players->slots[slot].alive && !controller->host->level.intermission;
        controls[slot] = or_none(playing ? live(controller, slot) : wait(controller, slot));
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
                               !controller->bots[slot].working
                           ? 1
                           : -1;
        }
    }
    return balance > 0;
}

void hl_controller_forget(hl_controller *controller, int slot)
{
    controller->bots[slot] = (hl_bot_control){0};
}
