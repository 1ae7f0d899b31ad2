/* A learning gun. It notes where each enemy went from each pose, plays the most similar cases
 * (the nearest neighbours) forward from the present, and aims where most of them end. */
#ifndef TAI_HOSTS_TANKROYALE_TEAM_CRAFT_GUN_H
#define TAI_HOSTS_TANKROYALE_TEAM_CRAFT_GUN_H

#include "hosts/tankroyale/team/craft/pose.h"

enum { TANK_TRAILS = 16384, TANK_TRAIL_POINTS = 16, TANK_TRAIL_STEP = 4 };

/* Where a tank was every few turns after a pose: along its course, and across toward the gunner. */
typedef struct tank_trail {
    int16_t along[TANK_TRAIL_POINTS], across[TANK_TRAIL_POINTS];
} tank_trail;

/* Hits, and the hits that blind shots would have had. Both fade. */
typedef struct tank_hit_rate {
    float hits, blind_hits;
} tank_hit_rate;

typedef struct tank_gun {
    tank_case_ring ring;
    tank_case cases[TANK_TRAILS];
    tank_trail trails[TANK_TRAILS];
    float rhythms[TANK_HISTORY];
    tank_hit_rate records[TANK_IDS];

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
void tank_gun_learn(tank_gun *gun, const tank_tracker *tracker, const tank_news *own, float heat);

/* The power to fire with now, or 0. It never fires through a teammate. */
float tank_gun_trigger(tank_gun *gun, const tank_tracker *tracker, tank_barrel barrel);

/* The bearing that the barrel should have next turn, when the tank will be at `from`. */
float tank_gun_aim(tank_gun *gun, const tank_tracker *tracker, int target, tai_vec3 from,
                   tank_barrel barrel);

#endif
