#include "hosts/teeworlds/lobby.h"

#include <string.h>

enum { MAP_LOAD_GRACE_MS = 10000 };

static bool has_bot_clan(const tw_participant *participant)
{
    return strcmp(participant->clan, TW_BOT_CLAN) == 0;
}

/* The lead may hear of a client of ours before that client learns its own id. */
static bool may_be_ours(const tw_crew *crew, const tw_participant *participant)
{
    for (int i = 0; i < crew->count; i++) {
        const tw_client *client = crew->seats[i].client;
        const bool on_its_way =
            client->stage == TW_STAGE_ENTERING || client->stage == TW_STAGE_LEAVING;
        if (on_its_way && client->id == TW_NOBODY && has_bot_clan(participant) &&
            strcmp(client->name, participant->name) == 0) {
            return true;
        }
    }
    return false;
}

static void remove_guest(tw_guest *guest, tai_world *world)
{
    if (guest->player.bits != 0) {
        (void)tai_player_remove(world, guest->player);
    }
    *guest = (tw_guest){0};
}

static void sync_guest(tw_guest *guest, const tw_participant *participant, tai_world *world)
{
    if (guest->player.bits == 0 || strcmp(guest->name, participant->name) != 0) {
        remove_guest(guest, world);
        memcpy(guest->name, participant->name, sizeof guest->name);
        guest->is_bot = has_bot_clan(participant);
        const tai_player_def def = {
            .size = sizeof def, .team = (tai_team)participant->team, .name = guest->name};
        (void)tai_player_add(world, &def, &guest->player, NULL);
    } else if (guest->team != participant->team) {
        (void)tai_player_set_team(world, guest->player, (tai_team)participant->team);
    }
    guest->team = participant->team;
    guest->awaited_until_ms = 0;
}

void tw_lobby_sync(tw_lobby *lobby, const tw_crew *crew, tai_world *world, uint64_t game_ms)
{
    const tw_board *board = &tw_crew_lead(crew)->client->board;
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        const tw_participant *participant = &board->participants[client];
        tw_guest *guest = &lobby->guests[client];
        lobby->ours[client] = participant->present && has_bot_clan(participant) &&
                              (lobby->ours[client] || tw_crew_find(crew, client) != NULL);
        if (!participant->present) {
            if (game_ms >= guest->awaited_until_ms) {
                remove_guest(guest, world);
            }
        } else if (lobby->ours[client]) {
            remove_guest(guest, world);
        } else if (guest->player.bits != 0 || !may_be_ours(crew, participant)) {
            sync_guest(guest, participant, world);
        }
    }
}

void tw_lobby_await_guests(tw_lobby *lobby, uint64_t game_ms)
{
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        lobby->guests[client].awaited_until_ms = game_ms + MAP_LOAD_GRACE_MS;
        lobby->ours[client] = false;
    }
}

void tw_lobby_forget(tw_lobby *lobby, tai_world *world)
{
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        remove_guest(&lobby->guests[client], world);
    }
}

tai_player_id tw_lobby_player(const tw_lobby *lobby, const tw_crew *crew, int client)
{
    if (client == TW_NOBODY) {
        return (tai_player_id){0};
    }
    const tw_seat *seat = tw_crew_find(crew, client);
    return seat != NULL && tw_seat_plays(seat) ? seat->bot : lobby->guests[client].player;
}

tw_head_count tw_lobby_count(const tw_lobby *lobby)
{
    tw_head_count count = {0};
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        const tw_guest *guest = &lobby->guests[client];
        count.clients += guest->player.bits != 0;
        if (guest->player.bits != 0 && guest->team != TW_SPECTATORS) {
            count.players[guest->team]++;
            count.bots[guest->team] += guest->is_bot;
        }
    }
    return count;
}
