#include "hosts/teeworlds/session.h"

#include "base/hash.h"
#include "teamai/orders.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Lines for the admin */

void tw_note(tw_admin_notes *notes, const char *format, ...)
{
    char line[TAI_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (notes->write != NULL) {
        notes->write(notes->user, line);
    }
}

void tw_note_once(tw_admin_notes *notes, const char *format, ...)
{
    char line[TAI_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);

    const uint64_t checksum = tai_hash_add(TAI_HASH_START, line, strlen(line));
    for (size_t i = 0; i < notes->said_count && i < TW_NOTES_REMEMBERED; i++) {
        if (notes->said[i] == checksum) {
            return;
        }
    }
    notes->said[notes->said_count++ % TW_NOTES_REMEMBERED] = checksum;
    tw_note(notes, "%s", line);
}

/* Guests */

enum { MAP_LOAD_GRACE_MS = 10000 };

static bool has_bot_clan(const tw_participant *participant)
{
    return strcmp(participant->clan, TW_BOT_CLAN) == 0;
}

/* The primary client may hear of a client of ours before that client learns its own id. */
static bool may_be_ours(const tw_slots *slots, const tw_participant *participant)
{
    for (int i = 0; i < slots->count; i++) {
        const tw_client *client = slots->list[i].client;
        const bool on_its_way =
            client->state == TW_CLIENT_ENTERING || client->state == TW_CLIENT_LEAVING;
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

void tw_lobby_sync(tw_lobby *lobby, const tw_slots *slots, tai_world *world, uint64_t game_ms)
{
    const tw_server_state *server = &tw_slots_primary(slots)->client->server;
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        const tw_participant *participant = &server->participants[client];
        tw_guest *guest = &lobby->guests[client];
        lobby->ours[client] = participant->present && has_bot_clan(participant) &&
                              (lobby->ours[client] || tw_slots_find(slots, client) != NULL);
        if (!participant->present) {
            if (game_ms >= guest->awaited_until_ms) {
                remove_guest(guest, world);
            }
        } else if (lobby->ours[client]) {
            remove_guest(guest, world);
        } else if (guest->player.bits != 0 || !may_be_ours(slots, participant)) {
            sync_guest(guest, participant, world);
        }
    }
}

/* The map is changing. Guests keep their places and orders if they are back soon. */
static void lobby_await_guests(tw_lobby *lobby, uint64_t game_ms)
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

tai_player_id tw_lobby_player(const tw_lobby *lobby, const tw_slots *slots, int client)
{
    if (client == TW_NOBODY) {
        return (tai_player_id){0};
    }
    const tw_slot *slot = tw_slots_find(slots, client);
    return slot != NULL && tw_slot_plays(slot) ? slot->bot : lobby->guests[client].player;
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

/* Merging views. Each client is shown only what is near it, and only its own health. */

enum { OLDEST_VIEW_TICKS = 15, LONGEST_RESPAWN_TICKS = 3 * TW_TICKS_PER_SECOND };

/* True if the slot's view is recent enough to be part of the frame. */
static bool frame_uses(const tw_frame *frame, const tw_slot *slot)
{
    const int32_t tick = slot->client->view.tick;
    return tw_slot_in_game(slot) && tick != TW_NO_TICK && frame->tick - tick <= OLDEST_VIEW_TICKS;
}

/* Our own client always sees itself if it is alive. Of anyone else, the newest view counts. */
static const tw_view *best_view(const tw_frame *frame, const tw_slots *slots, int client)
{
    const tw_view *best = NULL;
    for (int i = 0; i < slots->count; i++) {
        const tw_slot *slot = &slots->list[i];
        const tw_view *view = &slot->client->view;
        if (!frame_uses(frame, slot)) {
            continue;
        }
        if (slot->client->id == client) {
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
static void foresee_own(tw_frame *frame, const tw_slot *slot, int lag_ticks, const tw_level *level)
{
    const tw_pilot *pilot = slot->controller.driver.pilot;
    const tw_track *own = tw_frame_own(frame, slot);
    if (pilot == NULL || own == NULL) {
        return;
    }
    const int client = slot->client->id;
    const int32_t soon = frame->tick + lag_ticks;
    const int32_t last_sent = frame->tick + slot->controller.lead_ticks;
    tw_track seen = {0};
    tw_track_update(&seen, &own->item, slot->client->view.tick, &level->physics);
    for (int32_t tick = seen.tick + 1; tick <= soon || tick <= last_sent; tick++) {
        tw_pilot_foresee(pilot, &seen.body, tick - 1, tick);
        tw_frame_foresee_flags(frame, level, client, seen.body.position, tick);
        if (tick == soon && lag_ticks > 0) {
            frame->players[client].soon = seen.body;
        }
    }
}

static tw_flag merge_flag(const tw_frame *frame, const tw_slots *slots, int team)
{
    tw_flag merged = {.carrier = TW_FLAG_AT_HOME};
    for (int i = 0; i < slots->count && !merged.seen; i++) {
        const tw_slot *slot = &slots->list[i];
        if (tw_slot_in_game(slot) && slot->client->view.tick == frame->tick) {
            merged = slot->client->view.flags[team];
        }
    }
    return merged;
}

void tw_frame_update(tw_frame *frame, const tw_slots *slots, const tw_lobby *lobby, int32_t tick,
                     const tw_level *level)
{
    const tw_physics *physics = &level->physics;
    const tw_slot *primary = tw_slots_primary(slots);
    const int lag_ticks = tw_controller_shot_ticks(&primary->controller);
    frame->tick = tick;
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        tw_sighting *sighting = &frame->players[client];
        update_sighting(sighting, best_view(frame, slots, client), client, tick, physics);
        const tw_participant *participant = &primary->client->server.participants[client];
        sighting->player = participant->present || sighting->seen
                               ? tw_lobby_player(lobby, slots, client)
                               : (tai_player_id){0};
        sighting->team = participant->team;
        if (sighting->seen) {
            tw_body_coast(&sighting->soon, physics, lag_ticks);
        }
    }
    for (int team = 0; team < TW_TEAM_COUNT; team++) {
        frame->flags[team] = merge_flag(frame, slots, team);
    }
    for (int i = 0; i < slots->count; i++) {
        foresee_own(frame, &slots->list[i], lag_ticks, level);
    }
}

void tw_frame_note_kill(tw_frame *frame, int victim)
{
    frame->players[victim].dead_until = frame->tick + LONGEST_RESPAWN_TICKS;
}

const tw_track *tw_frame_own(const tw_frame *frame, const tw_slot *slot)
{
    if (!frame_uses(frame, slot) || !frame->players[slot->client->id].seen) {
        return NULL;
    }
    return &frame->players[slot->client->id].track;
}

/* Reports to the core */

static void report_bot(tw_game *game, tw_slot *slot)
{
    const tw_track *own = tw_slot_plays(slot) ? tw_frame_own(&game->frame, slot) : NULL;
    tw_inventory *inventory = &slot->controller.driver.inventory;
    tw_inventory_observe(inventory, own != NULL ? &own->item : NULL);
    if ((strcmp(game->level.mode, "lts") == 0 || strcmp(game->level.mode, "lms") == 0) &&
        (own == NULL || slot->client->view.scoreboard.paused)) {
        tw_inventory_arm_for_survival(inventory);
    }
    if (own != NULL) {
        tw_report_arms(game, inventory);
    }
    tw_report_player(game->world, slot->bot,
                     own != NULL ? &game->frame.players[slot->client->id] : NULL, inventory);
}

/* A view that would show a pickup at `position`, with a margin for the viewer's own movement. */
static const tw_view *view_of(const tw_session *session, tw_vec position)
{
    const float margin = 1.1F;
    for (int i = 0; i < session->slots.count; i++) {
        const tw_slot *slot = &session->slots.list[i];
        const tw_track *own = tw_frame_own(&session->game.frame, slot);
        if (own != NULL) {
            const tw_vec offset = tw_scale(tw_sub(position, own->body.position), margin);
            if (tw_view_reaches(offset.x, offset.y)) {
                return &slot->client->view;
            }
        }
    }
    return NULL;
}

static bool shows_pickup(const tw_view *view, tw_vec position)
{
    const tw_point wanted = {(int32_t)position.x, (int32_t)position.y};
    for (int i = 0; i < view->pickup_count; i++) {
        if (view->pickups[i].x == wanted.x && view->pickups[i].y == wanted.y) {
            return true;
        }
    }
    return false;
}

/* Out of sight, a pickup that was missing is taken to be back once it has had the time. */
static void report_pickup(tw_session *session, tw_pickup *pickup)
{
    const tw_view *view = view_of(session, pickup->position);
    const bool present = view != NULL ? shows_pickup(view, pickup->position)
                                      : session->time_ms >= pickup->back_by_ms;
    if (present) {
        pickup->back_by_ms = 0;
    } else if (session->time_ms >= pickup->back_by_ms) {
        pickup->back_by_ms = session->time_ms + pickup->respawn_ms;
    }
    (void)tai_item_report(session->game.world, pickup->id, present);
}

void tw_report_facts(tw_session *session, int elapsed_ticks)
{
    const tw_client *primary = tw_slots_primary(&session->slots)->client;
    tw_report_match(&session->game, &primary->view.scoreboard,
                    primary->server.rules.time_limit_minutes, elapsed_ticks);
    for (int i = 0; i < session->slots.count; i++) {
        if (tw_slot_has_bot(&session->slots.list[i])) {
            report_bot(&session->game, &session->slots.list[i]);
        }
        if (frame_uses(&session->game.frame, &session->slots.list[i]) &&
            session->slots.list[i].client->view.pickup_count > 0) {
            tw_level_stock(&session->game.level, session->game.world);
        }
    }
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        if (session->lobby.guests[client].player.bits != 0) {
            tw_report_guest(&session->game, session->lobby.guests[client].player,
                            &session->game.frame.players[client]);
        }
    }
    tw_report_action(&session->game);
    for (int i = 0; i < session->game.level.pickup_count; i++) {
        report_pickup(session, &session->game.level.pickups[i]);
    }
}

/* Team chat. The server drops a client's line unless that client has been silent for a second, and
 * for a second per 20 characters. DDNet's also hold each line against its client for 5 s, one after
 * another, and mute the whole address once that comes to 20 s. */

enum {
    SECOND_MS = 1000,
    JITTER_MS = 100, /* two lines may arrive closer together than they were sent */
    CHARACTERS_PER_SECOND = 20,
    PENALTY_MS = 5000,
    MOST_PENALTY_MS = 19000
};

/* The longest line that the slot may say now. Counting bytes as characters errs on the
 * safe side. */
static size_t allowance(const tw_slot *slot, uint64_t game_ms)
{
    if (!tw_slot_plays(slot)) {
        return 0;
    }
    if (slot->client->server.info.is_ddnet &&
        slot->chat_forgiven_ms + PENALTY_MS > game_ms + MOST_PENALTY_MS) {
        return 0;
    }
    if (slot->spoke_ms == 0) {
        return CHAT_LONGEST_LINE;
    }
    if (game_ms < slot->spoke_ms + SECOND_MS + JITTER_MS) {
        return 0;
    }
    const uint64_t seconds = (game_ms - slot->spoke_ms - JITTER_MS) / SECOND_MS;
    const uint64_t length = (seconds + 1) * CHARACTERS_PER_SECOND - 1;
    return length < CHAT_LONGEST_LINE ? (size_t)length : CHAT_LONGEST_LINE;
}

static chat_voice voice(void *user, int index)
{
    const tw_session *session = user;
    const tw_slot *slot = &session->slots.list[index];
    return (chat_voice){slot->bot, (tai_team)slot->team, allowance(slot, session->time_ms)};
}

static void send_chat(const tw_session *session, tw_slot *slot, tw_writer request)
{
    tw_client_send(slot->client, request);
    slot->spoke_ms = session->time_ms > 0 ? session->time_ms : 1;
    slot->chat_forgiven_ms =
        PENALTY_MS +
        (slot->chat_forgiven_ms > slot->spoke_ms ? slot->chat_forgiven_ms : slot->spoke_ms);
}

static void say(void *user, int index, const char *line)
{
    tw_session *session = user;
    send_chat(session, &session->slots.list[index], tw_request_team_chat(line));
}

static chat_room room_of(tw_session *session)
{
    return (chat_room){session->game.world,
                       session->time_ms,
                       SECOND_MS,
                       session->slots.count,
                       session,
                       voice,
                       say};
}

static bool has_spare_voice(tw_session *session, const tai_event *remark)
{
    for (int i = 0; i < session->slots.count; i++) {
        const chat_voice spare = voice(session, i);
        if (spare.bot.bits != remark->player.bits && spare.team == remark->team &&
            spare.room == CHAT_LONGEST_LINE) {
            return true;
        }
    }
    return false;
}

void tw_chat_take(tw_session *session, const tai_event *event)
{
    const chat_room room = room_of(session);
    if (event->kind == TAI_EVENT_REPLY) {
        tai_chat_pacer_reply(&session->chat, &room, event);
    } else if (has_spare_voice(session, event)) {
        tai_chat_pacer_remark(&session->chat, &room, event);
    }
}

void tw_chat_overhear(tw_session *session, int client, const char *line)
{

    tw_guest *guest = &session->lobby.guests[client];
    if (guest->hinted || guest->is_bot ||
        tai_player_interpret(session->game.world, guest->player, line, NULL) != TAI_OK) {
        return;
    }
    for (int i = 0; i < session->slots.count && !guest->hinted; i++) {
        tw_slot *slot = &session->slots.list[i];
        if (slot->bot.bits != 0 && slot->team == guest->team &&
            allowance(slot, session->time_ms) >= sizeof TW_TEAM_CHAT_HINT) {
            send_chat(session, slot, tw_request_whisper(client, TW_TEAM_CHAT_HINT));
            guest->hinted = true;
        }
    }
}

void tw_chat_speak(tw_session *session)
{
    const chat_room room = room_of(session);
    tai_chat_pacer_speak(&session->chat, &room);
}

/* Keeping the level in step with the server's map, mode and tuning */

_Static_assert((int)TW_TUNING_VALUES == (int)TW_TUNING_COUNT, "the list goes straight to physics");

tai_status tw_level_load(tw_level *level, const tw_download *download, tai_error *error)
{
    const char *name = download->offer.name;
    if (download->state != TW_DOWNLOAD_DONE) {
        tw_level_free(level);
        return tai_fail(error, TAI_ERR_SYSTEM, "the map \"%s\" %s", name, download->problem);
    }
    tai_error cause;
    if (tw_level_read(level, name, download->bytes, download->received, &cause) != TAI_OK) {
        return tai_fail(error, TAI_ERR_SYSTEM, "%s", cause.message);
    }
    return TAI_OK;
}

static tai_tile tile_of(const void *user, int column, int row)
{
    static const tai_tile tiles[] = {[TW_TILE_AIR] = TAI_TILE_OPEN,
                                     [TW_TILE_SOLID] = TAI_TILE_WALL,
                                     [TW_TILE_DEATH] = TAI_TILE_HAZARD,
                                     [TW_TILE_UNHOOKABLE] = TAI_TILE_SLICK_WALL};
    const tw_map *map = user;
    return tiles[map->tiles[row * map->width + column]];
}

/* Starts a new map in the game's recording, once the level is open. */
static void record_level(const tw_session *session)
{
    const tw_map *map = &session->game.level.map;
    const tai_recorded_map shown = {.size = sizeof shown,
                                    .ground = TAI_GROUND_TILES,
                                    .mode = session->game.level.mode,
                                    .columns = map->width,
                                    .rows = map->height,
                                    .tile_size = TW_TILE_SIZE,
                                    .tile = tile_of,
                                    .user = map};
    record_file_begin_map(session->recording, session->game.world, &shown);
}

enum { SLICES_AT_ONCE = 4 };

static void close_level(tw_session *session)
{
    for (int i = 0; i < session->slots.count; i++) {
        tw_controller_reset(&session->slots.list[i].controller);
    }
    tw_level_close(&session->game.level);
    session->game.frame = (tw_frame){0};
    session->game.match = (tw_match){0};
}

static bool has_map(const tw_session *session, const tw_map_offer *offer)
{
    return session->game.level.state != TW_LEVEL_NONE && tw_same_map(&session->offer, offer);
}

/* One client downloads a new map for all, once none is left in the old one. */
static tai_status fetch_level(tw_session *session, tai_error *error)
{
    if (tw_slots_count_at(&session->slots, TW_CLIENT_DOWNLOADING) > 0) {
        return TAI_OK;
    }
    tw_client *fetcher = NULL;
    for (int i = 0; i < session->slots.count; i++) {
        tw_client *client = session->slots.list[i].client;
        if (client->state != TW_CLIENT_OFFERED || has_map(session, &client->offer)) {
            continue;
        }
        if (client->download.state != TW_DOWNLOAD_IDLE) {
            session->offer = client->download.offer;
            return tw_level_load(&session->game.level, &client->download, error);
        }
        fetcher = fetcher != NULL ? fetcher : client;
    }
    if (fetcher != NULL) {
        tw_client_download(fetcher);
    }
    return TAI_OK;
}

static void note_missing_flags(tw_admin_notes *notes, const tw_level *level)
{
    if (strcmp(level->mode, "ctf") == 0 && !level->has_flags) {
        tw_note(notes, "%s lacks a flag, so nobody can capture; bots fight instead", level->name);
    }
}

static const int32_t *tuning_of(const tw_server_state *server)
{
    return server->has_tuning ? server->tuning : NULL;
}

static tai_status open_level(tw_game *game, const tw_server_state *server, tai_error *error)
{
    const char *type = server->info.game_type;
    const char *mode = server->rules.teamless ? tw_teamless_mode_of(type) : tw_team_mode_of(type);
    if (mode == NULL || server->rules.race) {
        return tai_fail(error, TAI_ERR_SYSTEM,
                        "the server plays \"%s\", which teamai does not know; "
                        "set sv_gametype to ctf, tdm, lts, dm or lms on the server",
                        type);
    }
    const tai_status status = tw_level_open(&game->level, mode, game->world, error);
    return status == TAI_OK ? tw_level_tune(&game->level, tuning_of(server), error) : status;
}

/* The host has a whole tick to itself, so it surveys more at once than the glue does. */
static tai_status survey(tw_game *game, tai_error *error)
{
    tai_status status = TAI_OK;
    for (int slice = 0; slice < SLICES_AT_ONCE && game->level.state == TW_LEVEL_SURVEYING;
         slice++) {
        status = tw_level_survey(&game->level, game->world, error);
    }
    return status;
}

tai_status tw_level_sync(tw_session *session, const tw_address *address, tw_admin_notes *notes,
                         tai_error *error)
{
    tw_level *level = &session->game.level;
    const tw_slot *primary = tw_slots_primary(&session->slots);
    if (level->state > TW_LEVEL_LOADED &&
        (primary == NULL || !tw_level_tuned_as(level, tuning_of(&primary->client->server)))) {
        close_level(session);
    }
    if (primary == NULL) {
        lobby_await_guests(&session->lobby, session->time_ms);
        return fetch_level(session, error);
    }
    if (level->state == TW_LEVEL_SURVEYING) {
        return survey(&session->game, error);
    }
    if (level->state != TW_LEVEL_LOADED) {
        return TAI_OK;
    }
    const tai_status status = open_level(&session->game, &primary->client->server, error);
    if (status == TAI_OK) {
        record_level(session);
        tw_note(notes, "playing %s on %s at %s", level->mode, level->name, address->text);
        note_missing_flags(notes, level);
        tai_error problem;
        if (tai_spot_store_load(&session->spots, session->game.world, &problem) != TAI_OK) {
            tw_note_once(notes, "%s", problem.message);
        }
    }
    return status;
}
