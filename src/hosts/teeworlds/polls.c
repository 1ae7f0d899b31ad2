#include "hosts/teeworlds/polls.h"

/* Votes */

enum { CLOSING_MS = 3000, LAST_MOMENT_MS = 1000 };

tw_answer tw_election_answer(const tw_election *election)
{
    const tw_tally *tally = &election->tally;
    const int others = tally->total - 1;
    const int voters =
        tw_clamp(others, election->players, election->players + election->spectators);
    if (2 * tally->yes > voters) {
        return TW_YES;
    }
    if (tally->no > 0 && 2 * tally->no >= voters) {
        return TW_NO;
    }
    /* These votes would pass if we were not there, unless someone silent shares our address. */
    const bool carried = election->silence_vetoes ? tally->yes > tally->no
                                                  : tally->yes > 0 && 2 * tally->yes > others;
    return election->closing && carried ? TW_YES : TW_NO_ANSWER;
}

static bool is_human(const tw_guest *guest)
{
    return guest->player.bits != 0 && !guest->is_bot;
}

static tw_election election_of(const tw_lobby *lobby, const tw_client *primary)
{
    const tw_vote *vote = &primary->server.vote;
    tw_election election = {.tally = vote->tally, .silence_vetoes = primary->server.info.is_ddnet};
    election.closing = primary->connection.now_ms - vote->opened_ms +
                           (election.silence_vetoes ? LAST_MOMENT_MS : CLOSING_MS) >=
                       vote->lasts_ms;
    for (const tw_guest *guest = lobby->guests; guest < lobby->guests + TW_MAX_CLIENTS; guest++) {
        election.players += is_human(guest) && guest->team != TW_SPECTATORS;
        election.spectators += is_human(guest) && guest->team == TW_SPECTATORS;
    }
    return election;
}

static bool is_on_a_team(const tw_slot *slot)
{
    const tw_client *client = slot->client;
    return tw_slot_in_game(slot) && client->server.participants[client->id].team != TW_SPECTATORS;
}

/* Some servers take a carrier's yes for a wish to drop the flag. */
static bool carries_flag(const tw_client *client)
{
    return client->view.flags[TW_RED].carrier == client->id ||
           client->view.flags[TW_BLUE].carrier == client->id;
}

/* One client speaks for the address. If it leaves, its vote goes with it, and another speaks. */
static void vote(const tw_session *session)
{
    const tw_client *primary = tw_slots_primary(&session->slots)->client;
    if (!primary->server.vote.open) {
        return;
    }
    tw_client *voter = NULL;
    for (int i = 0; i < session->slots.count; i++) {
        const tw_slot *slot = &session->slots.list[i];
        if (!is_on_a_team(slot) || !slot->client->server.vote.open) {
            continue;
        }
        if (slot->client->server.vote.answered) {
            return;
        }
        voter = voter == NULL || carries_flag(voter) ? slot->client : voter;
    }
    const tw_election election = election_of(&session->lobby, primary);
    const tw_answer answer = tw_election_answer(&election);
    if (voter != NULL && answer != TW_NO_ANSWER) {
        tw_client_vote(voter, answer);
    }
}

/* Ready-ups */

/* The request is a toggle, and one too many would pause the game. So a client asks again only after
 * the first must have shown. A server also ignores a second within a second. */
enum { READY_GAP_MS = 2500 };

/* One who is still loading the new map is not. */
static bool are_humans_ready(const tw_lobby *lobby, const tw_view *view)
{
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        const tw_guest *guest = &lobby->guests[client];
        if (is_human(guest) && guest->team != TW_SPECTATORS &&
            (view->unready[client] || guest->awaited_until_ms != 0)) {
            return false;
        }
    }
    return true;
}

static void say_ready(tw_session *session, tw_slot *slot)
{
    const tw_view *view = &slot->client->view;
    if (is_on_a_team(slot) && view->unready[slot->client->id] &&
        session->time_ms >= slot->may_say_ready_ms && are_humans_ready(&session->lobby, view)) {
        tw_client_send(slot->client, tw_request_ready_change());
        slot->may_say_ready_ms = session->time_ms + READY_GAP_MS;
    }
}

void tw_polls_answer(tw_session *session)
{
    vote(session);
    for (int i = 0; i < session->slots.count; i++) {
        say_ready(session, &session->slots.list[i]);
    }
}
