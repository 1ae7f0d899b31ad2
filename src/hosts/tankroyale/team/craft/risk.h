/* What a path is expected to cost a tank, in energy. */
#ifndef TAI_HOSTS_TANKROYALE_TEAM_CRAFT_RISK_H
#define TAI_HOSTS_TANKROYALE_TEAM_CRAFT_RISK_H

#include "hosts/tankroyale/team/craft/duty.h"
#include "hosts/tankroyale/team/craft/waves.h"

enum { TANK_HORIZON = 36, TANK_CHECKS = 4 };

/* Where the tank is now, and after each turn. */
typedef struct tank_path {
    tank_body steps[TANK_HORIZON + 1];
} tank_path;

typedef struct tank_neighbour {
    tai_vec3 at[TANK_CHECKS]; /* at even times along the path */
    tai_vec3 now, velocity;
    float menace; /* 0 for a teammate */
} tank_neighbour;

/* What all of one turn's paths are measured against. It borrows its pointers. */
typedef struct tank_risks {
    const tank_picture *picture;
    const tank_duty *duty;
    int wave_count, shot_count, neighbour_count;
    const tank_wave *waves[TANK_MAX_WAVES];
    const tank_shot *shots[TANK_MAX_SHOTS];
    tank_neighbour neighbours[TANK_IDS];
} tank_risks;

void tank_risks_gather(tank_risks *risks, const tank_picture *picture, const tank_waves *waves,
                       const tank_duty *duty);

/* Ends the path where it meets another tank. It may stop counting at `enough`. */
float tank_risk_of(const tank_risks *risks, tank_path *path, float enough);

#endif
