#include "hosts/arena/generator/floor_plan.h"

#include "hosts/arena/map.h"

enum {
    TILES_PER_PLAYER = 320, /* about as on the built-in maps at four a side */
    ROOM_SPREAD = 2,        /* how much a room may be longer or shorter than the map's usual one */
    LEAST_COLUMNS = 5,
    LEAST_ROWS = 3,
    MAX_CORNERS = (ARENA_PLAN_MAX_SIDE + 1) * (ARENA_PLAN_MAX_SIDE + 1),
    OUTER_WALL = 0 /* the corner that stands for all those on the border */
};

static int nearest_odd(float value, int least)
{
    const int odd = 2 * (int)(value / 2) + 1;
    return odd > least ? odd : least;
}

/* Fills an odd number of spans that read the same from either end, and returns their extent. */
static int lay_out(arena_span *spans, int count, int room, int thickness, tai_random *random)
{
    int next = 1;
    for (int i = 0; i < count; i++) {
        const int twin = count - 1 - i;
        const int length =
            i <= twin ? room + ROOM_SPREAD * arena_roll(random, -1, 1) : spans[twin].length;
        spans[i] = (arena_span){next, length};
        next += length + thickness;
    }
    return next - thickness + 1;
}

/* Corners that closed walls join form a set. A room is cut off when its walls close a loop. */

static int corner_at(const arena_floor_plan *plan, int x, int y)
{
    const bool outer = x == 0 || y == 0 || x == plan->column_count || y == plan->row_count;
    return outer ? OUTER_WALL : y * plan->column_count + x;
}

static int set_of(const uint16_t *parents, int corner)
{
    while (parents[corner] != corner) {
        corner = parents[corner];
    }
    return corner;
}

typedef struct wall {
    int column, row;
    arena_wall_side side;
} wall;

static int count_walls(const arena_floor_plan *plan)
{
    return (plan->column_count - 1) * plan->row_count + plan->column_count * (plan->row_count - 1);
}

static wall nth_wall(const arena_floor_plan *plan, int index)
{
    const int south = index - (plan->column_count - 1) * plan->row_count;
    return south < 0 ? (wall){index / plan->row_count, index % plan->row_count, ARENA_EAST}
                     : (wall){south % plan->column_count, south / plan->column_count, ARENA_SOUTH};
}

/* True if closing any one more wall would still leave every room reachable. */
static bool has_spare_routes(const arena_floor_plan *plan)
{
    uint16_t parents[MAX_CORNERS];
    for (int i = 0; i < MAX_CORNERS; i++) {
        parents[i] = (uint16_t)i;
    }
    const int count = count_walls(plan);
    for (int step = 0; step < 2 * count; step++) {
        const bool joining = step < count;
        const wall at = nth_wall(plan, step % count);
        if (plan->closed[at.column][at.row][at.side] == joining) {
            const bool east = at.side == ARENA_EAST;
            const int a = set_of(parents, corner_at(plan, at.column + east, at.row + !east));
            const int b = set_of(parents, corner_at(plan, at.column + 1, at.row + 1));
            if (a == b) {
                return false;
            }
            if (joining) {
                parents[a > b ? a : b] = (uint16_t)(a > b ? b : a);
            }
        }
    }
    return true;
}

static void set_with_twin(arena_floor_plan *plan, wall at, bool closed)
{
    const bool east = at.side == ARENA_EAST;
    const int twin_column = plan->column_count - 1 - at.column - east;
    const int twin_row = plan->rotated ? plan->row_count - 1 - at.row - !east : at.row;
    plan->closed[at.column][at.row][at.side] = closed;
    plan->closed[twin_column][twin_row][at.side] = closed;
}

static void close_walls(arena_floor_plan *plan, tai_random *random)
{
    const int count = count_walls(plan);
    for (int tries = count * arena_roll(random, 5, 25) / 100; tries > 0; tries--) {
        const wall at = nth_wall(plan, arena_roll(random, 0, count - 1));
        set_with_twin(plan, at, true);
        if (!has_spare_routes(plan)) {
            set_with_twin(plan, at, false);
        }
    }
}

void arena_floor_plan_draw(arena_floor_plan *plan, int team_size, tai_random *random)
{
    *plan = (arena_floor_plan){.wall_thickness = arena_roll(random, 1, 3)};
    plan->rotated = arena_roll(random, 0, 2) > 0;
    const int room = 2 * arena_roll(random, 4, 5) + 1;
    const float aspect = 1.8F + tai_random_unit(random);

    const int pitch = room + plan->wall_thickness;
    const float rooms = (float)(2 * team_size * TILES_PER_PLAYER) / (float)(pitch * pitch);
    plan->row_count = nearest_odd(sqrtf(rooms / aspect), LEAST_ROWS);
    plan->column_count = nearest_odd(rooms / (float)plan->row_count, LEAST_COLUMNS);
    while (plan->column_count * (pitch + ROOM_SPREAD) > ARENA_MAX_MAP_SIDE) {
        plan->column_count -= 2;
    }
    plan->width = lay_out(plan->columns, plan->column_count, room, plan->wall_thickness, random);
    plan->height = lay_out(plan->rows, plan->row_count, room, plan->wall_thickness, random);
    close_walls(plan, random);
}
