#include "hosts/teeworlds/views.h"

enum { OLDEST_VIEW_TICKS = 15, LONGEST_RESPAWN_TICKS = 3 * TW_TICKS_PER_SECOND };

bool tw_picture_uses(const tw_picture *picture, const tw_seat *seat)
{
    const int32_t tick = seat->client->view.tick;
    return tw_seat_in_game(seat) && tick != TW_NO_TICK && picture->tick - tick <= OLDEST_VIEW_TICKS;
}

/* Our own client always sees itself if it is alive. Of anyone else, the newest view counts. */
static const tw_view *best_view(const tw_picture *picture, const tw_crew *crew, int client)
{
    const tw_view *best = NULL;
    for (int i = 0; i < crew->count; i++) {
        const tw_seat *seat = &crew->seats[i];
        const tw_view *view = &seat->client->view;
        if (!tw_picture_uses(picture, seat)) {
            continue;
        }
        if (seat->client->id == client) {
            return view;
        }
        if (view->seen[client] && (best == NULL || view->tick > best->tick)) {
            best = view;
        }
    }
    return best;
}

static void update_sighting(tw_sighting *sighting, const tw_view *view, int client, int32_t tick,
                            const tw_physics *physics)
{
    const bool seen = view != NULL && view->seen[client];
    tw_sighting_update(sighting, seen ? &view->characters[client] : NULL, tick, physics);
    sighting->hurt = seen && view->tick > sighting->view_tick && view->hurt[client];
    if (seen) {
        sighting->view_tick = view->tick;
    }
}

/* A pilot knows the keys that are on their way, and so foresees its body better than coasting. */
static void foresee_own(tw_picture *picture, const tw_seat *seat, int lag_ticks,
                        const tw_physics *physics)
{
    const tw_pilot *pilot = seat->controller.driver.pilot;
    const tw_track *own = tw_picture_own(picture, seat);
    if (pilot != NULL && own != NULL) {
        tw_track seen = {0};
        tw_track_update(&seen, &own->item, seat->client->view.tick, physics);
        tw_pilot_foresee(pilot, &seen.body, seen.tick, picture->tick + lag_ticks);
        picture->players[seat->client->id].soon = seen.body;
    }
}

static tw_flag merge_flag(const tw_picture *picture, const tw_crew *crew, int team)
{
    tw_flag merged = {.carrier = TW_FLAG_AT_HOME};
    for (int i = 0; i < crew->count && !merged.seen; i++) {
        const tw_seat *seat = &crew->seats[i];
        if (tw_seat_in_game(seat) && seat->client->view.tick == picture->tick) {
            merged = seat->client->view.flags[team];
        }
    }
    return merged;
}

void tw_picture_update(tw_picture *picture, const tw_crew *crew, const tw_lobby *lobby,
                       int32_t tick, const tw_physics *physics)
{
    const tw_seat *lead = tw_crew_lead(crew);
    const int lag_ticks = tw_controller_shot_ticks(&lead->controller);
    picture->tick = tick;
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        tw_sighting *sighting = &picture->players[client];
        update_sighting(sighting, best_view(picture, crew, client), client, tick, physics);
        const tw_participant *participant = &lead->client->board.participants[client];
        sighting->player = participant->present || sighting->seen
                               ? tw_lobby_player(lobby, crew, client)
                               : (tai_player_id){0};
        sighting->team = participant->team;
        if (sighting->seen) {
            tw_body_coast(&sighting->soon, physics, lag_ticks);
        }
    }
    for (int i = 0; i < crew->count && lag_ticks > 0; i++) {
        foresee_own(picture, &crew->seats[i], lag_ticks, physics);
    }
    for (int team = 0; team < TW_TEAM_COUNT; team++) {
        picture->flags[team] = merge_flag(picture, crew, team);
    }
}

void tw_picture_note_kill(tw_picture *picture, int victim)
{
    picture->players[victim].dead_until = picture->tick + LONGEST_RESPAWN_TICKS;
}

const tw_track *tw_picture_own(const tw_picture *picture, const tw_seat *seat)
{
    if (!tw_picture_uses(picture, seat) || !picture->players[seat->client->id].seen) {
        return NULL;
    }
    return &picture->players[seat->client->id].track;
}
