#include "hosts/teeworlds/placement.h"

static int team_size(const tw_board *board, tw_team team, int left_out)
{
    int size = 0;
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        const tw_participant *participant = &board->participants[client];
        size += client != left_out && participant->present && participant->team == team;
    }
    return size;
}

/* The newest client in the game has the newest board, with itself on it. */
static tw_team next_start_team(const tw_crew *crew)
{
    const tw_client *newest = NULL;
    for (int i = 0; i < crew->count; i++) {
        const tw_client *client = crew->seats[i].client;
        if (client->stage == TW_STAGE_IN_GAME &&
            (newest == NULL || client->progress_ms > newest->progress_ms)) {
            newest = client;
        }
    }
    const bool red_larger = newest != NULL && team_size(&newest->board, TW_RED, TW_NOBODY) >
                                                  team_size(&newest->board, TW_BLUE, TW_NOBODY);
    return red_larger ? TW_BLUE : TW_RED;
}

void tw_admit_next(tw_crew *crew, const tw_map_offer *map)
{
    if (tw_crew_count_at(crew, TW_STAGE_ENTERING) > 0) {
        return;
    }
    const tw_seat *next = NULL;
    for (int i = 0; i < crew->count; i++) {
        const tw_seat *seat = &crew->seats[i];
        if (seat->client->stage <= TW_STAGE_OFFERED &&
            (next == NULL || (next->team != seat->team && seat->team == next_start_team(crew)))) {
            next = seat;
        }
    }
    if (next != NULL && next->client->stage == TW_STAGE_OFFERED &&
        tw_same_map(&next->client->offer, map)) {
        tw_client_enter(next->client);
    }
}

/* Where balance bars the way, stepping aside to the spectators lets another bot through. */
static tw_team next_move(const tw_seat *seat, const tw_board *board)
{
    if (seat->team == TW_SPECTATORS) {
        return TW_SPECTATORS;
    }
    const int client = seat->client->id;
    const bool barred =
        board->settings.balances_teams &&
        team_size(board, seat->team, client) > team_size(board, tw_other_team(seat->team), client);
    return barred || board->settings.teams_locked ? TW_SPECTATORS : seat->team;
}

static void ask_to_move(tw_seat *seat, const tw_client *lead, uint64_t game_ms)
{
    const tw_participant *own = &lead->board.participants[seat->client->id];
    const tw_team move = next_move(seat, &lead->board);
    if (move != own->team && game_ms >= seat->may_ask_team_ms && !lead->view.scoreboard.paused &&
        lead->view.tick >= own->team_fixed_until) {
        tw_client_send(seat->client, tw_request_team(move));
        seat->may_ask_team_ms = game_ms + TW_TEAM_REQUEST_GAP_MS;
    }
}

void tw_place_crew(tw_crew *crew, tai_world *world, uint64_t game_ms, tw_admin_notes *notes)
{
    const tw_client *lead = tw_crew_lead(crew)->client;
    for (int i = 0; i < crew->count; i++) {
        tw_seat *seat = &crew->seats[i];
        if (!tw_seat_in_game(seat) || !lead->board.participants[seat->client->id].present) {
            continue;
        }
        const tw_team actual = lead->board.participants[seat->client->id].team;
        if (tw_seat_plays(seat) && actual != seat->team && actual != TW_SPECTATORS) {
            seat->team = actual;
            (void)tai_player_set_team(world, seat->bot, (tai_team)actual);
        }
        seat->placed = actual == seat->team;
        if (seat->placed) {
            continue;
        }
        ask_to_move(seat, lead, game_ms);
        if (lead->board.settings.teams_locked && tw_seat_has_bot(seat)) {
            tw_note_once(notes, "bots cannot join their team while the teams are locked; "
                                "run lock_teams on the server to unlock them");
        }
    }
}
