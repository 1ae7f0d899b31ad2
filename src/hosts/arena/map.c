#include "hosts/arena/map.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char SYMBOLS[] = "#.rbRB+wo123456789";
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
                    "R B (bases) + (health) w (weapon) o (ball) 1-9 (points), "
                    "and a comment starts with ;",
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
    const char *slash = strrchr(map->source, '/');
    const char *name = slash != NULL ? slash + 1 : map->source;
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
