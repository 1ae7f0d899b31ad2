/* Between directions and an id Tech view: degrees, with a positive pitch looking down. */
#ifndef TAI_COMMON_VIEW_H
#define TAI_COMMON_VIEW_H

#include "teamai/maths.h"

#define VIEW_DEGREE 0.017453293F

static inline tai_vec3 view_direction(float pitch, float yaw)
{
    const float level = cosf(pitch * VIEW_DEGREE);
    return tai_vec(level * cosf(yaw * VIEW_DEGREE), level * sinf(yaw * VIEW_DEGREE),
                   -sinf(pitch * VIEW_DEGREE));
}

static inline float view_pitch(tai_vec3 way)
{
    return -atan2f(way.z, sqrtf(way.x * way.x + way.y * way.y)) / VIEW_DEGREE;
}

static inline float view_yaw(tai_vec3 way)
{
    return atan2f(way.y, way.x) / VIEW_DEGREE;
}

#endif
