#include "hosts/quake2/players.h"

#include "teamai/orders.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Slots and teams */

/* Engines do not say when a client gives up before it has begun. */
enum { RESERVATION_MS = 60000 };

static bool is_free(const q2_players *players, int slot)
{
    return players->slots[slot].occupant == Q2_NOBODY && !q2_player(players->host, slot)->in_use;
}

int q2_players_free_slots(const q2_players *players)
{
    int count = 0;
    for (int slot = 0; slot < players->host->slot_count; slot++) {
        count += is_free(players, slot);
    }
    return count;
}

int q2_players_count(const q2_players *players, q2_occupant occupant)
{
    int count = 0;
    for (int slot = 0; slot < players->host->slot_count; slot++) {
        count += players->slots[slot].occupant == occupant;
    }
    return count;
}

static void begin_bot(q2_players *players, int slot)
{
    players->slots[slot].bot = (q2_bot){.begun = true};
    players->host->game->client_begin(q2_player(players->host, slot));
}

/* The highest free slot, or -1. A slot whose client may still arrive is used only if there is no
 * other. */
static int slot_for_bot(const q2_players *players)
{
    int awaited = -1;
    for (int slot = players->host->slot_count - 1; slot >= 0; slot--) {
        if (is_free(players, slot) && !players->slots[slot].client.awaited) {
            return slot;
        }
        if (is_free(players, slot) && awaited < 0) {
            awaited = slot;
        }
    }
    return awaited;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the type is the library's */
static int add_bot(void *user, tai_team team, char name[TAI_NAME_SIZE])
{
    q2_players *players = user;
    q2_host *host = players->host;
    const int slot = slot_for_bot(players);
    if (slot < 0) {
        return TAI_NO_SLOT;
    }
    /* Some games refuse a key with no value. Hand 2 shoots from the middle. */
    const char *password = host->engine.cvar("password", "", 0)->string;
    q2_userinfo userinfo = {""};
    (void)snprintf(
        userinfo.text, Q2_USERINFO_SIZE, "\\name\\%s\\skin\\%s\\hand\\2\\fov\\90\\ip\\loopback%s%s",
        name, host->mod->sides[team].skin, password[0] != '\0' ? "\\password\\" : "", password);
    q2_slot *taken = &players->slots[slot];
    taken->occupant = Q2_BOT;
    taken->bot_userinfo = userinfo;
    if (!host->game->client_connect(q2_player(host, slot), userinfo.text)) {
        taken->occupant = Q2_NOBODY;
        return TAI_NO_SLOT;
    }
    taken->client.displaced = taken->client.awaited;
    begin_bot(players, slot);
    return slot;
}

/* Whoever was in the slot has gone. */
static void release_slot(q2_players *players, int slot)
{
    q2_host *host = players->host;
    players->slots[slot].occupant = Q2_NOBODY;
    players->slots[slot].alive = false;
    players->slots[slot].menu = (q2_menu){0};
    (void)tai_shooter_report_left(host->shooter, slot);
}

static void remove_bot(void *user, int slot)
{
    q2_players *players = user;
    players->host->game->client_disconnect(q2_player(players->host, slot));
    release_slot(players, slot);
}

static void say(void *user, int slot, const char *line)
{
    q2_run_command(((q2_players *)user)->host, slot, "say_team %s", line);
}

tai_shooter_def q2_players_def(q2_players *players)
{
    return (tai_shooter_def){.size = sizeof(tai_shooter_def),
                             .user = players,
                             .add_bot = add_bot,
                             .remove_bot = remove_bot,
                             .say = say};
}

/* Keeps bots out of the slot for a while, as its client loads the map. */
static void reserve_slot(q2_players *players, int slot)
{
    players->slots[slot].occupant = Q2_LOADING;
    players->slots[slot].reserved_until_ms = q2_now_ms(players->host) + RESERVATION_MS;
    players->slots[slot].client.awaited = true;
}

void q2_players_new_map(q2_players *players)
{
    for (int slot = 0; slot < players->host->slot_count; slot++) {
        players->slots[slot].alive = false;
        players->slots[slot].bot.begun = false;
        q2_menu_close(&players->slots[slot].menu);
        if (players->slots[slot].occupant == Q2_HUMAN) {
            players->slots[slot].client.team = q2_slot_info(players->host, slot)->team;
            reserve_slot(players, slot);
        }
    }
}

static tai_team team_in_game(const q2_players *players, int slot)
{
    const q2_edict *player = q2_player(players->host, slot);
    const bool watching = (player->flags & Q2_SVF_NOCLIENT) != 0;
    return player->in_use && player->client != NULL && !watching ? players->slots[slot].skin_team
                                                                 : TAI_TEAM_NONE;
}

bool q2_players_in_play(const q2_players *players, int slot)
{
    const tai_team team = q2_slot_info(players->host, slot)->team;
    return team != TAI_TEAM_NONE && team == team_in_game(players, slot);
}

/* Gives the mod's command for joining a team, as the player in the slot. */
static void ask_for_team(q2_host *host, int slot, tai_team team)
{
    q2_run_command(host, slot, "putaway"); /* the menu of teams */
    q2_run_command(host, slot, "%s", host->mod->sides[team].join_command);
}

/* A game that starts a bot on the wrong team is asked once. After that its choice stands. */
static void join_team(q2_players *players, int slot)
{
    q2_host *host = players->host;
    q2_bot *bot = &players->slots[slot].bot;
    const tai_shooter_player *info = q2_slot_info(host, slot);
    const tai_team actual = team_in_game(players, slot);
    const bool can_ask = q2_mod_has_own_teams(host->mod);
    const bool due = q2_now_ms(host) >= bot->join_at_ms;
    if (actual == info->team) {
        bot->placed = true;
        bot->requests = 0;
    } else if (q2_is_side(actual) && (bot->placed || bot->requests > 0 || !can_ask)) {
        (void)tai_shooter_report_team(host->shooter, slot, actual);
    } else if (can_ask && due) {
        bot->join_at_ms =
            q2_now_ms(host) + tai_shooter_report_refusal(host->shooter, slot, bot->requests++);
        ask_for_team(host, slot, info->team);
    }
}

/* Returns whether it put the bot in the map. Only one enters in a frame, since bots that spawn
 * together can land on one another. */
static bool update_bot(q2_players *players, int slot, bool may_begin)
{
    const bool begun = players->slots[slot].bot.begun;
    if (begun != (q2_player(players->host, slot)->in_use != 0)) {
        /* The game has removed it, or given its slot away. */
        (void)tai_shooter_report_kick(players->host->shooter, slot);
        release_slot(players, slot);
    } else if (begun) {
        join_team(players, slot);
    } else if (may_begin) {
        begin_bot(players, slot);
        return true;
    }
    return false;
}

static void update_other(q2_players *players, int slot, bool skin_changed)
{
    q2_host *host = players->host;
    q2_slot *other = &players->slots[slot];
    const tai_shooter_player *info = q2_slot_info(host, slot);
    const tai_team team = team_in_game(players, slot);
    if (other->occupant == Q2_LOADING) {
        if (q2_now_ms(host) >= other->reserved_until_ms) {
            release_slot(players, slot);
        }
    } else if (!q2_player(host, slot)->in_use) {
        (void)tai_shooter_report_left(host->shooter, slot);
    } else if (skin_changed || info->id.bits == 0 || info->team != team) {
        char name[TAI_NAME_SIZE];
        (void)snprintf(name, sizeof name, "%.*s", (int)strcspn(other->skin_config, "\\"),
                       other->skin_config);
        const tai_player_def def = {.size = sizeof def,
                                    .team = team,
                                    .name = name,
                                    .is_other_bot = other->occupant == Q2_NOBODY};
        (void)tai_shooter_set_player(host->shooter, slot, &def, NULL);
    }
}

static const float DROP_DISTANCE = 100.0F;

void q2_players_update(q2_players *players)
{
    q2_host *host = players->host;
    const int dmflags = (int)strtol(host->cvars.dmflags->string, NULL, 10);
    bool may_begin = true;
    for (int slot = 0; slot < host->slot_count; slot++) {
        q2_slot *each = &players->slots[slot];
        const bool changed = each->skin_changed || dmflags != players->dmflags;
        if (changed) {
            const char *gap = strchr(each->skin_config, '\\');
            each->skin_team = q2_mod_team(host->mod, gap != NULL ? gap + 1 : "", dmflags);
            each->skin_changed = false;
        }
        if (each->occupant == Q2_BOT) {
            may_begin &= !update_bot(players, slot, may_begin);
        } else {
            update_other(players, slot, changed);
        }
    }
    players->dmflags = dmflags;
    /* The CTF mod has a command to drop the flag, but only mocks whoever gives it. */
    const tai_drop_rules drops = {.size = sizeof drops,
                                  .weapons = (dmflags & Q2_DF_WEAPONS_STAY) == 0,
                                  .distance = DROP_DISTANCE};
    (void)tai_world_set_drop_rules(tai_shooter_world(host->shooter), &drops, NULL);
}

void q2_players_note_skin(q2_players *players, int slot, const char *config)
{
    q2_slot *own = &players->slots[slot];
    (void)snprintf(own->skin_config, sizeof own->skin_config, "%s", config);
    own->skin_changed = true;
}

/* Network clients, from connecting to leaving */

enum { EXTRA_USERINFO = 1 << 12 }; /* a bit of q2pro's `sv_features` and `g_features` */

static bool has_extra_userinfo(const q2_host *host, const char *features)
{
    return (strtol(host->engine.cvar(features, "0", 0)->string, NULL, 10) & EXTRA_USERINFO) != 0;
}

static const char *second_string(const char *first)
{
    return first + strlen(first) + 1;
}

static q2_userinfo make_userinfo(const char *first, const char *second)
{
    q2_userinfo made = {""};
    (void)snprintf(made.text, Q2_USERINFO_SIZE, "%s", first);
    (void)snprintf(made.text + strlen(made.text) + 1, Q2_USERINFO_SIZE, "%s", second);
    return made;
}

/* The game has just let a client connect over the bot, and given it the client's name. */
static void remove_renamed_bot(q2_players *players, int slot)
{
    q2_host *host = players->host;
    q2_userinfo own = players->slots[slot].bot_userinfo;
    host->muted = true;
    host->game->client_userinfo_changed(q2_player(host, slot), own.text);
    host->muted = false;
    remove_bot(players, slot);
}

/* The game is asked to accept the client while the bot is still in the slot, as id's engine does
 * when a client reconnects. If it agrees, the bot leaves as any player does, dropping its flag, and
 * the client connects again to the empty slot. */
static bool connect_over_bot(q2_players *players, int slot, char *userinfo, q2_userinfo copy)
{
    q2_host *host = players->host;
    q2_edict *player = q2_player(host, slot);
    if (!host->next->client_connect(player, userinfo)) {
        return false;
    }
    if (!player->in_use) {
        return true; /* the game has removed the bot itself, or it had no body yet */
    }
    remove_renamed_bot(players, slot);
    return host->game->client_connect(player, copy.text) != 0;
}

bool q2_players_connect(q2_players *players, int slot, char *userinfo)
{
    q2_host *host = players->host;
    q2_slot *own = &players->slots[slot];
    const bool extra =
        has_extra_userinfo(host, "sv_features") && has_extra_userinfo(host, "g_features");
    own->client = (q2_returning_client){
        .team = TAI_TEAM_NONE,
        .userinfo = make_userinfo(userinfo, extra ? second_string(userinfo) : "")};
    if (own->occupant == Q2_LOADING) {
        release_slot(players, slot); /* that client has given up */
    }
    const bool accepted = own->occupant == Q2_BOT
                              ? connect_over_bot(players, slot, userinfo, own->client.userinfo)
                              : host->next->client_connect(q2_player(host, slot), userinfo) != 0;
    if (accepted) {
        release_slot(players, slot);
        reserve_slot(players, slot);
    }
    return accepted;
}

void q2_players_note_userinfo(q2_players *players, int slot, const char *userinfo)
{
    q2_userinfo *kept = &players->slots[slot].client.userinfo;
    *kept = make_userinfo(userinfo, second_string(kept->text));
}

/* Returns a lent slot to its client. The client was accepted long ago, so a refusal now, as for a
 * new password, is ignored. */
static void give_back(q2_players *players, int slot)
{
    q2_host *host = players->host;
    q2_slot *own = &players->slots[slot];
    if (own->occupant == Q2_BOT) {
        remove_bot(players, slot);
    }
    reserve_slot(players, slot);
    if (own->client.displaced) {
        q2_userinfo copy = own->client.userinfo;
        (void)host->game->client_connect(q2_player(host, slot), copy.text);
        copy = own->client.userinfo;
        host->game->client_userinfo_changed(q2_player(host, slot), copy.text);
    }
}

bool q2_players_claim_slot(q2_players *players, int slot)
{
    const q2_slot *own = &players->slots[slot];
    if (own->client.awaited && own->occupant != Q2_LOADING) {
        give_back(players, slot);
    }
    return own->occupant != Q2_BOT;
}

/* Puts a client back on its team. In a game where the skin decides, the user info has already done
 * so. */
static void rejoin(q2_host *host, int slot, tai_team team)
{
    if (q2_is_side(team) && q2_mod_has_own_teams(host->mod)) {
        ask_for_team(host, slot, team);
    }
}

void q2_players_begin(q2_players *players, int slot)
{
    q2_host *host = players->host;
    q2_slot *own = &players->slots[slot];
    if (!q2_players_claim_slot(players, slot)) {
        remove_bot(players, slot);
    }
    host->next->client_begin(q2_player(host, slot));
    own->occupant = Q2_HUMAN;
    if (own->client.displaced) {
        rejoin(host, slot, own->client.team);
    }
    own->client.awaited = own->client.displaced = false;
}

void q2_players_disconnect(q2_players *players, int slot)
{
    q2_slot *own = &players->slots[slot];
    own->client.awaited = own->client.displaced = false;
    if (own->occupant != Q2_BOT) {
        players->host->next->client_disconnect(q2_player(players->host, slot));
        release_slot(players, slot);
    }
}

/* Deaths, shots, sounds and wounds */

enum { ITEM_CHANNEL = 3, CHANNEL_MASK = 7, SILENCED = 128 };

static const float SHOT_RANGE = 700.0F;
static const float SOUND_RANGE = 400.0F;

/* Of the players whose name `matches` the text, the one with the longest; or none. */
static int named(const q2_host *host, const char *text, bool (*matches)(const char *, const char *))
{
    int found = TAI_NO_SLOT;
    size_t longest = 0;
    for (int slot = 0; slot < host->slot_count; slot++) {
        const tai_shooter_player *info = q2_slot_info(host, slot);
        if (info->team != TAI_TEAM_NONE && strlen(info->name) > longest &&
            matches(text, info->name)) {
            found = slot;
            longest = strlen(info->name);
        }
    }
    return found;
}

static bool starts_with(const char *text, const char *name)
{
    return strncmp(text, name, strlen(name)) == 0 && text[strlen(name)] == ' ';
}

/* "was railed by Anna", "ate Anna's rocket". */
static bool blames(const char *text, const char *name)
{
    for (const char *at = strstr(text + 1, name); at != NULL; at = strstr(at + 1, name)) {
        const char after = at[strlen(name)];
        if (at[-1] == ' ' && (after == '\n' || after == '\'')) {
            return true;
        }
    }
    return false;
}

void q2_players_read_obituary(q2_players *players, const char *line)
{
    q2_host *host = players->host;
    const int victim = named(host, line, starts_with);
    if (victim < 0) {
        return;
    }
    const char *how = line + strlen(q2_slot_info(host, victim)->name);
    if (host->mod->not_obituary != NULL && strstr(how, host->mod->not_obituary) != NULL) {
        return;
    }
    (void)tai_shooter_report_kill(host->shooter, victim, named(host, how, blames));
}

void q2_players_read_multicast(q2_players *players, const q2_outbox *message)
{
    const q2_host *host = players->host;
    if (!q2_outbox_holds(message, Q2_SVC_MUZZLE_FLASH, 3)) {
        return;
    }
    const int number = message->parts[1].whole;
    const int flash = message->parts[2].whole;
    if (number >= 1 && number <= host->slot_count && players->slots[number - 1].alive &&
        q2_flash_is_shot(flash & ~SILENCED)) {
        (void)tai_shooter_report_shot(host->shooter, number - 1, flash & SILENCED ? 0 : SHOT_RANGE);
    }
}

void q2_players_note_sound(q2_players *players, int slot, int channel)
{
    (void)tai_shooter_report_noise(players->host->shooter, slot, SOUND_RANGE);
    if ((channel & CHANNEL_MASK) == ITEM_CHANNEL) {
        players->slots[slot].bot.inventory.fresh_until_ms = 0;
    }
}

void q2_players_note_footsteps(q2_players *players)
{
    for (int slot = 0; slot < players->host->slot_count; slot++) {
        const int event = q2_player(players->host, slot)->state.event;
        if (players->slots[slot].alive && event >= Q2_EV_FOOTSTEP) {
            (void)tai_shooter_report_noise(players->host->shooter, slot, SOUND_RANGE);
        }
    }
}

/* Facts */

enum { INVENTORY_FRESH_MS = 5000 };

/* Brings the inventory of the living bot in `slot` up to date. */
static void update_inventory(q2_players *players, int slot)
{
    q2_host *host = players->host;
    q2_inventory *inventory = &players->slots[slot].bot.inventory;
    const q2_catalogue *catalogue = &host->level.catalogue;
    const q2_edict *player = q2_player(host, slot);
    if (q2_now_ms(host) >= inventory->fresh_until_ms) {
        inventory->fresh_until_ms = q2_now_ms(host) + INVENTORY_FRESH_MS;
        q2_run_command(host, slot, "inven");
        q2_run_command(host, slot, "putaway");
        return;
    }
    const int ammunition = catalogue->ammunition_items[q2_catalogue_weapon_of(catalogue, player)];
    if (ammunition != 0) {
        inventory->counts[ammunition] = player->client->state.stats[Q2_STAT_AMMO];
    }
}

static const float FASTEST_STRIDE = 150.0F; /* in a frame; anything longer is a teleport */

/* Is the game showing the scores at the end of a map? Known only while a bot is in it. */
static bool in_intermission(const q2_players *players)
{
    for (int slot = 0; slot < players->host->slot_count; slot++) {
        const q2_slot *each = &players->slots[slot];
        if (each->occupant == Q2_BOT && each->bot.begun &&
            q2_player(players->host, slot)->client->state.move.type == Q2_PM_FREEZE) {
            return true;
        }
    }
    return false;
}

/* A library's own bots may move by code that keeps no velocity where we can read it. */
static tai_vec3 velocity_from_stride(const q2_slot *slot, const q2_edict *player)
{
    const tai_vec3 stride = tai_sub(player->state.origin, slot->origin);
    const bool walked = slot->alive && tai_length(stride) < FASTEST_STRIDE;
    return tai_scale(stride, walked ? 1000.0F / Q2_FRAME_MS : 0.0F);
}

static void sense_own_body(q2_players *players, int slot, tai_shooter_body *body)
{
    q2_bot *bot = &players->slots[slot].bot;
    const int health_and_armour = (int)(body->health + body->armour);
    const int drain = 1; /* of health above 100, by itself */
    if (!players->slots[slot].alive) {
        bot->inventory.fresh_until_ms = 0;
    } else if (health_and_armour < bot->health_and_armour - drain) {
        (void)tai_shooter_report_damage(players->host->shooter, slot, TAI_UNKNOWN_SLOT);
    }
    bot->health_and_armour = health_and_armour;
    update_inventory(players, slot);
    q2_inventory_describe(&bot->inventory, &players->host->level.catalogue, body);
}

static void report_player(q2_players *players, int slot)
{
    q2_host *host = players->host;
    q2_slot *each = &players->slots[slot];
    const q2_edict *player = q2_player(host, slot);
    tai_shooter_body body = {.size = sizeof body};
    /* The health stat lags a frame behind a spawn, so it does not say who lives. */
    if (q2_players_in_play(players, slot) && player->solid == Q2_SOLID_BBOX &&
        (player->flags & Q2_SVF_DEADMONSTER) == 0) {
        body = q2_body_of(player);
        body.facing = q2_facing(player);
        body.health = player->client->state.stats[Q2_STAT_HEALTH];
        body.armour = player->client->state.stats[Q2_STAT_ARMOUR];
        body.weapon = (int)q2_catalogue_weapon_of(&host->level.catalogue, player);
        if (each->occupant == Q2_BOT) {
            sense_own_body(players, slot, &body);
        } else if (each->occupant == Q2_NOBODY) {
            body.velocity = velocity_from_stride(each, player);
        }
    }
    each->alive = body.alive;
    each->origin = player->state.origin;
    (void)tai_shooter_report_body(host->shooter, slot, &body);
}

void q2_players_report(q2_players *players)
{
    for (int slot = 0; slot < players->host->slot_count; slot++) {
        if (q2_slot_info(players->host, slot)->id.bits != 0) {
            report_player(players, slot);
        }
    }
}

static void add_score(const q2_host *host, int slot, int score[TAI_MAX_TEAMS])
{
    const int16_t *stats = q2_player(host, slot)->client->state.stats;
    if (!host->level.has_flags) {
        score[q2_slot_info(host, slot)->team] += stats[Q2_STAT_FRAGS];
        return;
    }
    for (int side = 0; side < Q2_SIDES; side++) {
        const int shown = stats[host->mod->sides[side].score_stat];
        score[side] = shown > score[side] ? shown : score[side];
    }
}

void q2_players_report_match(q2_players *players)
{
    q2_host *host = players->host;
    const float limit_s = 60.0F * host->cvars.time_limit->value;
    const float played_s = (float)host->level.frames * Q2_FRAME_MS / 1000.0F;
    tai_match_facts facts = {.size = sizeof facts,
                             .paused = in_intermission(players),
                             .time_limit_s = limit_s,
                             .remaining_s = fmaxf(limit_s - played_s, 0.0F)};
    for (int slot = 0; slot < host->slot_count; slot++) {
        if (q2_players_in_play(players, slot)) {
            add_score(host, slot, facts.score);
        }
    }
    (void)tai_shooter_report_match(host->shooter, &facts);
}

/* From the bots' input to the commands that a client would send */

static void send(const q2_host *host, int slot, q2_usercmd command)
{
    host->game->client_think(q2_player(host, slot), &command);
}

/* Unless `dmflags` makes them instant, power-ups wait in the inventory. */
static void use_power_up(q2_players *players, int slot)
{
    q2_inventory *inventory = &players->slots[slot].bot.inventory;
    if (inventory->power_up != 0) {
        q2_run_command(players->host, slot, "use %s",
                       players->host->level.catalogue.items[inventory->power_up]);
        inventory->power_up = 0;
        inventory->fresh_until_ms = 0;
    }
}

/* The game fires when the button goes down. A command of no duration fires before anyone has moved,
 * so the shot starts where the bot aimed from and finds the target where it was seen. */
static void fire(const q2_players *players, int slot)
{
    q2_usercmd command = players->slots[slot].bot.moves.list[0];
    command.msec = 0;
    command.buttons = Q2_BUTTON_ATTACK;
    command.forward = command.side = 0;
    command.up = q2_body_of(q2_player(players->host, slot)).crouched ? -1 : 0;
    send(players->host, slot, command);
}

static void plan_and_shoot(q2_players *players, int slot)
{
    q2_host *host = players->host;
    const q2_edict *player = q2_player(host, slot);
    tai_shooter_input input = {.size = sizeof input};
    (void)tai_shooter_drive(host->shooter, slot, &input);
    players->slots[slot].bot.moves = q2_commands_of(&input, player);
    if (input.suicide) {
        q2_run_command(host, slot, "kill");
    }
    const q2_weapon *weapon = &q2_weapons[input.weapon < Q2_WEAPON_COUNT ? input.weapon : 0];
    if (input.draw) {
        q2_run_command(host, slot, "use %s", weapon->def.name);
    }
    if (input.drop == TAI_DROP_WEAPON && input.drop_weapon < Q2_OTHER_WEAPON) {
        q2_run_command(host, slot, "drop %s", q2_weapons[input.drop_weapon].def.name);
        players->slots[slot].bot.inventory.fresh_until_ms = 0;
    }
    /* An early press would cost a move, and keep a live grenade in the hand. */
    if (input.fire && !input.view_taken && player->client->state.gun_frame >= weapon->ready_frame) {
        use_power_up(players, slot);
        fire(players, slot);
    }
}

/* A dead player respawns, and an intermission ends, on a fresh press of a button. */
static void wait(q2_players *players, int slot, bool impatient)
{
    const bool press = impatient && players->host->level.frames % 2 == 0;
    players->slots[slot].bot.moves = (q2_commands){
        .list = {{.msec = Q2_FRAME_MS, .buttons = press ? Q2_BUTTON_ATTACK | Q2_BUTTON_ANY : 0}},
        .count = 1};
}

static bool is_playing_bot(const q2_players *players, int slot)
{
    return players->slots[slot].occupant == Q2_BOT && players->slots[slot].bot.begun;
}

void q2_players_move_bots(q2_players *players)
{
    q2_host *host = players->host;
    const bool intermission = in_intermission(players);
    for (int slot = 0; slot < host->slot_count; slot++) {
        if (!is_playing_bot(players, slot)) {
            continue;
        }
        if (intermission) {
            wait(players, slot, q2_players_count(players, Q2_HUMAN) == 0);
        } else if (players->slots[slot].alive) {
            plan_and_shoot(players, slot);
        } else {
            wait(players, slot, q2_players_in_play(players, slot));
        }
    }
    for (int slot = 0; slot < host->slot_count; slot++) {
        const q2_commands *moves = &players->slots[slot].bot.moves;
        for (int i = 0; is_playing_bot(players, slot) && i < moves->count; i++) {
            send(host, slot, moves->list[i]);
        }
    }
}
