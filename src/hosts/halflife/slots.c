#include "hosts/halflife/slots.h"

#include "hosts/halflife/teams.h"

#include <stdio.h>
#include <string.h>

enum {
    FIRST_COMMAND_MS = 200,
    CHOOSING_MS = 20000, /* for a human to pick a team from the mod's menu */
    /* The engine refuses a client before we hear of it, so a slot must always be free. With a
     * second, no bot need go until the game has accepted whoever took the first. */
    SPARE_SLOTS = 2
};

static void clear(hl_host *host, int slot)
{
    if (host->level.begun) {
        plugin_vacate(host->plugin, slot);
        nav3d_forget(host->level.navigation.shared, slot);
    }
    host->slots[slot] = (hl_slot){0};
}

void hl_slots_asked(hl_host *host, int slot)
{
    /* If the game refuses, the engine empties the slot before we look again. */
    if (slot != HL_NO_SLOT && host->slots[slot].occupant <= HL_CONNECTING) {
        host->slots[slot].occupant = HL_LOADING;
    }
}

void hl_slots_entered(hl_host *host, int slot)
{
    if (slot == HL_NO_SLOT) {
        return;
    }
    const hl_slot before = host->slots[slot];
    /* Another plug-in may announce its bots too. */
    const bool human = !(hl_player(host, slot)->v.flags & HL_FL_FAKE_CLIENT);
    clear(host, slot);
    host->slots[slot] = (hl_slot){.occupant = HL_OTHER,
                                  .human = human,
                                  .place_kept = before.place_kept,
                                  .kept_team = before.kept_team,
                                  .kept_until_ms = hl_now_ms(host) + CHOOSING_MS,
                                  .news = true};
}

void hl_slots_left(hl_host *host, int slot)
{
    if (slot == HL_NO_SLOT) {
        return;
    }
    if (host->slots[slot].occupant == HL_BOT) {
        plugin_report_kick(host->plugin);
    }
    clear(host, slot);
}

void hl_slots_end_map(hl_host *host)
{
    for (int slot = 0; slot < host->slot_count; slot++) {
        const hl_slot before = host->slots[slot];
        const tai_team team = host->level.begun ? hl_seat(host, slot)->team : TAI_TEAM_NONE;
        clear(host, slot);
        if (before.human || before.occupant == HL_LOADING) {
            host->slots[slot] = (hl_slot){.occupant = HL_LOADING,
                                          .place_kept = team != TAI_TEAM_NONE,
                                          .kept_team = team,
                                          .news = true};
        }
    }
}

void hl_slots_told_team(hl_slot *slot, hl_word name)
{
    slot->news |= strcmp(slot->team_name.text, name.text) != 0;
    slot->team_name = name;
}

/* The engine keeps a client's user info from its first packet until it is dropped. The mod is told
 * of neither end, unless the client has entered the map. NULL if the slot is empty. */
static const char *client_name(const hl_host *host, int slot)
{
    static const char key[] = "\\name\\";
    hl_edict *player = hl_player(host, slot);
    const char *name = player->free ? NULL : strstr(host->server.engine.info_of(player), key);
    return name != NULL ? name + strlen(key) : NULL;
}

void hl_slots_notice_clients(hl_host *host)
{
    for (int slot = 0; slot < host->slot_count; slot++) {
        hl_slot *each = &host->slots[slot];
        if (each->occupant == HL_BOT || each->occupant == HL_OTHER) {
            continue;
        }
        if (client_name(host, slot) == NULL) {
            /* Xash3D leaves the flag on, and would take the slot's next human for a bot. */
            hl_player(host, slot)->v.flags &= ~HL_FL_FAKE_CLIENT;
            if (each->occupant != HL_NOBODY) {
                clear(host, slot);
            }
        } else if (each->occupant == HL_NOBODY) {
            each->occupant = HL_CONNECTING;
        }
    }
}

static bool is_arriving(const hl_slot *slot)
{
    return slot->occupant == HL_CONNECTING || slot->occupant == HL_LOADING;
}

/* Under Metamod, other plug-ins' bots join without a word to us. */
static bool is_a_stranger(const hl_edict *player)
{
    return player->object != NULL && (player->v.flags & HL_FL_FAKE_CLIENT);
}

static void seat_other(hl_host *host, int slot, tai_team team)
{
    hl_slot *each = &host->slots[slot];
    /* The edict has no name until its client has entered. */
    const hl_word asked = hl_list_at(client_name(host, slot), '\\', 0);
    const char *name = each->occupant == HL_OTHER
                           ? hl_text(&host->server, hl_player(host, slot)->v.net_name)
                           : asked.text;
    each->place_kept &= team == TAI_TEAM_NONE && (int)each->kept_team < host->level.team_count;
    if (each->occupant == HL_OTHER || each->place_kept) {
        plugin_seat_player(host->plugin, slot, name, each->place_kept ? each->kept_team : team);
    }
}

static void follow_team(hl_host *host, int slot)
{
    hl_slot *each = &host->slots[slot];
    const plugin_seat *seat = hl_seat(host, slot);
    const tai_team team = hl_team_named(host, each->team_name.text);
    if (each->occupant == HL_OTHER) {
        seat_other(host, slot, team);
    } else if (each->occupant == HL_LOADING) {
        seat_other(host, slot, TAI_TEAM_NONE);
    } else if (each->occupant == HL_BOT && team == TAI_TEAM_NONE) {
        each->bot.joined = false;
    } else if (each->occupant == HL_BOT && team != seat->team) {
        plugin_seat_player(host->plugin, slot, seat->name, team);
    }
}

void hl_slots_update(hl_host *host)
{
    for (int slot = 0; slot < host->slot_count; slot++) {
        hl_slot *each = &host->slots[slot];
        const hl_edict *player = hl_player(host, slot);
        /* The engine can drop a client without a word. */
        if (each->occupant != HL_NOBODY && client_name(host, slot) == NULL) {
            hl_slots_left(host, slot);
        }
        if (is_arriving(each) && is_a_stranger(player)) {
            *each = (hl_slot){.occupant = HL_OTHER, .team_name = each->team_name, .news = true};
        }
        if (each->occupant >= HL_OTHER && host->profile.mod.team_in_edict) {
            hl_slots_told_team(each, hl_team_name_at(host, player->v.team - 1));
        }
        if (each->occupant == HL_OTHER && each->place_kept &&
            hl_now_ms(host) >= each->kept_until_ms) {
            each->place_kept = false;
            each->news = true;
        }
        if (each->news) {
            each->news = false;
            follow_team(host, slot);
        }
    }
}

int hl_slots_free(const hl_host *host)
{
    int vacant = 0;
    bool connecting = false;
    for (int slot = 0; slot < host->slot_count; slot++) {
        const hl_occupant occupant = host->slots[slot].occupant;
        vacant += occupant == HL_NOBODY || occupant == HL_LEAVING;
        connecting |= occupant == HL_CONNECTING;
    }
    return vacant + connecting - SPARE_SLOTS;
}

bool hl_slots_bot_must_go(const hl_host *host)
{
    bool found = false;
    for (int slot = 0; slot < host->slot_count; slot++) {
        found |= host->slots[slot].occupant == HL_BOT;
    }
    return found && hl_slots_free(host) < 0;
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
