#include "hosts/teeworlds/move/map.h"

#include <stdlib.h>

static bool is_entity(uint8_t index)
{
    return index >= TW_ENTITY_SPAWN && index <= TW_ENTITY_LASER;
}

tai_status tw_map_check_size(int width, int height, tai_error *error)
{
    if (width < 1 || height < 1 || width > TW_MAP_MAX_SIDE || height > TW_MAP_MAX_SIDE ||
        width * height > TW_MAP_MAX_TILES) {
        return tai_fail(error, TAI_ERR_INPUT,
                        "the map is %d by %d tiles; the limits are 1 to %d a side and %d in all",
                        width, height, TW_MAP_MAX_SIDE, TW_MAP_MAX_TILES);
    }
    return TAI_OK;
}

/* One sweep of a distance transform, in which diagonal steps count as one. */
static void measure_room(tw_map *map, int way)
{
    const int width = map->width;
    for (int i = 1; i < map->height - 1; i++) {
        for (int j = 1; j < width - 1; j++) {
            const int cell = way > 0 ? i * width + j : width * (map->height - i) - 1 - j;
            const int behind[] = {1, width - 1, width, width + 1};
            int room = way > 0 ? UINT8_MAX : map->room[cell];
            for (size_t n = 0; n < sizeof behind / sizeof *behind; n++) {
                room = tw_clamp(map->room[cell - way * behind[n]] + 1, 0, room);
            }
            map->room[cell] = (uint8_t)(map->tiles[cell] == TW_TILE_AIR ? room : 0);
        }
    }
}

tai_status tw_map_from_indices(tw_map *map, const uint8_t *indices, int width, int height,
                               tai_error *error)
{
    *map = (tw_map){0};
    if (tw_map_check_size(width, height, error) != TAI_OK) {
        return TAI_ERR_INPUT;
    }
    const int cells = width * height;
    int entities = 0;
    for (int cell = 0; cell < cells; cell++) {
        entities += is_entity(indices[cell]) ? 1 : 0;
    }
    if (entities > TW_MAP_MAX_ENTITIES) {
        return tai_fail(error, TAI_ERR_INPUT,
                        "the map has %d spawns, flags and pickups; the limit is %d", entities,
                        TW_MAP_MAX_ENTITIES);
    }
    map->tiles = calloc((size_t)height, (size_t)width);
    map->room = calloc((size_t)height, (size_t)width);
    map->entities = calloc((size_t)entities + 1, sizeof *map->entities);
    if (map->tiles == NULL || map->room == NULL || map->entities == NULL) {
        tw_map_free(map);
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for the map");
    }
    map->width = width;
    map->height = height;
    for (int cell = 0; cell < cells; cell++) {
        if (indices[cell] <= TW_TILE_UNHOOKABLE) {
            map->tiles[cell] = indices[cell];
        } else if (is_entity(indices[cell])) {
            map->entities[map->entity_count++] =
                (tw_entity){(tw_entity_kind)indices[cell], tw_map_centre(map, cell)};
        }
    }
    measure_room(map, 1);
    measure_room(map, -1);
    return TAI_OK;
}

void tw_map_free(tw_map *map)
{
    free(map->room);
    free(map->tiles);
    free(map->entities);
    *map = (tw_map){0};
}

/* How many steps along one axis certainly stay within `spare` tiles of the coordinate's own. */
static float steps_within(float coordinate, int spare, float steps_per_unit)
{
    const float rounding_margin = 0.125F;
    const float into_tile = coordinate + 0.5F - (float)(tw_tile_of(coordinate) * TW_TILE_SIZE);
    const float room = steps_per_unit > 0 ? TW_TILE_SIZE - into_tile : into_tile;
    return (room + (float)(spare * TW_TILE_SIZE) - rounding_margin) * fabsf(steps_per_unit);
}

tw_trace tw_map_trace(const tw_map *map, tw_vec from, tw_vec to)
{
    const tw_vec span = tw_sub(to, from);
    const float length = tw_length(span);
    if (!(length < TW_MAX_COORDINATE && fabsf(from.x) + fabsf(from.y) < TW_MAX_COORDINATE)) {
        return (tw_trace){TW_TILE_UNHOOKABLE, from};
    }
    const int steps = (int)(length + 1);
    const float all = (float)steps;
    const tw_vec steps_per_unit = {span.x != 0 ? all / span.x : 0, span.y != 0 ? all / span.y : 0};
    for (int step = 0; step <= steps; step++) {
        const tw_vec point = tw_add(from, tw_scale(span, (float)step / all));
        const int cell = tw_map_cell_at(map, point);
        if (tw_tile_is_wall((tw_tile)map->tiles[cell])) {
            return (tw_trace){(tw_tile)map->tiles[cell], point};
        }
        const int spare = map->room[cell] > 0 ? map->room[cell] - 1 : 0;
        const float across = span.x != 0 ? steps_within(point.x, spare, steps_per_unit.x) : all;
        const float down = span.y != 0 ? steps_within(point.y, spare, steps_per_unit.y) : all;
        const float skipped = tw_min(tw_min(across, down), all);
        step += skipped > 0 ? (int)skipped : 0;
    }
    return (tw_trace){TW_TILE_AIR, to};
}

bool tw_map_line_clear(const tw_map *map, tw_vec from, tw_vec to)
{
    return tw_map_trace(map, from, to).wall == TW_TILE_AIR;
}
