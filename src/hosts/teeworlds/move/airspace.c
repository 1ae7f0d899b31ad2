#include "hosts/teeworlds/move/airspace.h"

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
    const float height = energy / (2 * tw_max(tuning->gravity, 0.01F));
    return (int)tw_min(height * TW_LIFT_PER_TILE / TW_TILE_SIZE, UINT8_MAX);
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

void tw_airspace_chart_row(tw_air *air, const tw_physics *physics, int row)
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

bool tw_body_lost(const tw_body *body, const tw_map *map)
{
    return body->dead || body->position.y > (float)((map->height + 1) * TW_TILE_SIZE);
}
