/* A learning gun. It notes where each enemy went from each pose, plays the like cases forward from
 * the present, and aims where most of them end. */
#ifndef TAI_HOSTS_TANKROYALE_TEAM_CRAFT_GUN_H
#define TAI_HOSTS_TANKROYALE_TEAM_CRAFT_GUN_H

#include "hosts/tankroyale/team/craft/pose.h"

enum { TANK_SEQUELS = 16384, TANK_SEQUEL_POINTS = 16, TANK_SEQUEL_STEP = 4 };

/* Where a tank was every few turns after a pose: along its course, and across toward the gunner. */
typedef struct tank_sequel {
    int16_t along[TANK_SEQUEL_POINTS], across[TANK_SEQUEL_POINTS];
} tank_sequel;

/* Hits, and the hits that blind shots would have had. Both fade. */
typedef struct tank_record {
    float hits, blind_hits;
} tank_record;

typedef struct tank_gun {
    tank_casebook book;
    tank_case cases[TANK_SEQUELS];
    tank_sequel sequels[TANK_SEQUELS];
    float rhythms[TANK_HISTORY];
    tank_record records[TANK_IDS];

    tai_random random;
    float scatter;

    /* The shot that the barrel has been turning to. */
    int target;
    float bearing, power;
    float error; /* a part of `bearing` */
} tank_gun;

typedef struct tank_barrel {
    float heading, heat;
} tank_barrel;

/* It forgets all. Each shot will be off by up to `scatter`. */
void tank_gun_start_battle(tank_gun *gun, float scatter, uint64_t seed);

/* Call once a turn. */
void tank_gun_learn(tank_gun *gun, const tank_picture *picture, const tank_news *own, float heat);

/* The power to fire with now, or 0. It never fires through a teammate. */
float tank_gun_trigger(tank_gun *gun, const tank_picture *picture, tank_barrel barrel);

/* The bearing that the barrel should have next turn, when the tank will be at `from`. */
float tank_gun_aim(tank_gun *gun, const tank_picture *picture, int target, tai_vec3 from,
                   tank_barrel barrel);

#endif
