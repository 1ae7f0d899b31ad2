#include "hosts/quake2/weapons.h"

#define VIEW(name) "models/weapons/v_" name "/tris.md2"

/* Speeds, spreads and blasts are those of p_weapon.c in id Software's release 3.20. A grenade
 * leaves with 200 units a second upward on top of its speed, and so is faster than that. */
const q2_weapon q2_weapons[Q2_WEAPON_COUNT] = {
    [Q2_BLASTER] = {{.name = "blaster",
                     .rating = 0.2F,
                     .best_range = 300,
                     .max_range = 1500,
                     .projectile_speed = 1000},
                    VIEW("blast"),
                    NULL,
                    0,
                    0,
                    0},
    [Q2_SHOTGUN] = {{.name = "shotgun",
                     .rating = 0.45F,
                     .best_range = 250,
                     .max_range = 1100,
                     .spread = 0.06F},
                    VIEW("shotg"),
                    "shells",
                    1,
                    20,
                    0},
    [Q2_SUPER_SHOTGUN] = {{.name = "super shotgun",
                           .rating = 0.8F,
                           .best_range = 150,
                           .max_range = 600,
                           .spread = 0.2F},
                          VIEW("shotg2"),
                          "shells",
                          2,
                          20,
                          0},
    [Q2_MACHINEGUN] = {{.name = "machinegun",
                        .rating = 0.55F,
                        .best_range = 350,
                        .max_range = 1600,
                        .spread = 0.04F},
                       VIEW("machn"),
                       "bullets",
                       1,
                       100,
                       0},
    [Q2_CHAINGUN] = {{.name = "chaingun",
                      .rating = 0.9F,
                      .best_range = 350,
                      .max_range = 1500,
                      .spread = 0.04F},
                     VIEW("chain"),
                     "bullets",
                     1,
                     150,
                     0},
    [Q2_HAND_GRENADE] = {{.name = "grenades",
                          .rating = 0.25F,
                          .best_range = 260,
                          .max_range = 330,
                          .projectile_speed = 480,
                          .gravity = 800,
                          .splash_radius = 165},
                         VIEW("handgr"),
                         "grenades",
                         1,
                         0,
                         24.7F},
    [Q2_GRENADE_LAUNCHER] = {{.name = "grenade launcher",
                              .rating = 0.5F,
                              .best_range = 280,
                              .max_range = 450,
                              .projectile_speed = 632,
                              .gravity = 800,
                              .splash_radius = 160},
                             VIEW("launch"),
                             "grenades",
                             1,
                             10,
                             18.4F},
    [Q2_ROCKET_LAUNCHER] = {{.name = "rocket launcher",
                             .rating = 0.85F,
                             .best_range = 300,
                             .max_range = 1200,
                             .projectile_speed = 650,
                             .splash_radius = 120},
                            VIEW("rocket"),
                            "rockets",
                            1,
                            15,
                            0},
    [Q2_HYPERBLASTER] = {{.name = "hyperblaster",
                          .rating = 0.75F,
                          .best_range = 250,
                          .max_range = 1100,
                          .projectile_speed = 1000},
                         VIEW("hyperb"),
                         "cells",
                         1,
                         100,
                         0},
    [Q2_RAILGUN] =
        {{.name = "railgun", .rating = 0.8F, .best_range = 700, .max_range = 4000, .sniping = true},
         VIEW("rail"),
         "slugs",
         1,
         15,
         0},
    [Q2_BFG] = {{.name = "bfg10k",
                 .rating = 0.8F,
                 .best_range = 500,
                 .max_range = 1200,
                 .projectile_speed = 400,
                 .splash_radius = 256},
                VIEW("bfg"),
                "cells",
                50,
                100,
                0},
    [Q2_OTHER_WEAPON] = {.def = {.name = "other"}},
};

void q2_weapons_describe(tai_world *world)
{
    for (int index = 0; index < Q2_WEAPON_COUNT; index++) {
        tai_weapon_def def = q2_weapons[index].def;
        def.size = sizeof def;
        (void)tai_world_set_weapon(world, index, &def);
    }
}

bool q2_weapon_of_flash(int flash, q2_weapon_id *weapon)
{
    static const struct {
        int flash;
        q2_weapon_id weapon;
    } flashes[] = {{0, Q2_BLASTER},  {1, Q2_MACHINEGUN},      {2, Q2_SHOTGUN},
                   {3, Q2_CHAINGUN}, {4, Q2_CHAINGUN},        {5, Q2_CHAINGUN},
                   {6, Q2_RAILGUN},  {7, Q2_ROCKET_LAUNCHER}, {8, Q2_GRENADE_LAUNCHER},
                   {12, Q2_BFG},     {13, Q2_SUPER_SHOTGUN},  {14, Q2_HYPERBLASTER}};
    for (size_t i = 0; i < sizeof flashes / sizeof *flashes; i++) {
        if (flashes[i].flash == flash) {
            *weapon = flashes[i].weapon;
            return true;
        }
    }
    return false;
}
