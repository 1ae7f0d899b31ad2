#include "hosts/teeworlds/host.h"

#include "common/folder_store.h"
#include "hosts/teeworlds/polls.h"
#include "system/files.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The summary */

/* Adds a step of one living bot. `moving`: it means to move. */
static void summary_meter(tw_summary *summary, tw_slot *slot, tw_vec position, bool moving,
                          uint32_t elapsed_ms)
{
    tai_stuck_meter *stuck = &slot->stuck;
    const tw_team team = slot->team;
    const uint64_t stuck_before_ms = stuck->stuck_ms;
    tai_stuck_meter_update(stuck, tw_to_core(position), moving, TW_BODY_SIZE, elapsed_ms);
    summary->alive_ms += elapsed_ms;
    summary->stuck_ms += stuck->stuck_ms - stuck_before_ms;
    summary->teams[team].alive_ms += elapsed_ms;
    summary->teams[team].stuck_ms += stuck->stuck_ms - stuck_before_ms;
}

/* Of our bots, on the server's scoreboard. */
static int best_score(const tw_slots *slots)
{
    int best = INT_MIN;
    for (int i = 0; i < slots->count; i++) {
        const tw_client *client = slots->list[i].client;
        if (tw_slot_plays(&slots->list[i]) && client->view.scores[client->id] > best) {
            best = client->view.scores[client->id];
        }
    }
    return best != INT_MIN ? best : 0;
}

/* Adds a step of the game. */
static void summary_update(tw_summary *summary, const tw_session *session, uint32_t elapsed_ms)
{
    memcpy(summary->map, session->game.level.name, sizeof summary->map);
    summary->mode = session->game.level.mode;
    summary->played_ms += session->game.level.state == TW_LEVEL_READY ? elapsed_ms : 0;
    for (tw_team team = TW_RED; team <= TW_BLUE; team++) {
        tai_team_info info = {.size = sizeof info};
        (void)tai_team_get(session->game.world, (tai_team)team, &info);
        memcpy(summary->teams[team].name, info.name, sizeof info.name);
        summary->teams[team].bots = info.bot_count;
        summary->teams[team].score = session->game.match.scores[team];
    }
    summary->teamless = !tai_world_has_teams(session->game.world);
    if (summary->teamless) {
        summary->teams[TW_RED].score = best_score(&session->slots);
    }
}

/* Messages. Each is acted on once, however many of our clients receive it. */

static void take_own_message(tw_slot *slot, const tw_message *message)
{
    if (message->kind == TW_MESSAGE_INPUT_TIMING) {
        tw_controller_take_timing(&slot->controller, message->timing);
        tw_client_set_doubling(slot->client, tw_controller_is_remote(&slot->controller));
    } else if (message->kind == TW_MESSAGE_GOT_WEAPON) {
        tw_inventory_pick_up(&slot->controller.driver.inventory, message->weapon);
    } else if (message->kind == TW_MESSAGE_MAP_OFFER) {
        tw_controller_reset(&slot->controller);
        slot->placed = false;
        slot->may_ask_team_ms = 0;
    }
}

/* Lines from bots, ours or not, are replies and must not be taken as orders. */
static void take_chat(tw_session *session, const tw_slot *hearer, const tw_message *message)
{
    const tw_guest *speaker = &session->lobby.guests[message->client];
    if (speaker->player.bits != 0 && !speaker->is_bot &&
        hearer == tw_slots_listener(&session->slots, speaker->team)) {
        const tai_status heard =
            tai_player_say(session->game.world, speaker->player, message->text);
        tai_recorder_chat(record_file_recorder(session->recording), speaker->player, message->text,
                          heard);
    }
}

static void take_kill(tw_session *session, const tw_server_state *server, const tw_message *message,
                      tw_summary *summary)
{
    tw_frame_note_kill(&session->game.frame, message->client);
    const tai_player_id victim = tw_lobby_player(&session->lobby, &session->slots, message->client);
    const tai_player_id killer = tw_lobby_player(&session->lobby, &session->slots, message->killer);
    tai_recorder_kill(record_file_recorder(session->recording), victim, killer);
    (void)tai_player_report_kill(session->game.world, victim, killer);
    if (message->killer != TW_NOBODY) {
        const tw_team team = server->participants[message->killer].team;
        if (team != TW_SPECTATORS &&
            (server->rules.teamless || team != server->participants[message->client].team)) {
            summary->teams[team].kills++;
        }
    }
}

static void take_common_message(tw_session *session, tw_fill *fill, const tw_server_state *server,
                                const tw_message *message, tw_summary *summary)
{
    switch (message->kind) {
    case TW_MESSAGE_JOINED:
    case TW_MESSAGE_LEFT:
    case TW_MESSAGE_CHANGED_TEAM:
        tw_lobby_sync(&session->lobby, &session->slots, session->game.world, session->time_ms);
        break;
    case TW_MESSAGE_TEAMS_SWAPPED:
        tw_fill_set_sides(fill, true);
        break;
    case TW_MESSAGE_KILL:
        take_kill(session, server, message, summary);
        break;
    default:
        break;
    }
}

/* Reads all that has arrived for every slot. Kills of enemies are counted in `summary`. */
static void read_messages(tw_session *session, tw_fill *fill, tw_summary *summary)
{
    for (int i = 0; i < session->slots.count; i++) {
        tw_slot *slot = &session->slots.list[i];
        tw_message message;
        while (tw_client_receive(slot->client, fill->now_ms, &message)) {
            take_own_message(slot, &message);
            if (message.kind == TW_MESSAGE_TEAM_CHAT) {
                take_chat(session, slot, &message);
            } else if (message.kind == TW_MESSAGE_OTHER_CHAT) {
                tw_chat_overhear(session, message.client, message.text);
            } else if (slot == tw_slots_primary(&session->slots)) {
                take_common_message(session, fill, &slot->client->server, &message, summary);
            }
        }
    }
}

/* Playing */

enum { STRAGGLER_WAIT_MS = 4, IDLE_WAIT_MS = 20, LONGEST_STEP_TICKS = TW_TICKS_PER_SECOND };

struct tw_host {
    tw_host_def def;
    tw_session session;
    tw_fill fill;
    tw_admin_notes notes;
    tw_summary summary;
    tai_random random;
    bool awaits_stragglers;
    uint64_t stragglers_due_ms;
    bool leaving;
    tai_error failure;
    char spots_folder[TAI_SYS_PATH_SIZE];
};

tai_status tw_host_create(const tw_host_def *def, tw_host **host, tai_error *error)
{
    tw_host *made = calloc(1, sizeof *made);
    if (made == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory");
    }
    made->def = *def;
    made->session.recording = def->recording;
    if (def->spots_folder != NULL) {
        (void)snprintf(made->spots_folder, sizeof made->spots_folder, "%s", def->spots_folder);
        made->session.spots =
            (tai_spot_store){made->spots_folder, folder_store_load, folder_store_save};
    }
    made->notes = (tw_admin_notes){.write = def->note, .user = def->user};
    made->fill = (tw_fill){.def = &made->def, .session = &made->session, .notes = &made->notes};
    made->summary.mode = "";
    made->random.state = def->seed;
    /* Fill need not space the joins, as tw_admit_next does. */
    const tai_status status = tw_game_open(&made->session.game, def->seed, 0, error);
    if (status != TAI_OK) {
        free(made);
        return status;
    }

    tw_fill_set_sides(&made->fill, false);
    *host = made;
    return TAI_OK;
}

void tw_host_destroy(tw_host *host)
{
    if (host == NULL) {
        return;
    }
    while (host->session.slots.count > 0) {
        tw_slots_remove(&host->session.slots, 0);
    }
    tw_fill_free(&host->fill);
    tw_game_close(&host->session.game);
    free(host);
}

/* The tick to play, or TW_NO_TICK. The server sends a tick's snapshots in one burst, so those
 * that are missing get a moment to arrive. Those of a distant server arrive too far apart to wait
 * for. */
static int32_t due_tick(tw_host *host)
{
    const tw_session *session = &host->session;
    int32_t newest = TW_NO_TICK;
    bool stragglers = false;
    for (int i = 0; i < session->slots.count; i++) {
        const tw_slot *slot = &session->slots.list[i];
        if (tw_slot_in_game(slot)) {
            const int32_t tick = slot->client->view.tick;
            newest = tick > newest ? tick : newest;
            stragglers |=
                tick == session->game.frame.tick && !tw_controller_is_remote(&slot->controller);
        }
    }
    if (newest <= session->game.frame.tick) {
        host->awaits_stragglers = false;
        return TW_NO_TICK;
    }
    if (!host->awaits_stragglers) {
        host->stragglers_due_ms = host->fill.now_ms + STRAGGLER_WAIT_MS;
    }
    host->awaits_stragglers = stragglers && host->fill.now_ms < host->stragglers_due_ms;
    return host->awaits_stragglers ? TW_NO_TICK : newest;
}

static void keep_spots(tw_host *host)
{
    tai_error problem;
    if (tai_spot_store_save(&host->session.spots, host->session.game.world, &problem) != TAI_OK) {
        tw_note_once(&host->notes, "%s", problem.message);
    }
}

static tai_status take_event(tw_host *host, const tai_event *event, tai_error *error)
{
    switch (event->kind) {
    case TAI_EVENT_BOT_ADDED:
        return tw_fill_add(&host->fill, event, error);
    case TAI_EVENT_BOT_REMOVED:
        tw_fill_remove(&host->fill, event);
        break;
    case TAI_EVENT_REPLY:
    case TAI_EVENT_REMARK:
        tw_chat_take(&host->session, event);
        break;
    case TAI_EVENT_SPOT_NAMED:
        keep_spots(host);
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
    tw_fill_plan(&host->fill);
    tai_world_step(host->session.game.world, elapsed_ms);
    tai_recorder_step(record_file_recorder(host->session.recording), elapsed_ms);
    tai_status status = TAI_OK;
    tai_event event = {.size = sizeof event};
    while (status == TAI_OK && tai_world_next_event(host->session.game.world, &event)) {
        tai_recorder_event(record_file_recorder(host->session.recording), &event);
        status = take_event(host, &event, error);
    }
    return status == TAI_OK ? tw_fill_tidy(&host->fill, error) : status;
}

static tai_status act(tw_host *host, tw_slot *slot, uint32_t elapsed_ms, tai_error *error)
{
    const tw_session *session = &host->session;
    const tw_track *own = tw_frame_own(&session->game.frame, slot);
    if (own == NULL || !tw_slot_plays(slot) || !tw_level_playable(&session->game.level)) {
        tw_controller_rest(&slot->controller, slot->client, own == NULL && tw_slot_plays(slot));
        return TAI_OK;
    }
    tw_controller *controller = &slot->controller;
    if (tw_driver_prepare(&controller->driver, session->game.level.terrain, &host->random, error) !=
        TAI_OK) {
        return TAI_ERR_MEMORY;
    }
    const tw_view *view = &slot->client->view;
    const tw_turn turn = {.client = slot->client->id,
                          .seen_tick = view->tick,
                          .lag_ticks = controller->lead_ticks,
                          .bot_count = session->slots.count,
                          .grenades = view->grenades,
                          .grenade_count = view->grenade_count};
    tw_inputs inputs = tw_controller_claim(controller, session->game.frame.tick);
    const bool moving = tw_carry_out_intent(&session->game, &turn, &controller->driver, &inputs);
    tw_send_inputs(slot->client, &inputs);
    summary_meter(&host->summary, slot, own->body.position, moving, elapsed_ms);
    return TAI_OK;
}

static tai_status step(tw_host *host, int32_t tick, tai_error *error)
{
    tw_session *session = &host->session;
    const int elapsed_ticks = session->game.frame.tick > 0
                                  ? tw_clamp(tick - session->game.frame.tick, 1, LONGEST_STEP_TICKS)
                                  : 0;
    const uint32_t elapsed_ms = (uint32_t)elapsed_ticks * TW_TICK_MS;
    session->time_ms += elapsed_ms;

    tw_lobby_sync(&session->lobby, &session->slots, session->game.world, session->time_ms);
    tw_fill_follow_mode(&host->fill);
    tw_place_clients(&session->slots, session->game.world, session->time_ms, &host->notes);
    tw_frame_update(&session->game.frame, &session->slots, &session->lobby, tick,
                    &session->game.level);
    tw_report_facts(session, elapsed_ticks);
    tw_polls_answer(session);
    tai_status status = think(host, elapsed_ms, error);
    tw_chat_speak(session);
    for (int i = 0; i < session->slots.count && status == TAI_OK; i++) {
        tw_slot *slot = &session->slots.list[i];
        if (tw_slot_in_game(slot) && slot->client->view.tick != TW_NO_TICK) {
            status = act(host, slot, elapsed_ms, error);
        }
    }
    summary_update(&host->summary, session, elapsed_ms);
    return status;
}

static tai_status play(tw_host *host, tai_error *error)
{
    tw_session *session = &host->session;
    tai_status status = tw_fill_watch(&host->fill, error);
    if (status == TAI_OK) {
        status = tw_level_sync(session, &host->def.address, &host->notes, error);
    }
    if (status != TAI_OK) {
        return status;
    }
    if (session->game.level.state != TW_LEVEL_NONE) {
        tw_admit_next(&session->slots, &session->offer);
    }
    if (session->slots.count == 0) {
        return think(host, 0, error); /* no time passes, but fill adds the first bot */
    }
    const int32_t tick = due_tick(host);
    return tick != TW_NO_TICK ? step(host, tick, error) : TAI_OK;
}

tw_host_state tw_host_update(tw_host *host, uint64_t now_ms)
{
    tw_slots *slots = &host->session.slots;
    const bool waits = host->fill.has_joined || host->fill.has_waited;
    if (waits && tw_slots_primary(slots) == NULL && !host->leaving) {
        host->summary.away_ms += now_ms - host->fill.now_ms;
    }
    host->fill.now_ms = now_ms;
    read_messages(&host->session, &host->fill, &host->summary);
    tai_error error;
    tai_status status = tw_fill_clear_lost(&host->fill, &error);
    if (status == TAI_OK && !host->leaving) {
        status = play(host, &error);
    }
    if (status != TAI_OK && !host->leaving) {
        host->failure = error;
        tw_host_leave(host);
    }
    for (int i = 0; i < slots->count; i++) {
        tw_client_flush(slots->list[i].client);
    }
    if (host->leaving) {
        return slots->count > 0 ? TW_HOST_LEAVING : TW_HOST_DONE;
    }
    return host->session.game.level.state == TW_LEVEL_READY ? TW_HOST_PLAYING : TW_HOST_JOINING;
}

void tw_host_wait(const tw_host *host)
{
    if (host->session.game.level.state == TW_LEVEL_SURVEYING && !host->leaving) {
        return;
    }
    const tw_slots *slots = &host->session.slots;
    int sockets[TW_MAX_SLOTS];
    for (int i = 0; i < slots->count; i++) {
        sockets[i] = slots->list[i].client->connection.socket;
    }
    tai_sys_socket_wait(sockets, slots->count,
                        host->awaits_stragglers ? STRAGGLER_WAIT_MS : IDLE_WAIT_MS);
}

void tw_host_leave(tw_host *host)
{
    host->leaving = true;
    for (int i = 0; i < host->session.slots.count; i++) {
        tw_client_leave(host->session.slots.list[i].client);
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
    return host->session.game.world;
}

const tw_game *tw_host_game(const tw_host *host)
{
    return &host->session.game;
}
