#include "hosts/teeworlds/census.h"

enum { URGENT_GAP_MS = 200, USUAL_GAP_MS = 1000 };

void tw_census_clear(tw_census *census)
{
    tw_enquiry_destroy(census->enquiry);
    *census = (tw_census){0};
}

/* Otherwise there is no telling how many of the server's clients are ours. */
static bool is_settled(const tw_census *census, const tw_crew *crew)
{
    return crew->count == census->crew_size && tw_crew_count_at(crew, TW_STAGE_CONNECTING) == 0 &&
           tw_crew_count_at(crew, TW_STAGE_LEAVING) == 0;
}

static void take_answer(tw_census *census, const tw_server_info *info, int guests)
{
    const int clients = tw_clamp(info->clients, 0, TW_MAX_CLIENTS);
    const int strangers = clients - census->crew_size;
    const tw_census_answer answer = {strangers, strangers - guests, clients >= info->max_clients};
    census->earlier = census->answered ? census->latest : answer;
    census->latest = answer;
    census->answered = true;
}

static tai_status ask(tw_census *census, const tw_address *address, uint64_t now_ms,
                      tai_error *error)
{
    if (census->enquiry != NULL) {
        tw_enquiry_repeat(census->enquiry, now_ms);
    } else if (tw_enquiry_create(address, now_ms, &census->enquiry, error) != TAI_OK) {
        return error->status;
    }
    census->asking = true;
    census->asked_ms = now_ms;
    return TAI_OK;
}

tai_status tw_census_update(tw_census *census, const tw_address *address, const tw_crew *crew,
                            int guests, uint64_t now_ms, tai_error *error)
{
    if (crew->count == 0) {
        tw_census_clear(census);
        return TAI_OK;
    }
    if (!is_settled(census, crew)) {
        census->crew_size = crew->count;
        census->asking = census->latest.full = false;
        return TAI_OK;
    }
    const uint64_t gap_ms = census->urgent ? URGENT_GAP_MS : USUAL_GAP_MS;
    const bool due = census->enquiry == NULL || now_ms - census->asked_ms >= gap_ms;
    if (!census->asking && due && ask(census, address, now_ms, error) != TAI_OK) {
        return error->status;
    }
    if (census->asking) {
        tw_server_info info = {.max_clients = TW_MAX_CLIENTS}; /* silence counts as nobody */
        census->asking = tw_enquiry_update(census->enquiry, now_ms, &info) == TW_ENQUIRY_WAITING;
        if (!census->asking) {
            take_answer(census, &info, guests);
        }
    }
    return TAI_OK;
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

/* One who has entered since the answer is a guest by now. */
int tw_census_loading(const tw_census *census, int guests)
{
    const int lasting = least(census->latest.loading, census->earlier.loading);
    return tw_clamp(least(lasting, census->latest.strangers - guests), 0, TW_MAX_CLIENTS);
}

bool tw_census_is_full(const tw_census *census)
{
    return census->latest.full && census->earlier.full;
}
