/* What [weapon] and [item] sections say in every game. */
#ifndef TAI_PROFILE_ARMS_H
#define TAI_PROFILE_ARMS_H

#include "profile/reader.h"

/* For a struct with a tai_weapon_def `def`, a tai_shooter_handling `handling`, and the members
 * `supplies`, `uses`, `holster` and `model`. */
#define PROFILE_WEAPON_KEYS(section)                                                               \
    PROFILE_KEY("supplies", TEXT, section, supplies),                                              \
        PROFILE_KEY("rating", NUMBER, section, def.rating),                                        \
        PROFILE_KEY("best_range", NUMBER, section, def.best_range),                                \
        PROFILE_KEY("max_range", NUMBER, section, def.max_range),                                  \
        PROFILE_KEY("speed", NUMBER, section, def.projectile_speed),                               \
        PROFILE_KEY("gravity", NUMBER, section, def.gravity),                                      \
        PROFILE_KEY("splash", NUMBER, section, def.splash_radius),                                 \
        PROFILE_KEY("spread", NUMBER, section, def.spread),                                        \
        PROFILE_KEY("sniping", FLAG, section, def.sniping),                                        \
        PROFILE_PICK("trigger", section, handling.trigger, "hold, tap, charge"),                   \
        PROFILE_KEY("charge_seconds", NUMBER, section, handling.charge_s),                         \
        PROFILE_KEY("dry_only", FLAG, section, handling.dry_only),                                 \
        PROFILE_KEY("guided", FLAG, section, handling.guided),                                     \
        PROFILE_KEY("uses", NUMBER, section, uses),                                                \
        PROFILE_KEY("moving_spread", NUMBER, section, def.moving_spread),                          \
        PROFILE_KEY("steady_speed", NUMBER, section, def.steady_speed),                            \
        PROFILE_KEY("burst_spread", NUMBER, section, def.burst_spread),                            \
        PROFILE_KEY("recovery_seconds", NUMBER, section, def.recovery_s),                          \
        PROFILE_KEY("unscoped_spread", NUMBER, section, def.unscoped_spread),                      \
        PROFILE_KEY("crouched_share", NUMBER, section, def.crouched_share),                        \
        PROFILE_KEY("holster", NUMBER, section, holster),                                          \
        PROFILE_KEY("model", WORD, section, model),                                                \
        PROFILE_KEY("loft", NUMBER, section, handling.loft_degrees)

/* For a struct with `kind`, `amount` and `respawn_s`. */
#define PROFILE_ITEM_KEYS(section, kinds)                                                          \
    PROFILE_PICK("gives", section, kind, kinds), PROFILE_KEY("amount", NUMBER, section, amount),   \
        PROFILE_KEY("respawn_seconds", NUMBER, section, respawn_s)

typedef struct profile_weapon {
    const char *name;
    const char *identifying_key, *identity; /* by which the game's weapon is known, and its value */
    const tai_weapon_def *def;
    const tai_shooter_handling *handling;
} profile_weapon;

/* Fails with TAI_ERR_INPUT if it lacks a key, or has a number that the shooter would refuse. */
tai_status profile_check_weapon(profile_weapon weapon, const char *source, tai_error *error);

#endif
