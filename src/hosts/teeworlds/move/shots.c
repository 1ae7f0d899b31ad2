#include "hosts/teeworlds/move/shots.h"

enum { STRIDE_TICKS = 4 };

tw_burst tw_grenade_burst(const tw_grenade *grenade, const tw_map *map)
{
    tw_burst burst = {tw_grenade_position(grenade, 0), 0};
    while (grenade->age + burst.ticks < TW_GRENADE_LIFE_TICKS) {
        const tw_vec next = tw_grenade_position(grenade, burst.ticks + STRIDE_TICKS);
        const tw_trace trace = tw_map_trace(map, burst.position, next);
        if (trace.wall != TW_TILE_AIR) {
            const float share =
                tw_distance(burst.position, trace.end) / (tw_distance(burst.position, next) + 1);
            return (tw_burst){trace.end, burst.ticks + 1 + (int)(share * STRIDE_TICKS)};
        }
        burst = (tw_burst){next, burst.ticks + STRIDE_TICKS};
    }
    return burst;
}

bool tw_laser_bounce(const tw_map *map, tw_vec from, tw_vec direction, tw_beam *rebound)
{
    const tw_trace first =
        tw_map_trace(map, from, tw_add(from, tw_scale(direction, TW_LASER_REACH)));
    if (first.wall == TW_TILE_AIR) {
        return false;
    }
    const tw_vec start = tw_sub(first.end, direction);
    const tw_vec probe = tw_add(start, tw_scale(direction, 4));
    const bool side = tw_tile_is_wall(tw_map_tile_at(map, (tw_vec){probe.x, start.y}));
    const bool floor_or_ceiling = tw_tile_is_wall(tw_map_tile_at(map, (tw_vec){start.x, probe.y}));
    /* A corner met head on sends it back. */
    const tw_vec turned = {side || !floor_or_ceiling ? -direction.x : direction.x,
                           floor_or_ceiling || !side ? -direction.y : direction.y};
    const float left = TW_LASER_REACH - tw_distance(from, start);
    *rebound =
        (tw_beam){start, tw_map_trace(map, start, tw_add(start, tw_scale(turned, left))).end};
    return true;
}
