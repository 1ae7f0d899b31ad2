#include "hosts/tankroyale/team/craft/physics.h"

bool tank_move(tank_body *body, tank_steering steering, tai_vec3 arena)
{
    const float speed = (float)trb_next_speed((double)body->speed, (double)steering.speed);
    const tai_vec3 way = tank_way(body->heading);
    tai_vec3 next = tai_add(body->at, tai_scale(way, speed));
    const bool blocked = next.x < TANK_RADIUS || next.x > arena.x - TANK_RADIUS ||
                         next.y < TANK_RADIUS || next.y > arena.y - TANK_RADIUS;
    if (blocked) {
        const tai_vec3 course = tai_scale(way, copysignf(1.0F, speed));
        const float room = fminf(tank_room_ahead(body->at, course, arena), fabsf(speed));
        next = tank_inside(tai_add(body->at, tai_scale(course, room)), arena, TANK_RADIUS);
    }
    const float turn =
        tank_limit(steering.turn, (float)trb_max_turn_rate((double)speed) * TANK_DEGREE);
    *body = (tank_body){next, tank_wrap(body->heading + turn), blocked ? 0.0F : speed};
    return blocked;
}

tai_vec3 tank_inside(tai_vec3 at, tai_vec3 arena, float margin)
{
    return tai_vec(tai_clamp(at.x, margin, arena.x - margin),
                   tai_clamp(at.y, margin, arena.y - margin), 0);
}

static float room_along(float at, float way, float size)
{
    const float gap = way > 0.0F ? size - TANK_RADIUS - at : at - TANK_RADIUS;
    return fabsf(way) > 1e-6F ? gap / fabsf(way) : INFINITY;
}

float tank_room_ahead(tai_vec3 at, tai_vec3 way, tai_vec3 arena)
{
    return fmaxf(fminf(room_along(at.x, way.x, arena.x), room_along(at.y, way.y, arena.y)), 0.0F);
}

float tank_gap_to_line(tai_vec3 point, tai_vec3 from, tai_vec3 way, float length)
{
    const tai_vec3 offset = tai_sub(point, from);
    return tai_distance(offset, tai_scale(way, tai_clamp(tai_dot(offset, way), 0.0F, length)));
}
