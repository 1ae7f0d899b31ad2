#include "hosts/arena/bridge.h"
#include "hosts/arena/fixture.h"
#include "hosts/arena/map.h"

#include <stdlib.h>
#include <string.h>

static void expect_refusal(const char *bytes, size_t length, const char *message)
{
    arena_map map;
    tai_error error;
    cr_assert_eq(arena_map_parse(&map, &(arena_text){"m", bytes, length}, &error), TAI_ERR_INPUT);
    cr_expect_not_null(strstr(error.message, message), "got: %s", error.message);
}

Test(arena_map, untidy_files_read_like_the_clean_one)
{
    static const char *const untidy[] = {
        "rR.1#\r\n#+wo#\r\nbB###\r\n",
        "rR.1#\r#+wo#\rbB###",
        "\xEF\xBB\xBF; a comment\nrR.1#\n#+wo#\nbB###\n",
        "\n\nrR.1#  \n \n  ; indented\n#+wo#\t\nbB###\n\n",
        "\trR.1#\n\t#+wo#\n\tbB###\n",
        "rR.1#\n +wo\nbB\n",
    };
    arena_map clean = open_map("rR.1#\n#+wo#\nbB###\n");
    for (size_t i = 0; i < sizeof untidy / sizeof untidy[0]; i++) {
        arena_map map = open_map(untidy[i]);
        cr_assert(map.width == clean.width && map.height == clean.height, "variant %zu", i);
        cr_expect_arr_eq(map.tiles, clean.tiles, arena_map_area(&map), "variant %zu", i);
        arena_map_free(&map);
    }
    arena_map_free(&clean);
}

Test(arena_map, errors_give_place_and_cause)
{
    static const char *const cases[][2] = {
        {"; comment\nr.b\n..x\n", "m:3:3: unknown tile 'x'"},
        {"r b\n", "m:1:2: unknown tile ' '"},
        {"r\x1B"
         "b\n",
         "m:1:2: unknown tile (byte 0x1B)"},
        {"rRb\n.R.\n", "m:2:2: a second red base"},
        {"..b\n", "no red spawn"},
        {"r..\n", "no blue spawn"},
        {"; nothing\n", "empty"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        expect_refusal(cases[i][0], strlen(cases[i][0]), cases[i][1]);
    }
    expect_refusal("r\0b\0", 4, "UTF-16");
}

Test(arena_map, sides_stop_at_1024)
{
    static char text[2 * (ARENA_MAX_MAP_SIDE + 1) + 1];
    memset(text, 'b', ARENA_MAX_MAP_SIDE);
    text[0] = 'r';
    arena_map widest = open_map(text);
    cr_expect_eq(widest.width, ARENA_MAX_MAP_SIDE + 2);
    arena_map_free(&widest);

    text[ARENA_MAX_MAP_SIDE] = '.';
    expect_refusal(text, strlen(text), "m:1:1025: too large");
    for (size_t i = 1; i < sizeof text - 1; i++) {
        text[i] = i % 2 == 1 ? '\n' : 'b';
    }
    expect_refusal(text, strlen(text), "m:1025:1: too large");
}

/* Assault's later targets need no twin, since the teams change ends. */
static int without_targets(char symbol)
{
    return symbol >= '3' && symbol <= '9' ? '.' : symbol;
}

static int other_side(char symbol)
{
    static const char from[] = "rbRB12";
    const char *found = strchr(from, symbol);
    return found != NULL ? "brBR21"[found - from] : without_targets(symbol);
}

Test(arena_map, built_in_maps_are_the_same_from_both_sides_and_connected)
{
    int count = 0;
    for (const embedded_file *file = arena_builtin_maps; file->name != NULL; file++, count++) {
        arena_map map = open_map(file->name);
        const int area = arena_map_area(&map);
        for (int tile = 0; tile < area; tile++) {
            cr_assert_eq(without_targets(map.tiles[area - 1 - tile]), other_side(map.tiles[tile]),
                         "%s", map.name);
        }
        arena_flood flood;
        cr_assert(arena_flood_init(&flood, &map));
        arena_flood_clear(&flood);
        arena_flood_add_source(&flood, map.base[TAI_TEAM_RED]);
        arena_flood_spread(&flood);
        cr_expect_eq(flood.count, area - arena_map_count(&map, ARENA_WALL), "%s", map.name);
        arena_flood_free(&flood);
        arena_map_free(&map);
    }
    cr_expect_geq(count, 4);
}

Test(arena_graph, cuts_no_corners_and_marks_spawns_and_doorways)
{
    arena_map map = open_map("r.#..\n.....\n..#.b\n");
    arena_graph graph;
    cr_assert(arena_graph_build(&graph, &map));
    cr_expect_eq(graph.node_count, 13);
    cr_expect_eq(graph.link_count, 2 * (11 + 11 + 2)); /* each room, and the doorway */
    for (uint32_t i = 0; i < graph.node_count; i++) {
        const bool no_stop = i == 0 || i == 6 || i == 12;
        cr_expect_eq(graph.nodes[i].flags, no_stop ? TAI_NODE_NO_STOP : 0, "node %u", i);
    }
    arena_graph_free(&graph);
    arena_map_free(&map);
}

Test(arena_sight, walls_corners_and_the_outside_block_a_line)
{
    arena_map map = open_map("r#..\n#...\n...b\n");
    cr_expect(arena_line_clear(&map, tai_vec(1.5F, 3.5F, 0), tai_vec(4.5F, 1.5F, 0)));
    cr_expect_not(arena_line_clear(&map, tai_vec(1.5F, 1.5F, 0), tai_vec(4.5F, 1.5F, 0)));
    cr_expect_not(arena_line_clear(&map, tai_vec(1.5F, 1.5F, 0), tai_vec(3.5F, 3.5F, 0)));
    cr_expect_not(arena_line_clear(&map, tai_vec(4.5F, 3.5F, 0), tai_vec(1e9F, -5, 0)));
    cr_expect_not(arena_line_clear(&map, tai_vec(NAN, 3.5F, 0), tai_vec(4.5F, 3.5F, 0)));
    cr_expect_float_eq(arena_wall_distance(&map, tai_vec(4.5F, 1.5F, 0), tai_vec(-1, 0, 0), 9), 1.5,
                       1e-5);
    arena_map_free(&map);
}

Test(arena_sight, is_the_same_both_ways_and_for_both_teams)
{
    arena_map map = open_map("field");
    const int area = arena_map_area(&map);
    tai_random random = {1};
    int clear_lines = 0;
    for (int i = 0; i < 20000; i++) {
        const int a = (int)tai_random_below(&random, area);
        const int b = (int)tai_random_below(&random, area);
        const tai_vec3 one = arena_tile_centre(&map, a);
        const tai_vec3 other = arena_tile_centre(&map, b);
        const bool clear = arena_line_clear(&map, one, other);
        cr_assert_eq(arena_line_clear(&map, other, one), clear);
        cr_assert_eq(arena_line_clear(&map, arena_tile_centre(&map, area - 1 - a),
                                      arena_tile_centre(&map, area - 1 - b)),
                     clear);
        clear_lines += clear;
    }
    cr_expect_gt(clear_lines, 1000);
    arena_map_free(&map);
}
