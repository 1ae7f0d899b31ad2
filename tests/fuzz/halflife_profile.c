/* Mod profiles, and liblist.gam. With a profile that is accepted, bots join and fight on a map with
 * several objectives. */
#include "fuzz/support/target.h"
#include "hosts/halflife/double/double.h"
#include "hosts/halflife/double/linked.h"
#include "hosts/halflife/liblist.h"

static const char *const ENTITIES[] = {"item_tfgoal x=300 team_no=1",
                                       "item_tfgoal x=-300 team_no=2",
                                       "info_tfgoal team_no=1 items_allowed=2",
                                       "capture_point y=200 skin=1",
                                       "hostage_entity y=-200",
                                       "func_hostage_rescue x=100",
                                       "item_healthkit x=-100",
                                       "func_recharge x=200",
                                       "weapon_9mmAR y=100",
                                       "ammo_9mmAR y=-100"};

bool fuzz_one(const uint8_t *bytes, size_t size)
{
    /* Most inputs are refused, and this finds that out quickly. */
    static hl_profile profile;
    profile = (hl_profile){0};
    char *text = fuzz_text(bytes, size);
    tai_error error;
    const bool accepted =
        fuzz_accepted(hl_profile_parse(&profile, text, size, "fuzz", &error), &error);
    char library[TAI_NAME_SIZE];
    (void)hl_liblist_value(text, "gamedll", library, sizeof library);
    free(text);
    if (accepted) {
        MUST(halflife_open(bytes, size));
        for (size_t i = 0; i < sizeof ENTITIES / sizeof *ENTITIES; i++) {
            halflife_add_entity(ENTITIES[i]);
        }
        halflife_settle();
        engine_run(500, 250);
    }
    return accepted;
}

void fuzz_make_seeds(void)
{
    fuzz_seed_files("src/hosts/halflife/profiles/[!s]*.ini");
    static const char liblist[] = "; liblist.gam\r\ngamedll \"dlls\\hl.dll\"\r\n\"gamedll\" a";
    fuzz_write("corpus/liblist", liblist, sizeof liblist - 1);
    fuzz_seed_text("[mod]\nrun_speed = 320\nspawns = info_player_deathmatch\n"
                   "[message TeamInfo]\nmeans = team\nfields = player, name\n"
                   "[message WeaponList]\nmeans = weapon_list\n"
                   "fields = name, ammo, limit, ammo2, -, -, -, weapon\n"
                   "[weapon gun]\nclass = weapon_9mmAR\nsupplies = ammo_9mmAR\nmax_range = 900\n"
                   "[item item_healthkit]\ngives = health\namount = 15\nrespawn_seconds = 20\n"
                   "[objective capture_point]\nrole = site\nguards = blue\nradius = 50\n");
}
