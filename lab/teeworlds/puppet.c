#include "lab/teeworlds/puppet.h"

#include <stdlib.h>
#include <string.h>

enum { EFFORT = 4 * TW_PILOT_USUAL_EFFORT }; /* as for a lone bot */
enum {
    CONSOLE_COMMAND = TW_ENGINE_ID(21),
    CONSOLE_LOGIN = TW_ENGINE_ID(22),
    CALL_VOTE = TW_GAME_ID(32)
};

/* True once it is in the game on its team, and has had a snapshot. */
static bool is_ready(const tw_puppet *puppet)
{
    const tw_client *client = puppet->client;
    return client->state == TW_CLIENT_IN_GAME && client->view.tick != TW_NO_TICK &&
           client->server.participants[client->id].team == puppet->team;
}

static tai_status enter(tw_puppet *puppet, tai_error *error)
{
    if (puppet->client->download.state == TW_DOWNLOAD_IDLE) {
        tw_client_download(puppet->client);
        return TAI_OK;
    }
    tw_controller_reset(&puppet->controller);
    const tai_status status = tw_level_load(&puppet->level, &puppet->client->download, error);
    puppet->level.physics = (tw_physics){.map = &puppet->level.map, .tuning = tw_tuning_default()};
    puppet->played_tick = 0;
    tw_client_enter(puppet->client);
    return status;
}

/* Only a puppet that walks or shoots pays for a survey. */
static bool has_pilot(tw_puppet *puppet)
{
    tw_level *level = &puppet->level;
    if (level->terrain == NULL) {
        tw_physics known = level->physics;
        known.tuning.hook_length = puppet->uses_hook ? known.tuning.hook_length : 0;
        level->terrain = tw_terrain_create(&known);
        while (level->terrain != NULL && !tw_terrain_survey(level->terrain)) {
        }
    }
    if (level->terrain != NULL && puppet->controller.driver.pilot == NULL) {
        puppet->controller.driver.pilot = tw_pilot_create(level->terrain, 1);
    }
    return puppet->controller.driver.pilot != NULL;
}

static tw_body body_of(const tw_puppet *puppet, int client)
{
    const tw_view *view = &puppet->client->view;
    tw_track track = {0};
    tw_track_update(&track, &view->characters[client], view->tick, &puppet->level.physics);
    return track.body;
}

static void drive(tw_puppet *puppet)
{
    tw_client *client = puppet->client;
    tw_body others[TW_MAX_CLIENTS];
    tw_drive wish = {.goal = {.moving = puppet->walking,
                              .position = puppet->place,
                              .radius = TW_TILE_SIZE,
                              .stay = true,
                              .speed = 1,
                              .effort = EFFORT},
                     .attack = {.weapon = TW_GUN},
                     .own = &client->view.characters[client->id],
                     .scene = {.tick = client->view.tick,
                               .self = body_of(puppet, client->id),
                               .others = others}};
    for (int other = 0; other < TW_MAX_CLIENTS; other++) {
        if (other != client->id && client->view.seen[other]) {
            others[wish.scene.other_count++] = body_of(puppet, other);
        }
    }
    tw_vec victim;
    if (tw_puppet_sees(puppet, puppet->target, &victim)) {
        wish.attack.aim = tw_unit(tw_sub(victim, wish.scene.self.position));
        wish.attack.fire = tw_map_line_clear(&puppet->level.map, wish.scene.self.position, victim);
    }
    tw_inventory_observe(&puppet->controller.driver.inventory, wish.own);
    tw_inputs inputs = tw_controller_claim(&puppet->controller, client->view.tick);
    tw_driver_drive(&puppet->controller.driver, &wish, &inputs);
    tw_send_inputs(client, &inputs);
}

static tai_status play(tw_puppet *puppet, uint64_t now_ms, tai_error *error)
{
    tw_client *client = puppet->client;
    puppet->played_tick = client->view.tick;
    if (!is_ready(puppet) && now_ms >= puppet->may_ask_team_ms) {
        tw_client_send(client, tw_request_team(puppet->team));
        puppet->may_ask_team_ms = now_ms + TW_TEAM_REQUEST_GAP_MS;
    }
    const bool alive = client->view.seen[client->id];
    if (puppet->team == TW_SPECTATORS) {
        /* A spectator's aim is the point that it looks at. */
        const tw_input look = {.aim_x = (int32_t)puppet->place.x,
                               .aim_y = (int32_t)puppet->place.y};
        tw_client_send_input(client, client->view.tick + 1, &look);
    } else if (!alive || (!puppet->walking && puppet->target == TW_NOBODY)) {
        tw_inputs inputs = tw_controller_claim(&puppet->controller, client->view.tick);
        tw_driver_rest(&puppet->controller.driver, !alive, &inputs);
        for (int i = 0; i < inputs.count; i++) {
            inputs.list[i].direction = puppet->leaning;
        }
        tw_send_inputs(client, &inputs);
    } else if (has_pilot(puppet)) {
        drive(puppet);
    } else {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory");
    }
    return TAI_OK;
}

static tai_status update(void *self, uint64_t now_ms, tai_error *error)
{
    tw_puppet *puppet = self;
    tw_client *client = puppet->client;
    tw_message message;
    while (tw_client_receive(client, now_ms, &message)) {
        puppet->whisper_count +=
            message.kind == TW_MESSAGE_OTHER_CHAT && message.client != client->id;
        if (message.kind == TW_MESSAGE_TEAM_CHAT && message.client != client->id) {
            puppet->heard_count++;
            puppet->heard_ms = now_ms;
            puppet->heard_from = message.client;
            memcpy(puppet->heard, message.text, sizeof puppet->heard);
        }
    }
    tai_status status = TAI_OK;
    if (client->state == TW_CLIENT_OFFERED) {
        status = enter(puppet, error);
    } else if (client->state == TW_CLIENT_IN_GAME && client->view.tick > puppet->played_tick) {
        status = play(puppet, now_ms, error);
    }
    tw_client_flush(client);
    return status;
}

static void destroy(void *self)
{
    tw_puppet *puppet = self;
    tw_controller_reset(&puppet->controller);
    tw_level_free(&puppet->level);
    tw_client_destroy(puppet->client);
    free(puppet);
}

tw_puppet *tw_rig_add_puppet(tw_rig *rig, const char *name, tw_team team)
{
    return tw_rig_add_puppet_from(rig, name, team, 1);
}

tw_puppet *tw_rig_add_puppet_from(tw_rig *rig, const char *name, tw_team team, uint8_t source)
{
    tw_puppet *puppet = calloc(1, sizeof *puppet);
    if (puppet == NULL) {
        (void)tw_rig_fail(rig, "out of memory");
        return NULL;
    }
    if (!tw_rig_add_actor(rig, (tw_actor){puppet, update, destroy})) {
        return NULL;
    }
    puppet->team = team;
    puppet->target = TW_NOBODY;
    const tw_address address = tw_rig_address_from(rig, source);
    const tw_client_def def = {.address = &address, .name = name, .clan = ""};
    if (tw_client_create(&def, rig->now_ms, &puppet->client, &rig->error) != TAI_OK) {
        return NULL;
    }
    for (int waited_ms = 0; waited_ms < TW_RIG_PATIENCE_MS && tw_rig_step(rig);
         waited_ms += TW_TICK_MS) {
        if (is_ready(puppet)) {
            return puppet;
        }
    }
    (void)tw_rig_fail(rig, "a puppet could not join its team");
    return NULL;
}

void tw_rig_remove_puppet(tw_rig *rig, tw_puppet *puppet)
{
    tw_client_leave(puppet->client);
    while (puppet->client->state != TW_CLIENT_GONE && tw_rig_step(rig)) {
    }
    tw_rig_remove_actor(rig, puppet);
}

void tw_puppet_say(tw_puppet *puppet, const char *line)
{
    tw_client_send(puppet->client, tw_request_team_chat(line));
    tw_client_flush(puppet->client);
}

void tw_puppet_call_vote(tw_puppet *puppet, const char *kind, const char *value)
{
    tw_writer request = {0};
    tw_write_int(&request, CALL_VOTE);
    tw_write_text(&request, kind);
    tw_write_text(&request, value);
    tw_write_text(&request, ""); /* the reason */
    tw_write_int(&request, 0);   /* it is not forced */
    tw_client_send(puppet->client, request);
}

static void send_to_console(tw_puppet *puppet, int32_t id, const char *text)
{
    tw_writer request = {0};
    tw_write_int(&request, id);
    tw_write_text(&request, text);
    tw_client_send(puppet->client, request);
}

void tw_puppet_command(tw_puppet *puppet, const char *command)
{
    send_to_console(puppet, CONSOLE_LOGIN, TW_SERVER_CONSOLE_PASSWORD);
    send_to_console(puppet, CONSOLE_COMMAND, command);
    tw_client_flush(puppet->client);
}

bool tw_puppet_sees(const tw_puppet *puppet, int client, tw_vec *position)
{
    if (client == TW_NOBODY || !puppet->client->view.seen[client]) {
        return false;
    }
    *position = body_of(puppet, client).position;
    return true;
}

int tw_puppet_find(const tw_puppet *puppet, const char *name)
{
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        const tw_participant *participant = &puppet->client->server.participants[client];
        if (participant->present && strcmp(participant->name, name) == 0) {
            return client;
        }
    }
    return TW_NOBODY;
}

int tw_puppet_count_bots(const tw_puppet *puppet, tw_team team)
{
    int count = 0;
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        const tw_participant *participant = &puppet->client->server.participants[client];
        count += participant->present && participant->team == team &&
                 strcmp(participant->clan, TW_BOT_CLAN) == 0;
    }
    return count;
}

tw_vec tw_puppet_landmark(const tw_puppet *puppet, tw_entity_kind kind)
{
    const tw_map *map = &puppet->level.map;
    for (int i = 0; i < map->entity_count; i++) {
        if (map->entities[i].kind == kind) {
            return map->entities[i].position;
        }
    }
    return (tw_vec){0, 0};
}
