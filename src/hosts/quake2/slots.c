#include "hosts/quake2/slots.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Engines do not say when a client gives up before it has begun. */
enum { RESERVATION_MS = 60000 };

static bool is_free(const q2_host *host, int slot)
{
    return host->slots[slot].occupant == Q2_NOBODY && !q2_player(host, slot)->in_use;
}

int q2_slots_free(const q2_host *host)
{
    int count = 0;
    for (int slot = 0; slot < host->slot_count; slot++) {
        count += is_free(host, slot);
    }
    return count;
}

int q2_slots_count(const q2_host *host, q2_occupant occupant)
{
    int count = 0;
    for (int slot = 0; slot < host->slot_count; slot++) {
        count += host->slots[slot].occupant == occupant;
    }
    return count;
}

static void begin_bot(q2_host *host, int slot)
{
    host->slots[slot].bot = (q2_bot){.begun = true};
    host->game->client_begin(q2_player(host, slot));
}

/* The highest, but one whose client may yet arrive only if there is no other. Or -1. */
static int slot_for_bot(const q2_host *host)
{
    int awaited = -1;
    for (int slot = host->slot_count - 1; slot >= 0; slot--) {
        if (is_free(host, slot) && !host->slots[slot].guest.awaited) {
            return slot;
        }
        if (is_free(host, slot) && awaited < 0) {
            awaited = slot;
        }
    }
    return awaited;
}

int q2_slots_add_bot(q2_host *host, tai_team team, const char *name)
{
    const int slot = slot_for_bot(host);
    if (slot < 0) {
        return -1;
    }
    /* Some games refuse a key with no value. Hand 2 shoots from the middle. */
    const char *password = host->engine.cvar("password", "", 0)->string;
    q2_userinfo userinfo = {""};
    (void)snprintf(
        userinfo.text, Q2_USERINFO_SIZE, "\\name\\%s\\skin\\%s\\hand\\2\\fov\\90\\ip\\loopback%s%s",
        name, host->mod->sides[team].skin, password[0] != '\0' ? "\\password\\" : "", password);
    q2_slot *taken = &host->slots[slot];
    taken->occupant = Q2_BOT;
    taken->bot_userinfo = userinfo;
    if (!host->game->client_connect(q2_player(host, slot), userinfo.text)) {
        taken->occupant = Q2_NOBODY;
        return -1;
    }
    taken->guest.displaced = taken->guest.awaited;
    begin_bot(host, slot);
    return slot;
}

void q2_slots_release(q2_host *host, int slot)
{
    host->slots[slot].occupant = Q2_NOBODY;
    host->slots[slot].alive = false;
    plugin_vacate(host->plugin, slot);
    if (host->level.navigation != NULL) {
        nav3d_forget(q2_navigation_shared(host->level.navigation), slot);
    }
}

void q2_slots_remove_bot(q2_host *host, int slot)
{
    host->game->client_disconnect(q2_player(host, slot));
    q2_slots_release(host, slot);
}

void q2_slots_reserve(q2_host *host, int slot)
{
    host->slots[slot].occupant = Q2_LOADING;
    host->slots[slot].reserved_until_ms = q2_now_ms(host) + RESERVATION_MS;
    host->slots[slot].guest.awaited = true;
}

void q2_slots_new_map(q2_host *host)
{
    for (int slot = 0; slot < host->slot_count; slot++) {
        host->slots[slot].alive = false;
        host->slots[slot].bot.begun = false;
        if (host->slots[slot].occupant == Q2_HUMAN) {
            host->slots[slot].guest.team = q2_seat(host, slot)->team;
            q2_slots_reserve(host, slot);
        }
    }
}

static tai_team team_in_game(const q2_host *host, int slot)
{
    const q2_edict *player = q2_player(host, slot);
    const bool watching = (player->flags & Q2_SVF_NOCLIENT) != 0;
    return player->in_use && player->client != NULL && !watching ? host->slots[slot].skin_team
                                                                 : TAI_TEAM_NONE;
}

bool q2_slots_in_play(const q2_host *host, int slot)
{
    const tai_team team = q2_seat(host, slot)->team;
    return team != TAI_TEAM_NONE && team == team_in_game(host, slot);
}

void q2_slots_ask_for_team(q2_host *host, int slot, tai_team team)
{
    q2_command_run(host, slot, "putaway"); /* the menu of teams */
    q2_command_run(host, slot, "%s", host->mod->sides[team].join_command);
}

/* A game that starts a bot on the wrong team is asked once. After that its choice stands. */
static void join_team(q2_host *host, int slot)
{
    q2_bot *bot = &host->slots[slot].bot;
    const plugin_seat *seat = q2_seat(host, slot);
    const tai_team actual = team_in_game(host, slot);
    const bool can_ask = q2_mod_has_own_teams(host->mod);
    const bool due = q2_now_ms(host) >= bot->join_at_ms;
    if (actual == seat->team) {
        bot->placed = true;
        bot->requests = 0;
    } else if (q2_is_side(actual) && (bot->placed || bot->requests > 0 || !can_ask)) {
        plugin_seat_player(host->plugin, slot, seat->name, actual);
    } else if (can_ask && due) {
        bot->join_at_ms =
            q2_now_ms(host) + plugin_report_team_refusal(host->plugin, slot, bot->requests++);
        q2_slots_ask_for_team(host, slot, seat->team);
    }
}

/* Returns whether it began the bot. Those who begin together land on one another. */
static bool update_bot(q2_host *host, int slot, bool may_begin)
{
    const bool begun = host->slots[slot].bot.begun;
    if (begun != (q2_player(host, slot)->in_use != 0)) {
        q2_slots_release(host, slot); /* the game has removed it, or given its slot away */
        plugin_report_kick(host->plugin);
    } else if (begun) {
        join_team(host, slot);
    } else if (may_begin) {
        begin_bot(host, slot);
        return true;
    }
    return false;
}

static void update_other(q2_host *host, int slot, bool looks_changed)
{
    q2_slot *other = &host->slots[slot];
    const plugin_seat *seat = q2_seat(host, slot);
    const tai_team team = team_in_game(host, slot);
    if (other->occupant == Q2_LOADING) {
        if (q2_now_ms(host) >= other->reserved_until_ms) {
            q2_slots_release(host, slot);
        }
    } else if (!q2_player(host, slot)->in_use) {
        if (seat->id.bits != 0) {
            plugin_vacate(host->plugin, slot);
        }
    } else if (looks_changed || seat->id.bits == 0 || seat->team != team) {
        char name[TAI_NAME_SIZE];
        (void)snprintf(name, sizeof name, "%.*s", (int)strcspn(other->looks, "\\"), other->looks);
        plugin_seat_player(host->plugin, slot, name, team);
    }
}

void q2_slots_update(q2_host *host)
{
    const int dmflags = (int)strtol(host->cvars.dmflags->string, NULL, 10);
    bool may_begin = true;
    for (int slot = 0; slot < host->slot_count; slot++) {
        q2_slot *each = &host->slots[slot];
        const bool changed = each->looks_changed || dmflags != host->dmflags;
        if (changed) {
            const char *gap = strchr(each->looks, '\\');
            each->skin_team = q2_mod_team(host->mod, gap != NULL ? gap + 1 : "", dmflags);
            each->looks_changed = false;
        }
        if (each->occupant == Q2_BOT) {
            may_begin &= !update_bot(host, slot, may_begin);
        } else {
            update_other(host, slot, changed);
        }
    }
    host->dmflags = dmflags;
}
