#include "hosts/teeworlds/host.h"

#include "hosts/teeworlds/chat.h"
#include "hosts/teeworlds/facts.h"
#include "hosts/teeworlds/fetch.h"
#include "hosts/teeworlds/news.h"
#include "hosts/teeworlds/placement.h"
#include "hosts/teeworlds/play/conduct.h"
#include "hosts/teeworlds/record.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>

enum { STRAGGLER_WAIT_MS = 4, IDLE_WAIT_MS = 20, LONGEST_STEP_TICKS = TW_TICKS_PER_SECOND };

struct tw_host {
    tw_host_def def;
    tw_game game;
    tw_seating seating;
    tw_chat chat;
    tw_notes notes;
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
    made->notes = (tw_notes){.write = def->note, .user = def->user};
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

/* The map */

static void close_level(tw_game *game)
{
    for (int i = 0; i < game->crew.count; i++) {
        tw_controller_reset(&game->crew.seats[i].controller);
    }
    tw_level_close(&game->pitch.level);
    game->pitch.picture = (tw_picture){0};
    game->pitch.match = (tw_match){0};
}

static bool has_map(const tw_game *game, const tw_map_offer *offer)
{
    return game->pitch.level.state != TW_LEVEL_NONE && tw_same_map(&game->offer, offer);
}

/* One client downloads a new map for all, once none is left in the old one. */
static tai_status fetch_level(tw_game *game, tai_error *error)
{
    if (tw_crew_count_at(&game->crew, TW_STAGE_DOWNLOADING) > 0) {
        return TAI_OK;
    }
    tw_client *fetcher = NULL;
    for (int i = 0; i < game->crew.count; i++) {
        tw_client *client = game->crew.seats[i].client;
        if (client->stage != TW_STAGE_OFFERED || has_map(game, &client->offer)) {
            continue;
        }
        if (client->download.state != TW_DOWNLOAD_IDLE) {
            game->offer = client->download.offer;
            return tw_level_load(&game->pitch.level, &client->download, error);
        }
        fetcher = fetcher != NULL ? fetcher : client;
    }
    if (fetcher != NULL) {
        tw_client_download(fetcher);
    }
    return TAI_OK;
}

static void note_missing_flags(tw_notes *notes, const tw_level *level)
{
    if (strcmp(level->mode, "ctf") == 0 && !level->has_flags) {
        tw_note(notes, "%s lacks a flag, so nobody can capture; bots fight instead", level->name);
    }
}

static const int32_t *tuning_of(const tw_board *board)
{
    return board->has_tuning ? board->tuning : NULL;
}

static tai_status open_level(tw_pitch *pitch, const tw_board *board, tai_error *error)
{
    const char *mode = tw_mode_of(board->info.game_type);
    if (mode == NULL) {
        return tai_fail(error, TAI_ERR_SYSTEM,
                        "the server plays \"%s\", and teamai plays only team games; "
                        "set sv_gametype to ctf, tdm or lts on the server",
                        board->info.game_type);
    }
    const tai_status status = tw_level_open(&pitch->level, mode, pitch->world, error);
    return status == TAI_OK ? tw_level_tune(&pitch->level, tuning_of(board), error) : status;
}

static tai_status prepare_level(tw_host *host, tai_error *error)
{
    tw_game *game = &host->game;
    tw_level *level = &game->pitch.level;
    const tw_seat *lead = tw_crew_lead(&game->crew);
    if (level->state > TW_LEVEL_LOADED &&
        (lead == NULL || !tw_level_tuned_as(level, tuning_of(&lead->client->board)))) {
        close_level(game);
    }
    if (lead == NULL) {
        tw_lobby_await_guests(&game->lobby, game->time_ms);
        return fetch_level(game, error);
    }
    if (level->state == TW_LEVEL_SURVEYING) {
        return tw_level_survey(level, game->pitch.world, error);
    }
    if (level->state != TW_LEVEL_LOADED) {
        return TAI_OK;
    }
    const tai_status status = open_level(&game->pitch, &lead->client->board, error);
    if (status == TAI_OK) {
        tw_record_level(game);
        tw_note(&host->notes, "playing %s on %s at %s", level->mode, level->name,
                host->def.address.text);
        note_missing_flags(&host->notes, level);
    }
    return status;
}

/* A step */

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
        tw_chat_reply(&host->chat, event, host->game.time_ms);
        break;
    case TAI_EVENT_REMARK:
        tw_chat_remark(&host->chat, &host->game.crew, event, host->game.time_ms);
        break;
    case TAI_EVENT_WARNING:
        tw_note(&host->notes, "%s", event->text);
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

static void meter(tw_summary *summary, tw_seat *seat, tw_vec position, bool moving,
                  uint32_t elapsed_ms)
{
    stuck_meter *stuck = &seat->stuck;
    const tw_team team = seat->team;
    const uint64_t stuck_before_ms = stuck->stuck_ms;
    stuck_meter_update(stuck, tw_to_core(position), moving, TW_BODY_SIZE, elapsed_ms);
    summary->alive_ms += elapsed_ms;
    summary->stuck_ms += stuck->stuck_ms - stuck_before_ms;
    summary->teams[team].alive_ms += elapsed_ms;
    summary->teams[team].stuck_ms += stuck->stuck_ms - stuck_before_ms;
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
    const bool moving = tw_conduct(&game->pitch, &turn, &controller->driver, &inputs);
    tw_send_inputs(seat->client, &inputs);
    meter(&host->summary, seat, own->body.position, moving, elapsed_ms);
    return TAI_OK;
}

static void count_shots(tw_summary *summary, const tw_game *game)
{
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        const tw_sighting *sighting = &game->pitch.picture.players[client];
        const tw_team team = sighting->team;
        if (sighting->seen && team != TW_SPECTATORS) {
            summary->teams[team].shots += sighting->fired;
            summary->teams[tw_other_team(team)].hits += sighting->hurt;
        }
    }
}

static void summarise(tw_summary *summary, const tw_game *game, uint32_t elapsed_ms)
{
    memcpy(summary->map, game->pitch.level.name, sizeof summary->map);
    summary->mode = game->pitch.level.mode;
    summary->played_ms += game->pitch.level.state == TW_LEVEL_READY ? elapsed_ms : 0;
    for (tw_team team = TW_RED; team <= TW_BLUE; team++) {
        tai_team_info info = {.size = sizeof info};
        (void)tai_team_get(game->pitch.world, (tai_team)team, &info);
        memcpy(summary->teams[team].name, info.name, sizeof info.name);
        summary->teams[team].bots = info.bot_count;
        summary->teams[team].score = game->pitch.match.scores[team];
    }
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
    count_shots(&host->summary, game);
    tai_status status = think(host, elapsed_ms, error);
    tw_chat_speak(&host->chat, &game->crew, game->time_ms);
    for (int i = 0; i < game->crew.count && status == TAI_OK; i++) {
        tw_seat *seat = &game->crew.seats[i];
        if (tw_seat_in_game(seat) && seat->client->view.tick != TW_NO_TICK) {
            status = act(host, seat, elapsed_ms, error);
        }
    }
    summarise(&host->summary, game, elapsed_ms);
    return status;
}

static tai_status play(tw_host *host, tai_error *error)
{
    tw_game *game = &host->game;
    const tai_status status = prepare_level(host, error);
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
