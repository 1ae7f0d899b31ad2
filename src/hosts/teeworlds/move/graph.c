#include "hosts/teeworlds/move/graph.h"

#include "base/chance.h"

#include <stdlib.h>

/* Leaps */

enum { LONGEST_RUN_UP_TICKS = 12, AIM_LENGTH = 100 };

static const float stopped_speed = 1;

static void invent_swings(tw_leap *leap, tai_random *random)
{
    const int height = tw_random_int(random, AIM_LENGTH / 4, AIM_LENGTH);
    const int lean = tw_random_int(random, -AIM_LENGTH / 3, AIM_LENGTH);
    leap->aim_x = (int8_t)lean;
    leap->aim_y = (int8_t)-height;
    leap->hook_tick = (uint8_t)tw_random_int(random, 0, 50);
    leap->swing_ticks = (uint8_t)tw_random_int(random, 8, 36);
    leap->swing_count = (uint8_t)(tai_chance(random, 0.5F) ? 1 : tw_random_int(random, 2, 30));
    leap->throw_speed = (uint8_t)tw_random_int(random, 0, 16);
    if (tai_chance(random, 0.5F)) {
        const int after_swings =
            leap->hook_tick + leap->swing_ticks * leap->swing_count + tw_random_int(random, 0, 20);
        leap->air_jump_tick = (uint8_t)tw_clamp(after_swings, 0, TW_LEAP_NEVER);
    }
}

/* Any leap that sets off to the right. */
static tw_leap leap_invent(tai_random *random)
{
    tw_leap leap = {
        .first_direction = 1,
        .last_direction = 1,
        .turn_tick = TW_LEAP_NEVER,
        .jump_tick = TW_LEAP_NEVER,
        .air_jump_tick = TW_LEAP_NEVER,
    };
    if (tai_chance(random, 0.85F)) {
        leap.jump_tick = (uint8_t)(tai_chance(random, 0.5F) ? 0 : tw_random_int(random, 1, 9));
        if (tai_chance(random, 0.65F)) {
            leap.air_jump_tick = (uint8_t)(leap.jump_tick + tw_random_int(random, 10, 50));
        }
    }
    if (tai_chance(random, 0.4F)) {
        invent_swings(&leap, random);
    }
    if (tai_chance(random, 0.7F)) {
        const int latest_turn = tai_chance(random, 0.5F) ? 16 : 60;
        leap.turn_tick = (uint8_t)tw_random_int(random, 2, latest_turn);
        leap.last_direction = (int8_t)tw_random_int(random, -1, 1);
        leap.first_direction = (int8_t)(leap.last_direction == 1 ? 0 : 1);
    }
    return leap;
}

static tw_leap leap_mirrored(tw_leap leap)
{
    leap.first_direction = (int8_t)-leap.first_direction;
    leap.last_direction = (int8_t)-leap.last_direction;
    leap.aim_x = (int8_t)-leap.aim_x;
    return leap;
}

static tai_link_kind leap_kind(tw_leap leap)
{
    if (leap.swing_count > 0) {
        return TAI_LINK_GRAPPLE;
    }
    return leap.jump_tick == TW_LEAP_NEVER ? TAI_LINK_DROP : TAI_LINK_JUMP;
}

typedef struct swings {
    int thrown;
    int held_ticks;
} swings;

static bool holds_hook(tw_leap leap, swings *made, const tw_body *body)
{
    if (body->hook == TW_HOOK_IDLE) {
        const bool throws =
            made->thrown < leap.swing_count && -body->velocity.y <= (float)leap.throw_speed;
        *made = (swings){made->thrown + (throws ? 1 : 0), 0};
        return throws;
    }
    const tw_vec rope = tw_sub(body->hook_position, body->position);
    const bool passed = rope.x * (float)leap.aim_x < 0 || rope.y > 0;
    return ++made->held_ticks < leap.swing_ticks &&
           (body->hook == TW_HOOK_FLYING || (body->hook == TW_HOOK_HOLDING && !passed));
}

static tw_controls keys_at(tw_leap leap, int tick, swings *made, const tw_body *body)
{
    return (tw_controls){
        .aim_x = (int16_t)leap.aim_x,
        .aim_y = (int16_t)leap.aim_y,
        .direction = (int8_t)(tick < leap.turn_tick ? leap.first_direction : leap.last_direction),
        .jump = tick == leap.jump_tick || tick == leap.air_jump_tick,
        .hook = tick >= leap.hook_tick && holds_hook(leap, made, body),
    };
}

int tw_leap_play(tw_leap leap, tw_body *body, const tw_physics *physics,
                 tw_controls controls[TW_LEAP_MAX_TICKS])
{
    bool left_ground = false;
    bool landed = false;
    swings made = {0};
    for (int tick = 0; tick < TW_LEAP_MAX_TICKS; tick++) {
        controls[tick] = landed ? (tw_controls){0} : keys_at(leap, tick, &made, body);
        tw_body_step(body, physics, controls[tick], (tw_crowd){NULL, 0});
        if (tw_body_lost(body, physics->map) || (!left_ground && tick > LONGEST_RUN_UP_TICKS)) {
            return 0;
        }
        if (!tw_body_grounded(body, physics->map)) {
            left_ground = true;
        } else if (left_ground && body->velocity.y >= 0) {
            landed = true;
            if (fabsf(body->velocity.x) < stopped_speed) {
                return tick + 1;
            }
        }
    }
    return 0;
}

/* Nodes and links */

enum {
    MAX_LINKS_PER_NODE = 24,
    /* Most useful leaps start near the end of a floor. Each is tried both ways. */
    END_NODES = 2,
    LEAPS_FROM_END = 64,
    LEAPS_FROM_BRINK = 256, /* an end beside a pit, where few leaps survive */
    LEAPS_FROM_MIDDLE = 14,
    MAX_LANDINGS = 2 * LEAPS_FROM_BRINK,
    HOOK_HANDICAP_TICKS = 8, /* a jump that is nearly as quick is the better link */
    SPAWN_DRIFT_TILES = 8,
    MAX_DEAD_ENDS = 256,
    ESCAPE_SECONDS = 5, /* an unproven way out is taken to be slow */
    ESCAPE_SPEED = 100,
    NO_CELL = -1
};

typedef struct landing {
    tw_leap leap;
    int cell;
    int ticks;
    int rank; /* lower is better; no two landings share one */
} landing;

static bool is_standable(const tw_map *map, int column, int row)
{
    return column >= 0 && column < map->width && row >= 0 &&
           tw_map_tile(map, column, row) == TW_TILE_AIR &&
           tw_tile_is_wall(tw_map_tile(map, column, row + 1));
}

bool tw_graph_init(tw_graph *graph, const tw_physics *physics, const tw_air *air)
{
    const tw_map *map = physics->map;
    int standable = 0;
    for (int row = 0; row < map->height; row++) {
        for (int column = 0; column < map->width; column++) {
            standable += is_standable(map, column, row) ? 1 : 0;
        }
    }
    const size_t capacity = (size_t)tw_clamp(standable, 1, TW_MAX_NODES);
    *graph = (tw_graph){
        .physics = physics,
        .air = air,
        .number_at = calloc((size_t)map->width * (size_t)map->height, sizeof(uint16_t)),
        .nodes = calloc(capacity, sizeof(tw_node)),
        .core_nodes = calloc(capacity, sizeof(tai_node)),
        .links = calloc(capacity * MAX_LINKS_PER_NODE, sizeof(tai_link)),
        .leaps = calloc(capacity * MAX_LINKS_PER_NODE, sizeof(tw_leap)),
        .capacity = (int)capacity,
    };
    return graph->number_at != NULL && graph->nodes != NULL && graph->core_nodes != NULL &&
           graph->links != NULL && graph->leaps != NULL;
}

void tw_graph_free(tw_graph *graph)
{
    free(graph->number_at);
    free(graph->nodes);
    free(graph->core_nodes);
    free(graph->links);
    free(graph->leaps);
}

/* A body may hang over an edge, held up by one corner. */
static int cell_under(const tw_map *map, const tw_body *body)
{
    static const float offsets[] = {0, -TW_BODY_SIZE / 2.0F, TW_BODY_SIZE / 2.0F};
    const int row = tw_tile_of(body->position.y);
    for (size_t i = 0; i < sizeof offsets / sizeof *offsets; i++) {
        const int column = tw_tile_of(body->position.x + offsets[i]);
        if (is_standable(map, column, row)) {
            return tw_map_cell(map, column, row);
        }
    }
    return NO_CELL;
}

int tw_graph_node_under(const tw_graph *graph, const tw_body *body)
{
    const tw_map *map = graph->physics->map;
    const int cell = tw_body_grounded(body, map) ? cell_under(map, body) : NO_CELL;
    return cell == NO_CELL ? TW_NO_NODE : graph->number_at[cell] - 1;
}

static bool beside_hazard(const tw_graph *graph, int column, int row)
{
    const tw_map *map = graph->physics->map;
    return graph->air[tw_map_cell(map, column, row)].near_death ||
           graph->air[tw_map_cell(map, column - 1, row)].over_death ||
           graph->air[tw_map_cell(map, column + 1, row)].over_death;
}

/* The node at a standable cell, whose whole floor is added if it is new and there is room. */
static int discover(tw_graph *graph, int cell)
{
    if (graph->number_at[cell] != 0) {
        return graph->number_at[cell] - 1;
    }
    const tw_map *map = graph->physics->map;
    const int row = cell / map->width;
    int left = cell % map->width;
    int right = left;
    while (is_standable(map, left - 1, row)) {
        left--;
    }
    while (is_standable(map, right + 1, row)) {
        right++;
    }
    const int first = graph->count;
    const int last = first + right - left;
    for (int column = left; column <= right && last < graph->capacity; column++) {
        const int here = tw_map_cell(map, column, row);
        const tw_vec position = tw_add(tw_map_centre(map, here), (tw_vec){0, 1});
        graph->nodes[graph->count] = (tw_node){position, first, last, 0, 0, false};
        graph->core_nodes[graph->count] = (tai_node){
            tw_to_core(position), beside_hazard(graph, column, row) ? TAI_NODE_NO_STOP : 0};
        graph->number_at[here] = (uint16_t)++graph->count;
    }
    return graph->number_at[cell] - 1;
}

/* The node on which a straight fall from a point ends. */
static int discover_below(tw_graph *graph, tw_vec from)
{
    const tw_map *map = graph->physics->map;
    const int column = tw_tile_of(from.x);
    for (int row = tw_tile_of(from.y);
         row < map->height && tw_map_tile(map, column, row) == TW_TILE_AIR; row++) {
        if (is_standable(map, column, row)) {
            return discover(graph, tw_map_cell(map, column, row));
        }
    }
    return TW_NO_NODE;
}

/* For a spawn over a pit, from which bodies steer aside. */
static void discover_beside(tw_graph *graph, tw_vec from)
{
    for (int tiles = -SPAWN_DRIFT_TILES; tiles <= SPAWN_DRIFT_TILES; tiles++) {
        const tw_vec aside = {from.x + (float)(tiles * TW_TILE_SIZE), from.y};
        if (tw_map_line_clear(graph->physics->map, from, aside)) {
            discover_below(graph, aside);
        }
    }
}

void tw_graph_seed(tw_graph *graph)
{
    const tw_map *map = graph->physics->map;
    for (int i = 0; i < map->entity_count; i++) {
        const tw_entity entity = map->entities[i];
        if (entity.kind > TW_ENTITY_FLAG_BLUE) {
            continue;
        }
        const int node = discover_below(graph, entity.position);
        if (node == TW_NO_NODE) {
            discover_beside(graph, entity.position);
        } else if (entity.kind <= TW_ENTITY_SPAWN_BLUE) {
            graph->core_nodes[node].flags |= TAI_NODE_NO_STOP;
        }
    }
    for (int node = 0; node < graph->count; node++) {
        graph->nodes[node].leads_back = true;
    }
}

/* Its cell is NO_CELL if the leap fails. */
static landing try_leap(const tw_graph *graph, tw_leap leap, tw_vec from)
{
    tw_controls controls[TW_LEAP_MAX_TICKS];
    tw_body body = {.position = from};
    const int ticks = tw_leap_play(leap, &body, graph->physics, controls);
    return (landing){leap, ticks > 0 ? cell_under(graph->physics->map, &body) : NO_CELL, ticks, 0};
}

/* Mirrored nodes of a symmetrical map try mirrored leaps, so both teams get much the
 * same graph. */
static int try_leaps(const tw_graph *graph, int from, landing landings[MAX_LANDINGS])
{
    const tw_node *node = &graph->nodes[from];
    const int from_end = tw_clamp(from - node->floor_first, 0, node->floor_last - from);
    int count = 2 * (from_end < END_NODES ? LEAPS_FROM_END : LEAPS_FROM_MIDDLE);
    if (from_end == 0 &&
        beside_hazard(graph, tw_tile_of(node->position.x), tw_tile_of(node->position.y))) {
        count = 2 * LEAPS_FROM_BRINK;
    }
    tai_random random = {(uint64_t)node->position.y << 32 | (uint64_t)from_end};
    for (int i = 0; i < count; i++) {
        const tw_leap leap =
            i % 2 == 0 ? leap_invent(&random) : leap_mirrored(landings[i - 1].leap);
        landings[i] = try_leap(graph, leap, node->position);
        const int handicap = leap_kind(leap) == TAI_LINK_GRAPPLE ? HOOK_HANDICAP_TICKS : 0;
        landings[i].rank = (landings[i].ticks + handicap) * MAX_LANDINGS + i;
    }
    return count;
}

static int by_rank(const void *a, const void *b)
{
    return ((const landing *)a)->rank - ((const landing *)b)->rank;
}

static bool floor_is_linked(const tw_graph *graph, const tw_node *from, int cell)
{
    if (graph->number_at[cell] == 0) {
        return false;
    }
    const int floor = graph->nodes[graph->number_at[cell] - 1].floor_first;
    for (int link = from->first_link; link < graph->link_count; link++) {
        if (graph->nodes[graph->links[link].to].floor_first == floor) {
            return true;
        }
    }
    return from->floor_first == floor;
}

static bool on_one_floor(const tw_map *map, int cell, int other)
{
    const int row = cell / map->width;
    if (other / map->width != row) {
        return false;
    }
    while (cell != other && is_standable(map, cell % map->width, row)) {
        cell += cell < other ? 1 : -1;
    }
    return cell == other;
}

/* True if the leap ends on the same floor when it starts a little to either side. */
static bool is_reliable(const tw_graph *graph, tw_vec from, const landing *tried)
{
    for (int side = -1; side <= 1; side += 2) {
        const tw_vec start = {from.x + (float)(side * TW_TAKE_OFF_TOLERANCE), from.y};
        const int cell = try_leap(graph, tried->leap, start).cell;
        if (cell == NO_CELL || !on_one_floor(graph->physics->map, cell, tried->cell)) {
            return false;
        }
    }
    return true;
}

static void add_link(tw_graph *graph, int to, float ticks, tai_link_kind kind)
{
    graph->links[graph->link_count++] =
        (tai_link){(uint32_t)graph->linked, (uint32_t)to, ticks / TW_TICKS_PER_SECOND, kind};
    graph->nodes[graph->linked].link_count++;
}

/* Where the hook has something to hold, a body goes faster than it can run. */
static float running_speed(const tw_graph *graph, const tw_node *node)
{
    const tw_tuning *tuning = &graph->physics->tuning;
    const bool anchored = graph->air[tw_map_cell_at(graph->physics->map, node->position)].anchored;
    return anchored ? tai_max(tuning->hook_drag_speed, tuning->ground_speed) : tuning->ground_speed;
}

/* Besides walks to its neighbours, a node keeps its quickest reliable leap to each floor. */
int tw_graph_link_next(tw_graph *graph)
{
    const int from = graph->linked;
    tw_node *node = &graph->nodes[from];
    node->first_link = graph->link_count;
    for (int to = from - 1; to <= from + 1; to += 2) {
        if (to >= node->floor_first && to <= node->floor_last) {
            add_link(graph, to, TW_TILE_SIZE / running_speed(graph, node), TAI_LINK_WALK);
        }
    }
    landing landings[MAX_LANDINGS];
    const int count = try_leaps(graph, from, landings);
    qsort(landings, (size_t)count, sizeof *landings, by_rank);
    for (int i = 0; i < count && node->link_count < MAX_LINKS_PER_NODE; i++) {
        const landing *tried = &landings[i];
        if (tried->cell == NO_CELL || floor_is_linked(graph, node, tried->cell) ||
            !is_reliable(graph, node->position, tried)) {
            continue;
        }
        const int to = discover(graph, tried->cell);
        if (to != TW_NO_NODE) {
            graph->leaps[graph->link_count] = tried->leap;
            add_link(graph, to, (float)tried->ticks, leap_kind(tried->leap));
        }
    }
    graph->linked++;
    return count;
}

static bool *leads_back(const tw_graph *graph, uint32_t node)
{
    return &graph->nodes[graph->nodes[node].floor_first].leads_back;
}

static void mark_ways_back(const tw_graph *graph)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (const tai_link *link = graph->links; link < graph->links + graph->link_count; link++) {
            if (!*leads_back(graph, link->from) && *leads_back(graph, link->to)) {
                *leads_back(graph, link->from) = changed = true;
            }
        }
    }
}

int tw_graph_nearest(const tw_graph *graph, tw_vec point)
{
    int nearest = TW_NO_NODE;
    float least = INFINITY;
    for (int node = 0; node < graph->count; node++) {
        const float distance = tw_distance(point, graph->nodes[node].position);
        if (distance < least && *leads_back(graph, (uint32_t)node)) {
            least = distance;
            nearest = node;
        }
    }
    return nearest;
}

/* Every node was found from one that leads back, so there is a nearest. */
static tai_link way_out(const tw_graph *graph, int from)
{
    const tw_vec start = graph->nodes[from].position;
    const int to = tw_graph_nearest(graph, start);
    return (tai_link){.from = (uint32_t)from,
                      .to = (uint32_t)to,
                      .kind = TAI_LINK_GRAPPLE,
                      .seconds = ESCAPE_SECONDS +
                                 tw_distance(start, graph->nodes[to].position) / ESCAPE_SPEED};
}

void tw_graph_link_dead_ends(tw_graph *graph)
{
    mark_ways_back(graph);
    const int most =
        tw_clamp(graph->link_count + MAX_DEAD_ENDS, 0, graph->capacity * MAX_LINKS_PER_NODE);
    for (int first = 0; first < graph->count && graph->link_count < most;
         first = graph->nodes[first].floor_last + 1) {
        if (!graph->nodes[first].leads_back) {
            graph->links[graph->link_count++] = way_out(graph, first);
        }
    }
}
