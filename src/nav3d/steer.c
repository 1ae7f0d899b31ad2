#include "nav3d/steer.h"

static const float WATER_DRAG_PER_S = 2.5F;
static const float LEAST_SPAN_TO_FACE = 8.0F;
static const float STEEPEST_SWIM = 1.5F;

/* What friction will leave of the velocity before the wish acts on it. */
static tai_vec3 coasting(const nav3d_stage *stage, const nav3d_body *body)
{
    if (nav3d_swimming(body)) {
        return tai_scale(body->velocity, 1.0F - WATER_DRAG_PER_S * stage->step_s);
    }
    const tai_vec3 level = nav3d_flat(body->velocity);
    if (!body->grounded) {
        return level;
    }
    const float speed = tai_length(level);
    const float loss =
        nav3d_max(speed, stage->physics.stop_speed) * stage->physics.friction * stage->step_s;
    return tai_scale(tai_unit(level), nav3d_max(speed - loss, 0));
}

static float top_speed(const nav3d_physics *physics, const nav3d_body *body)
{
    if (nav3d_swimming(body)) {
        return physics->swim_speed;
    }
    return body->crouched ? physics->crouch_speed : physics->run_speed;
}

/* A step adds speed along the wish, in proportion to the wished speed and never beyond it. */
tai_vec3 nav3d_steer_at(const nav3d_stage *stage, const nav3d_body *body, tai_vec3 velocity)
{
    const nav3d_physics *physics = &stage->physics;
    const tai_vec3 kept = coasting(stage, body);
    const tai_vec3 change = tai_sub(nav3d_swimming(body) ? velocity : nav3d_flat(velocity), kept);
    const tai_vec3 direction = tai_unit(change);
    const float amount = tai_length(change);
    const float rate = nav3d_supported(body) ? physics->acceleration : physics->air_acceleration;
    const float wished =
        nav3d_max(amount / (rate * stage->step_s), amount + tai_dot(kept, direction));
    return tai_scale(direction, nav3d_min(wished / top_speed(physics, body), 1.0F));
}

tai_vec3 nav3d_steer_to(const nav3d_stage *stage, const nav3d_body *body, tai_vec3 to, float speed)
{
    const tai_vec3 gap = tai_sub(to, body->feet);
    if (!nav3d_supported(body)) {
        return nav3d_steer_at(
            stage, body, tai_scale(gap, 1.0F / nav3d_flight_s(stage, body->velocity.z, gap.z)));
    }
    const tai_vec3 way = nav3d_swimming(body) ? gap : nav3d_flat(gap);
    const float halt_s = nav3d_max(stage->step_s, 1.0F / stage->physics.acceleration);
    const float pace =
        nav3d_min(nav3d_min(speed, top_speed(&stage->physics, body)), tai_length(way) / halt_s);
    return nav3d_steer_at(stage, body, tai_scale(tai_unit(way), pace));
}

tai_vec3 nav3d_swimming_face(const nav3d_body *body, tai_vec3 to)
{
    const float span = nav3d_span(body->feet, to);
    if (!nav3d_swimming(body) || span < LEAST_SPAN_TO_FACE) {
        return tai_vec(0, 0, 0);
    }
    const float slope = nav3d_clamp((to.z - body->feet.z) / span, -STEEPEST_SWIM, STEEPEST_SWIM);
    return tai_unit(nav3d_raised(nav3d_heading(body->feet, to), slope));
}

tai_vec3 nav3d_steer_strafing(const nav3d_stage *stage, const nav3d_body *body, tai_vec3 to)
{
    const nav3d_physics *physics = &stage->physics;
    const tai_vec3 level = nav3d_flat(body->velocity);
    const float speed = tai_length(level);
    const float kick = physics->air_acceleration * physics->run_speed * stage->step_s;
    const float free_speed = nav3d_max(physics->air_speed_limit - kick, 0);
    const tai_vec3 heading = nav3d_heading(body->feet, to);
    if (speed <= free_speed) {
        return heading;
    }
    /* Just far enough to the side that the whole kick fits under the limit. */
    const tai_vec3 ahead = tai_unit(level);
    const tai_vec3 left = nav3d_left_of(ahead);
    const float cosine = free_speed / speed;
    const float sine = sqrtf(1.0F - cosine * cosine);
    return nav3d_along(tai_scale(ahead, cosine), left, tai_dot(left, heading) >= 0 ? sine : -sine);
}

float nav3d_flight_s(const nav3d_stage *stage, float upward_speed, float rise)
{
    const float gravity = stage->physics.gravity;
    const float squared = upward_speed * upward_speed - 2.0F * gravity * rise;
    return nav3d_max((upward_speed + sqrtf(nav3d_max(squared, 0))) / gravity, stage->step_s);
}

tai_vec3 nav3d_next_footfall(const nav3d_stage *stage, const nav3d_body *body, tai_vec3 wish)
{
    const tai_vec3 kept = coasting(stage, body);
    const tai_vec3 direction = tai_unit(wish);
    const float wished = tai_length(wish) * top_speed(&stage->physics, body);
    const float gain = nav3d_clamp(wished - tai_dot(kept, direction), 0,
                                   stage->physics.acceleration * stage->step_s * wished);
    return nav3d_along(body->feet, nav3d_along(kept, direction, gain), stage->step_s);
}

bool nav3d_can_halt(const nav3d_stage *stage, const nav3d_body *body)
{
    return nav3d_supported(body) &&
           tai_length(coasting(stage, body)) <=
               stage->physics.acceleration * stage->step_s * top_speed(&stage->physics, body);
}
