/* The stock weapons. */
#ifndef TAI_HOSTS_QUAKE2_WEAPONS_H
#define TAI_HOSTS_QUAKE2_WEAPONS_H

#include "teamai/teamai.h"

typedef enum q2_weapon_id {
    Q2_BLASTER,
    Q2_SHOTGUN,
    Q2_SUPER_SHOTGUN,
    Q2_MACHINEGUN,
    Q2_CHAINGUN,
    Q2_HAND_GRENADE,
    Q2_GRENADE_LAUNCHER,
    Q2_ROCKET_LAUNCHER,
    Q2_HYPERBLASTER,
    Q2_RAILGUN,
    Q2_BFG,
    Q2_OTHER_WEAPON, /* the grapple, or a mod's own: bots put it away */
    Q2_WEAPON_COUNT
} q2_weapon_id;

typedef struct q2_weapon {
    tai_weapon_def def;     /* its name is the game's, but for case */
    const char *view_model; /* NULL for Q2_OTHER_WEAPON */
    const char *ammunition; /* the item's name; NULL if it needs none */
    int per_shot;
    int plenty;         /* with less than this, more is worth fetching */
    int ready_frame;    /* of the view model, from which it can fire; 0 if it fires while held */
    float loft_degrees; /* how far above the view the game sends the shot */
} q2_weapon;

extern const q2_weapon q2_weapons[Q2_WEAPON_COUNT];

void q2_weapons_describe(tai_world *world);

/* The weapon that a muzzle flash message names. False for a flash that is not a shot. */
bool q2_weapon_of_flash(int flash, q2_weapon_id *weapon);

#endif
