/* A bot's route, written only when it is more than the last one with some of it walked. */
#include "common/record/state.h"

enum { ROUTE_GAP_MS = 400 };

static const float STRAIGHT_ON = 0.999F; /* the cosine of a bend too slight to keep */

static bool is_remainder(const recorded_route *route, const recorded_route *of, float tolerance)
{
    if (route->count > of->count || (route->count == 0) != (of->count == 0)) {
        return false;
    }
    const tai_vec3 *tail = of->points + (of->count - route->count);
    for (int i = 0; i < route->count; i++) {
        if (tai_distance(route->points[i], tail[i]) > tolerance) {
            return false;
        }
    }
    return true;
}

static void write_corners(line_writer *out, const recorded_route *route)
{
    const tai_vec3 *points = route->points;
    for (int i = 0, kept = 0; i < route->count; i++) {
        if (i == 0 || i == route->count - 1 ||
            tai_dot(tai_unit(tai_sub(points[i], points[kept])),
                    tai_unit(tai_sub(points[i + 1], points[i]))) < STRAIGHT_ON) {
            line_point(out, NULL, points[i]);
            kept = i;
        }
    }
}

void record_route(recorder *recording, recorded_player *bot)
{
    line_writer *out = &recording->out;
    if (out->now_ms < bot->route.next_ms) {
        return;
    }
    recorded_route route = {.next_ms = out->now_ms + ROUTE_GAP_MS};
    route.count = tai_bot_route(recording->map.world, bot->id, route.points, RECORD_ROUTE_POINTS);
    if (is_remainder(&route, &bot->route, recording->map.def.body_radius)) {
        return;
    }
    bot->route = route;
    line_begin(out, "route");
    line_integer(out, "player", bot->id.bits);
    line_open_list(out, "points");
    write_corners(out, &route);
    line_close_list(out);
    line_end(out);
}
