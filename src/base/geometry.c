#include "base/geometry.h"

float tai_sine(float radians)
{
    /* Mirror into the quarter turns around 0, where a short Taylor series is enough. */
    const float x = tai_clamp(radians, -TAI_PI - radians, TAI_PI - radians);
    const float square = x * x;
    return x * (1.0F - square / 6.0F * (1.0F - square / 20.0F * (1.0F - square / 42.0F)));
}

float tai_cosine(float radians)
{
    const float half_sine = tai_sine(radians / 2.0F);
    return 1.0F - 2.0F * half_sine * half_sine;
}

tai_vec3 tai_turn(tai_vec3 from, tai_vec3 side, float radians)
{
    return tai_unit(tai_advance(tai_scale(from, tai_cosine(radians)), side, tai_sine(radians)));
}

tai_vec3 tai_turn_toward(tai_vec3 from, tai_vec3 to, tai_vec3 side, float radians)
{
    const float alignment = tai_dot(from, to);
    if (radians >= TAI_PI || alignment >= tai_cosine(radians)) {
        return to;
    }
    const tai_vec3 across = tai_advance(to, from, -alignment);
    const bool opposite = alignment < -0.9999F;
    return tai_turn(from, opposite ? side : tai_unit(across), radians);
}
