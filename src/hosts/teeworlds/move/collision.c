#include "hosts/teeworlds/move/collision.h"

#include <float.h>

static const float half_body = TW_BODY_SIZE / 2.0F;
static const float half_mortal_body = TW_BODY_SIZE * (2.0F / 3.0F) * 0.5F;

enum {
    AIR_BIT = 1 << TW_TILE_AIR,
    DEATH_BIT = 1 << TW_TILE_DEATH,
    WALL_BITS = 1 << TW_TILE_SOLID | 1 << TW_TILE_UNHOOKABLE
};

/* The columns and rows that a square's corners are in. */
typedef struct footprint {
    int left, right, top, bottom;
} footprint;

/* Positions at which a body is known to touch nothing. Most steps of a slide stay inside the
 * same clearing, and need no look at the map. */
typedef struct clearing {
    tw_vec low, high;
} clearing;

static inline footprint footprint_of(tw_vec centre, float half)
{
    return (footprint){tw_tile_of(centre.x - half), tw_tile_of(centre.x + half),
                       tw_tile_of(centre.y - half), tw_tile_of(centre.y + half)};
}

/* One bit for each kind of tile under the corners. */
static inline unsigned tiles_under(const tw_map *map, footprint at)
{
    return 1U << tw_map_tile(map, at.left, at.top) | 1U << tw_map_tile(map, at.right, at.top) |
           1U << tw_map_tile(map, at.left, at.bottom) | 1U << tw_map_tile(map, at.right, at.bottom);
}

static bool in_wall(const tw_map *map, tw_vec centre)
{
    return (tiles_under(map, footprint_of(centre, half_body)) & WALL_BITS) != 0;
}

static inline clearing clearing_of(footprint at)
{
    const float inset = half_body + 1.0F / 32; /* the fraction allows for rounding */
    return (clearing){{(float)(at.left * TW_TILE_SIZE) - 0.5F + inset,
                       (float)(at.top * TW_TILE_SIZE) - 0.5F + inset},
                      {(float)((at.right + 1) * TW_TILE_SIZE) - 0.5F - inset,
                       (float)((at.bottom + 1) * TW_TILE_SIZE) - 0.5F - inset}};
}

static inline bool inside(clearing area, tw_vec point)
{
    return point.x > area.low.x && point.x < area.high.x && point.y > area.low.y &&
           point.y < area.high.y;
}

/* Ends a step that would lead into a wall. A corner met head on stops both ways. */
static tw_vec deflect(const tw_map *map, tw_vec from, tw_vec to, tw_vec *velocity)
{
    const bool floor_or_ceiling = in_wall(map, (tw_vec){from.x, to.y});
    const bool side = in_wall(map, (tw_vec){to.x, from.y});
    if (floor_or_ceiling || !side) {
        to.y = from.y;
        velocity->y = 0;
    }
    if (side || !floor_or_ceiling) {
        to.x = from.x;
        velocity->x = 0;
    }
    return to;
}

/* True if adding up `steps` small steps could round to another unit than one long step does. */
static bool is_close_to_half(float coordinate, int steps)
{
    const float error = (fabsf(coordinate) + TW_TILE_SIZE) * FLT_EPSILON * (float)(steps + 1);
    return fabsf(fabsf(coordinate - (float)(int)coordinate) - 0.5F) <= error;
}

static bool is_all_air(const tw_map *map, tw_vec from, tw_vec to)
{
    const float half = half_body + 0.25F; /* the fraction allows for rounding */
    const float stride = tw_max(fabsf(to.x - from.x), fabsf(to.y - from.y));
    if (stride + half < (float)((map->room[tw_map_cell_at(map, from)] - 1) * TW_TILE_SIZE)) {
        return true;
    }
    const int left = tw_tile_of(tw_min(from.x, to.x) - half);
    const int right = tw_tile_of(tw_max(from.x, to.x) + half);
    const int top = tw_tile_of(tw_min(from.y, to.y) - half);
    const int bottom = tw_tile_of(tw_max(from.y, to.y) + half);
    if (left < 0 || top < 0 || right >= map->width || bottom >= map->height || right - left > 2 ||
        bottom - top > 2) {
        return false;
    }
    const int middle = (left + right) / 2;
    const int rows[] = {top, (top + bottom) / 2, bottom};
    int tiles = TW_TILE_AIR;
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        const int first = rows[i] * map->width;
        tiles |= map->tiles[first + left] | map->tiles[first + middle] | map->tiles[first + right];
    }
    return tiles == TW_TILE_AIR;
}

void tw_slide(tw_body *body, const tw_map *map)
{
    const int steps = (int)tw_length(body->velocity) + 1;
    const tw_vec end = tw_add(body->position, body->velocity);
    const bool in_open_air = is_all_air(map, body->position, end);
    if (in_open_air && !is_close_to_half(end.x, steps) && !is_close_to_half(end.y, steps)) {
        body->position = end;
        return;
    }
    const float share = 1.0F / (float)steps;
    tw_vec stride = tw_scale(body->velocity, share);
    tw_vec at = body->position;
    const float reach = in_open_air ? INFINITY : 0;
    clearing known = {{-reach, -reach}, {reach, reach}};
    for (int step = 0; step < steps; step++) {
        tw_vec next = tw_add(at, stride);
        if (!inside(known, next)) {
            const footprint corners = footprint_of(next, half_body);
            const unsigned touched = tiles_under(map, corners);
            if (touched == AIR_BIT) {
                known = clearing_of(corners);
            }
            if ((touched & DEATH_BIT) != 0 &&
                (tiles_under(map, footprint_of(next, half_mortal_body)) & DEATH_BIT) != 0) {
                body->dead = true;
            }
            if ((touched & WALL_BITS) != 0) {
                next = deflect(map, at, next, &body->velocity);
                stride = tw_scale(body->velocity, share);
            }
        }
        at = next;
    }
    body->position = at;
}

float tw_squared_distance_to_line(tw_vec point, tw_vec from, tw_vec to)
{
    const tw_vec span = tw_sub(to, from);
    const tw_vec offset = tw_sub(point, from);
    const float squared_length = tw_dot(span, span);
    const float along = squared_length > 0 ? tw_dot(offset, span) / squared_length : 0;
    const tw_vec gap = tw_sub(offset, tw_scale(span, tw_max(0, tw_min(along, 1))));
    return tw_dot(gap, gap);
}

/* Bodies that already overlap may only part. */
static tw_vec stop_at_body(tw_vec from, tw_vec to, tw_vec other)
{
    const float gap = tw_distance(from, other);
    if (gap < TW_BODY_SIZE) {
        return tw_distance(to, other) > gap ? to : from;
    }
    const tw_vec heading = tw_unit(tw_sub(to, from));
    const int units = (int)tw_distance(from, to);
    for (int unit = 1; unit <= units; unit++) {
        if (tw_distance(tw_add(from, tw_scale(heading, (float)unit)), other) < TW_BODY_SIZE) {
            return tw_add(from, tw_scale(heading, (float)(unit - 1)));
        }
    }
    return to;
}

tw_vec tw_stop_at_crowd(tw_vec from, tw_vec to, tw_crowd crowd)
{
    for (int i = 0; i < crowd.count; i++) {
        const tw_vec other = crowd.positions[i];
        if (tw_squared_distance_to_line(other, from, to) < TW_BODY_SIZE * TW_BODY_SIZE) {
            to = stop_at_body(from, to, other);
        }
    }
    return to;
}
