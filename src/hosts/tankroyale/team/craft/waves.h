/* Enemy bullets, which nobody can see. A drop in energy gives away when, where and how hard one
 * was fired, so it is somewhere on a widening circle: a wave. */
#ifndef TAI_HOSTS_TANKROYALE_TEAM_CRAFT_WAVES_H
#define TAI_HOSTS_TANKROYALE_TEAM_CRAFT_WAVES_H

#include "hosts/tankroyale/team/craft/habits.h"

enum { TANK_MAX_WAVES = 64, TANK_WAVE_BINS = 192 };

typedef struct tank_wave {
    tank_shot shot; /* its `way` is toward this tank, as it was */
    bool passed;    /* this tank; it may yet hit a teammate */
    int aiming_count;
    tank_aiming aimings[TANK_TEAM_SIZE]; /* this tank's first */
    /* The chance that the bullet flies to the right of each slope from `way`. */
    float below[TANK_WAVE_BINS + 1];
} tank_wave;

/* What is known of one enemy's gun. */
typedef struct tank_gunner {
    int read_to;  /* the last sighting whose energy is accounted for */
    int ready_at; /* the first turn in which it can fire again */
    float power;  /* of its last shot */
} tank_gunner;

typedef struct tank_waves {
    int reaction_turns; /* for which a new wave goes unheeded */
    int count;
    tank_wave list[TANK_MAX_WAVES];
    tank_gunner gunners[TANK_IDS];
    tank_habits habits;
} tank_waves;

void tank_waves_start_round(tank_waves *waves, const tank_setup *setup);

/* Finds new waves in the picture up to turn `complete`, the last of which all news is in, and
 * retires old ones. */
void tank_waves_update(tank_waves *waves, const tank_picture *picture, int complete);

/* An enemy's bullet came to light in `turn`: learns from it, and ends its wave. */
void tank_waves_explain(tank_waves *waves, const tank_picture *picture, const tank_bullet *bullet,
                        int turn);

/* One of our own bullets would destroy any that crossed it, so it casts a safe shadow. */
void tank_waves_shade(tank_waves *waves, const tank_picture *picture, const tank_shot *ours);

/* The chance that the bullet flies between two slopes: distances to the left of `way` per unit
 * along it. */
float tank_wave_chance(const tank_wave *wave, float low, float high);

#endif
