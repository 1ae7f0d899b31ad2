#include "hosts/arena/bridge.h"

#include "hosts/arena/describe.h"
#include "hosts/arena/report.h"
#include "hosts/arena/rules/mode.h"
#include "hosts/arena/sight.h"

#include <assert.h>
#include <stdlib.h>

enum { REPLY_GAP_MS = 250, REPLIES_AT_ONCE = 20 };

static tai_status set_sides(tai_world *world, const arena_map *map, const arena_mode *mode,
                            const arena_side sides[ARENA_TEAMS], tai_error *error)
{
    for (tai_team team = TAI_TEAM_RED; team <= TAI_TEAM_BLUE; team++) {
        if (tai_team_set_roster(world, team, sides[team].roster) != TAI_OK ||
            tai_team_set_fill(world, team, sides[team].size) != TAI_OK) {
            return tai_fail(error, TAI_ERR_ARGUMENT, "a team has 0 to %d players, not %d",
                            TAI_MAX_TEAM_SIZE, sides[team].size);
        }
    }
    return tai_world_set_map(world, map->name, mode->name, error);
}

/* A roster's size depends on mode and map, and only a world works that out. */
tai_status arena_count_players(const arena_game_def *def, const arena_side sides[ARENA_TEAMS],
                               int *count, tai_error *error)
{
    tai_world_def world_def;
    tai_world_def_init(&world_def, sizeof world_def);
    tai_world *world = NULL;
    tai_status status = tai_world_create(&world_def, &world, error);
    if (status == TAI_OK) {
        status = set_sides(world, def->map, def->mode, sides, error);
    }
    *count = 0;
    for (tai_team team = TAI_TEAM_RED; team <= TAI_TEAM_BLUE && status == TAI_OK; team++) {
        tai_team_info info = {.size = sizeof info};
        status = tai_team_get(world, team, &info);
        *count += info.wanted_size;
    }
    tai_world_destroy(world);
    return status;
}

static bool line_clear(void *user, tai_vec3 from, tai_vec3 to)
{
    const arena_game *game = user;
    return arena_line_clear(game->map, from, to);
}

static tai_status create_world(arena_bridge *bridge, uint64_t seed, tai_allocator allocator,
                               tai_error *error)
{
    tai_world_def def;
    tai_world_def_init(&def, sizeof def);
    def.seed = seed;
    def.allocator = allocator;
    def.max_players = bridge->game->slots;
    if (bridge->game->pickup_count > def.max_items) {
        def.max_items = bridge->game->pickup_count;
    }
    def.space = TAI_SPACE_TOP_DOWN;
    def.run_speed = ARENA_RUN_SPEED;
    def.body_radius = ARENA_BODY_RADIUS;
    def.full_health = ARENA_FULL_HEALTH;
    def.join_gap_ms = 0;
    def.line_clear = line_clear;
    def.user = bridge->game;
    return tai_world_create(&def, &bridge->world, error);
}

tai_status arena_bridge_open(arena_bridge *bridge, arena_game *game,
                             const arena_side sides[ARENA_TEAMS], uint64_t seed,
                             tai_allocator allocator, tai_error *error)
{
    *bridge = (arena_bridge){
        .game = game,
        .seats = calloc((size_t)game->slots, sizeof *bridge->seats),
        .meters = calloc((size_t)game->slots, sizeof *bridge->meters),
        .items = calloc((size_t)game->pickup_count + 1, sizeof *bridge->items),
    };
    if (bridge->seats == NULL || bridge->meters == NULL || bridge->items == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory for the players");
    }
    tai_status status = create_world(bridge, seed, allocator, error);
    if (status == TAI_OK) {
        status = set_sides(bridge->world, game->map, game->mode, sides, error);
    }
    return status == TAI_OK ? arena_describe(bridge, error) : status;
}

void arena_bridge_close(arena_bridge *bridge)
{
    tai_world_destroy(bridge->world);
    free(bridge->items);
    free(bridge->meters);
    free(bridge->seats);
}

/* The game has as many slots as the world has players, so each player finds a body. */
static int seat(arena_bridge *bridge, arena_seat player, const char *name, tai_team team)
{
    const int body = arena_game_join(bridge->game, name, team);
    assert(body != ARENA_NOBODY);
    bridge->seats[body] = player;
    bridge->meters[body] = (stuck_meter){0};
    return body;
}

static void unseat(arena_bridge *bridge, int body)
{
    arena_game_leave(bridge->game, body);
    bridge->seats[body] = (arena_seat){0};
}

int arena_bridge_add_human(arena_bridge *bridge, const char *name, tai_team team)
{
    const tai_player_def def = {.size = sizeof def, .team = team, .name = name};
    arena_seat player = {.is_bot = false};
    if (tai_player_add(bridge->world, &def, &player.id, NULL) != TAI_OK) {
        return ARENA_NOBODY;
    }
    return seat(bridge, player, name, team);
}

void arena_bridge_remove_human(arena_bridge *bridge, int body)
{
    (void)tai_player_remove(bridge->world, bridge->seats[body].id);
    unseat(bridge, body);
}

tai_status arena_bridge_say(arena_bridge *bridge, int body, const char *line)
{
    const arena_body *speaker = &bridge->game->bodies[body];
    arena_game_announce(bridge->game, ARENA_EVENT_SAY, speaker->team, speaker->name, line);
    return recorder_say(bridge->recording, bridge->world, bridge->seats[body].id, line);
}

static void remove_bot(arena_bridge *bridge, tai_player_id id)
{
    for (int body = 0; body < bridge->game->slots; body++) {
        if (bridge->seats[body].id.bits == id.bits) {
            unseat(bridge, body);
        }
    }
}

static void relay(const arena_bridge *bridge, arena_event_kind kind, const tai_event *event)
{
    tai_player_info speaker = {.size = sizeof speaker};
    const bool known = tai_player_get(bridge->world, event->player, &speaker) == TAI_OK;
    arena_game_announce(bridge->game, kind, event->team, known ? speaker.name : "", event->text);
}

static void handle_event(arena_bridge *bridge, const tai_event *event)
{
    switch (event->kind) {
    case TAI_EVENT_BOT_ADDED:
        (void)seat(bridge, (arena_seat){event->player, true}, event->text, event->team);
        arena_game_announce(bridge->game, ARENA_EVENT_SEAT, event->team, event->text,
                            "joins as a bot");
        break;
    case TAI_EVENT_BOT_REMOVED:
        remove_bot(bridge, event->player);
        arena_game_announce(bridge->game, ARENA_EVENT_SEAT, event->team, event->text,
                            "leaves to make room");
        break;
    case TAI_EVENT_REPLY:
        relay(bridge, ARENA_EVENT_REPLY, event);
        break;
    case TAI_EVENT_REMARK:
        relay(bridge, ARENA_EVENT_REMARK, event);
        break;
    case TAI_EVENT_STRATEGY:
        relay(bridge, ARENA_EVENT_STRATEGY, event);
        break;
    case TAI_EVENT_WARNING:
        relay(bridge, ARENA_EVENT_WARNING, event);
        break;
    default:
        break;
    }
}

tai_vec3 arena_steer(const arena_body *body, tai_vec3 point, float speed)
{
    const tai_vec3 offset = tai_vec(point.x - body->position.x, point.y - body->position.y, 0);
    const float to_arrive = tai_length(offset) / (ARENA_RUN_SPEED * ARENA_TICK_S);
    return tai_scale(tai_unit(offset), to_arrive < speed ? to_arrive : speed);
}

static void measure_stuck_time(arena_bridge *bridge, int index, bool means_to_move)
{
    const arena_body *body = &bridge->game->bodies[index];
    stuck_meter *meter = &bridge->meters[index];
    const uint64_t stuck_before_ms = meter->stuck_ms;
    stuck_meter_update(meter, body->position, means_to_move, 2 * ARENA_BODY_RADIUS, ARENA_TICK_MS);
    bridge->alive_ms[body->team] += ARENA_TICK_MS;
    bridge->stuck_ms[body->team] += meter->stuck_ms - stuck_before_ms;
}

static void drive(arena_bridge *bridge, int index)
{
    arena_body *body = &bridge->game->bodies[index];
    tai_intent intent = {.size = sizeof intent};
    (void)tai_bot_intent(bridge->world, bridge->seats[index].id, &intent);
    body->controls = (arena_controls){
        .move = arena_steer(body, intent.waypoint, intent.moving ? intent.speed : 0),
        .aim = intent.aim,
        .fire = intent.fire,
        .use = intent.use,
        .weapon = intent.weapon == ARENA_ROCKET ? ARENA_ROCKET : ARENA_RIFLE,
    };
    measure_stuck_time(bridge, index, intent.moving);
}

/* A flood of orders is obeyed, but only so many are answered. */
static bool is_one_reply_too_many(arena_bridge *bridge, const tai_event *event)
{
    if (event->kind != TAI_EVENT_REPLY) {
        return false;
    }
    const uint32_t now_ms = bridge->game->time_ms;
    uint32_t *until_ms = &bridge->answered_until_ms[event->team];
    if (*until_ms >= now_ms + REPLIES_AT_ONCE * REPLY_GAP_MS) {
        return true;
    }
    *until_ms = (*until_ms > now_ms ? *until_ms : now_ms) + REPLY_GAP_MS;
    return false;
}

void arena_bridge_step(arena_bridge *bridge, uint32_t limit_ms)
{
    arena_report(bridge, limit_ms);
    tai_world_step(bridge->world, ARENA_TICK_MS);
    recorder_step(bridge->recording, ARENA_TICK_MS);

    tai_event event = {.size = sizeof event};
    while (tai_world_next_event(bridge->world, &event)) {
        if (!is_one_reply_too_many(bridge, &event)) {
            recorder_event(bridge->recording, &event);
            handle_event(bridge, &event);
        }
    }
    for (int i = 0; i < bridge->game->slots; i++) {
        if (bridge->seats[i].is_bot && bridge->game->bodies[i].alive) {
            drive(bridge, i);
        }
    }
}
