/* Vectors and seeded random numbers that give the same bits under every compiler. */
#ifndef TEAMAI_MATHS_H
#define TEAMAI_MATHS_H

#include <math.h>
#include <stdint.h>

typedef struct tai_vec3 {
    float x, y, z;
} tai_vec3;

/* Its sides are square to the axes. */
typedef struct tai_box {
    tai_vec3 low, high;
} tai_box;

static inline tai_vec3 tai_vec(float x, float y, float z)
{
    const tai_vec3 v = {x, y, z};
    return v;
}

static inline tai_vec3 tai_add(tai_vec3 a, tai_vec3 b)
{
    return tai_vec(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline tai_vec3 tai_sub(tai_vec3 a, tai_vec3 b)
{
    return tai_vec(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline tai_vec3 tai_scale(tai_vec3 v, float factor)
{
    return tai_vec(v.x * factor, v.y * factor, v.z * factor);
}

static inline float tai_dot(tai_vec3 a, tai_vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline float tai_length(tai_vec3 v)
{
    return sqrtf(tai_dot(v, v));
}

static inline float tai_distance(tai_vec3 a, tai_vec3 b)
{
    return tai_length(tai_sub(a, b));
}

/* `v` at length 1, or the zero vector if it has no direction. */
static inline tai_vec3 tai_unit(tai_vec3 v)
{
    const float length = tai_length(v);
    return length > 1e-6F ? tai_scale(v, 1.0F / length) : tai_vec(0, 0, 0);
}

/* Steele, Lea and Flood's SplitMix64. Any state is a good seed. */
typedef struct tai_random {
    uint64_t state;
} tai_random;

static inline uint64_t tai_random_bits(tai_random *random)
{
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31);
}

/* From 0 up to, but not including, `bound`. */
static inline uint32_t tai_random_below(tai_random *random, uint32_t bound)
{
    return (uint32_t)(((tai_random_bits(random) >> 32) * bound) >> 32);
}

/* From 0 up to, but not including, 1. */
static inline float tai_random_unit(tai_random *random)
{
    return (float)(tai_random_bits(random) >> 40) / 16777216.0F;
}

#endif
