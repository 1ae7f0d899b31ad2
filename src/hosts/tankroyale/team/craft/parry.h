/* Bullet shielding, for a duel. Most guns fire straight at a tank that stands still, so their
 * bullets' paths are known, and the weakest bullet of ours can meet each on its way. The enemy
 * spends its energy for nothing, and the inactivity rule ends the round in our favour.
 *
 * A gun that has seen the tank move may never again fire straight at it, so this is tried first. It
 * is given up for the battle if too much gets through, or if the enemy is easy to hit, since
 * hitting it scores more. */
#ifndef TAI_HOSTS_TANKROYALE_TEAM_CRAFT_PARRY_H
#define TAI_HOSTS_TANKROYALE_TEAM_CRAFT_PARRY_H

#include "hosts/tankroyale/team/craft/gun.h"
#include "hosts/tankroyale/team/craft/waves.h"

/* A gun is laid a turn before it fires, so "straight at us" depends on where it expected to be.
 * That is one of these steps from where it was, along one of these headings. The first of each is
 * the first guess. */
typedef enum tank_step {
    TANK_TREND_STEP, /* it goes on speeding up or slowing down */
    TANK_TRUE_STEP,
    TANK_GRADUAL_STEP, /* the same, if tanks could not stop dead */
    TANK_SAME_STEP,
    TANK_BRAKING_STEP,
    TANK_NO_STEP,
    TANK_STEPS
} tank_step;

typedef enum tank_facing {
    TANK_TREND_FACING, /* the new one only if it was in the middle of a turn */
    TANK_OLD_FACING,
    TANK_NEW_FACING,
    TANK_FACINGS
} tank_facing;

enum { TANK_VANTAGES = TANK_FACINGS * TANK_STEPS };

/* Paths must cross for bullets to collide. So the tank steps aside, fires, and steps back. */
typedef struct tank_sortie {
    tank_shot threat;
    int began_at; /* 0: there has been none in this round */
    int steps;
    float speed;
    float bearing, power; /* of the shot, once it is laid */
} tank_sortie;

/* Zeroed at the start of a battle. */
typedef struct tank_parry {
    bool allowed;
    bool standing;                 /* it parries in this round, so far */
    int turns;                     /* that it has stood for, */
    float damage;                  /* and what it has taken in them */
    int forecasts, true_forecasts; /* of where the enemy would drive */
    float doubt[TANK_VANTAGES];    /* by how far its recent guesses were off */
    int foreseen;                  /* shots that flew along the bearing from some vantage */
    bool ahead;                    /* in energy */
    int rounds_won, rounds_lost;
    tank_sortie sortie;
} tank_parry;

typedef struct tank_action {
    tank_steering steering;
    float bearing; /* for the barrel, next turn */
    float power;   /* to fire with now, or 0 */
} tank_action;

void tank_parry_start_round(tank_parry *parry);

/* Call once a turn, before the waves are told of the hits in `own`. */
void tank_parry_learn(tank_parry *parry, const tank_tracker *tracker, const tank_waves *waves,
                      const tank_news *own);

/* False if the tank should dodge and shoot as usual. */
bool tank_parry_act(tank_parry *parry, const tank_tracker *tracker, const tank_waves *waves,
                    int enemy, tank_barrel barrel, tank_action *action);

#endif
