/* How characters and shots move, tick by tick. For a body that touches no other, the result is the
 * server's to the bit. The rules are those of Teeworlds 0.7.5 (src/game/gamecore.cpp). Shots are
 * taken to have the stock tuning (src/game/tuning.h). */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_PHYSICS_H
#define TAI_HOSTS_TEEWORLDS_MOVE_PHYSICS_H

#include "hosts/teeworlds/move/map.h"

enum { TW_TICKS_PER_SECOND = 50, TW_BODY_SIZE = 28, TW_TUNING_COUNT = 32 };

/* The server's tuning, as far as it concerns movement. Speeds are in units per tick. */
typedef struct tw_tuning {
    float ground_speed, ground_acceleration, ground_friction;
    float ground_jump, air_jump;
    float air_speed, air_acceleration, air_friction;
    float hook_length, hook_flight_speed, hook_acceleration, hook_drag_speed;
    float gravity;
    float ramp_start, ramp_range, ramp_curvature; /* how fast bodies lose sideways travel */
    bool bodies_collide, bodies_hookable;
} tw_tuning;

tw_tuning tw_tuning_default(void);

/* From the server's list, in hundredths. Absurd values are clamped. */
tw_tuning tw_tuning_from_list(const int32_t hundredths[TW_TUNING_COUNT]);

/* The values are the game's own. */
typedef enum tw_hook_state {
    TW_HOOK_SPENT = -1, /* until the key is released */
    TW_HOOK_IDLE,
    TW_HOOK_MISSED, /* this and the next two each last a tick */
    TW_HOOK_RETURNING,
    TW_HOOK_RETURNED,
    TW_HOOK_FLYING,
    TW_HOOK_HOLDING
} tw_hook_state;

/* All that decides a character's next position. A zeroed body with a position is at rest. */
typedef struct tw_body {
    tw_vec position;
    tw_vec velocity; /* units per tick: the game's integers over 256 */
    tw_vec hook_position;
    tw_vec hook_direction; /* the game's integers over 256 */
    tw_hook_state hook;
    int direction;      /* -1, 0 or 1 */
    bool hooks_player;  /* the hook holds a player, not a wall */
    bool jump_held;     /* bit 0 of the game's "jumped" */
    bool air_jump_used; /* bit 1 */
    bool dead;          /* it has touched a death tile */
} tw_body;

/* The keys held in one tick. */
typedef struct tw_controls {
    int16_t aim_x, aim_y; /* not (0, 0) when the hook is launched; unused otherwise */
    int8_t direction;
    bool jump;
    bool hook;
} tw_controls;

/* Where the other characters are. */
typedef struct tw_crowd {
    const tw_vec *positions;
    int count;
} tw_crowd;

typedef struct tw_physics {
    const tw_map *map;
    tw_tuning tuning;
} tw_physics;

/* Makes a body from an untrusted source fit to simulate, by clamping what is out of range. */
void tw_body_sanitise(tw_body *body);

/* Advances one tick. The crowd blocks, pushes and can be hooked, but is not itself moved, and
 * the pull between hooked players is left out. */
void tw_body_step(tw_body *body, const tw_physics *physics, tw_controls controls, tw_crowd crowd);

/* Advances `ticks` with no input and no crowd, as the server does between character updates. */
void tw_body_coast(tw_body *body, const tw_physics *physics, int ticks);

bool tw_body_grounded(const tw_body *body, const tw_map *map);

/* True if a body is dead, or has fallen out of the map. */
bool tw_body_lost(const tw_body *body, const tw_map *map);

/* The square of the distance from `point` to the nearest part of a line. */
float tw_squared_distance_to_line(tw_vec point, tw_vec from, tw_vec to);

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
