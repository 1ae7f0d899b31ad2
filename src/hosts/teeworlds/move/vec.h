/* Arithmetic and random numbers. Points are in the game's own units: a tile is 32, and y
 * is down. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_VEC_H
#define TAI_HOSTS_TEEWORLDS_MOVE_VEC_H

#include "base/geometry.h"
#include "teamai/teamai.h"

#include <math.h>

static inline int tw_clamp(int value, int low, int high)
{
    const int raised = value < low ? low : value;
    return raised > high ? high : raised;
}

typedef struct tw_vec {
    float x, y;
} tw_vec;

static inline tw_vec tw_add(tw_vec a, tw_vec b)
{
    return (tw_vec){a.x + b.x, a.y + b.y};
}

static inline tw_vec tw_sub(tw_vec a, tw_vec b)
{
    return (tw_vec){a.x - b.x, a.y - b.y};
}

static inline tw_vec tw_scale(tw_vec v, float factor)
{
    return (tw_vec){v.x * factor, v.y * factor};
}

static inline float tw_dot(tw_vec a, tw_vec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline float tw_length(tw_vec v)
{
    return sqrtf(tw_dot(v, v));
}

static inline float tw_distance(tw_vec a, tw_vec b)
{
    return tw_length(tw_sub(a, b));
}

/* `v` at length 1, or the zero vector if it has no direction. */
static inline tw_vec tw_unit(tw_vec v)
{
    const float length = tw_length(v);
    return length > 0 ? tw_scale(v, 1.0F / length) : v;
}

/* Brings each part within `magnitude` of zero, even one that is not a number. */
static inline tw_vec tw_limit(tw_vec v, float magnitude)
{
    return (tw_vec){tai_max(tai_min(v.x, magnitude), -magnitude),
                    tai_max(tai_min(v.y, magnitude), -magnitude)};
}

static inline tai_vec3 tw_to_core(tw_vec v)
{
    return tai_vec(v.x, 0, -v.y);
}

static inline tw_vec tw_from_core(tai_vec3 v)
{
    return (tw_vec){v.x, -v.z};
}

/* A whole number from `low` to `high`, both included. */
static inline int tw_random_int(tai_random *random, int low, int high)
{
    return low + (int)tai_random_below(random, (uint32_t)(high - low + 1));
}

/* From -magnitude to magnitude. */
static inline float tw_random_signed(tai_random *random, float magnitude)
{
    return (tai_random_unit(random) * 2 - 1) * magnitude;
}

#endif
