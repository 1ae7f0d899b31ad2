#include "hosts/quake2/guests.h"

#include "hosts/quake2/slots.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
static void remove_renamed_bot(q2_host *host, int slot)
{
    q2_userinfo own = host->slots[slot].bot_userinfo;
    host->hushed = true;
    host->game->client_userinfo_changed(q2_player(host, slot), own.text);
    host->hushed = false;
    q2_slots_remove_bot(host, slot);
}

/* The game is asked with the bot still there, as id's engine asks when a client reconnects. If it
 * agrees, the bot leaves as any player does, dropping its flag, and the client starts afresh. */
static bool connect_over_bot(q2_host *host, int slot, char *userinfo, q2_userinfo copy)
{
    q2_edict *player = q2_player(host, slot);
    if (!host->next->client_connect(player, userinfo)) {
        return false;
    }
    if (!player->in_use) {
        return true; /* the game has removed the bot itself, or it had no body yet */
    }
    remove_renamed_bot(host, slot);
    return host->game->client_connect(player, copy.text) != 0;
}

bool q2_guests_connect(q2_host *host, int slot, char *userinfo)
{
    q2_slot *own = &host->slots[slot];
    const bool extra =
        has_extra_userinfo(host, "sv_features") && has_extra_userinfo(host, "g_features");
    own->guest =
        (q2_guest){.team = TAI_TEAM_NONE,
                   .userinfo = make_userinfo(userinfo, extra ? second_string(userinfo) : "")};
    if (own->occupant == Q2_LOADING) {
        q2_slots_release(host, slot); /* that client has given up */
    }
    const bool accepted = own->occupant == Q2_BOT
                              ? connect_over_bot(host, slot, userinfo, own->guest.userinfo)
                              : host->next->client_connect(q2_player(host, slot), userinfo) != 0;
    if (accepted) {
        q2_slots_release(host, slot);
        q2_slots_reserve(host, slot);
    }
    return accepted;
}

void q2_guests_note_userinfo(q2_host *host, int slot, const char *userinfo)
{
    q2_userinfo *kept = &host->slots[slot].guest.userinfo;
    *kept = make_userinfo(userinfo, second_string(kept->text));
}

/* The client was let in long ago, so a refusal now, as for a new password, changes nothing. */
static void give_back(q2_host *host, int slot)
{
    q2_slot *own = &host->slots[slot];
    if (own->occupant == Q2_BOT) {
        q2_slots_remove_bot(host, slot);
    }
    q2_slots_reserve(host, slot);
    if (own->guest.displaced) {
        q2_userinfo copy = own->guest.userinfo;
        (void)host->game->client_connect(q2_player(host, slot), copy.text);
        copy = own->guest.userinfo;
        host->game->client_userinfo_changed(q2_player(host, slot), copy.text);
    }
}

bool q2_guests_hear_from(q2_host *host, int slot)
{
    const q2_slot *own = &host->slots[slot];
    if (own->guest.awaited && own->occupant != Q2_LOADING) {
        give_back(host, slot);
    }
    return own->occupant != Q2_BOT;
}

/* Where the skin decides, the user info has done it. */
static void rejoin(q2_host *host, int slot, tai_team team)
{
    if (q2_is_side(team) && q2_mod_has_own_teams(host->mod)) {
        q2_slots_ask_for_team(host, slot, team);
    }
}

void q2_guests_begin(q2_host *host, int slot)
{
    q2_slot *own = &host->slots[slot];
    if (!q2_guests_hear_from(host, slot)) {
        q2_slots_remove_bot(host, slot);
    }
    host->next->client_begin(q2_player(host, slot));
    own->occupant = Q2_HUMAN;
    if (own->guest.displaced) {
        rejoin(host, slot, own->guest.team);
    }
    own->guest.awaited = own->guest.displaced = false;
}

void q2_guests_disconnect(q2_host *host, int slot)
{
    q2_slot *own = &host->slots[slot];
    own->guest.awaited = own->guest.displaced = false;
    if (own->occupant != Q2_BOT) {
        host->next->client_disconnect(q2_player(host, slot));
        q2_slots_release(host, slot);
    }
}
