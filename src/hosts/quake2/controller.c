#include "hosts/quake2/controller.h"

#include "hosts/quake2/facts.h"
#include "hosts/quake2/slots.h"
#include "hosts/quake2/view.h"

enum { ASK_AGAIN_MS = 1000 };

static const float BODY_WIDTH = 32.0F;
static const float CROUCH_DROP = 24.0F; /* of the muzzle, and of the body's top */

static void send(const q2_host *host, int slot, q2_usercmd command)
{
    host->game->client_think(q2_player(host, slot), &command);
}

static void change_weapon(q2_host *host, int slot, q2_weapon_id wanted)
{
    q2_bot *bot = &host->slots[slot].bot;
    if (wanted != bot->asked_for || q2_now_ms(host) >= bot->asked_at_ms + ASK_AGAIN_MS) {
        bot->asked_for = wanted;
        bot->asked_at_ms = q2_now_ms(host);
        q2_command_run(host, slot, "use %s", q2_weapons[wanted].def.name);
    }
}

/* Unless `dmflags` makes them instant, power-ups wait in the inventory. */
static void use_power_up(q2_host *host, int slot)
{
    q2_inventory *inventory = &host->slots[slot].bot.inventory;
    if (inventory->power_up != 0) {
        q2_command_run(host, slot, "use %s", host->level.catalogue.items[inventory->power_up]);
        inventory->power_up = 0;
        inventory->fresh_until_ms = 0;
    }
}

static const q2_edict *player_with(const q2_host *host, tai_player_id id)
{
    const int slot = plugin_seat_of(host->plugin, id);
    return slot >= 0 && host->slots[slot].alive ? q2_player(host, slot) : NULL;
}

/* The world aims from origin to origin, and knows nothing of crouching or a grenade's loft. */
static tai_vec3 view_for(const q2_host *host, int slot, const tai_intent *intent, q2_weapon_id held)
{
    const q2_edict *self = q2_player(host, slot);
    const q2_edict *target = player_with(host, intent->target);
    if (target == NULL) {
        return intent->aim;
    }
    const float range = fmaxf(tai_distance(self->state.origin, target->state.origin), BODY_WIDTH);
    const float muzzle = Q2_MUZZLE_HEIGHT - (q2_is_crouching(self) ? CROUCH_DROP : 0.0F);
    const float middle = (target->mins.z + target->maxs.z) / 2.0F;
    const tai_vec3 way = tai_add(intent->aim, tai_vec(0, 0, (middle - muzzle) / range));
    return view_direction(view_pitch(way) + q2_weapons[held].loft_degrees, view_yaw(way));
}

/* The game fires on the press of the trigger. A command that takes no time fires before anyone
 * has moved, so from where the bot aimed, and at what it saw. */
static void fire(const q2_host *host, int slot)
{
    q2_usercmd command = host->slots[slot].bot.moves.list[0];
    command.msec = 0;
    command.buttons = Q2_BUTTON_ATTACK;
    command.forward = command.side = 0;
    command.up = q2_is_crouching(q2_player(host, slot)) ? -1 : 0;
    send(host, slot, command);
}

static void plan_and_shoot(q2_host *host, int slot)
{
    q2_bot *bot = &host->slots[slot].bot;
    const q2_edict *player = q2_player(host, slot);
    const tai_player_id id = q2_seat(host, slot)->id;
    const q2_weapon_id held = q2_catalogue_weapon_of(&host->level.catalogue, player);
    tai_intent intent = {.size = sizeof intent};
    (void)tai_bot_intent(q2_world(host), id, &intent);
    if (host->cvars.quit->value > 0.0F) {
        bot_meter_update(&bot->meter, &host->tally, q2_world(host), id, BODY_WIDTH, Q2_FRAME_MS);
    }

    bot->moves = q2_navigation_drive(host->level.navigation, player, id,
                                     view_for(host, slot, &intent, held));
    if (bot->moves.stranded) {
        q2_command_run(host, slot, "kill");
    }
    if (intent.weapon != (int)held) {
        change_weapon(host, slot, (q2_weapon_id)intent.weapon);
    }
    /* An early press would cost a move, and keep a live grenade in the hand. */
    const bool ready = player->client->state.gun_frame >= q2_weapons[held].ready_frame;
    if (intent.fire && !bot->moves.view_taken && ready) {
        use_power_up(host, slot);
        fire(host, slot);
    }
}

/* A dead player respawns, and an intermission ends, on a fresh press of a button. */
static void wait(q2_host *host, int slot, bool impatient)
{
    const bool press = impatient && host->level.frames % 2 == 0;
    nav3d_forget(q2_navigation_shared(host->level.navigation), slot);
    host->slots[slot].bot.moves = (q2_commands){
        .list = {{.msec = Q2_FRAME_MS, .buttons = press ? Q2_BUTTON_ATTACK | Q2_BUTTON_ANY : 0}},
        .count = 1};
}

static bool is_playing_bot(const q2_host *host, int slot)
{
    return host->slots[slot].occupant == Q2_BOT && host->slots[slot].bot.begun;
}

void q2_controller_play(q2_host *host)
{
    const bool intermission = q2_in_intermission(host);
    for (int slot = 0; slot < host->slot_count; slot++) {
        if (!is_playing_bot(host, slot)) {
            continue;
        }
        if (intermission) {
            wait(host, slot, q2_slots_count(host, Q2_HUMAN) == 0);
        } else if (host->slots[slot].alive) {
            plan_and_shoot(host, slot);
        } else {
            wait(host, slot, q2_slots_in_play(host, slot));
        }
    }
    for (int slot = 0; slot < host->slot_count; slot++) {
        const q2_commands *moves = &host->slots[slot].bot.moves;
        for (int i = 0; is_playing_bot(host, slot) && i < moves->count; i++) {
            send(host, slot, moves->list[i]);
        }
    }
}
