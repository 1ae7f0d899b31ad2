/* Enemy bullets, which nobody can see. A drop in energy gives away when, where and how hard one
 * was fired, so it is somewhere on a widening circle: a wave.
 *
 * Where on the circle is guessed by a model of how enemies aim. Several theories each guess at a
 * shot's bearing, and every bullet that is found shifts belief to those that guessed it. */
#ifndef TAI_HOSTS_TANKROYALE_TEAM_CRAFT_WAVES_H
#define TAI_HOSTS_TANKROYALE_TEAM_CRAFT_WAVES_H

#include "hosts/tankroyale/team/craft/pose.h"

typedef enum tank_theory {
    TANK_AIMS_HEAD_ON,
    TANK_AIMS_LINEAR,
    TANK_AIMS_CIRCULAR,
    TANK_AIMS_AS_BEFORE,     /* as it did when it hit */
    TANK_AIMS_WHERE_WE_GO,   /* it learns our movement, from the start */
    TANK_AIMS_WHERE_WE_WENT, /* or only from the last few shots */
    TANK_AIMS_ANYWHERE,
    TANK_THEORIES
} tank_theory;

enum { TANK_SAMPLES = 1024, TANK_MAX_GUESSES = 48 };

/* A shot, and one of our tanks that it may be meant for. */
typedef struct tank_aiming {
    int enemy;
    tai_vec3 origin;
    float power;
    tank_pose target;
    float chance; /* that it is meant for this one */
} tank_aiming;

/* A triangle of probability over bearings. */
typedef struct tank_guess {
    tank_theory theory;
    float bearing, half_width, chance;
} tank_guess;

/* Outcomes are guess factors: shares of the escape angle, positive in the way of travel. */
typedef struct tank_samples {
    tank_case_ring ring;
    tank_case cases[TANK_SAMPLES];
    float factors[TANK_SAMPLES];
} tank_samples;

typedef struct tank_aim_model {
    tank_samples hits, visits;
    float beliefs[TANK_IDS][TANK_THEORIES];
} tank_aim_model;

void tank_aim_model_forget(tank_aim_model *aim_model);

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
    tank_aim_model aim_model;
} tank_waves;

void tank_waves_start_round(tank_waves *waves, const tank_setup *setup);

/* Finds new waves in what has been tracked up to turn `complete`, the last for which all news is
 * in, and retires old ones. */
void tank_waves_update(tank_waves *waves, const tank_tracker *tracker, int complete);

/* The place in `list` of the wave that the bullet is on in `turn`, or -1. */
int tank_waves_find(const tank_waves *waves, const tank_bullet *bullet, int turn);

/* An enemy's bullet came to light in `turn`: learns from it, and ends its wave. */
void tank_waves_explain(tank_waves *waves, const tank_tracker *tracker, const tank_bullet *bullet,
                        int turn);

/* One of our own bullets would destroy any that crossed it, so it casts a safe shadow. */
void tank_waves_shade(tank_waves *waves, const tank_tracker *tracker, const tank_shot *ours);

/* The chance that the bullet flies between two slopes: distances to the left of `way` per unit
 * along it. */
float tank_wave_chance(const tank_wave *wave, float low, float high);

#endif
