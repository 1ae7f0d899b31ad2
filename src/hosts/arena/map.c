#include "hosts/arena/map.h"

#include "system/files.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Lines of text */

tai_status arena_lines_open(arena_lines *lines, const arena_text *text, tai_error *error)
{
    static const char mark[] = "\xEF\xBB\xBF";
    const size_t mark_length = sizeof mark - 1;

    *lines = (arena_lines){.next = text->bytes, .limit = text->bytes + text->length};
    if (memchr(text->bytes, '\0', text->length) != NULL) {
        return tai_fail(error, TAI_ERR_INPUT, "%s: binary or UTF-16 data; save it as UTF-8 text",
                        text->source);
    }
    if (text->length >= mark_length && memcmp(text->bytes, mark, mark_length) == 0) {
        lines->next += mark_length;
    }
    return TAI_OK;
}

static void take_line(arena_lines *lines)
{
    const char *at = lines->next;
    lines->start = at;
    while (at < lines->limit && *at != '\n' && *at != '\r') {
        at++;
    }
    lines->end = at;
    if (at < lines->limit && *at == '\r') {
        at++;
    }
    if (at < lines->limit && *at == '\n') {
        at++;
    }
    lines->next = at;
    lines->number++;
}

bool arena_lines_next(arena_lines *lines, const char *comment_marks)
{
    while (lines->next < lines->limit) {
        take_line(lines);
        while (lines->end > lines->start && arena_is_blank(lines->end[-1])) {
            lines->end--;
        }
        if (lines->end == lines->start) {
            continue;
        }
        lines->indent = 0;
        while (arena_is_blank(lines->start[lines->indent])) {
            lines->indent++;
        }
        if (strchr(comment_marks, lines->start[lines->indent]) == NULL) {
            return true;
        }
    }
    return false;
}

/* Reading a map */

static const char SYMBOLS[] = "#.rbRB+woXY123456789";
static const char COMMENT_MARKS[] = ";";

/* The grid's extent in the file. An indent that every row shares is no part of it. */
typedef struct extent {
    int margin, columns, rows;
} extent;

/* Moves to the next row of the grid, without any comment that follows it. */
static bool next_row(arena_lines *lines)
{
    if (!arena_lines_next(lines, COMMENT_MARKS)) {
        return false;
    }
    const char *comment =
        memchr(lines->start, COMMENT_MARKS[0], (size_t)(lines->end - lines->start));
    lines->end = comment != NULL ? comment : lines->end;
    while (arena_is_blank(lines->end[-1])) {
        lines->end--;
    }
    return true;
}

static int shared_indent(arena_lines lines)
{
    int indent = INT_MAX;
    while (next_row(&lines)) {
        indent = lines.indent < indent ? lines.indent : indent;
    }
    return indent;
}

static tai_status measure(arena_lines lines, const char *source, extent *size, tai_error *error)
{
    *size = (extent){.margin = shared_indent(lines)};
    while (next_row(&lines)) {
        const ptrdiff_t columns = lines.end - lines.start - size->margin;
        const bool too_wide = columns > ARENA_MAX_MAP_SIDE;
        if (too_wide || size->rows == ARENA_MAX_MAP_SIDE) {
            return tai_fail(error, TAI_ERR_INPUT, "%s:%d:%d: too large: a map has at most %d %s",
                            source, lines.number,
                            size->margin + 1 + (too_wide ? ARENA_MAX_MAP_SIDE : 0),
                            ARENA_MAX_MAP_SIDE, too_wide ? "columns" : "rows");
        }
        size->columns = columns > size->columns ? (int)columns : size->columns;
        size->rows++;
    }
    if (size->rows == 0) {
        return tai_fail(error, TAI_ERR_INPUT, "%s: the map is empty", source);
    }
    return TAI_OK;
}

static tai_status refuse_tile(const arena_map *map, const arena_lines *line, int column,
                              tai_error *error)
{
    const unsigned char symbol = (unsigned char)line->start[column];
    char shown[sizeof "(byte 0xFF)"];
    (void)snprintf(shown, sizeof shown, symbol >= ' ' && symbol <= '~' ? "'%c'" : "(byte 0x%02X)",
                   symbol);
    return tai_fail(error, TAI_ERR_INPUT,
                    "%s:%d:%d: unknown tile %s; tiles are # (wall) . (floor) r b (spawns) "
                    "R B (bases) + (health) w (weapon) o (ball) 1-9 (points) "
                    "X Y (bomb sites), and a comment starts with ;",
                    map->source, line->number, column + 1, shown);
}

/* Spaces that indent a row are outside the map, and stay wall. */
static tai_status read_row(arena_map *map, const arena_lines *line, int margin, int row,
                           tai_error *error)
{
    for (int column = margin; column < line->end - line->start; column++) {
        const char symbol = line->start[column];
        const int tile = row * map->width + column - margin + 1;
        if (symbol == ' ' && column < line->indent) {
            continue;
        }
        if (strchr(SYMBOLS, symbol) == NULL) {
            return refuse_tile(map, line, column, error);
        }
        if (symbol == ARENA_RED_BASE || symbol == ARENA_BLUE_BASE) {
            const tai_team team = symbol == ARENA_RED_BASE ? TAI_TEAM_RED : TAI_TEAM_BLUE;
            if (map->base[team] != ARENA_NO_TILE) {
                return tai_fail(error, TAI_ERR_INPUT, "%s:%d:%d: a second %s base; keep one '%c'",
                                map->source, line->number, column + 1, tai_team_colour(team),
                                symbol);
            }
            map->base[team] = tile;
        }
        map->tiles[tile] = symbol;
    }
    return TAI_OK;
}

static tai_status read_grid(arena_map *map, arena_lines lines, int margin, tai_error *error)
{
    memset(map->tiles, ARENA_WALL, (size_t)arena_map_area(map));
    for (int row = 1; next_row(&lines); row++) {
        const tai_status status = read_row(map, &lines, margin, row, error);
        if (status != TAI_OK) {
            return status;
        }
    }
    for (tai_team team = TAI_TEAM_RED; team <= TAI_TEAM_BLUE; team++) {
        if (arena_map_count(map, arena_spawn_symbol(team)) == 0) {
            return tai_fail(error, TAI_ERR_INPUT, "%s: no %s spawn; add at least one '%c'",
                            map->source, tai_team_colour(team), arena_spawn_symbol(team));
        }
    }
    return TAI_OK;
}

static void name_after_source(arena_map *map)
{
    const char *name = tai_sys_file_name(map->source);
    const char *dot = strrchr(name, '.');
    const size_t length = dot != NULL && dot != name ? (size_t)(dot - name) : strlen(name);
    (void)snprintf(map->name, sizeof map->name, "%.*s", (int)length, name);
}

tai_status arena_map_parse(arena_map *map, const arena_text *text, tai_error *error)
{
    *map = (arena_map){.source = text->source, .base = {ARENA_NO_TILE, ARENA_NO_TILE}};
    name_after_source(map);

    arena_lines lines;
    extent size;
    if (arena_lines_open(&lines, text, error) != TAI_OK ||
        measure(lines, text->source, &size, error) != TAI_OK) {
        return TAI_ERR_INPUT;
    }
    map->width = size.columns + 2;
    map->height = size.rows + 2;
    map->tiles = malloc((size_t)arena_map_area(map));
    if (map->tiles == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "%s: out of memory", text->source);
    }
    const tai_status status = read_grid(map, lines, size.margin, error);
    if (status != TAI_OK) {
        arena_map_free(map);
    }
    return status;
}

void arena_map_free(arena_map *map)
{
    free(map->tiles);
    map->tiles = NULL;
}

int arena_map_count(const arena_map *map, char symbol)
{
    int count = 0;
    for (int tile = 0; tile < arena_map_area(map); tile++) {
        count += map->tiles[tile] == symbol;
    }
    return count;
}

int arena_map_find(const arena_map *map, char symbol)
{
    const char *mark = memchr(map->tiles, symbol, (size_t)arena_map_area(map));
    return mark != NULL ? (int)(mark - map->tiles) : ARENA_NO_TILE;
}

/* Lines of sight */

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

/* Breadth-first search */

enum { SOURCE = ARENA_DIRECTIONS, UNREACHED };

static const struct {
    int x, y;
} OFFSETS[ARENA_DIRECTIONS] = {{1, 0}, {-1, 0},  {0, 1},  {0, -1},
                               {1, 1}, {-1, -1}, {1, -1}, {-1, 1}};

int arena_step(const arena_map *map, int tile, int direction)
{
    const int across = OFFSETS[direction].x;
    const int down = OFFSETS[direction].y * map->width;
    const bool blocked = arena_is_wall(map, tile + across) || arena_is_wall(map, tile + down) ||
                         arena_is_wall(map, tile + across + down);
    return blocked ? ARENA_NO_TILE : tile + across + down;
}

bool arena_flood_init(arena_flood *flood, const arena_map *map)
{
    const size_t area = (size_t)arena_map_area(map);
    *flood = (arena_flood){
        .map = map,
        .order = calloc(area, sizeof *flood->order),
        .came_by = calloc(area, sizeof *flood->came_by),
    };
    return flood->order != NULL && flood->came_by != NULL;
}

void arena_flood_free(arena_flood *flood)
{
    free(flood->order);
    free(flood->came_by);
}

void arena_flood_clear(arena_flood *flood)
{
    memset(flood->came_by, UNREACHED, (size_t)arena_map_area(flood->map));
    flood->count = 0;
}

static void reach(arena_flood *flood, int tile, int came_by)
{
    if (tile != ARENA_NO_TILE && flood->came_by[tile] == UNREACHED) {
        flood->came_by[tile] = (uint8_t)came_by;
        flood->order[flood->count++] = tile;
    }
}

void arena_flood_add_source(arena_flood *flood, int tile)
{
    reach(flood, tile, SOURCE);
}

void arena_flood_spread(arena_flood *flood)
{
    for (int i = 0; i < flood->count; i++) {
        for (int direction = 0; direction < ARENA_DIRECTIONS; direction++) {
            reach(flood, arena_step(flood->map, flood->order[i], direction), direction);
        }
    }
}

int arena_flood_back(const arena_flood *flood, int tile)
{
    const int direction = flood->came_by[tile];
    if (direction >= ARENA_DIRECTIONS) {
        return direction == SOURCE ? tile : ARENA_NO_TILE;
    }
    return tile - OFFSETS[direction].x - OFFSETS[direction].y * flood->map->width;
}
