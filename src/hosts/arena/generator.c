/* A map starts as a floor plan: a lattice of rooms, and which neighbours are walled off.
 *
 * The plan looks the same from either end. No one opening separates any two rooms, so there are
 * no dead ends, and at least two routes lead everywhere. */
#include "hosts/arena/generator.h"

#include "hosts/arena/map.h"
#include "teamai/teamai.h"

#include <stdlib.h>
#include <string.h>

/* The floor plan */

enum { ARENA_PLAN_MAX_SIDE = 99 };

typedef enum arena_wall_side { ARENA_EAST, ARENA_SOUTH, ARENA_WALL_SIDES } arena_wall_side;

/* The tiles that a column or row of rooms covers. The length is odd, so it has a middle. */
typedef struct arena_span {
    int start, length;
} arena_span;

typedef struct arena_floor_plan {
    int width, height; /* in tiles, the outer wall included */
    int wall_thickness;
    bool rotated; /* blue's half is red's turned half round, and not its reflection */
    int column_count, row_count; /* both odd */
    arena_span columns[ARENA_PLAN_MAX_SIDE], rows[ARENA_PLAN_MAX_SIDE];
    bool closed[ARENA_PLAN_MAX_SIDE][ARENA_PLAN_MAX_SIDE][ARENA_WALL_SIDES]; /* column, row */
} arena_floor_plan;

/* From `least` to `most`, both included. */
static int random_between(tai_random *random, int least, int most)
{
    return least + (int)tai_random_below(random, (uint32_t)(most - least + 1));
}

enum {
    TILES_PER_PLAYER = 320, /* about as on the built-in maps at four a side */
    ROOM_SPREAD = 2,        /* how much a room may be longer or shorter than the map's usual one */
    LEAST_COLUMNS = 5,
    LEAST_ROWS = 3,
    LEAST_BROAD_ROWS = 5,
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
            i <= twin ? room + ROOM_SPREAD * random_between(random, -1, 1) : spans[twin].length;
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
    for (int tries = count * random_between(random, 5, 25) / 100; tries > 0; tries--) {
        const wall at = nth_wall(plan, random_between(random, 0, count - 1));
        set_with_twin(plan, at, true);
        if (!has_spare_routes(plan)) {
            set_with_twin(plan, at, false);
        }
    }
}

/* The area grows in proportion to the teams' size. */
static void floor_plan_draw(arena_floor_plan *plan, const arena_generator_def *def,
                            tai_random *random)
{
    *plan = (arena_floor_plan){.wall_thickness = random_between(random, 1, 3)};
    plan->rotated = random_between(random, 0, 2) > 0;
    const int room = 2 * random_between(random, 4, 5) + 1;
    const float aspect = 1.8F + tai_random_unit(random);

    const int pitch = room + plan->wall_thickness;
    const float rooms = (float)(2 * def->team_size * TILES_PER_PLAYER) / (float)(pitch * pitch);
    plan->row_count =
        nearest_odd(sqrtf(rooms / aspect), def->broad ? LEAST_BROAD_ROWS : LEAST_ROWS);
    plan->column_count = nearest_odd(rooms / (float)plan->row_count, LEAST_COLUMNS);
    while (plan->column_count * (pitch + ROOM_SPREAD) > ARENA_MAX_MAP_SIDE) {
        plan->column_count -= 2;
    }
    plan->width = lay_out(plan->columns, plan->column_count, room, plan->wall_thickness, random);
    plan->height = lay_out(plan->rows, plan->row_count, room, plan->wall_thickness, random);
    close_walls(plan, random);
}

/* From the plan to tiles */

enum {
    FLOOR = '.',
    AISLE = 2, /* the floor kept clear between cover and a room's walls */
    LARGEST_COVER = 4,
    LEAST_SPAWNS = 6
};

/* A map file in the making. */
typedef struct canvas {
    arena_floor_plan plan;
    tai_random random;
    char *text;
} canvas;

typedef struct area {
    arena_span x, y;
} area;

static char *tile_at(const canvas *on, int x, int y)
{
    return &on->text[y * (on->plan.width + 1) + x];
}

static int middle(arena_span span)
{
    return span.start + span.length / 2;
}

static area room_at(const canvas *on, int column, int row)
{
    return (area){on->plan.columns[column], on->plan.rows[row]};
}

/* Writes `symbol`, and `twin_symbol` at the same place as seen from blue's side. */
static void put(const canvas *on, int x, int y, char symbol, char twin_symbol)
{
    const arena_floor_plan *plan = &on->plan;
    *tile_at(on, plan->width - 1 - x, plan->rotated ? plan->height - 1 - y : y) = twin_symbol;
    *tile_at(on, x, y) = symbol;
}

static void fill(const canvas *on, area where, char symbol)
{
    for (int y = where.y.start; y < where.y.start + where.y.length; y++) {
        for (int x = where.x.start; x < where.x.start + where.x.length; x++) {
            put(on, x, y, symbol, symbol);
        }
    }
}

/* A stretch of `least` to `most` tiles, or as many as fit, at least `margin` from the ends. */
static arena_span part_of(canvas *on, arena_span whole, int margin, int least, int most)
{
    const int room = whole.length - 2 * margin;
    const int wanted = random_between(&on->random, least, most);
    const int length = wanted < room ? wanted : room;
    return (arena_span){whole.start + margin + random_between(&on->random, 0, room - length),
                        length};
}

static void open_wall(canvas *on, area room, arena_wall_side side, float hall_chance, int door)
{
    const arena_span across = side == ARENA_EAST ? room.x : room.y;
    const arena_span along = side == ARENA_EAST ? room.y : room.x;
    const arena_span through = {across.start + across.length, on->plan.wall_thickness};
    const bool hall = tai_random_unit(&on->random) < hall_chance;
    const arena_span gap = hall ? along : part_of(on, along, 0, door, door + 2);
    fill(on, side == ARENA_EAST ? (area){through, gap} : (area){gap, through}, FLOOR);
}

static void build_rooms(canvas *on, int team_size)
{
    const arena_floor_plan *plan = &on->plan;
    const float hall_chance = 0.6F * tai_random_unit(&on->random);
    const float cover_chance = 0.4F + 0.6F * tai_random_unit(&on->random);
    const int door = 2 + (team_size > 8) + (team_size > 32);
    const int centre = plan->column_count / 2;
    for (int i = 0; i < (centre + 1) * plan->row_count; i++) {
        const int column = i / plan->row_count;
        const int row = i % plan->row_count;
        const area room = room_at(on, column, row);
        fill(on, room, FLOOR);
        if (tai_random_unit(&on->random) < cover_chance) {
            const arena_span x = part_of(on, room.x, AISLE, 1, LARGEST_COVER);
            fill(on, (area){x, part_of(on, room.y, AISLE, 2, LARGEST_COVER)}, ARENA_WALL);
        }
        if (column < centre && !plan->closed[column][row][ARENA_EAST]) {
            open_wall(on, room, ARENA_EAST, hall_chance, door);
        }
        if (row < plan->row_count - 1 && !plan->closed[column][row][ARENA_SOUTH]) {
            open_wall(on, room, ARENA_SOUTH, hall_chance, door);
        }
    }
}

/* Clears a strip through a room and its twin, and returns the middle tile. */
static char *clearing(const canvas *on, int column, int row)
{
    const area room = room_at(on, column, row);
    const int x = middle(room.x);
    const int y = middle(room.y);
    fill(on, (area){{x - 1, 3}, room.y}, FLOOR);
    return tile_at(on, x, y);
}

/* The points `1` and `2` and the ball lie midway between the teams. Assault's later targets lie
 * toward blue's end, which is fair because the teams change ends. */
static void place_objectives(canvas *on, bool broad)
{
    const arena_floor_plan *plan = &on->plan;
    const int centre = plan->column_count / 2;
    const int last_row = plan->row_count - 1;
    const int base_row = broad ? last_row / 2 : random_between(&on->random, 0, last_row);
    const int north = last_row / 4;
    const int south = last_row - north;
    const int inner = centre + (centre + 1) / 2;

    const struct {
        char *tile;
        char symbol;
    } places[] = {
        {clearing(on, 0, base_row), ARENA_RED_BASE},
        {clearing(on, plan->column_count - 1, plan->rotated ? last_row - base_row : base_row),
         ARENA_BLUE_BASE},
        {clearing(on, centre, last_row / 2), 'o'},
        {clearing(on, centre, north), '1'},
        {clearing(on, centre, south), '2'},
        {clearing(on, inner, north), '3'},
        {clearing(on, inner, south), '3'},
        {clearing(on, plan->column_count - 1, last_row / 2) - 1, '4'},
    };
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        *places[i].tile = places[i].symbol;
    }
}

/* Puts things in the aisles of random rooms between two columns, clear of every objective. */
static void scatter(canvas *on, int count, int first_column, int last_column, char symbol,
                    char twin_symbol)
{
    const int first_row = random_between(&on->random, 0, on->plan.row_count - 1);
    while (count > 0) {
        const int column = random_between(&on->random, first_column, last_column);
        const area room = room_at(on, column, (first_row + count) % on->plan.row_count);
        const int x = part_of(on, room.x, 0, 1, 1).start;
        const int inset = random_between(&on->random, 0, AISLE - 1);
        const bool north = random_between(&on->random, 0, 1) == 1;
        const int y = room.y.start + (north ? inset : room.y.length - 1 - inset);
        if (*tile_at(on, x, y) == FLOOR) {
            put(on, x, y, symbol, twin_symbol);
            count--;
        }
    }
}

static void place_contents(canvas *on, int team_size)
{
    const int centre = on->plan.column_count / 2;
    const int rooms = centre * on->plan.row_count;
    scatter(on, team_size > LEAST_SPAWNS ? team_size : LEAST_SPAWNS, 1, 1 + centre / 4,
            ARENA_RED_SPAWN, ARENA_BLUE_SPAWN);
    scatter(on, 1 + rooms / 4, 0, centre - 1, ARENA_HEALTH_TILE, ARENA_HEALTH_TILE);
    scatter(on, 1 + rooms / 8, 1, centre, ARENA_WEAPON_TILE, ARENA_WEAPON_TILE);
}

tai_status arena_map_generate(arena_map *map, const arena_generator_def *def, tai_error *error)
{
    canvas on = {.random = {def->seed}};
    floor_plan_draw(&on.plan, def, &on.random);
    const size_t length = (size_t)(on.plan.width + 1) * (size_t)on.plan.height;
    on.text = malloc(length);
    if (on.text == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "%s: out of memory", def->source);
    }
    memset(on.text, ARENA_WALL, length);
    for (int y = 0; y < on.plan.height; y++) {
        *tile_at(&on, on.plan.width, y) = '\n';
    }
    build_rooms(&on, def->team_size);
    place_objectives(&on, def->broad);
    place_contents(&on, def->team_size);

    const tai_status status =
        arena_map_parse(map, &(arena_text){def->source, on.text, length}, error);
    free(on.text);
    return status;
}
