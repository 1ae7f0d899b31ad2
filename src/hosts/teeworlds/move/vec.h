/* Points in the game's own frame: a tile is 32 units and y points down. */
#ifndef TAI_HOSTS_TEEWORLDS_MOVE_VEC_H
#define TAI_HOSTS_TEEWORLDS_MOVE_VEC_H

#include "teamai/teamai.h"

typedef struct tw_vec {
    float x, y;
} tw_vec;

/* Unlike fminf and fmaxf, these two compile to one instruction. */
static inline float tw_min(float a, float b)
{
    return a < b ? a : b;
}

static inline float tw_max(float a, float b)
{
    return a > b ? a : b;
}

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
    return (tw_vec){tw_max(tw_min(v.x, magnitude), -magnitude),
                    tw_max(tw_min(v.y, magnitude), -magnitude)};
}

static inline tai_vec3 tw_to_core(tw_vec v)
{
    return tai_vec(v.x, 0, -v.y);
}

static inline tw_vec tw_from_core(tai_vec3 v)
{
    return (tw_vec){v.x, -v.z};
}

#endif
