#include "hosts/quake2/controls.h"

enum { CHORE_GAP_MS = 600, CALM_MS = 700 };

static const float DOOR_REACH = 40.0F;

static void send(const q2_host *host, int slot, q2_usercmd command)
{
    host->game->client_think(q2_player(host, slot), &command);
}

/* Chores: the commands that some mods add */

static bool is_door_ahead(const q2_host *host, const q2_edict *player, tai_vec3 wish)
{
    const tai_vec3 ahead = tai_advance(player->state.origin, tai_unit(tai_flat(wish)), DOOR_REACH);
    const tai_vec3 low = {player->mins.x, player->mins.y, 0};
    const q2_trace swept = host->engine.trace(&player->state.origin, &low, &player->maxs, &ahead,
                                              player, Q2_MASK_SOLID);
    return swept.fraction < 1 && swept.entity != NULL && swept.entity != host->game->edicts &&
           swept.entity->solid == Q2_SOLID_BSP;
}

/* The command that is due, which the mod may lack; or NULL. */
static const profile_word *next_chore(const q2_host *host, int slot, q2_bot *bot,
                                      const tai_shooter_input *input)
{
    const q2_mod *mod = &host->profile.mod;
    if (mod->door_command.text[0] != '\0' && tai_length(tai_flat(input->wish)) > 0 &&
        is_door_ahead(host, q2_player(host, slot), input->wish)) {
        return &mod->door_command;
    }
    if (mod->heal_command.text[0] != '\0' && bot->treatments > 0 &&
        q2_now_ms(host) >= bot->calm_at_ms) {
        bot->treatments--;
        return &mod->heal_command;
    }
    return input->reload ? &mod->reload_command : NULL;
}

static void do_chores(q2_host *host, int slot, q2_bot *bot, const tai_shooter_input *input)
{
    const q2_mod *mod = &host->profile.mod;
    if (input->fire) {
        bot->calm_at_ms = q2_now_ms(host) + CALM_MS;
    }
    const profile_word *chore =
        q2_now_ms(host) >= bot->chore_at_ms ? next_chore(host, slot, bot, input) : NULL;
    if (chore != NULL) {
        bot->chore_at_ms = q2_now_ms(host) + CHORE_GAP_MS;
        q2_run_command(host, slot, "%s", chore->text);
    }
    if (input->scope) {
        q2_run_command(host, slot, "%s",
                       bot->scoped ? mod->unscope_command.text : mod->scope_command.text);
    }
}

/* Fighting */

/* The game fires when the button goes down. A command of no duration fires before anyone has moved,
 * so the shot starts where the bot aimed from and finds the target where it was seen. */
static void fire(const q2_host *host, int slot, const q2_bot *bot)
{
    q2_usercmd command = bot->moves.list[0];
    command.msec = 0;
    command.buttons = Q2_BUTTON_ATTACK;
    command.forward = command.side = 0;
    command.up = q2_body_of(q2_player(host, slot)).crouched ? -1 : 0;
    send(host, slot, command);
}

/* The grapple is a weapon, which holds on for as long as the button is down. */
static void work_grapple(q2_host *host, int slot, q2_bot *bot, tai_nav3d_hook hook)
{
    if (!q2_holds_grapple(host, slot)) {
        q2_run_command(host, slot, "use %s", host->profile.mod.grapple.text);
        return;
    }
    for (int i = 0; i < bot->moves.count && hook == TAI_NAV3D_HOOK_OUT; i++) {
        bot->moves.list[i].buttons = Q2_BUTTON_ATTACK;
    }
}

static void plan_and_shoot(q2_host *host, int slot, q2_bot *bot)
{
    q2_edict *player = q2_player(host, slot);
    tai_shooter_input input = {.size = sizeof input};
    (void)tai_shooter_drive(host->shooter, slot, &input);
    bot->moves = q2_commands_of(&input, player);
    if (input.raise != 0) {
        player->state.origin.z += input.raise;
        host->engine.link(player);
    }
    if (input.suicide) {
        q2_run_command(host, slot, "kill");
    }
    if (input.hook != TAI_NAV3D_HOOK_STOWED) {
        work_grapple(host, slot, bot, input.hook);
    }
    const int weapon = input.weapon <= host->other_weapon ? input.weapon : 0;
    if (input.draw && weapon != host->other_weapon) {
        q2_inventory_draw(&bot->inventory, host, slot, weapon);
    }
    if (input.drop == TAI_DROP_WEAPON && input.drop_weapon < host->other_weapon) {
        q2_run_command(host, slot, "drop %s",
                       q2_weapon_item(&host->profile.weapons[input.drop_weapon]));
        bot->inventory.fresh_until_ms = 0;
    }
    do_chores(host, slot, bot, &input);
    /* An early press would cost a move, and keep a live grenade in the hand. */
    if (input.fire && !input.view_taken &&
        q2_sight_of(player).gun_frame >= host->profile.weapons[weapon].ready_frame) {
        q2_inventory_use_power(&bot->inventory, host, slot);
        fire(host, slot, bot);
    }
}

/* A dead player respawns, and an intermission ends, on a fresh press of a button. */
static void wait(const q2_host *host, q2_bot *bot, bool impatient)
{
    const bool press = impatient && host->level.steps % 2 == 0;
    bot->moves = (q2_commands){
        .list = {{.msec = Q2_FRAME_MS, .buttons = press ? Q2_BUTTON_ATTACK | Q2_BUTTON_ANY : 0}},
        .count = 1};
}

void q2_controls_plan(q2_players *players)
{
    q2_host *host = players->host;
    for (int slot = 0; slot < host->slot_count; slot++) {
        q2_bot *bot = &players->slots[slot].bot;
        if (!q2_players_has_bot(players, slot)) {
            continue;
        }
        if (players->frozen) {
            wait(host, bot, q2_players_count(players, Q2_HUMAN) == 0);
        } else if (players->slots[slot].alive) {
            plan_and_shoot(host, slot, bot);
        } else {
            wait(host, bot, q2_players_in_play(players, slot));
        }
    }
}

/* Moving */

/* Sends what lies between two times of the step. */
static void move_between(const q2_host *host, int slot, const q2_commands *moves, int from_ms,
                         int to_ms)
{
    int start_ms = 0;
    for (int i = 0; i < moves->count; i++) {
        q2_usercmd part = moves->list[i];
        const int end_ms = start_ms + part.msec;
        const int length_ms =
            (end_ms < to_ms ? end_ms : to_ms) - (start_ms > from_ms ? start_ms : from_ms);
        if (length_ms > 0) {
            part.msec = (uint8_t)length_ms;
            send(host, slot, part);
        }
        start_ms = end_ms;
    }
}

void q2_controls_move(const q2_players *players, int frame)
{
    const q2_host *host = players->host;
    for (int slot = 0; slot < host->slot_count; slot++) {
        if (q2_players_has_bot(players, slot)) {
            move_between(host, slot, &players->slots[slot].bot.moves,
                         Q2_FRAME_MS * frame / host->frames_per_step,
                         Q2_FRAME_MS * (frame + 1) / host->frames_per_step);
        }
    }
}
