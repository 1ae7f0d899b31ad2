/* Rosters. One that is accepted is described and then plays. The last line is also tried as a
 * setting from the command line. */
#include "fuzz/support/skirmish.h"
#include "fuzz/support/target.h"

#include <math.h>
#include <string.h>

static void check_value(void *user, const tai_roster_value *value)
{
    (void)user;
    fuzz_expect_line(value->subject);
    fuzz_expect_line(value->key);
    if (value->type == TAI_ROSTER_NUMBER) {
        MUST(isfinite(value->number));
    } else {
        MUST(strchr(value->text, '\n') == NULL);
    }
}

static bool read_and_play(const char *text, size_t length, const char *setting)
{
    tai_roster *roster = NULL;
    tai_error error;
    if (!fuzz_accepted(tai_roster_parse(text, length, "fuzz", NULL, &roster, &error), &error)) {
        return false;
    }
    tai_roster_describe(roster, NULL, NULL, check_value, NULL);
    tai_roster_describe(roster, "ctf", "field", check_value, NULL);
    tai_world *world = skirmish_open(roster, "ctf", "red flag", "blue flag");
    tai_world_set_bot_limit(world, 4);
    MUST(tai_team_set_fill(world, TAI_TEAM_RED, TAI_FILL_ROSTER) == TAI_OK);
    MUST(tai_team_set_fill(world, TAI_TEAM_BLUE, 1) == TAI_OK);
    skirmish_play(world, 6);
    tai_world_destroy(world);
    if (fuzz_accepted(tai_roster_set(roster, setting, &error), &error)) {
        tai_roster_describe(roster, NULL, NULL, check_value, NULL);
    }
    tai_roster_destroy(roster);
    return true;
}

bool fuzz_one(const uint8_t *bytes, size_t size)
{
    char *text = fuzz_text(bytes, size);
    const char *last_break = strrchr(text, '\n');
    const bool accepted =
        read_and_play((const char *)bytes, size, last_break != NULL ? last_break + 1 : text);
    free(text);
    return accepted;
}

void fuzz_make_seeds(void)
{
    fuzz_seed_text("[words]\ndefend = mind the shop, d\xC3\xA9"
                   "fendez\nfall back = leg it");
    fuzz_seed_files("rosters/*.ini");
    fuzz_seed_text("\xEF\xBB\xBF[Team]\r\nname = \"Iron; Guard\" ; quoted\r\n"
                   "orders = attack, follow\r\n[team ctf]\nsize = 3\n[map field]\nchat = off\n"
                   "[host]\ngame = ctf/game.so\n[bot [x] Vesna]\nfavorite_weapon = rifle\n"
                   "accuracy = 0.25\nskill = 5");
}
