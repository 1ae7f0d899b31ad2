/* Horizontal vectors, compass directions and axis-aligned boxes. Z is up. */
#ifndef TAI_BASE_SPACE_H
#define TAI_BASE_SPACE_H

#include "base/geometry.h"

enum { TAI_COMPASS_POINTS = 16 };

static inline tai_vec3 tai_flat(tai_vec3 v)
{
    return tai_vec(v.x, v.y, 0);
}

static inline tai_vec3 tai_raised(tai_vec3 point, float height)
{
    return tai_vec(point.x, point.y, point.z + height);
}

/* The distance as seen from above. */
static inline float tai_distance_2d(tai_vec3 a, tai_vec3 b)
{
    return tai_length(tai_flat(tai_sub(a, b)));
}

/* The horizontal unit vector from `from` toward `to`. */
static inline tai_vec3 tai_heading(tai_vec3 from, tai_vec3 to)
{
    return tai_unit(tai_flat(tai_sub(to, from)));
}

static inline tai_vec3 tai_left_of(tai_vec3 direction)
{
    return tai_vec(-direction.y, direction.x, 0);
}

/* `direction` turned left by so many sixteenths of a circle. */
static inline tai_vec3 tai_turned(tai_vec3 direction, int sixteenths)
{
    static const float cosines[TAI_COMPASS_POINTS] = {
        1,  0.92388F,  0.707107F,  0.382683F,  0, -0.382683F, -0.707107F, -0.92388F,
        -1, -0.92388F, -0.707107F, -0.382683F, 0, 0.382683F,  0.707107F,  0.92388F};
    const unsigned turn = (unsigned)sixteenths;
    return tai_advance(tai_scale(direction, cosines[turn % TAI_COMPASS_POINTS]),
                       tai_left_of(direction), cosines[(turn - 4U) % TAI_COMPASS_POINTS]);
}

static inline tai_vec3 tai_compass(int sixteenths)
{
    return tai_turned(tai_vec(1, 0, 0), sixteenths);
}

static inline bool tai_boxes_meet(tai_box a, tai_box b)
{
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y &&
           b.low.y <= a.high.y && a.low.z <= b.high.z && b.low.z <= a.high.z;
}

static inline tai_box tai_box_moved(tai_box box, tai_vec3 offset)
{
    return (tai_box){tai_add(box.low, offset), tai_add(box.high, offset)};
}

static inline tai_box tai_box_grown(tai_box box, float margin)
{
    const tai_vec3 corner = tai_vec(margin, margin, margin);
    return (tai_box){tai_sub(box.low, corner), tai_add(box.high, corner)};
}

static inline tai_box tai_box_around(tai_box a, tai_box b)
{
    return (tai_box){
        tai_vec(tai_min(a.low.x, b.low.x), tai_min(a.low.y, b.low.y), tai_min(a.low.z, b.low.z)),
        tai_vec(tai_max(a.high.x, b.high.x), tai_max(a.high.y, b.high.y),
                tai_max(a.high.z, b.high.z))};
}

static inline tai_vec3 tai_box_centre(tai_box box)
{
    return tai_scale(tai_add(box.low, box.high), 0.5F);
}

/* The point of the box that is nearest to `point`. */
static inline tai_vec3 tai_box_nearest(tai_box box, tai_vec3 point)
{
    return tai_vec(tai_clamp(point.x, box.low.x, box.high.x),
                   tai_clamp(point.y, box.low.y, box.high.y),
                   tai_clamp(point.z, box.low.z, box.high.z));
}

#endif
