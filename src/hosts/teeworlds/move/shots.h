/* How grenades and lasers travel, at the stock tuning (Teeworlds 0.7.5, src/game/tuning.h). */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_SHOTS_H
#define TAI_HOSTS_TEEWORLDS_MOVE_SHOTS_H

#include "hosts/teeworlds/move/physics.h"

enum {
    TW_GRENADE_SPEED = 1000, /* per second */
    TW_GRENADE_CURVATURE = 7,
    TW_GRENADE_LIFE_TICKS = 2 * TW_TICKS_PER_SECOND,
    TW_LASER_REACH = 800,
    TW_LASER_BOUNCE_TICKS = 8,
    TW_MUZZLE_LENGTH = 21 /* from a body's centre to where its shots start */
};

typedef struct tw_grenade {
    tw_vec origin;
    tw_vec direction; /* a unit vector */
    int age;          /* in ticks */
} tw_grenade;

static inline tw_vec tw_grenade_position(const tw_grenade *grenade, int ticks_from_now)
{
    const float run =
        (float)(grenade->age + ticks_from_now) * TW_GRENADE_SPEED / TW_TICKS_PER_SECOND;
    const tw_vec drop = {0, TW_GRENADE_CURVATURE * run * run / 10000};
    return tw_add(tw_add(grenade->origin, tw_scale(grenade->direction, run)), drop);
}

typedef struct tw_burst {
    tw_vec position;
    int ticks; /* from now */
} tw_burst;

/* Where it meets a wall or its life ends, if it hits nobody. */
tw_burst tw_grenade_burst(const tw_grenade *grenade, const tw_map *map);

typedef struct tw_beam {
    tw_vec from, to;
} tw_beam;

/* The part of a laser shot that comes after its bounce. False if it meets no wall. */
bool tw_laser_bounce(const tw_map *map, tw_vec from, tw_vec direction, tw_beam *rebound);

#endif
