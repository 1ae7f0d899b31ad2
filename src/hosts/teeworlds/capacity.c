#include "hosts/teeworlds/capacity.h"

#include "hosts/teeworlds/play/balance.h"

enum { SLOTS_LEFT_FREE = 1 };

static void narrow(tw_capacity *room, int bots, const char *advice)
{
    if (bots < room->bots) {
        *room = (tw_capacity){.bots = bots > 0 ? bots : 0, .advice = advice};
    }
}

static int spare_connections(const tw_server_info *server, int guests)
{
    return server->max_clients - guests - SLOTS_LEFT_FREE;
}

/* Balance only stops bots from joining. Those that are in stay until the server moves them. */
static int balanced_limit(tw_team team, const tw_head_count *guests, const int bots[TW_TEAM_COUNT])
{
    const tw_team other = tw_other_team(team);
    const int may_join =
        guests->players[other] + bots[other] + 1 - guests->players[team] - bots[team];
    return bots[team] + bots[other] + (may_join > 0 ? may_join : 0);
}

tw_capacity tw_capacity_for_bots(const tw_board *board, const tw_head_count *guests,
                                 const bool filled[TW_TEAM_COUNT], const int bots[TW_TEAM_COUNT])
{
    tw_capacity room = {TW_MAX_PLAYERS, "a Teeworlds server has at most 16 players"};
    const int slots = board->settings.player_slots;
    const int spare_slots =
        slots - guests->players[TW_RED] - guests->players[TW_BLUE] - guests->loading;
    /* No setting gives more than the game's maximum. There a human can still join as a spectator,
     * and a bot then gives way, so that full teams of bots remain possible. */
    const int spectators = guests->clients - guests->players[TW_RED] - guests->players[TW_BLUE];
    const bool nobody_waits = slots == TW_MAX_PLAYERS && spectators == 0;
    narrow(&room, nobody_waits ? spare_slots : spare_slots - SLOTS_LEFT_FREE,
           "one player slot stays free for a human; raise sv_player_slots (at most 16) and "
           "sv_max_clients on the server");
    narrow(&room, spare_connections(&board->info, guests->clients + guests->loading),
           "one slot stays free for a human; raise sv_max_clients on the server");
    if (board->settings.balances_teams && filled[TW_RED] != filled[TW_BLUE]) {
        narrow(&room, balanced_limit(filled[TW_RED] ? TW_RED : TW_BLUE, guests, bots),
               "the server keeps the teams even; set sv_teambalance_time 0 on the server, or use "
               "--team both");
    }
    return room;
}

void tw_capacity_keep_even(tw_capacity *room, const tw_head_count *guests,
                           const int wanted[TW_TEAM_COUNT])
{
    const int surplus = tw_balance_surplus(wanted, guests->players);
    if (surplus > 0) {
        narrow(room, wanted[TW_RED] + wanted[TW_BLUE] - surplus,
               "the server keeps the teams even; set sv_teambalance_time 0 on the server");
    }
}

bool tw_capacity_for_lookout(const tw_server_info *server, int guests)
{
    return spare_connections(server, guests) > 0;
}
