#include "hosts/halflife/controller.h"

#include "hosts/halflife/move/controls.h"
#include "hosts/halflife/news.h"
#include "hosts/halflife/slots.h"
#include "hosts/halflife/teams.h"
#include "nav3d/space.h"

enum {
    PRESS_MS = 200,
    COMBAT_MS = 1000,
    MISSILE_LAUNCH_MS = 500,
    FIRE_BUTTONS = HL_IN_ATTACK | HL_IN_ATTACK2
};

static const float BODY_WIDTH = 32.0F;
static const float CHEST_SHARE = 0.25F; /* of the way from a body's origin to its top */
static const float FULL_HEALTH = 100.0F;
static const float DEFAULT_SPEED = 320.0F;
static const float LONGEST_FLIGHT_S = 10.0F;

static const hl_edict *player_with(const hl_host *host, tai_player_id id)
{
    const int slot = plugin_seat_of(host->plugin, id);
    return slot >= 0 && host->slots[slot].alive ? hl_player(host, slot) : NULL;
}

static tai_vec3 eye_of(const hl_edict *player)
{
    return tai_add(player->v.origin, player->v.eye);
}

/* The world aims from centre to centre. A gun fires from the eye, and after the move. */
static tai_vec3 look_for(const hl_edict *player, const hl_edict *target, tai_vec3 aim)
{
    if (target == NULL) {
        return aim;
    }
    const tai_vec3 from = hl_centre_of(player);
    const tai_vec3 to = hl_centre_of(target);
    const float chest = target->v.origin.z + CHEST_SHARE * target->v.maxs.z - to.z;
    const tai_vec3 mark = tai_advance(from, aim, fmaxf(tai_distance(from, to), BODY_WIDTH));
    return tai_sub(nav3d_raised(mark, chest),
                   tai_advance(eye_of(player), player->v.velocity, HL_STEP_MS / 1000.0F));
}

/* Many things answer only to a fresh press. */
static int pulse(const hl_host *host, int button)
{
    return hl_every(host, PRESS_MS) ? button : 0;
}

/* A living teammate, or else enemy, whose body overlaps the bot's; or NULL. */
static const hl_edict *overlapping(const hl_host *host, int slot, bool teammate)
{
    const nav3d_box body = nav3d_box_grown(hl_box_of(hl_player(host, slot)), -1);
    for (int other = 0; other < host->slot_count; other++) {
        if (other != slot && host->slots[other].alive &&
            (hl_seat(host, other)->team == hl_seat(host, slot)->team) == teammate &&
            nav3d_boxes_meet(body, hl_box_of(hl_player(host, other)))) {
            return hl_player(host, other);
        }
    }
    return NULL;
}

/* An attack that starts inside its target can miss, so two enemies who stood in one place could
 * fight there for the rest of the round. */
static void back_out_of_enemy(const hl_host *host, int slot, const nav3d_body *body,
                              nav3d_input *input)
{
    const hl_edict *enemy = overlapping(host, slot, false);
    if (enemy != NULL) {
        const tai_vec3 away = nav3d_heading(enemy->v.origin, body->feet);
        input->wish = tai_length(away) > 0 ? away : nav3d_compass(slot);
    }
}

static void steer(hl_host *host, int slot)
{
    hl_navigation *nav = &host->level.navigation;
    nav3d_body body = hl_body_of(hl_player(host, slot));
    if (hl_profile_has_one_life(&host->profile)) {
        body.health = fminf(hl_player(host, slot)->v.health / FULL_HEALTH, 1.0F);
    }
    nav3d_input *input = &host->slots[slot].bot.input;
    /* Bots take turns, to spread the work over the steps. */
    if ((host->level.steps + (uint32_t)slot) % (HL_FOLLOWER_MS / HL_STEP_MS) == 0) {
        *input = nav3d_drive(nav->shared, slot, hl_seat(host, slot)->id, &body);
    }
    back_out_of_enemy(host, slot, &body, input);
    hl_navigation_amend(nav, &body, input);
    if (hl_every(host, PRESS_MS)) {
        hl_navigation_untangle(nav, hl_player(host, slot), input);
    }
}

static hl_controls stand_and_use(const hl_edict *player, const hl_edict *thing, int buttons)
{
    const tai_vec3 look = tai_sub(nav3d_box_centre(hl_box_of(thing)), eye_of(player));
    hl_controls controls = hl_controls_for(&(nav3d_input){0}, player, look, 0);
    controls.buttons = buttons;
    return controls;
}

/* The world held its fire for teammates near a straight flight, so a guided missile must not
 * follow the view anywhere else. */
static tai_vec3 guide_missile(hl_host *host, int slot, tai_vec3 look, bool firing)
{
    hl_bot *bot = &host->slots[slot].bot;
    const hl_weapon *weapon = &host->profile.weapons[bot->hands.weapon];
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

static hl_controls run_and_fight(hl_host *host, int slot, const tai_intent *intent, bool in_combat)
{
    const hl_edict *player = hl_player(host, slot);
    const hl_bot *bot = &host->slots[slot].bot;
    const nav3d_input *input = &bot->input;
    const bool view_taken = tai_length(input->face) > 0;
    /* A teleporter or a spawn can leave two in one place, and then every shot hits the other. */
    const bool fire =
        view_taken ? input->fire : intent->fire && overlapping(host, slot, true) == NULL;
    const int trigger = hl_hands_work(host, slot, intent->weapon, fire, in_combat || input->fire);
    tai_vec3 look = input->face;
    if (bot->hands.venting) {
        look = tai_vec(0, 0, 1);
    } else if (!view_taken) {
        look = look_for(player, player_with(host, intent->target), intent->aim);
        look = guide_missile(host, slot, look, (trigger & FIRE_BUTTONS) != 0);
    }
    const float limit = hl_setting(&host->server, "sv_maxspeed", DEFAULT_SPEED);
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

static hl_controls live(hl_host *host, int slot)
{
    hl_bot *bot = &host->slots[slot].bot;
    hl_edict *player = hl_player(host, slot);
    const tai_player_id id = hl_seat(host, slot)->id;
    tai_intent intent = {.size = sizeof intent};
    (void)tai_bot_intent(hl_world(host), id, &intent);
    if (hl_is_measuring(host) && hl_every(host, HL_FOLLOWER_MS)) {
        bot_meter_update(&bot->meter, &host->tally, hl_world(host), id, BODY_WIDTH, HL_FOLLOWER_MS);
    }
    steer(host, slot);
    if (bot->input.stranded && !intent.use && !hl_profile_has_one_life(&host->profile)) {
        bot->input.stranded = false;
        host->game.client_kill(player);
    }
    const hl_task task = intent.use ? hl_objectives_task(host, slot) : (hl_task){0};
    bot->working = task.thing != NULL;
    if (bot->working) {
        return stand_and_use(player, task.thing, task.buttons);
    }
    bot->combat_until_ms = intent.fire ? hl_now_ms(host) + COMBAT_MS : bot->combat_until_ms;
    const bool in_combat = hl_now_ms(host) < bot->combat_until_ms;
    const hl_edict *charger = in_combat ? NULL : hl_items_charger_for(host, player);
    return charger != NULL && hl_items_is_collecting(host, id)
               ? stand_and_use(player, charger, HL_IN_USE)
               : run_and_fight(host, slot, &intent, in_combat);
}

/* The dead respawn, and an intermission ends, at a press of the trigger. */
static hl_controls wait(hl_host *host, int slot)
{
    hl_bot *bot = &host->slots[slot].bot;
    const bool impatient = host->level.intermission ? !hl_slots_have_humans(host) : bot->joined;
    nav3d_forget(host->level.navigation.shared, slot);
    bot->input = (nav3d_input){0};
    bot->hands.charged_ms = 0;
    bot->guide_until_ms = 0;
    bot->working = false;
    /* Counter-Strike kicks whoever presses no key, even while it keeps them off their team. */
    const int fidget = bot->refusals > 0 ? pulse(host, HL_IN_BACK) : 0;
    return (hl_controls){.view = {.yaw = hl_player(host, slot)->v.angles.yaw},
                         .buttons = impatient ? pulse(host, HL_IN_ATTACK) : fidget};
}

/* Aiming at an entity whose position the mod has spoilt must not spoil the bot's as well. */
static hl_controls or_none(hl_controls controls)
{
    const float sum =
        controls.view.pitch + controls.view.yaw + controls.forward + controls.side + controls.up;
    return isfinite(sum) ? controls : (hl_controls){0};
}

static void move(hl_host *host, int slot, const hl_controls *controls)
{
    hl_edict *player = hl_player(host, slot);
    /* A spawn sets fix_angle, which only a network client clears, and wipes the flag. */
    player->v.fix_angle = 0;
    player->v.flags |= HL_FL_FAKE_CLIENT;
    host->moving_slot = slot;
    host->server.engine.run_player_move(player, &controls->view, controls->forward, controls->side,
                                        controls->up, (uint16_t)controls->buttons, 0, HL_STEP_MS);
    host->moving_slot = HL_NO_SLOT;
    player->v.flags |= HL_FL_FAKE_CLIENT;
    if (controls->buttons & FIRE_BUTTONS) {
        hl_news_wounds(host);
    }
}

void hl_controller_play(hl_host *host)
{
    /* Those who fire move first, while their targets are still where they were seen. */
    hl_controls controls[HL_MAX_CLIENTS];
    int order[HL_MAX_CLIENTS];
    int count = 0;
    int shooters = 0;
    for (int slot = 0; slot < host->slot_count; slot++) {
        if (host->slots[slot].occupant != HL_BOT) {
            continue;
        }
        hl_teams_enlist(host, slot);
        const bool playing = host->slots[slot].alive && !host->level.intermission;
        controls[slot] = or_none(playing ? live(host, slot) : wait(host, slot));
        order[count++] = slot;
        if (controls[slot].buttons & FIRE_BUTTONS) {
            order[count - 1] = order[shooters];
            order[shooters++] = slot;
        }
    }
    for (int i = 0; i < count; i++) {
        move(host, order[i], &controls[order[i]]);
    }
}
