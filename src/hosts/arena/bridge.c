#include "hosts/arena/bridge.h"

#include "hosts/arena/game.h"
#include "hosts/arena/map.h"

#include <assert.h>
#include <stdlib.h>

/* The navigation graph */

static bool is_no_place_to_stop(const arena_map *map, int tile)
{
    const bool doorway =
        (arena_is_wall(map, tile - 1) && arena_is_wall(map, tile + 1)) ||
        (arena_is_wall(map, tile - map->width) && arena_is_wall(map, tile + map->width));
    return doorway || map->tiles[tile] == ARENA_RED_SPAWN || map->tiles[tile] == ARENA_BLUE_SPAWN;
}

static void add_nodes(arena_graph *graph, const arena_map *map, uint32_t *node_of_tile)
{
    for (int tile = 0; tile < arena_map_area(map); tile++) {
        if (!arena_is_wall(map, tile)) {
            node_of_tile[tile] = graph->node_count;
            graph->nodes[graph->node_count++] = (tai_node){
                .position = arena_tile_centre(map, tile),
                .flags = is_no_place_to_stop(map, tile) ? TAI_NODE_NO_STOP : 0,
            };
        }
    }
}

static void add_links(arena_graph *graph, const arena_map *map, const uint32_t *node_of_tile)
{
    for (uint32_t node = 0; node < graph->node_count; node++) {
        const int tile = arena_tile_at(map, graph->nodes[node].position);
        for (int direction = 0; direction < ARENA_DIRECTIONS; direction++) {
            const int neighbour = arena_step(map, tile, direction);
            const float length = direction < ARENA_STRAIGHT_DIRECTIONS ? 1 : sqrtf(2);
            if (neighbour != ARENA_NO_TILE) {
                graph->links[graph->link_count++] = (tai_link){
                    .from = node,
                    .to = node_of_tile[neighbour],
                    .seconds = length / ARENA_RUN_SPEED,
                    .kind = TAI_LINK_WALK,
                };
            }
        }
    }
}

bool arena_graph_build(arena_graph *graph, const arena_map *map)
{
    const size_t floor_tiles = (size_t)(arena_map_area(map) - arena_map_count(map, ARENA_WALL));
    *graph = (arena_graph){
        .nodes = calloc(floor_tiles, sizeof *graph->nodes),
        .links = calloc(floor_tiles * ARENA_DIRECTIONS, sizeof *graph->links),
    };
    uint32_t *node_of_tile = calloc((size_t)arena_map_area(map), sizeof *node_of_tile);
    const bool allocated = graph->nodes != NULL && graph->links != NULL && node_of_tile != NULL;
    if (allocated) {
        add_nodes(graph, map, node_of_tile);
        add_links(graph, map, node_of_tile);
    }
    free(node_of_tile);
    return allocated;
}

void arena_graph_free(arena_graph *graph)
{
    free(graph->nodes);
    free(graph->links);
}

/* Describing the map to the team AI */

static tai_status describe_weapons(arena_bridge *bridge)
{
    tai_status status = TAI_OK;
    for (int i = 0; i < ARENA_WEAPONS && status == TAI_OK; i++) {
        status = tai_world_set_weapon(bridge->world, i, &arena_weapons[i].traits, NULL);
    }
    return status;
}

static tai_status describe_objectives(arena_bridge *bridge)
{
    tai_status status = TAI_OK;
    for (int i = 0; i < bridge->game->objective_count && status == TAI_OK; i++) {
        const arena_objective *objective = &bridge->game->objectives[i];
        const tai_objective_def def = {
            .size = sizeof def,
            .name = objective->name,
            .kind = objective->kind,
            .owner = objective->owner,
            .position = objective->home,
            .radius = objective->radius,
            .priority = objective->priority,
        };
        status = tai_objective_add(bridge->world, &def, &bridge->objectives[i], NULL);
    }
    return status;
}

static tai_status describe_items(arena_bridge *bridge)
{
    tai_status status = TAI_OK;
    for (int i = 0; i < bridge->game->pickup_count && status == TAI_OK; i++) {
        const arena_pickup *pickup = &bridge->game->pickups[i];
        const bool health = pickup->kind == TAI_ITEM_HEALTH;
        const tai_item_def def = {
            .size = sizeof def,
            .kind = pickup->kind,
            .position = pickup->position,
            .weapon = health ? 0 : ARENA_ROCKET,
            .amount = health ? (float)ARENA_HEALTH_PER_PACK : 0,
            .respawn_ms = ARENA_PICKUP_RESPAWN_MS,
        };
        status = tai_item_add(bridge->world, &def, &bridge->items[i], NULL);
    }
    return status;
}

static tai_status describe_graph(arena_bridge *bridge, tai_error *error)
{
    arena_graph graph;
    tai_status status = TAI_OK;
    if (arena_graph_build(&graph, bridge->game->map)) {
        const tai_graph_def def = {.size = sizeof def,
                                   .nodes = graph.nodes,
                                   .node_count = graph.node_count,
                                   .links = graph.links,
                                   .link_count = graph.link_count};
        status = tai_world_set_graph(bridge->world, &def, error);
    } else {
        status = tai_fail(error, TAI_ERR_MEMORY, "out of memory for the map's graph");
    }
    arena_graph_free(&graph);
    return status;
}

tai_status arena_describe(arena_bridge *bridge, tai_error *error)
{
    tai_status status = describe_weapons(bridge);
    if (status == TAI_OK) {
        status = describe_objectives(bridge);
    }
    if (status == TAI_OK) {
        status = describe_items(bridge);
    }
    if (status != TAI_OK) {
        return tai_fail(error, status, "%s: cannot describe the map to the bots: %s",
                        bridge->game->map->source, tai_status_text(status));
    }
    return describe_graph(bridge, error);
}

/* Reporting each tick. A report fails only for a stale id or a number that is not finite, and the
 * arena has neither. */

#define SHOT_HEARD_WITHIN 20.0F /* tiles */

static tai_player_id id_of(const arena_bridge *bridge, int body)
{
    return body == ARENA_NOBODY ? (tai_player_id){0} : bridge->players[body].id;
}

static void report_match(const arena_bridge *bridge)
{
    const arena_game *game = bridge->game;
    const bool timed = game->mode->is_over == NULL;
    const tai_match_facts facts = {
        .size = sizeof facts,
        .paused = game->rounds.phase == ARENA_ROUND_OVER,
        .time_limit_s = timed ? (float)game->limit_ms / 1000 : 0,
        .remaining_s = timed ? (float)(game->limit_ms - game->time_ms) / 1000 : 0,
        .score = {game->teams[TAI_TEAM_RED].score, game->teams[TAI_TEAM_BLUE].score},
        .round_remaining_s = (float)arena_round_clock_ms(game, ARENA_ROUND_LIVE) / 1000,
        .fuse_remaining_s = (float)arena_round_clock_ms(game, ARENA_ROUND_PLANTED) / 1000,
    };
    (void)tai_match_report(bridge->world, &facts);
}

static void report_body(const arena_bridge *bridge, int index)
{
    const arena_body *body = &bridge->game->bodies[index];
    const uint32_t guns = 1U << ARENA_RIFLE | (body->rockets > 0 ? 1U << ARENA_ROCKET : 0);
    const tai_player_facts facts = {
        .size = sizeof facts,
        .alive = body->alive,
        .position = body->position,
        .velocity = body->velocity,
        .facing = body->facing,
        .health = body->alive ? (float)body->health : 0,
        .weapon = (int)body->weapon,
        .weapons = body->weapon == ARENA_LAUNCHER ? 1U << ARENA_LAUNCHER : guns,
    };
    (void)tai_player_report(bridge->world, id_of(bridge, index), &facts);
}

static void report_events(const arena_bridge *bridge, int index)
{
    const arena_body_events *events = &bridge->game->bodies[index].events;
    const tai_player_id id = id_of(bridge, index);
    const tai_player_id attacker = id_of(bridge, events->attacker);
    if (events->died) {
        tai_recorder_kill(record_file_recorder(bridge->recording), id, attacker);
        (void)tai_player_report_kill(bridge->world, id, attacker);
        return;
    }
    if (events->fired) {
        (void)tai_player_report_noise(bridge->world, id, SHOT_HEARD_WITHIN);
    }
    if (attacker.bits != 0 && events->attacker != index) {
        (void)tai_player_report_damage(bridge->world, id, attacker);
    }
}

static void report_objective(const arena_bridge *bridge, int index)
{
    const arena_objective *objective = &bridge->game->objectives[index];
    const tai_objective_facts facts = {
        .size = sizeof facts,
        .owner = objective->owner,
        .disabled = objective->disabled,
        .state = objective->state,
        .carrier = id_of(bridge, objective->carrier),
        .position = objective->position,
        .progress = objective->progress,
    };
    (void)tai_objective_report(bridge->world, bridge->objectives[index], &facts);
}

/* Reports the state that the last tick left, and its shots, wounds and deaths. */
static void arena_report(const arena_bridge *bridge)
{
    const arena_game *game = bridge->game;
    report_match(bridge);
    if (game->restarted) {
        tai_match_report_restart(bridge->world);
    }
    for (int i = 0; i < game->slots; i++) {
        if (game->bodies[i].present) {
            report_body(bridge, i);
        }
    }
    for (int i = 0; i < game->slots; i++) {
        if (game->bodies[i].present) {
            report_events(bridge, i);
        }
    }
    for (int i = 0; i < game->objective_count; i++) {
        report_objective(bridge, i);
    }
    for (int i = 0; i < game->pickup_count; i++) {
        (void)tai_item_report(bridge->world, bridge->items[i],
                              arena_pickup_present(game, &game->pickups[i]));
    }
}

/* Recording */

static tai_tile tile_of(const void *user, int column, int row)
{
    const arena_map *map = user;
    return arena_is_wall(map, row * map->width + column) ? TAI_TILE_WALL : TAI_TILE_OPEN;
}

tai_recorded_map arena_recorded_map(const arena_map *map)
{
    return (tai_recorded_map){.size = sizeof(tai_recorded_map),
                              .ground = TAI_GROUND_TILES,
                              .columns = map->width,
                              .rows = map->height,
                              .tile_size = 1,
                              .tile = tile_of,
                              .user = map};
}

void arena_record_start(arena_bridge *bridge, record_file *recording)
{
    const tai_recorded_map shown = arena_recorded_map(bridge->game->map);
    bridge->recording = recording;
    record_file_begin_map(recording, bridge->world, &shown);
}

void arena_record_result(const arena_bridge *bridge)
{
    for (int i = 0; i < bridge->game->slots; i++) {
        const arena_body_events *events = &bridge->game->bodies[i].events;
        if (events->died) {
            const bool by_player = events->attacker != ARENA_NOBODY;
            tai_recorder_kill(record_file_recorder(bridge->recording), bridge->players[i].id,
                              by_player ? bridge->players[events->attacker].id
                                        : (tai_player_id){0});
        }
    }
    tai_match_facts facts = {.size = sizeof facts};
    (void)tai_match_recall(bridge->world, &facts);
    for (int team = 0; team < ARENA_TEAMS; team++) {
        facts.score[team] = bridge->game->teams[team].score;
    }
    (void)tai_match_report(bridge->world, &facts);
    for (int i = 0; i < bridge->game->objective_count; i++) {
        report_objective(bridge, i);
    }
    tai_recorder_step(record_file_recorder(bridge->recording), 0);
    for (int team = 0; team < ARENA_TEAMS; team++) {
        if (bridge->game->teams[team].won_the_tie) {
            tai_recorder_tie_break(record_file_recorder(bridge->recording), (tai_team)team,
                                   bridge->game->mode->tie_break);
        }
    }
}

/* Players and their controls */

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
        .players = calloc((size_t)game->slots, sizeof *bridge->players),
        .meters = calloc((size_t)game->slots, sizeof *bridge->meters),
        .items = calloc((size_t)game->pickup_count + 1, sizeof *bridge->items),
    };
    if (bridge->players == NULL || bridge->meters == NULL || bridge->items == NULL) {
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
    free(bridge->players);
}

/* The game has as many slots as the world has players, so each player finds a body. */
static int add_player(arena_bridge *bridge, arena_player player, const char *name, tai_team team)
{
    const int body = arena_game_join(bridge->game, name, team);
    assert(body != ARENA_NOBODY);
    bridge->players[body] = player;
    bridge->meters[body] = (tai_stuck_meter){0};
    return body;
}

static void remove_player(arena_bridge *bridge, int body)
{
    arena_game_leave(bridge->game, body);
    bridge->players[body] = (arena_player){0};
}

int arena_bridge_add_human(arena_bridge *bridge, const char *name, tai_team team)
{
    team = bridge->game->mode->teamless && team != TAI_TEAM_NONE ? TAI_TEAM_RED : team;
    const tai_player_def def = {.size = sizeof def, .team = team, .name = name};
    arena_player player = {.is_bot = false};
    if (tai_player_add(bridge->world, &def, &player.id, NULL) != TAI_OK) {
        return ARENA_NOBODY;
    }
    return add_player(bridge, player, name, team);
}

void arena_bridge_remove_human(arena_bridge *bridge, int body)
{
    (void)tai_player_remove(bridge->world, bridge->players[body].id);
    remove_player(bridge, body);
}

tai_status arena_bridge_say(arena_bridge *bridge, int body, const char *line)
{
    const arena_body *speaker = &bridge->game->bodies[body];
    arena_game_announce(bridge->game, ARENA_EVENT_SAY, speaker->team, speaker->name, line);
    const tai_player_id id = bridge->players[body].id;
    const tai_status heard = tai_player_say(bridge->world, id, line);
    tai_recorder_chat(record_file_recorder(bridge->recording), id, line, heard);
    return heard;
}

static void remove_bot(arena_bridge *bridge, tai_player_id id)
{
    for (int body = 0; body < bridge->game->slots; body++) {
        if (bridge->players[body].id.bits == id.bits) {
            remove_player(bridge, body);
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
        (void)add_player(bridge, (arena_player){event->player, true}, event->text, event->team);
        arena_game_announce(bridge->game, ARENA_EVENT_JOIN, event->team, event->text,
                            "joins as a bot");
        break;
    case TAI_EVENT_BOT_REMOVED:
        remove_bot(bridge, event->player);
        arena_game_announce(bridge->game, ARENA_EVENT_JOIN, event->team, event->text,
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
    tai_stuck_meter *meter = &bridge->meters[index];
    const uint64_t stuck_before_ms = meter->stuck_ms;
    tai_stuck_meter_update(meter, body->position, means_to_move, 2 * ARENA_BODY_RADIUS,
                           ARENA_TICK_MS);
    bridge->alive_ms[body->team] += ARENA_TICK_MS;
    bridge->stuck_ms[body->team] += meter->stuck_ms - stuck_before_ms;
}

static void drive(arena_bridge *bridge, int index)
{
    arena_body *body = &bridge->game->bodies[index];
    tai_intent intent = {.size = sizeof intent};
    (void)tai_bot_intent(bridge->world, bridge->players[index].id, &intent);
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

void arena_bridge_step(arena_bridge *bridge)
{
    arena_report(bridge);
    tai_world_step(bridge->world, ARENA_TICK_MS);
    tai_recorder_step(record_file_recorder(bridge->recording), ARENA_TICK_MS);

    tai_event event = {.size = sizeof event};
    while (tai_world_next_event(bridge->world, &event)) {
        if (!is_one_reply_too_many(bridge, &event)) {
            tai_recorder_event(record_file_recorder(bridge->recording), &event);
            handle_event(bridge, &event);
        }
    }
    for (int i = 0; i < bridge->game->slots; i++) {
        if (bridge->players[i].is_bot && bridge->game->bodies[i].alive) {
            drive(bridge, i);
        }
    }
}
