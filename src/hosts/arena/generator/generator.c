#include "hosts/arena/generator/generator.h"

#include "hosts/arena/generator/floor_plan.h"

#include <stdlib.h>
#include <string.h>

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
    const int wanted = arena_roll(&on->random, least, most);
    const int length = wanted < room ? wanted : room;
    return (arena_span){whole.start + margin + arena_roll(&on->random, 0, room - length), length};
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
static void place_objectives(canvas *on)
{
    const arena_floor_plan *plan = &on->plan;
    const int centre = plan->column_count / 2;
    const int last_row = plan->row_count - 1;
    const int base_row = arena_roll(&on->random, 0, last_row);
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
    const int first_row = arena_roll(&on->random, 0, on->plan.row_count - 1);
    while (count > 0) {
        const int column = arena_roll(&on->random, first_column, last_column);
        const area room = room_at(on, column, (first_row + count) % on->plan.row_count);
        const int x = part_of(on, room.x, 0, 1, 1).start;
        const int inset = arena_roll(&on->random, 0, AISLE - 1);
        const bool north = arena_roll(&on->random, 0, 1) == 1;
        const int y = room.y.start + (north ? inset : room.y.length - 1 - inset);
        if (*tile_at(on, x, y) == FLOOR) {
            put(on, x, y, symbol, twin_symbol);
            count--;
        }
    }
}

static void furnish(canvas *on, int team_size)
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
    arena_floor_plan_draw(&on.plan, def->team_size, &on.random);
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
    place_objectives(&on);
    furnish(&on, def->team_size);

    const tai_status status =
        arena_map_parse(map, &(arena_text){def->source, on.text, length}, error);
    free(on.text);
    return status;
}
