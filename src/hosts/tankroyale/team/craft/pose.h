/* How a tank was moving, as a gunner saw it, and a nearest-neighbour search for similar cases. Both
 * aiming and dodging rest on the idea that a tank does again what it did in a similar case. */
#ifndef TAI_HOSTS_TANKROYALE_TEAM_CRAFT_POSE_H
#define TAI_HOSTS_TANKROYALE_TEAM_CRAFT_POSE_H

#include "hosts/tankroyale/team/craft/tracker.h"

enum { TANK_FEATURES = 12, TANK_MAX_MATCHES = 48 };

/* Scaled so that the distance between two of these says how unlike they are. */
typedef struct tank_features {
    float values[TANK_FEATURES];
} tank_features;

typedef struct tank_pose {
    tank_body body;
    float turn_rate;
    tai_vec3 course; /* the way that it last moved */
    float bearing;   /* from the gunner */
    float orbit;     /* 1 if it goes anticlockwise round the gunner, else -1 */
    tank_features features;
} tank_pose;

/* `rhythm`, from 0 to 1, is how far the gunner's gun is from firing. */
tank_pose tank_pose_of(const tank_tracker *tracker, int id, int turn, tai_vec3 gunner,
                       float rhythm);

/* The bearing at which a shot meets the tank, if that keeps its speed and turns at `turn_rate`. */
float tank_pose_intercept(const tank_pose *pose, float turn_rate, tai_vec3 gunner, float power,
                          tai_vec3 arena);

/* A ring of cases. The owner keeps what came of each in an array of the same capacity. */
typedef struct tank_case {
    tank_features features;
    int enemy;
} tank_case;

typedef struct tank_case_ring {
    tank_case *cases;
    int capacity, count, next;
} tank_case_ring;

/* Returns the index, which may be the oldest case's. */
int tank_case_ring_add(tank_case_ring *ring, tank_case added);

typedef struct tank_match {
    int index;
    float distance;
} tank_match;

/* Finds up to `wanted`, best first. A case counts as less alike if it is another enemy's, and by
 * `ageing` for each case that has been added since. */
int tank_case_ring_search(const tank_case_ring *ring, const tank_case *like, float ageing,
                          int wanted, tank_match *matches);

#endif
