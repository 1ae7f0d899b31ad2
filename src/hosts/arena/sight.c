#include "hosts/arena/sight.h"

#include <stdlib.h>

/* Visits the tiles that a line crosses, after Amanatides and Woo but without division: between
 * tile centres the arithmetic is exact, so a line and its mirror image meet the same walls. */
typedef struct traversal {
    int tile;
    int step_x, step_y; /* changes of the tile index */
    float run, rise;
    float balance; /* below 0: the next edge is a column's; above: a row's; 0: a corner */
} traversal;

static inline traversal traverse(const arena_map *map, tai_vec3 from, tai_vec3 line)
{
    const float inside_x = from.x - (float)(int)from.x;
    const float inside_y = from.y - (float)(int)from.y;
    traversal walk = {
        .tile = arena_tile_at(map, from),
        .step_x = line.x < 0 ? -1 : 1,
        .step_y = line.y < 0 ? -map->width : map->width,
        .run = fabsf(line.x),
        .rise = fabsf(line.y),
    };
    walk.balance = (line.x < 0 ? inside_x : 1 - inside_x) * walk.rise -
                   (line.y < 0 ? inside_y : 1 - inside_y) * walk.run;
    return walk;
}

/* Crosses one edge, and returns true if a wall is in the way. A line through a corner is stopped
 * by a wall on either side of it. The map's ring of wall ends every traversal. */
static inline bool advance(const arena_map *map, traversal *walk)
{
    if (walk->balance < 0) {
        walk->tile += walk->step_x;
        walk->balance += walk->rise;
    } else if (walk->balance == 0 && arena_is_wall(map, walk->tile + walk->step_x)) {
        walk->tile += walk->step_x;
    } else {
        walk->tile += walk->step_y;
        walk->balance -= walk->run;
    }
    return arena_is_wall(map, walk->tile);
}

static bool on_floor(const arena_map *map, tai_vec3 point)
{
    return point.x >= 0 && point.x < (float)map->width && point.y >= 0 &&
           point.y < (float)map->height && !arena_is_wall(map, arena_tile_at(map, point));
}

static int edges_between(tai_vec3 from, tai_vec3 to)
{
    return abs((int)to.x - (int)from.x) + abs((int)to.y - (int)from.y);
}

bool arena_line_clear(const arena_map *map, tai_vec3 from, tai_vec3 to)
{
    if (!on_floor(map, from) || !on_floor(map, to)) {
        return false;
    }
    traversal walk = traverse(map, from, tai_sub(to, from));
    for (int edges = edges_between(from, to); edges > 0; edges--) {
        if (advance(map, &walk)) {
            return false;
        }
    }
    return true;
}

/* How far along one axis's `direction` a ray enters the tile centred `offset` away. */
static float entry_distance(float offset, float direction)
{
    return direction == 0 ? 0 : (offset - (direction < 0 ? -0.5F : 0.5F)) / direction;
}

float arena_wall_distance(const arena_map *map, tai_vec3 from, tai_vec3 direction, float range)
{
    traversal walk = traverse(map, from, direction);
    const tai_vec3 to = tai_add(from, tai_scale(direction, range));
    for (int edges = edges_between(from, to); edges > 0; edges--) {
        if (advance(map, &walk)) {
            const tai_vec3 offset = tai_sub(arena_tile_centre(map, walk.tile), from);
            const float by_x = entry_distance(offset.x, direction.x);
            const float by_y = entry_distance(offset.y, direction.y);
            const float distance = by_x > by_y ? by_x : by_y;
            return distance < range ? distance : range;
        }
    }
    return range;
}
