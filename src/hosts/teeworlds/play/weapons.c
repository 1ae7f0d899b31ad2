#include "hosts/teeworlds/play/weapons.h"

/* Speeds and curvatures are Teeworlds 0.7.5's (src/game/tuning.h). A shot drops by
 * curvature * (speed * time)^2 / 10000, which is this acceleration. */
#define FLIGHT(speed, curvature)                                                                   \
    .projectile_speed = (speed), .gravity = 2.0F * (curvature) * (speed) * (speed) / 10000.0F

static const tai_weapon_def weapons[TW_WEAPON_COUNT] = {
    [TW_HAMMER] = {.name = "hammer", .rating = 0.25F, .best_range = 30, .max_range = 62},
    [TW_GUN] =
        {.name = "gun", .rating = 0.3F, .best_range = 250, .max_range = 700, FLIGHT(2200, 1.25F)},
    [TW_SHOTGUN] = {.name = "shotgun",
                    .rating = 0.65F,
                    .best_range = 120,
                    .max_range = 440,
                    .spread = 0.07F, /* of the three middle pellets */
                    FLIGHT(2750, 1.25F)},
    [TW_GRENADE] = {.name = "grenade",
                    .rating = 0.7F,
                    .best_range = 280,
                    .max_range = 600,
                    .splash_radius = 90, /* beyond it a burst does under half its damage */
                    FLIGHT(1000, 7.0F)},
    [TW_LASER] =
        {.name = "laser", .rating = 0.8F, .best_range = 450, .max_range = 790, .sniping = true},
    [TW_NINJA] = {.name = "ninja", .rating = 0.9F, .best_range = 150, .max_range = 400},
};

void tw_weapons_describe(tai_world *world)
{
    for (int index = 0; index < TW_WEAPON_COUNT; index++) {
        tai_weapon_def def = weapons[index];
        def.size = sizeof def;
        (void)tai_world_set_weapon(world, index, &def, NULL);
    }
}

void tw_arsenal_pick_up(tw_arsenal *arsenal, tw_weapon weapon)
{
    arsenal->carried |= 1U << weapon;
}

/* Endless ammunition, as in instagib, is shown as none. So a weapon is empty only if it has been
 * seen with some. The gun refills, but only while it is in hand. */
void tw_arsenal_observe(tw_arsenal *arsenal, const tw_character *own)
{
    if (own == NULL) {
        *arsenal = (tw_arsenal){.chosen = TW_GUN};
        return;
    }
    const uint32_t in_hand = 1U << own->weapon;
    arsenal->counted |= own->ammo > 0 ? in_hand : 0;
    const bool empty = own->ammo <= 0 && (arsenal->counted & in_hand) != 0;
    arsenal->carried = empty ? arsenal->carried & ~in_hand : arsenal->carried | in_hand;
    arsenal->carried |= 1U << TW_HAMMER | 1U << TW_GUN;
}

void tw_arsenal_arm_for_survival(tw_arsenal *arsenal)
{
    arsenal->carried |= 1U << TW_SHOTGUN | 1U << TW_GRENADE | 1U << TW_LASER;
}

uint32_t tw_arsenal_usable(const tw_arsenal *arsenal, tw_weapon in_hand)
{
    /* The ninja cannot be put away. */
    return in_hand == TW_NINJA ? 1U << TW_NINJA : arsenal->carried & ~(1U << TW_NINJA);
}

bool tw_can_fire(const tw_arsenal *arsenal, const tw_character *own)
{
    return own->ammo != 0 || (arsenal->counted & 1U << own->weapon) == 0;
}
