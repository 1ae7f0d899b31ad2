#include "hosts/teeworlds/crew.h"

#include <string.h>

tai_status tw_crew_add(tw_crew *crew, const tw_client_def *def, uint64_t now_ms, tw_seat **seat,
                       tai_error *error)
{
    if (crew->count == TW_MAX_SEATS) {
        return tai_fail(error, TAI_ERR_FULL, "more than %d clients at once", TW_MAX_SEATS);
    }
    *seat = &crew->seats[crew->count];
    **seat = (tw_seat){.team = TW_SPECTATORS};
    const tai_status status = tw_client_create(def, now_ms, &(*seat)->client, error);
    crew->count += status == TAI_OK;
    return status;
}

void tw_crew_remove(tw_crew *crew, int index)
{
    tw_seat *seat = &crew->seats[index];
    tw_controller_reset(&seat->controller);
    tw_client_destroy(seat->client);
    crew->count--;
    memmove(seat, seat + 1, (size_t)(crew->count - index) * sizeof *seat);
}

static const tw_seat *senior(const tw_seat *best, const tw_seat *seat)
{
    return best == NULL || seat->client->progress_ms < best->client->progress_ms ? seat : best;
}

const tw_seat *tw_crew_lead(const tw_crew *crew)
{
    const tw_seat *lead = NULL;
    for (int i = 0; i < crew->count; i++) {
        if (tw_seat_in_game(&crew->seats[i])) {
            lead = senior(lead, &crew->seats[i]);
        }
    }
    return lead;
}

const tw_seat *tw_crew_listener(const tw_crew *crew, tw_team team)
{
    const tw_seat *listener = NULL;
    for (int i = 0; i < crew->count; i++) {
        const tw_seat *seat = &crew->seats[i];
        if (tw_seat_in_game(seat) &&
            seat->client->board.participants[seat->client->id].team == team) {
            listener = senior(listener, seat);
        }
    }
    return listener;
}

const tw_seat *tw_crew_find(const tw_crew *crew, int client)
{
    for (int i = 0; i < crew->count; i++) {
        if (crew->seats[i].client->id == client) {
            return &crew->seats[i];
        }
    }
    return NULL;
}

int tw_crew_count_bots(const tw_crew *crew, tw_team team)
{
    int count = 0;
    for (int i = 0; i < crew->count; i++) {
        count += tw_seat_has_bot(&crew->seats[i]) && crew->seats[i].team == team;
    }
    return count;
}

int tw_crew_count_at(const tw_crew *crew, tw_stage stage)
{
    int count = 0;
    for (int i = 0; i < crew->count; i++) {
        count += crew->seats[i].client->stage == stage;
    }
    return count;
}
