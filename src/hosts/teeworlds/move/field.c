#include "hosts/teeworlds/move/field.h"

#include <stdlib.h>
#include <string.h>

enum {
    CELLS_PER_CALL = 20000,
    MAX_FRONTIER = 1 << 14,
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

bool tw_field_init(tw_field *field, const tw_map *map, const tw_air *air)
{
    const int cells = map->width * map->height;
    *field = (tw_field){
        .map = map,
        .air = air,
        .distance = calloc((size_t)cells, sizeof(float)),
        .onward = calloc((size_t)cells, sizeof(uint8_t)),
    };
    return field->distance != NULL && field->onward != NULL &&
           tw_frontier_init(&field->frontier, tw_clamp(2 * cells, 1, MAX_FRONTIER));
}

void tw_field_free(tw_field *field)
{
    free(field->distance);
    free(field->onward);
    tw_frontier_free(&field->frontier);
}

static void offer(tw_field *field, int cell, float distance, int onward)
{
    if ((field->distance[cell] == 0 || distance < field->distance[cell]) &&
        tw_frontier_push(&field->frontier, (tw_lead){distance, cell})) {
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

void tw_field_restart(tw_field *field, tw_vec goal)
{
    const int used = field->last_cell - field->first_cell + 1;
    memset(&field->distance[field->first_cell], 0, (size_t)used * sizeof(float));
    field->goal = goal;
    field->extent = 0;
    field->frontier.count = 0;
    field->first_cell = field->last_cell = tw_map_cell_at(field->map, goal);
    const int deepest_in_wall = 4;
    for (int reach = 0; reach <= deepest_in_wall && field->frontier.count == 0; reach++) {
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
    const tw_lead lead = tw_frontier_pop(&field->frontier);
    field->extent = lead.cost;
    if (lead.cost > field->distance[lead.place]) {
        return;
    }
    for (int n = 0; n < TW_NEIGHBOUR_COUNT; n++) {
        if ((air[lead.place].exits >> n & 1) != 0) {
            const int cell = lead.place + tw_neighbours[n].rows * width + tw_neighbours[n].columns;
            offer(field, cell, lead.cost + step_length(air[cell], tw_neighbours[n ^ 1]), n ^ 1);
        }
    }
}

bool tw_field_cover(tw_field *field, tw_vec point)
{
    const float *here = &field->distance[tw_map_cell_at(field->map, point)];
    for (int work = 0; work < CELLS_PER_CALL && field->frontier.count > 0; work++) {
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
