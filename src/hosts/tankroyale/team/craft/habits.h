/* What has been learned of how enemies aim. Several theories each guess at a shot's bearing, and
 * every bullet that is found shifts belief to those that guessed it. */
#ifndef TAI_HOSTS_TANKROYALE_TEAM_CRAFT_HABITS_H
#define TAI_HOSTS_TANKROYALE_TEAM_CRAFT_HABITS_H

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

enum { TANK_LESSONS = 1024, TANK_MAX_GUESSES = 48 };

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
typedef struct tank_lessons {
    tank_casebook book;
    tank_case cases[TANK_LESSONS];
    float factors[TANK_LESSONS];
} tank_lessons;

typedef struct tank_habits {
    tank_lessons hits, visits;
    float beliefs[TANK_IDS][TANK_THEORIES];
} tank_habits;

void tank_habits_forget(tank_habits *habits);

/* Returns the number of guesses. */
int tank_habits_guess(const tank_habits *habits, const tank_aiming *aiming, tai_vec3 arena,
                      tank_guess guesses[TANK_MAX_GUESSES]);

/* The shot of these `aimings` turned out to fly along `bearing`. */
void tank_habits_learn_shot(tank_habits *habits, const tank_aiming *aimings, int count,
                            float bearing, tai_vec3 arena);

/* The target was at `bearing` when the shot passed, as the enemy will have noted. */
void tank_habits_learn_visit(tank_habits *habits, const tank_aiming *aiming, float bearing);

#endif
