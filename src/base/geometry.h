/* Angles and lines. libm's trigonometry differs between platforms, so none of it is used. */
#ifndef TAI_BASE_GEOMETRY_H
#define TAI_BASE_GEOMETRY_H

#include "teamai/maths.h"

#include <stdbool.h>

#define TAI_PI 3.14159265F
#define TAI_DEGREE (TAI_PI / 180.0F)

static inline float tai_min(float a, float b)
{
    return a < b ? a : b;
}

static inline float tai_max(float a, float b)
{
    return a > b ? a : b;
}

static inline float tai_clamp(float value, float low, float high)
{
    return tai_min(tai_max(value, low), high);
}

/* Also false for a vector so long that squaring it would overflow. */
static inline bool tai_is_finite(tai_vec3 v)
{
    return fabsf(v.x) + fabsf(v.y) + fabsf(v.z) < 1e12F;
}

static inline float tai_distance_squared(tai_vec3 a, tai_vec3 b)
{
    const tai_vec3 gap = tai_sub(a, b);
    return tai_dot(gap, gap);
}

static inline bool tai_within(tai_vec3 a, tai_vec3 b, float distance)
{
    return tai_distance_squared(a, b) <= distance * distance;
}

/* The unit vector from `from` to `to`; zero if they coincide. */
static inline tai_vec3 tai_direction(tai_vec3 from, tai_vec3 to)
{
    return tai_unit(tai_sub(to, from));
}

static inline tai_vec3 tai_advance(tai_vec3 from, tai_vec3 direction, float distance)
{
    return tai_add(from, tai_scale(direction, distance));
}

static inline tai_vec3 tai_nearest_on_segment(tai_vec3 point, tai_vec3 from, tai_vec3 to)
{
    const tai_vec3 span = tai_sub(to, from);
    const float share = tai_dot(tai_sub(point, from), span) / tai_max(tai_dot(span, span), 1e-9F);
    return tai_advance(from, span, tai_clamp(share, 0.0F, 1.0F));
}

/* For angles from -pi to pi, good to 0.001. */
float tai_sine(float radians);
float tai_cosine(float radians);

/* Turns `from` by `radians` (-pi to pi) in the direction of `side`, a unit vector square to it. */
tai_vec3 tai_turn(tai_vec3 from, tai_vec3 side, float radians);

/* Turns the unit vector `from` toward `to` by at most `radians`. If they are opposite, it turns
 * by way of `side`. */
tai_vec3 tai_turn_toward(tai_vec3 from, tai_vec3 to, tai_vec3 side, float radians);

#endif
