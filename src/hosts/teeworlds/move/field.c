#include "hosts/teeworlds/move/field.h"

#include <stdlib.h>
#include <string.h>

/* Charting the air */

enum { HOOK_LIFT = 4 * TW_LIFT_PER_TILE };

const tw_offset tw_neighbours[TW_NEIGHBOUR_COUNT] = {{1, 0}, {-1, 0},  {0, 1},  {0, -1},
                                                     {1, 1}, {-1, -1}, {-1, 1}, {1, -1}};

static bool is_open(const tw_map *map, int column, int row)
{
    return column >= 0 && column < map->width && row >= 0 && row < map->height &&
           tw_map_tile(map, column, row) == TW_TILE_AIR;
}

static void look_around(tw_air *air, const tw_map *map, int column, int row)
{
    air->near_death = tw_map_tile(map, column, row) == TW_TILE_DEATH;
    for (int n = 0; n < TW_NEIGHBOUR_COUNT; n++) {
        const int next_column = column + tw_neighbours[n].columns;
        const int next_row = row + tw_neighbours[n].rows;
        if (tw_map_tile(map, next_column, next_row) == TW_TILE_DEATH) {
            air->near_death = true;
        }
        if (is_open(map, next_column, next_row) && is_open(map, next_column, row) &&
            is_open(map, column, next_row)) {
            air->exits |= (uint8_t)(1U << n);
        }
    }
}

static int jump_lift(const tw_tuning *tuning)
{
    const float energy =
        tuning->ground_jump * tuning->ground_jump + tuning->air_jump * tuning->air_jump;
    const float height = energy / (2 * tai_max(tuning->gravity, 0.01F));
    return (int)tai_min(height * TW_LIFT_PER_TILE / TW_TILE_SIZE, UINT8_MAX);
}

static bool can_hook_upwards(const tw_physics *physics, tw_vec from)
{
    static const tw_vec aims[] = {{0, -1},         {0.34F, -0.94F},  {-0.34F, -0.94F},
                                  {0.64F, -0.77F}, {-0.64F, -0.77F}, {0.87F, -0.5F},
                                  {-0.87F, -0.5F}};
    const tw_tuning *tuning = &physics->tuning;
    if (tuning->hook_acceleration <= tuning->gravity) {
        return false;
    }
    for (size_t i = 0; i < sizeof aims / sizeof *aims; i++) {
        const tw_vec tip = tw_add(from, tw_scale(aims[i], tuning->hook_length - TW_TILE_SIZE));
        if (tw_map_trace(physics->map, from, tip).wall == TW_TILE_SOLID) {
            return true;
        }
    }
    return false;
}

static void chart_cell(tw_air *air, const tw_physics *physics, int column, int row)
{
    const tw_map *map = physics->map;
    const int cell = tw_map_cell(map, column, row);
    const tw_tile tile = tw_map_tile(map, column, row);
    if (tw_tile_is_wall(tile)) {
        return;
    }
    look_around(&air[cell], map, column, row);
    const tw_air below = row + 1 < map->height ? air[cell + map->width] : (tw_air){0};
    air[cell].over_death = tile == TW_TILE_DEATH || row + 1 == map->height || below.over_death;
    if (tile == TW_TILE_DEATH) {
        return;
    }
    int lift = tw_tile_is_wall(tw_map_tile(map, column, row + 1)) ? jump_lift(&physics->tuning)
                                                                  : below.lift - TW_LIFT_PER_TILE;
    air[cell].anchored = can_hook_upwards(physics, tw_map_centre(map, cell));
    if (air[cell].anchored && lift < HOOK_LIFT) {
        lift = HOOK_LIFT;
    }
    air[cell].lift = (uint8_t)tw_clamp(lift, 0, UINT8_MAX);
}

/* A jump that goes a tile sideways goes about half a tile less high. */
static void spread_lift(tw_air *air, const tw_map *map, int from, int to)
{
    if (map->tiles[to] == TW_TILE_AIR && air[from].lift > air[to].lift + 1) {
        air[to].lift = (uint8_t)(air[from].lift - 1);
    }
}

void tw_air_chart_row(tw_air *air, const tw_physics *physics, int row)
{
    const tw_map *map = physics->map;
    const int first = tw_map_cell(map, 0, row);
    const int last = first + map->width - 1;
    for (int column = 0; column < map->width; column++) {
        chart_cell(air, physics, column, row);
    }
    for (int cell = first; cell < last; cell++) {
        spread_lift(air, map, cell, cell + 1);
    }
    for (int cell = last; cell > first; cell--) {
        spread_lift(air, map, cell, cell - 1);
    }
}

/* One field */

enum {
    CELLS_PER_CALL = 20000,
    MAX_HEAP_ENTRIES = 1 << 14,
    AT_GOAL = TW_NEIGHBOUR_COUNT,
    EASY_LIFT = 3 * TW_LIFT_PER_TILE
};

static const float margin = 12 * TW_TILE_SIZE; /* room for plans that first go the wrong way */

/* How many times longer than it is a step counts. */
static const float hooked_climb_weight =
    0.7F; /* a rise stores speed, and the hook is strongest upwards */

static const float corner_weight = 1.85F; /* beside a wall or under a ceiling, where bodies snag */
static const float jumped_climb_weight = 1.5F;
static const float unlikely_climb_weight = 6; /* it takes a perfect jump, or a swing */
static const float hopeless_climb_weight = 25;
static const float descent_weight = 1;
static const float run_weight = 1.25F; /* level, with nothing to hook */
static const float glide_weight = 2.5F;
static const float over_death_weight = 1.15F;
static const float near_death_weight = 3;

/* False if out of memory; free the field in either case. */
static bool field_init(tw_field *field, const tw_map *map, const tw_air *air)
{
    const int cells = map->width * map->height;
    const uint32_t entries = (uint32_t)tw_clamp(2 * cells, 1, MAX_HEAP_ENTRIES);
    *field = (tw_field){
        .map = map,
        .air = air,
        .distance = calloc((size_t)cells, sizeof(float)),
        .onward = calloc((size_t)cells, sizeof(uint8_t)),
        .heap = {.entries = calloc(entries, sizeof(tai_heap_entry)), .capacity = entries},
    };
    return field->distance != NULL && field->onward != NULL && field->heap.entries != NULL;
}

static void field_free(tw_field *field)
{
    free(field->distance);
    free(field->onward);
    free(field->heap.entries);
}

static void offer(tw_field *field, int cell, float distance, int onward)
{
    if ((field->distance[cell] == 0 || distance < field->distance[cell]) &&
        tai_heap_push(&field->heap, (tai_heap_entry){distance, cell})) {
        field->distance[cell] = distance;
        field->onward[cell] = (uint8_t)onward;
        field->first_cell = cell < field->first_cell ? cell : field->first_cell;
        field->last_cell = cell > field->last_cell ? cell : field->last_cell;
    }
}

/* Starts from the open tiles `reach` tiles or less from the goal. */
static void offer_around_goal(tw_field *field, int reach)
{
    const tw_map *map = field->map;
    for (int rows = -reach; rows <= reach; rows++) {
        for (int columns = -reach; columns <= reach; columns++) {
            const int cell = tw_map_cell(map, tw_tile_of(field->goal.x) + columns,
                                         tw_tile_of(field->goal.y) + rows);
            if (map->tiles[cell] == TW_TILE_AIR) {
                offer(field, cell, 1 + tw_distance(tw_map_centre(map, cell), field->goal), AT_GOAL);
            }
        }
    }
}

/* Starts again from a new goal. */
static void field_restart(tw_field *field, tw_vec goal)
{
    const int used = field->last_cell - field->first_cell + 1;
    memset(&field->distance[field->first_cell], 0, (size_t)used * sizeof(float));
    field->goal = goal;
    field->extent = 0;
    field->heap.count = 0;
    field->first_cell = field->last_cell = tw_map_cell_at(field->map, goal);
    const int deepest_in_wall = 4;
    for (int reach = 0; reach <= deepest_in_wall && field->heap.count == 0; reach++) {
        offer_around_goal(field, reach);
    }
}

static float climb_weight(tw_air air)
{
    if (air.anchored) {
        return hooked_climb_weight;
    }
    if (air.lift >= EASY_LIFT) {
        return jumped_climb_weight;
    }
    return air.lift >= TW_LIFT_PER_TILE ? unlikely_climb_weight : hopeless_climb_weight;
}

/* The weighted length of a step that leaves a tile with this air. */
static float step_length(tw_air air, tw_offset step)
{
    float length = step.columns != 0 && step.rows != 0 ? 1.4142F * TW_TILE_SIZE : TW_TILE_SIZE;
    if (step.rows < 0) {
        length *= climb_weight(air);
    } else if (step.rows > 0) {
        length *= descent_weight;
    } else if (!air.anchored) {
        length *= air.lift == 0 ? glide_weight : run_weight;
    }
    const unsigned roomy = 1U << TW_LEFT | 1U << TW_RIGHT | 1U << TW_UP;
    length *= (air.exits & roomy) == roomy ? 1 : corner_weight;
    length *= air.over_death ? over_death_weight : 1;
    return air.near_death ? length * near_death_weight : length;
}

static void spread_once(tw_field *field)
{
    const tw_air *air = field->air;
    const int width = field->map->width;
    const tai_heap_entry entry = tai_heap_pop(&field->heap);
    field->extent = entry.cost;
    if (entry.cost > field->distance[entry.node]) {
        return;
    }
    for (int n = 0; n < TW_NEIGHBOUR_COUNT; n++) {
        if ((air[entry.node].exits >> n & 1) != 0) {
            const int cell = entry.node + tw_neighbours[n].rows * width + tw_neighbours[n].columns;
            offer(field, cell, entry.cost + step_length(air[cell], tw_neighbours[n ^ 1]), n ^ 1);
        }
    }
}

bool tw_field_cover(tw_field *field, tw_vec point)
{
    const float *here = &field->distance[tw_map_cell_at(field->map, point)];
    for (int work = 0; work < CELLS_PER_CALL && field->heap.count > 0; work++) {
        if (*here > 0 && field->extent > *here + margin) {
            break;
        }
        spread_once(field);
    }
    return *here > 0;
}

/* The rise per unit from a tile's centre towards one of its four sides. */
static float slope(const tw_field *field, int cell, int side)
{
    const tw_offset step = tw_neighbours[side];
    if ((field->air[cell].exits >> side & 1) == 0) {
        return 0;
    }
    const float next = field->distance[cell + step.rows * field->map->width + step.columns];
    return next > 0 ? (next - field->distance[cell]) / TW_TILE_SIZE : 1;
}

float tw_field_distance(const tw_field *field, tw_vec point)
{
    const tw_map *map = field->map;
    const int cell = tw_map_cell_at(map, point);
    if (field->distance[cell] == 0) {
        return field->extent + margin;
    }
    const tw_vec offset = tw_sub(point, tw_map_centre(map, cell));
    if (fabsf(offset.x) > TW_TILE_SIZE || fabsf(offset.y) > TW_TILE_SIZE) {
        return field->distance[cell] + tw_length(offset); /* it is outside the map */
    }
    return field->distance[cell] +
           fabsf(offset.x) * slope(field, cell, offset.x > 0 ? TW_RIGHT : TW_LEFT) +
           fabsf(offset.y) * slope(field, cell, offset.y > 0 ? TW_DOWN : TW_UP);
}

tw_vec tw_field_ahead(const tw_field *field, tw_vec point, int tiles)
{
    const tw_map *map = field->map;
    int cell = tw_map_cell_at(map, point);
    for (int i = 0; i < tiles; i++) {
        if (field->distance[cell] == 0 || field->onward[cell] == AT_GOAL) {
            return field->goal;
        }
        const tw_offset step = tw_neighbours[field->onward[cell]];
        cell += step.rows * map->width + step.columns;
    }
    return tw_map_centre(map, cell);
}

float tw_field_tolerance(tw_vec point, tw_vec goal)
{
    return tai_max(tw_distance(goal, point) * TW_GOAL_DRIFT_SHARE, TW_TILE_SIZE);
}

/* The cache */

/* A field that reaches far cost more to make, so the cache keeps it longer. */
static const float calls_kept_per_unit = 2;

bool tw_field_cache_init(tw_field_cache *cache, const tw_map *map, const tw_air *air)
{
    bool made = true;
    for (int i = 0; i < TW_CACHED_FIELDS && made; i++) {
        made = field_init(&cache->fields[i], map, air);
    }
    return made;
}

void tw_field_cache_free(tw_field_cache *cache)
{
    for (int i = 0; i < TW_CACHED_FIELDS; i++) {
        field_free(&cache->fields[i]);
    }
}

static bool serves(const tw_field *field, tw_vec goal, float tolerance)
{
    const float drift = tw_distance(field->goal, goal);
    return drift == 0 || (drift <= tolerance && tw_map_line_clear(field->map, field->goal, goal));
}

/* How much a field is worth keeping. One that is in use outranks all that are not. */
static float worth(const tw_field_cache *cache, int index)
{
    const float age = (float)(cache->clock - cache->used_at[index]);
    if (cache->used_at[index] == 0) {
        return -INFINITY;
    }
    return age <= TW_CACHED_FIELDS ? INFINITY
                                   : calls_kept_per_unit * cache->fields[index].extent - age;
}

static tw_field *choose(tw_field_cache *cache, tw_vec goal, float tolerance)
{
    tw_field *nearest = NULL;
    int least_worth = 0;
    for (int i = 0; i < TW_CACHED_FIELDS; i++) {
        tw_field *field = &cache->fields[i];
        if (cache->used_at[i] != 0 && serves(field, goal, tolerance)) {
            nearest = field;
            tolerance = tw_distance(field->goal, goal);
        }
        least_worth = worth(cache, i) < worth(cache, least_worth) ? i : least_worth;
    }
    if (nearest == NULL) {
        nearest = &cache->fields[least_worth];
        field_restart(nearest, goal);
    }
    return nearest;
}

tw_field *tw_field_cache_find(tw_field_cache *cache, tw_field *last, tw_vec goal, float tolerance)
{
    tw_field *field =
        last != NULL && serves(last, goal, tolerance) ? last : choose(cache, goal, tolerance);
    cache->used_at[field - cache->fields] = ++cache->clock;
    return field;
}
