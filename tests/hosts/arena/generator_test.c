#include "hosts/arena/generator.h"
#include "hosts/arena/map.h"
#include "hosts/arena/match.h"

#include <criterion/criterion.h>

#include <string.h>

static arena_map generate(uint64_t seed, int team_size)
{
    arena_map map;
    tai_error error;
    const arena_generator_def def = {.source = "gen", .seed = seed, .team_size = team_size};
    cr_assert_eq(arena_map_generate(&map, &def, &error), TAI_OK, "%s", error.message);
    return map;
}

static int count_floor(const arena_map *map)
{
    return arena_map_area(map) - arena_map_count(map, ARENA_WALL);
}

/* What the other team should find at the matching place. Assault's later targets are floor. */
static char counterpart(char symbol, bool swap)
{
    static const char FROM[] = "1234rbRB";
    const char *found = strchr(FROM, symbol);
    if (found == NULL) {
        return symbol;
    }
    return (swap ? "11..brBR" : "11..rbRB")[found - FROM];
}

static bool is_symmetric(const arena_map *map, bool rotated)
{
    for (int tile = 0; tile < arena_map_area(map); tile++) {
        const int mirrored = tile + map->width - 1 - 2 * (tile % map->width);
        const int twin = rotated ? arena_map_area(map) - 1 - tile : mirrored;
        if (counterpart(map->tiles[tile], false) != counterpart(map->tiles[twin], true)) {
            return false;
        }
    }
    return true;
}

static void flood_from_red(arena_flood *flood)
{
    arena_flood_clear(flood);
    arena_flood_add_source(flood, flood->map->base[TAI_TEAM_RED]);
    arena_flood_spread(flood);
}

Test(generator, maps_are_fair_and_all_their_floor_can_be_reached)
{
    int rotated = 0;
    for (int seed = 0; seed < 200; seed++) {
        arena_map map = generate((uint64_t)seed, 1 + seed % 12);
        cr_expect(is_symmetric(&map, true) || is_symmetric(&map, false), "seed %d", seed);
        rotated += is_symmetric(&map, true);
        for (const char *symbol = "RBo124"; *symbol != '\0'; symbol++) {
            cr_expect_eq(arena_map_count(&map, *symbol), 1, "seed %d: %c", seed, *symbol);
        }
        cr_expect(arena_map_count(&map, '+') > 0 && arena_map_count(&map, 'w') > 0);

        arena_flood flood;
        cr_assert(arena_flood_init(&flood, &map));
        flood_from_red(&flood);
        cr_expect_eq(flood.count, count_floor(&map), "seed %d", seed);
        arena_flood_free(&flood);
        arena_map_free(&map);
    }
    cr_expect(rotated > 50 && rotated < 150);
}

/* How many separate gaps a line from the top of the map to the bottom passes through. */
static int count_gaps(const arena_map *map, int column)
{
    int gaps = 0;
    for (int tile = map->width + column; tile < arena_map_area(map); tile += map->width) {
        gaps += !arena_is_wall(map, tile) && arena_is_wall(map, tile - map->width);
    }
    return gaps;
}

Test(generator, no_one_doorway_is_the_only_way_across)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        arena_map map = generate(seed, 4);
        for (int column = 2; column < map.width - 2; column++) {
            int floor = 0;
            for (int row = 0; row < map.height; row++) {
                floor += !arena_is_wall(&map, row * map.width + column);
            }
            cr_expect(count_gaps(&map, column) >= 2 || floor > map.height / 2, "seed %d",
                      (int)seed);
        }
        arena_map_free(&map);
    }
}

Test(generator, a_seed_gives_one_map_whose_area_follows_the_team_size)
{
    for (uint64_t seed = 0; seed < 6; seed++) {
        const int size = seed % 2 == 0 ? 16 : TAI_MAX_TEAM_SIZE;
        arena_map map = generate(seed, size);
        arena_map again = generate(seed, size);
        cr_assert_eq(arena_map_area(&map), arena_map_area(&again));
        cr_expect_arr_eq(map.tiles, again.tiles, (size_t)arena_map_area(&map));
        cr_expect_float_eq(count_floor(&map) / (2.0 * size), 260, 80);
        cr_expect_eq(arena_map_count(&map, ARENA_RED_SPAWN), size);
        arena_map_free(&again);
        arena_map_free(&map);
    }
}

Test(generator, bots_score_in_every_mode)
{
    for (size_t mode = 0; mode < arena_mode_count; mode++) {
        arena_map map = generate(mode, 4);
        const arena_match_def def = {.map = &map,
                                     .mode = arena_modes[mode],
                                     .sides = {{NULL, 4}, {NULL, 1}},
                                     .seconds = 200};
        arena_match *match = NULL;
        tai_error error;
        cr_assert_eq(arena_match_create(&def, &match, &error), TAI_OK, "%s", error.message);
        while (match->game.teams[TAI_TEAM_RED].score == 0 && arena_match_tick(match)) {
        }
        cr_expect_gt(match->game.teams[TAI_TEAM_RED].score, 0, "%s", arena_modes[mode]->name);
        arena_match_destroy(match);
        arena_map_free(&map);
    }
}
