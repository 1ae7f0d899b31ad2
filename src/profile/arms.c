#include "profile/arms.h"

enum { LONGEST_FUSE_S = 10, STEEPEST_LOFT = 80 }; /* that the shooter allows */

tai_status profile_check_weapon(profile_weapon weapon, const char *source, tai_error *error)
{
    const tai_weapon_def *def = weapon.def;
    if (weapon.identity[0] == '\0' || def->rating > 1.0F || def->max_range <= def->best_range) {
        return tai_fail(error, TAI_ERR_INPUT,
                        "%s: [weapon %s] needs a %s, a rating of at most 1, and a max_range "
                        "above its best_range",
                        source, weapon.name, weapon.identifying_key);
    }
    const struct {
        const char *key;
        float value;
        int most;
    } limits[] = {{"moving_spread", def->moving_spread, 1},
                  {"burst_spread", def->burst_spread, 1},
                  {"unscoped_spread", def->unscoped_spread, 1},
                  {"crouched_share", def->crouched_share, 1},
                  {"fuse_seconds", def->fuse_s, LONGEST_FUSE_S},
                  {"loft", weapon.handling->loft_degrees, STEEPEST_LOFT}};
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++) {
        if (limits[i].value > (float)limits[i].most) {
            return tai_fail(error, TAI_ERR_INPUT, "%s: [weapon %s] has a %s above %d", source,
                            weapon.name, limits[i].key, limits[i].most);
        }
    }
    return TAI_OK;
}
