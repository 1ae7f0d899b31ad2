/* Arena maps and orders files. The input is a map, then perhaps a line "=" and the orders. The
 * match is played for a moment, in a mode chosen by the input's size. */
#include "fuzz/support/target.h"
#include "hosts/arena/match.h"

#include <string.h>

enum { LARGEST_AREA_PLAYED = 4096, TICKS = 30 };

static void play(const arena_map *map, const arena_script *script, const arena_mode *mode)
{
    const arena_match_def def = {.map = map,
                                 .mode = mode,
                                 .sides = {{.size = 3}, {.size = 1}},
                                 .script = script,
                                 .seconds = 1};
    arena_match *match = NULL;
    tai_error error;
    if (fuzz_accepted(arena_match_create(&def, &match, &error), &error)) {
        for (int tick = 0; tick < TICKS && arena_match_tick(match); tick++) {
        }
    }
    arena_match_destroy(match);
}

bool fuzz_one(const uint8_t *bytes, size_t size)
{
    const char *text = (const char *)bytes;
    const char *divider = memchr(text, '=', size);
    const arena_text grid = {"map", text, divider != NULL ? (size_t)(divider - text) : size};
    const size_t skipped = grid.length + (divider != NULL);
    const arena_text orders = {"orders", text + skipped, size - skipped};

    arena_map map;
    arena_script script = {0};
    tai_error error;
    const bool accepted = fuzz_accepted(arena_map_parse(&map, &grid, &error), &error) &&
                          fuzz_accepted(arena_script_parse(&script, &orders, &map, &error), &error);
    if (accepted && arena_map_area(&map) <= LARGEST_AREA_PLAYED) {
        play(&map, &script, arena_modes[size % arena_mode_count]);
    }
    arena_script_free(&script);
    arena_map_free(&map);
    return accepted;
}

void fuzz_make_seeds(void)
{
    fuzz_seed_files("src/hosts/arena/maps/lanes.txt");
    fuzz_seed_text("rRBb");
    fuzz_seed_text("r.X.Y...R.b");
    char text[] = "\xEF\xBB\xBF; small\r\n  Rr.+#.1\r\n  .w.o..2 ; row\n  3#...bB\n=\n"
                  "0:00 Ana join red # joins\n0 Ben join spectators\n0.1 Ana say follow me\n"
                  "0.1 Ana walk to 3 2\n0.2 Ana walk to blue base\n0.3 Ana stop\n0.3 Ana die\n"
                  "0.4 Ben join blue\n0.5 Ana leave\n\n\n\n\n\n\n\n";
    for (size_t mode = 0; mode < arena_mode_count; mode++) {
        fuzz_seed(text, strlen(text) - mode);
    }
}
