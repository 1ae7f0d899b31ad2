#include "teamai/recorder/ground.h"

#include "base/geometry.h"

static bool is_length(float value)
{
    return value > 0 && tai_is_finite(tai_vec(value, 0, 0));
}

const char *tai_ground_flaw(const tai_recorded_map *map)
{
    switch (map->ground) {
    case TAI_GROUND_GRAPH:
        return NULL;
    case TAI_GROUND_TILES:
        return map->tile && map->columns > 0 && map->rows > 0 && is_length(map->tile_size)
                   ? NULL
                   : "needs a `tile` function, and columns, rows and a tile_size above 0";
    case TAI_GROUND_FIELD:
        return is_length(map->width) && is_length(map->height)
                   ? NULL
                   : "needs a width and a height above 0";
    }
    return "has an unknown kind of ground";
}

typedef struct tile_row {
    const tai_recorded_map *map;
    int row;
} tile_row;

static char symbol_at(const void *user, int column)
{
    static const char symbols[] = {[TAI_TILE_OPEN] = '.',
                                   [TAI_TILE_WALL] = '#',
                                   [TAI_TILE_SLICK_WALL] = '=',
                                   [TAI_TILE_HAZARD] = '!'};
    const tile_row *line = user;
    const tai_tile tile = line->map->tile(line->map->user, column, line->row);
    return symbols[(size_t)tile < sizeof symbols ? tile : TAI_TILE_WALL];
}

void tai_ground_write(tai_json_writer *out, const tai_recorded_map *map)
{
    if (map->ground == TAI_GROUND_TILES) {
        tai_json_begin(out, "tiles");
        tai_json_length(out, "size", map->tile_size);
        tai_json_open_list(out, "rows");
        for (int row = 0; row < map->rows; row++) {
            tai_json_symbols(out, map->columns, symbol_at, &(tile_row){map, row});
        }
        tai_json_close_list(out);
        tai_json_end(out);
    } else if (map->ground == TAI_GROUND_FIELD) {
        tai_json_begin(out, "rectangle");
        tai_json_length(out, "width", map->width);
        tai_json_length(out, "height", map->height);
        tai_json_end(out);
    }
}

/* The floor. The page draws a square as wide as the spacing round each point. The nodes of a grid
 * tile the floor by themselves. Sparser nodes would be islands, so points are added along walks. */

enum { POINTS_PER_RECORD = 4096, MOST_ADDED_POINTS = 1 << 15, WIDEST_SPACING_RADII = 8 };

static const float LONG_WALK = 1.5F; /* in spacings: just over a grid's diagonal */

typedef struct floor_writer {
    tai_json_writer *out;
    float spacing;
    uint32_t count; /* of points so far */
} floor_writer;

/* The mean distance from a node to the nearest that it walks to. */
static float spacing_of(const tai_graph *graph, float body_radius)
{
    double sum = 0;
    uint32_t count = 0;
    for (uint32_t node = 0; node < graph->node_count; node++) {
        float nearest = INFINITY;
        for (uint32_t i = graph->out.first[node]; i < graph->out.first[node + 1]; i++) {
            const tai_edge *edge = &graph->out.edges[i];
            if (edge->kind == TAI_LINK_WALK) {
                nearest = tai_min(nearest, tai_distance(graph->nodes[node].position,
                                                        graph->nodes[edge->node].position));
            }
        }
        if (nearest < INFINITY) {
            sum += (double)nearest;
            count++;
        }
    }
    const float mean = count > 0 ? (float)(sum / count) : 0;
    return tai_clamp(mean, 2 * body_radius, WIDEST_SPACING_RADII * body_radius);
}

static void end_record(const floor_writer *floor)
{
    if (floor->count > 0) {
        tai_json_close_list(floor->out);
        tai_json_end(floor->out);
    }
}

static void add_point(floor_writer *floor, tai_vec3 point)
{
    if (floor->count % POINTS_PER_RECORD == 0) {
        end_record(floor);
        tai_json_begin(floor->out, "floor");
        tai_json_length(floor->out, "spacing", floor->spacing);
        tai_json_open_list(floor->out, "points");
    }
    tai_json_point(floor->out, NULL, point);
    floor->count++;
}

static void add_walk(floor_writer *floor, tai_vec3 from, tai_vec3 to, uint32_t most_points)
{
    const float spacings = tai_distance(from, to) / floor->spacing;
    const int pieces = spacings > LONG_WALK ? (int)tai_min(spacings, MOST_ADDED_POINTS) + 1 : 1;
    for (int i = 1; i < pieces && floor->count < most_points; i++) {
        add_point(floor, tai_advance(from, tai_sub(to, from), (float)i / (float)pieces));
    }
}

void tai_ground_write_floor(tai_json_writer *out, const tai_graph *graph, float body_radius)
{
    floor_writer floor = {.out = out, .spacing = spacing_of(graph, body_radius)};
    for (uint32_t node = 0; node < graph->node_count; node++) {
        add_point(&floor, graph->nodes[node].position);
    }
    for (uint32_t node = 0; node < graph->node_count; node++) {
        for (uint32_t i = graph->out.first[node]; i < graph->out.first[node + 1]; i++) {
            const uint32_t other = graph->out.edges[i].node;
            const bool is_way_back = other < node && tai_graph_edge(graph, other, node);
            if (graph->out.edges[i].kind == TAI_LINK_WALK && !is_way_back) {
                add_walk(&floor, graph->nodes[node].position, graph->nodes[other].position,
                         graph->node_count + MOST_ADDED_POINTS);
            }
        }
    }
    end_record(&floor);
}
