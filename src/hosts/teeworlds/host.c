#include "hosts/teeworlds/host.h"

#include "hosts/teeworlds/chat.h"
#include "hosts/teeworlds/facts.h"
#include "hosts/teeworlds/level_sync.h"
#include "hosts/teeworlds/news.h"
#include "hosts/teeworlds/placement.h"
#include "hosts/teeworlds/play/intents.h"
#include "hosts/teeworlds/summary.h"

#include <poll.h>
#include <stdlib.h>

enum { STRAGGLER_WAIT_MS = 4, IDLE_WAIT_MS = 20, LONGEST_STEP_TICKS = TW_TICKS_PER_SECOND };

struct tw_host {
    tw_host_def def;
    tw_game game;
    tw_seating seating;
    tw_admin_notes notes;
    tw_summary summary;
    tai_random random;
    bool awaits_stragglers;
    uint64_t stragglers_due_ms;
    bool leaving;
    tai_error failure;
};

tai_status tw_host_create(const tw_host_def *def, tw_host **host, tai_error *error)
{
    tw_host *made = calloc(1, sizeof *made);
    if (made == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory");
    }
    made->def = *def;
    made->game.recording = def->recording;
    made->notes = (tw_admin_notes){.write = def->note, .user = def->user};
    made->seating = (tw_seating){.def = &made->def, .game = &made->game, .notes = &made->notes};
    made->summary.mode = "";
    made->random.state = def->seed;
    /* Fill need not space the joins, as tw_admit_next does. */
    const tai_status status = tw_pitch_open(&made->game.pitch, def->seed, 0, error);
    if (status != TAI_OK) {
        free(made);
        return status;
    }

    tw_seating_set_sides(&made->seating, false);
    *host = made;
    return TAI_OK;
}

void tw_host_destroy(tw_host *host)
{
    if (host == NULL) {
        return;
    }
    while (host->game.crew.count > 0) {
        tw_crew_remove(&host->game.crew, 0);
    }
    tw_seating_free(&host->seating);
    tw_pitch_close(&host->game.pitch);
    free(host);
}

/* The tick to play, or TW_NO_TICK. The server sends a tick's snapshots in one burst, so those
 * that are missing get a moment to arrive. From afar they are too scattered to wait for. */
static int32_t due_tick(tw_host *host)
{
    const tw_game *game = &host->game;
    int32_t newest = TW_NO_TICK;
    bool stragglers = false;
    for (int i = 0; i < game->crew.count; i++) {
        const tw_seat *seat = &game->crew.seats[i];
        if (tw_seat_in_game(seat)) {
            const int32_t tick = seat->client->view.tick;
            newest = tick > newest ? tick : newest;
            stragglers |=
                tick == game->pitch.picture.tick && !tw_controller_is_remote(&seat->controller);
        }
    }
    if (newest <= game->pitch.picture.tick) {
        host->awaits_stragglers = false;
        return TW_NO_TICK;
    }
    if (!host->awaits_stragglers) {
        host->stragglers_due_ms = host->seating.now_ms + STRAGGLER_WAIT_MS;
    }
    host->awaits_stragglers = stragglers && host->seating.now_ms < host->stragglers_due_ms;
    return host->awaits_stragglers ? TW_NO_TICK : newest;
}

static tai_status take_event(tw_host *host, const tai_event *event, tai_error *error)
{
    switch (event->kind) {
    case TAI_EVENT_BOT_ADDED:
        return tw_seating_add(&host->seating, event, error);
    case TAI_EVENT_BOT_REMOVED:
        tw_seating_remove(&host->seating, event);
        break;
    case TAI_EVENT_REPLY:
    case TAI_EVENT_REMARK:
        tw_chat_take(&host->game, event);
        break;
    case TAI_EVENT_WARNING:
        tw_note(&host->notes, "warning: %s", event->text);
        break;
    default:
        break;
    }
    return TAI_OK;
}

static tai_status think(tw_host *host, uint32_t elapsed_ms, tai_error *error)
{
    tw_seating_plan(&host->seating);
    tai_world_step(host->game.pitch.world, elapsed_ms);
    recorder_step(host->game.recording, elapsed_ms);
    tai_status status = TAI_OK;
    tai_event event = {.size = sizeof event};
    while (status == TAI_OK && tai_world_next_event(host->game.pitch.world, &event)) {
        recorder_event(host->game.recording, &event);
        status = take_event(host, &event, error);
    }
    return status == TAI_OK ? tw_seating_tidy(&host->seating, error) : status;
}

static tai_status act(tw_host *host, tw_seat *seat, uint32_t elapsed_ms, tai_error *error)
{
    const tw_game *game = &host->game;
    const tw_track *own = tw_picture_own(&game->pitch.picture, seat);
    if (own == NULL || !tw_seat_plays(seat) || !tw_level_playable(&game->pitch.level)) {
        tw_controller_rest(&seat->controller, seat->client, own == NULL && tw_seat_plays(seat));
        return TAI_OK;
    }
    tw_controller *controller = &seat->controller;
    if (tw_driver_prepare(&controller->driver, game->pitch.level.terrain, &host->random, error) !=
        TAI_OK) {
        return TAI_ERR_MEMORY;
    }
    const tw_view *view = &seat->client->view;
    const tw_turn turn = {.client = seat->client->id,
                          .seen_tick = view->tick,
                          .lag_ticks = controller->lead_ticks,
                          .bot_count = game->crew.count,
                          .grenades = view->grenades,
                          .grenade_count = view->grenade_count};
    tw_inputs inputs = tw_controller_claim(controller, game->pitch.picture.tick);
    const bool moving = tw_carry_out_intent(&game->pitch, &turn, &controller->driver, &inputs);
    tw_send_inputs(seat->client, &inputs);
    tw_summary_meter(&host->summary, seat, own->body.position, moving, elapsed_ms);
    return TAI_OK;
}

static tai_status step(tw_host *host, int32_t tick, tai_error *error)
{
    tw_game *game = &host->game;
    const int elapsed_ticks = game->pitch.picture.tick > 0
                                  ? tw_clamp(tick - game->pitch.picture.tick, 1, LONGEST_STEP_TICKS)
                                  : 0;
    const uint32_t elapsed_ms = (uint32_t)elapsed_ticks * TW_TICK_MS;
    game->time_ms += elapsed_ms;

    tw_lobby_sync(&game->lobby, &game->crew, game->pitch.world, game->time_ms);
    tw_place_crew(&game->crew, game->pitch.world, game->time_ms, &host->notes);
    tw_picture_update(&game->pitch.picture, &game->crew, &game->lobby, tick,
                      &game->pitch.level.physics);
    tw_report_facts(game, elapsed_ticks);
    tai_status status = think(host, elapsed_ms, error);
    tw_chat_speak(game);
    for (int i = 0; i < game->crew.count && status == TAI_OK; i++) {
        tw_seat *seat = &game->crew.seats[i];
        if (tw_seat_in_game(seat) && seat->client->view.tick != TW_NO_TICK) {
            status = act(host, seat, elapsed_ms, error);
        }
    }
    tw_summary_update(&host->summary, game, elapsed_ms);
    return status;
}

static tai_status play(tw_host *host, tai_error *error)
{
    tw_game *game = &host->game;
    tai_status status = tw_seating_watch(&host->seating, error);
    if (status == TAI_OK) {
        status = tw_level_sync(game, &host->def.address, &host->notes, error);
    }
    if (status != TAI_OK) {
        return status;
    }
    if (game->pitch.level.state != TW_LEVEL_NONE) {
        tw_admit_next(&game->crew, &game->offer);
    }
    if (game->crew.count == 0) {
        return think(host, 0, error); /* no time passes, but fill adds the first bot */
    }
    const int32_t tick = due_tick(host);
    return tick != TW_NO_TICK ? step(host, tick, error) : TAI_OK;
}

tw_host_state tw_host_update(tw_host *host, uint64_t now_ms)
{
    tw_crew *crew = &host->game.crew;
    if (host->seating.has_joined && tw_crew_lead(crew) == NULL && !host->leaving) {
        host->summary.away_ms += now_ms - host->seating.now_ms;
    }
    host->seating.now_ms = now_ms;
    tw_read_news(&host->game, &host->seating, &host->summary);
    tai_error error;
    tai_status status = tw_seating_clear_lost(&host->seating, &error);
    if (status == TAI_OK && !host->leaving) {
        status = play(host, &error);
    }
    if (status != TAI_OK && !host->leaving) {
        host->failure = error;
        tw_host_leave(host);
    }
    for (int i = 0; i < crew->count; i++) {
        tw_client_flush(crew->seats[i].client);
    }
    if (host->leaving) {
        return crew->count > 0 ? TW_HOST_LEAVING : TW_HOST_DONE;
    }
    return host->game.pitch.level.state == TW_LEVEL_READY ? TW_HOST_PLAYING : TW_HOST_JOINING;
}

void tw_host_wait(const tw_host *host)
{
    if (host->game.pitch.level.state == TW_LEVEL_SURVEYING && !host->leaving) {
        return;
    }
    const tw_crew *crew = &host->game.crew;
    struct pollfd sockets[TW_MAX_SEATS];
    for (int i = 0; i < crew->count; i++) {
        sockets[i] =
            (struct pollfd){.fd = crew->seats[i].client->connection.socket, .events = POLLIN};
    }
    (void)poll(sockets, (nfds_t)crew->count,
               host->awaits_stragglers ? STRAGGLER_WAIT_MS : IDLE_WAIT_MS);
}

void tw_host_leave(tw_host *host)
{
    host->leaving = true;
    for (int i = 0; i < host->game.crew.count; i++) {
        tw_client_leave(host->game.crew.seats[i].client);
    }
}

tai_status tw_host_outcome(const tw_host *host, tai_error *error)
{
    if (host->failure.status == TAI_OK) {
        return TAI_OK;
    }
    return tai_fail(error, host->failure.status, "%s", host->failure.message);
}

const tw_summary *tw_host_summary(const tw_host *host)
{
    return &host->summary;
}

const tai_world *tw_host_world(const tw_host *host)
{
    return host->game.pitch.world;
}
