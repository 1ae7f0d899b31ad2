#include "hosts/halflife/slots.h"

#include "hosts/halflife/teams.h"

#include <stdio.h>
#include <string.h>

enum { FIRST_COMMAND_MS = 200, WRONG_TEAM_PAUSE_MS = 10000 };

static void clear(hl_host *host, int slot)
{
    if (host->level.begun) {
        plugin_vacate(host->plugin, slot);
        nav3d_forget(host->level.navigation.shared, slot);
    }
    host->slots[slot] = (hl_slot){.departed_id = host->slots[slot].departed_id};
}

void hl_slots_entered(hl_host *host, int slot)
{
    /* Another plug-in may announce its bots too. */
    if (slot != HL_NO_SLOT) {
        clear(host, slot);
        host->slots[slot].occupant = HL_OTHER;
        host->slots[slot].human = !(hl_player(host, slot)->v.flags & HL_FL_FAKE_CLIENT);
        host->slots[slot].news = true;
    }
}

void hl_slots_left(hl_host *host, int slot)
{
    if (slot != HL_NO_SLOT) {
        clear(host, slot);
        host->slots[slot].departed_id = host->server.engine.user_id(hl_player(host, slot));
    }
}

void hl_slots_told_team(hl_slot *slot, hl_word name)
{
    slot->news |= strcmp(slot->team_name.text, name.text) != 0;
    slot->team_name = name;
}

/* Under Metamod, other plug-ins' bots join without a word to us. */
static bool holds_a_stranger(const hl_host *host, int slot)
{
    hl_edict *player = hl_player(host, slot);
    if (player->free || player->object == NULL || !(player->v.flags & HL_FL_FAKE_CLIENT)) {
        return false;
    }
    const int id = host->server.engine.user_id(player);
    return id > 0 && id != host->slots[slot].departed_id;
}

static void follow_team(hl_host *host, int slot)
{
    hl_slot *each = &host->slots[slot];
    const plugin_seat seat = *hl_seat(host, slot);
    const tai_team team = hl_team_named(host, each->team_name.text);
    if (each->occupant == HL_OTHER) {
        plugin_seat_player(host->plugin, slot,
                           hl_text(&host->server, hl_player(host, slot)->v.net_name), team);
    } else if (each->occupant == HL_BOT && team == TAI_TEAM_NONE) {
        each->bot.joined = false;
    } else if (each->occupant == HL_BOT && team != seat.team) {
        /* Fill will set that right, but must not fight the mod's own balancing. */
        plugin_seat_player(host->plugin, slot, seat.name, team);
        host->refused_until_ms = hl_now_ms(host) + WRONG_TEAM_PAUSE_MS;
    }
}

void hl_slots_update(hl_host *host)
{
    for (int slot = 0; slot < host->slot_count; slot++) {
        hl_slot *each = &host->slots[slot];
        if (each->occupant == HL_NOBODY && holds_a_stranger(host, slot)) {
            each->occupant = HL_OTHER;
            each->news = true;
        }
        if (each->occupant != HL_NOBODY && host->profile.mod.team_in_edict) {
            hl_slots_told_team(each, hl_team_name_at(host, hl_player(host, slot)->v.team - 1));
        }
        if (each->news) {
            each->news = false;
            follow_team(host, slot);
        }
    }
}

int hl_slots_free(const hl_host *host)
{
    int count = -1;
    for (int slot = 0; slot < host->slot_count; slot++) {
        count +=
            host->slots[slot].occupant == HL_NOBODY || host->slots[slot].occupant == HL_LEAVING;
    }
    return count > 0 && hl_now_ms(host) < host->refused_until_ms ? 0 : count;
}

bool hl_slots_have_humans(const hl_host *host)
{
    bool found = false;
    for (int slot = 0; slot < host->slot_count; slot++) {
        found |= host->slots[slot].human;
    }
    return found;
}

static void make_player(const hl_host *host, hl_edict *player)
{
    if (host->metamod.present) {
        host->metamod.services->run_class(host->metamod.info, "player", &player->v);
        return;
    }
    hl_class *class = (hl_class *)plugin_library_find(&host->library, "player");
    if (class != NULL) {
        class(&player->v);
    }
}

int hl_slots_add_bot(hl_host *host, tai_team team, const char *name)
{
    const hl_engine *engine = &host->server.engine;
    hl_edict *player = engine->create_fake_client(name);
    const int slot = hl_slot_of(host, player);
    if (slot == HL_NO_SLOT) {
        return HL_NO_SLOT;
    }
    clear(host, slot);
    host->slots[slot].occupant = HL_BOT;
    host->slots[slot].bot.join_at_ms = hl_now_ms(host) + FIRST_COMMAND_MS;

    /* The edict may still hold whoever had the slot before. */
    engine->free_object(player);
    player->v.frags = 0;
    make_player(host, player);
    if (host->level.teams_are_listed) {
        engine->set_info(slot + 1, engine->info_of(player), host->profile.mod.team_key.text,
                         host->level.team_names[team].text);
    }
    char rejection[HL_REJECTION_SIZE] = "";
    if (!host->game.client_connect(player, name, "127.0.0.1", rejection)) {
        hl_slots_remove_bot(host, slot);
        return HL_NO_SLOT;
    }
    host->game.client_enter(player);
    player->v.flags |= HL_FL_FAKE_CLIENT;
    return slot;
}

void hl_slots_remove_bot(hl_host *host, int slot)
{
    char line[TAI_NAME_SIZE];
    (void)snprintf(line, sizeof line, "kick #%d\n",
                   host->server.engine.user_id(hl_player(host, slot)));
    host->server.engine.queue_command(line);
    host->slots[slot].occupant = HL_LEAVING;
    host->slots[slot].alive = false;
}
