/* How tanks and bullets move, by the server's TurnProcessor and CollisionDetector. Angles are
 * radians, speeds are per turn, and z is always 0. */
#ifndef TAI_HOSTS_TANKROYALE_TEAM_CRAFT_PHYSICS_H
#define TAI_HOSTS_TANKROYALE_TEAM_CRAFT_PHYSICS_H

#include "base/geometry.h"

#include <stdbool.h>
#include <stddef.h>
#include <tankroyale/rules.h>

#define TANK_PI 3.14159265F
#define TANK_DEGREE (TANK_PI / 180.0F)
#define TANK_RADIUS ((float)TRB_TANK_RADIUS)
#define TANK_TOP_SPEED ((float)TRB_MAX_SPEED)

typedef struct tank_body {
    tai_vec3 at;
    float heading, speed;
} tank_body;

/* What a driver asks for in one turn. */
typedef struct tank_steering {
    float speed, turn;
} tank_steering;

/* In each turn it strikes whatever lies between `at` and where it will be in the next. */
typedef struct tank_bullet {
    int owner;
    tai_vec3 at;
    float heading, power;
} tank_bullet;

static inline float tank_limit(float value, float most)
{
    return tai_clamp(value, -most, most);
}

/* The same angle from -pi to pi. */
static inline float tank_wrap(float angle)
{
    const int turns = (int)(angle / (2.0F * TANK_PI) + copysignf(0.5F, angle));
    return angle - 2.0F * TANK_PI * (float)turns;
}

static inline tai_vec3 tank_way(float heading)
{
    return tai_vec(cosf(heading), sinf(heading), 0);
}

static inline tai_vec3 tank_ahead(tai_vec3 from, float heading, float distance)
{
    return tai_add(from, tai_scale(tank_way(heading), distance));
}

static inline float tank_bearing(tai_vec3 from, tai_vec3 to)
{
    return atan2f(to.y - from.y, to.x - from.x);
}

/* How far `offset` lies to the left of the unit vector `way`. */
static inline float tank_leftward(tai_vec3 way, tai_vec3 offset)
{
    return way.x * offset.y - way.y * offset.x;
}

static inline float tank_bullet_speed(float power)
{
    return (float)trb_bullet_speed((double)power);
}

static inline float tank_bullet_damage(float power)
{
    return (float)trb_bullet_damage((double)power);
}

static inline float tank_bullet_refund(float power)
{
    return 3.0F * power;
}

/* The widest angle by which a tank can get away from a shot. */
static inline float tank_escape_angle(float power)
{
    return asinf(TANK_TOP_SPEED / tank_bullet_speed(power));
}

/* One turn, in an arena whose far corner is `arena`. True if the tank hit a wall. */
bool tank_move(tank_body *body, tank_steering steering, tai_vec3 arena);

/* The nearest place to `at` that is `margin` from every wall. */
tai_vec3 tank_inside(tai_vec3 at, tai_vec3 arena, float margin);

/* How far a tank can drive along the unit vector `way`. */
float tank_room_ahead(tai_vec3 at, tai_vec3 way, tai_vec3 arena);

/* From `point` to the nearest part of the line that runs for `length` along `way`. */
float tank_gap_to_line(tai_vec3 point, tai_vec3 from, tai_vec3 way, float length);

#endif
