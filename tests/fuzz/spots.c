/* A map's named spots. Whatever is read must be written in a form that reads back the same. */
#include "fuzz/support/skirmish.h"
#include "fuzz/support/target.h"
#include "teamai/orders.h"

#include <string.h>

bool fuzz_one(const uint8_t *bytes, size_t size)
{
    char first[TAI_SPOTS_TEXT_SIZE];
    char second[TAI_SPOTS_TEXT_SIZE];
    tai_error error = {0};
    tai_world *world = skirmish_open(NULL, "ctf", "red flag", "blue flag");
    const bool accepted = fuzz_accepted(
        tai_world_read_spots(world, size > 0 ? (const char *)bytes : "", size, &error), &error);
    const size_t length = tai_world_write_spots(world, first);
    MUST(length == strlen(first));
    MUST(tai_world_read_spots(world, first, length, NULL) == TAI_OK);
    tai_world_write_spots(world, second);
    MUST(strcmp(first, second) == 0);
    tai_team_order(world, TAI_TEAM_RED, "hold mill", NULL);
    tai_world_destroy(world);
    return accepted;
}

void fuzz_make_seeds(void)
{
    fuzz_seed_text("place old mill = 1200 -340 64\nplace b2 = -0.25 7\n");
    fuzz_seed_text("\xEF\xBB\xBF; ours\r\n[map x]\r\nPLACE \"Br\xC3\xBC"
                   "cke\" = 1,5, 2\rplace 3 & 4 = 1e3 0");
}
