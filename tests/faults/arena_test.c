#include "common/embedded.h"
#include "faults/allocation.h"
#include "hosts/arena/match.h"

#include <criterion/criterion.h>
#include <string.h>

static const char MAP[] = "Rr.+#.1\n.w.o..2\n3#...bB";
static const char ORDERS[] = "0 Ana join red\n0 Ana walk to blue base\n0.5 Ana say follow me";

static const arena_mode *mode;

static bool load_and_play(void)
{
    tai_roster *roster = NULL;
    arena_map map = {0};
    arena_script script = {0};
    arena_match *match = NULL;
    record_file *recording = NULL;
    tai_error error = {0};
    if (read_roster(TEAMAI_SOURCE_DIR "/rosters/default.ini", &roster, &error) == TAI_OK &&
        arena_map_parse(&map, &(arena_text){"map", MAP, strlen(MAP)}, &error) == TAI_OK &&
        arena_script_parse(&script, &(arena_text){"orders", ORDERS, strlen(ORDERS)}, &map,
                           &error) == TAI_OK &&
        record_file_open(&(record_file_def){.path = "/dev/null", .host = ""}, &recording, &error) ==
            TAI_OK) {
        const arena_match_def def = {.map = &map,
                                     .mode = mode,
                                     .sides = {{roster, 2}, {roster, 2}},
                                     .script = &script,
                                     .seconds = 1,
                                     .recording = recording};
        for (arena_match_create(&def, &match, &error); match && arena_match_tick(match);) {
        }
    }
    cr_assert(error.status == TAI_OK || strstr(error.message, "memory"), "%s", error.message);
    const bool recorded = record_file_close(recording);
    arena_match_destroy(match);
    arena_script_free(&script);
    arena_map_free(&map);
    tai_roster_destroy(roster);
    return match != NULL && recorded;
}

Test(arena, each_allocation_of_a_recorded_match_may_fail_in_every_mode)
{
    for (size_t i = 0; i < arena_mode_count; i++) {
        mode = arena_modes[i];
        cr_expect_gt(fail_each_allocation(load_and_play), 30);
    }
}
