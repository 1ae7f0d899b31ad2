#include "double.h"

#include "hosts/teeworlds/net/snapshot.h"
#include "hosts/teeworlds/sketch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DIRECTION, AIM_X, AIM_Y, JUMP, FIRE, HOOK, FLAGS, WANTED_WEAPON };

server_double server;

static tw_vec place_of(tw_entity_kind kind)
{
    for (int i = 0; i < server.map.entity_count; i++) {
        if (server.map.entities[i].kind == kind) {
            return server.map.entities[i].position;
        }
    }
    return (tw_vec){0, 0};
}

void server_load(const char *const *rows, const char *game_type)
{
    if (server.glue == NULL) {
        cr_assert_eq(tai_tw_create(1, &server.glue, NULL), TAI_OK);
        server.world = tai_tw_world(server.glue);
    }
    tw_map_free(&server.map);
    server.map = map_from_sketch(rows);
    server.physics = (tw_physics){&server.map, tw_tuning_default()};
    server.match = (tai_tw_match){.size = sizeof server.match, .player_slots = 16};
    for (tee *each = server.tees; each < server.tees + TAI_TW_CLIENTS; each++) {
        *each =
            (tee){.occupant = each->occupant == TAI_TW_HUMAN ? TAI_TW_CONNECTING : TAI_TW_EMPTY};
    }
    for (int team = 0; team < 2; team++) {
        server.stands[team] = place_of(TW_ENTITY_FLAG_RED + team);
        server.carriers[team] = -1;
    }
    size_t size = 0;
    uint8_t *file = file_from_sketch(rows, 0, &size);
    cr_assert_eq(tai_tw_set_map(server.glue, "sketch", game_type, file, size, NULL), TAI_OK);
    free(file);
}

void server_close(void)
{
    tai_tw_destroy(server.glue);
    tw_map_free(&server.map);
}

static tw_point point_of(tw_vec v, float scale)
{
    return (tw_point){(int32_t)lroundf(v.x * scale), (int32_t)lroundf(v.y * scale)};
}

static void report(int client)
{
    const tee *each = &server.tees[client];
    const tw_body *body = &each->body;
    const tw_character item = {.position = point_of(body->position, 1),
                               .velocity = point_of(body->velocity, TW_FIXED_POINT),
                               .direction = body->direction,
                               .jumped = body->jump_held + 2 * body->air_jump_used,
                               .hooked_client = TW_NOBODY,
                               .hook_state = body->hook,
                               .hook_position = point_of(body->hook_position, 1),
                               .hook_direction = point_of(body->hook_direction, TW_FIXED_POINT),
                               .health = 10,
                               .ammo = -1,
                               .weapon = each->weapon};
    int32_t fields[TAI_TW_CHARACTER_FIELDS];
    memcpy(fields, &item, sizeof fields);
    const tai_tw_client given = {
        sizeof given, each->occupant, each->name, each->team, each->alive ? fields : NULL,
        each->weapons};
    tai_tw_report_client(server.glue, client, &given);
}

static void spawn(tee *each, tw_vec position)
{
    each->alive = true;
    each->body = (tw_body){.position = position};
    each->weapon = GUN;
    each->weapons = 3;
}

static void play(tee *each, const int32_t *input)
{
    const bool pressed =
        input[FIRE] != each->input[FIRE] && (input[FIRE] % 2 == 1 || each->input[FIRE] % 2 == 0);
    each->shots += each->alive && pressed;
    each->jumps += input[JUMP] && !each->input[JUMP];
    memcpy(each->input, input, sizeof each->input);
    if (each->alive) {
        const tw_controls controls = {(int16_t)input[AIM_X], (int16_t)input[AIM_Y],
                                      (int8_t)input[DIRECTION], input[JUMP], input[HOOK]};
        tw_body_step(&each->body, &server.physics, controls, (tw_crowd){0});
        each->alive = !each->body.dead;
        const int wanted = input[WANTED_WEAPON] - 1;
        each->weapon = wanted >= 0 && (each->weapons >> wanted & 1U) ? wanted : each->weapon;
    } else if (input[FIRE] % 2 == 1) {
        spawn(each, place_of(TW_ENTITY_SPAWN_RED + each->team));
    }
}

static void update_bot(int client)
{
    tee *each = &server.tees[client];
    tai_tw_bot bot = {.size = sizeof bot};
    if (!tai_tw_get_bot(server.glue, client, &bot)) {
        *each = each->occupant == TAI_TW_BOT ? (tee){0} : *each;
        return;
    }
    cr_assert(each->occupant == TAI_TW_EMPTY || each->occupant == TAI_TW_BOT);
    if (each->bot.bits != bot.player.bits) {
        *each = (tee){.occupant = TAI_TW_BOT, .bot = bot.player};
        memcpy(each->name, bot.name, sizeof each->name);
    }
    each->team = bot.team;
    play(each, bot.input);
}

static bool touches(const tee *each, int team)
{
    return each->alive && tw_distance(each->body.position, server.stands[team]) < 42;
}

static void update_flag(int team)
{
    int *carrier = &server.carriers[team];
    for (int client = 0; client < TAI_TW_CLIENTS && *carrier < 0; client++) {
        if (touches(&server.tees[client], team) && (int)server.tees[client].team != team) {
            *carrier = client;
        }
    }
    if (*carrier >= 0 && (!server.tees[*carrier].alive || touches(&server.tees[*carrier], !team))) {
        server.match.scores[!team] += server.tees[*carrier].alive ? 100 : 0;
        *carrier = -1;
    }
    tai_tw_report_flag(server.glue, (tai_team)team, *carrier < 0 ? TAI_AT_HOME : TAI_CARRIED,
                       *carrier, server.stands[team].x, server.stands[team].y);
}

void server_tick(void)
{
    server.match.tick++;
    for (int client = 0; client < TAI_TW_CLIENTS; client++) {
        report(client);
    }
    update_flag(0);
    update_flag(1);
    cr_assert_eq(tai_tw_tick(server.glue, &server.match, NULL), TAI_OK);
    tai_event event = {.size = sizeof event};
    for (int client = 0; tai_tw_next_event(server.glue, &event, &client);) {
        cr_assert_lt(server.event_count, DOUBLE_EVENTS);
        server.event_clients[server.event_count] = client;
        server.events[server.event_count++] = event;
    }
    for (int client = 0; client < TAI_TW_CLIENTS; client++) {
        update_bot(client);
    }
}

void server_run(int ticks)
{
    for (int i = 0; i < ticks; i++) {
        server_tick();
    }
}

tee *server_admit(int client, const char *name, tai_team team, int column, int row)
{
    tee *human = &server.tees[client];
    *human = (tee){.occupant = TAI_TW_HUMAN, .team = team};
    (void)snprintf(human->name, sizeof human->name, "%s", name);
    spawn(human, tw_map_centre(&server.map, tw_map_cell(&server.map, column, row)));
    human->alive = team != TAI_TEAM_NONE;
    server_tick();
    return human;
}

tee *server_find(const char *name)
{
    for (tee *each = server.tees; each < server.tees + TAI_TW_CLIENTS; each++) {
        if (strcmp(each->name, name) == 0) {
            return each;
        }
    }
    return NULL;
}

int server_count_bots(tai_team team)
{
    int count = 0;
    for (int client = 0; client < TAI_TW_CLIENTS; client++) {
        count += server.tees[client].occupant == TAI_TW_BOT && server.tees[client].team == team;
    }
    return count;
}

int server_count_events(tai_event_kind kind)
{
    int count = 0;
    for (int i = 0; i < server.event_count; i++) {
        count += server.events[i].kind == kind;
    }
    return count;
}
