#include "hosts/teeworlds/move/route.h"

enum { WAY_SAMPLES = 64, TILES_PER_SAMPLE = 3 };

static const float corridor_width = 10 * TW_TILE_SIZE; /* to either side of the flow */
static const float least_stretch = 6 * TW_TILE_SIZE;

/* The way that a field leads, from the body on. */
typedef struct flow_line {
    int count;
    tw_vec samples[WAY_SAMPLES];
} flow_line;

/* False while the field has yet to reach the body. */
static bool trace_flow(tw_terrain *terrain, tw_vec start, tw_vec goal, flow_line *line)
{
    tw_field *field =
        tw_field_cache_find(&terrain->fields, NULL, goal, tw_field_tolerance(start, goal));
    if (!tw_field_cover(field, start)) {
        return false;
    }
    line->count = 0;
    for (tw_vec at = start; line->count < WAY_SAMPLES;
         at = tw_field_ahead(field, at, TILES_PER_SAMPLE)) {
        line->samples[line->count++] = at;
        if (tw_distance(at, field->goal) == 0) {
            break;
        }
    }
    return true;
}

static bool is_in_corridor(const tw_map *map, const flow_line *line, tw_vec point)
{
    for (int i = 0; i < line->count; i++) {
        if (tw_distance(line->samples[i], point) < corridor_width &&
            tw_map_line_clear(map, line->samples[i], point)) {
            return true;
        }
    }
    return false;
}

/* The core takes a point as passed only when the body touches it, which one in flight seldom does.
 */
static int first_ahead(const tw_route *route)
{
    int nearest = 0;
    for (int i = 1; i < route->count; i++) {
        if (tw_distance(route->points[i], route->start) <
            tw_distance(route->points[nearest], route->start)) {
            nearest = i;
        }
    }
    return nearest + 1;
}

/* A short stretch is only the graph's way round a ledge. One that ends the route must be longer
 * still, since the route may be the core's first guess at a way that it is still looking for. */
static bool is_another_way(const tw_route *route, int first, int last)
{
    return tw_distance(route->points[first], route->points[last]) >
           (last + 1 < route->count ? 1.0F : 3.0F) * least_stretch;
}

/* The waypoint is in the middle of the first stretch of the route that goes another way. */
bool tw_route_waypoint(tw_terrain *terrain, const tw_route *route, tw_vec *waypoint)
{
    flow_line line;
    if (route->count < 2 || !trace_flow(terrain, route->start, route->goal, &line)) {
        return false;
    }
    const tw_map *map = terrain->physics.map;
    for (int first = first_ahead(route), end = 0; first < route->count; first = end + 1) {
        for (end = first; end < route->count && !is_in_corridor(map, &line, route->points[end]);) {
            end++;
        }
        if (end > first && is_another_way(route, first, end - 1)) {
            *waypoint = route->points[(first + end) / 2];
            return true;
        }
    }
    return false;
}
