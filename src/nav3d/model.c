#include "nav3d/model.h"

enum { MOST_BUMPS = 4 };

static const float OVERBOUNCE = 1.001F;
static const float STEEP_VIEW = 0.25F;
static const float LADDER_SIDE_SPEED = 60.0F;
static const float SINK_SPEED = 48.0F;
static const float BANK_REACH = 24.0F;
static const float HAUL_SPEED = 50.0F;

static tai_vec3 deflect(tai_vec3 velocity, tai_vec3 normal)
{
    return nav3d_along(velocity, normal, -OVERBOUNCE * tai_dot(velocity, normal));
}

static tai_vec3 cross(tai_vec3 a, tai_vec3 b)
{
    return tai_vec(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

/* Moves at the body's velocity, sliding along what it meets. True if it met anything. */
static bool slide(nav3d_stage *stage, nav3d_body *body)
{
    float left_s = stage->step_s;
    tai_vec3 last_normal = {0, 0, 0};
    for (int bump = 0; bump < MOST_BUMPS; bump++) {
        const nav3d_hit hit =
            nav3d_trace(stage, nav3d_hull_of(body), body->feet,
                        nav3d_along(body->feet, body->velocity, left_s), body->self);
        if (hit.stuck) {
            body->velocity = tai_vec(0, 0, 0);
            return true;
        }
        body->feet = hit.end;
        if (hit.fraction >= 1.0F) {
            return bump > 0;
        }
        left_s *= 1.0F - hit.fraction;
        body->velocity = deflect(body->velocity, hit.normal);
        if (tai_dot(body->velocity, last_normal) < 0.0F) {
            const tai_vec3 crease = tai_unit(cross(last_normal, hit.normal));
            body->velocity = tai_scale(crease, tai_dot(crease, body->velocity));
        }
        last_normal = hit.normal;
    }
    return true;
}

/* As slide, but over a step if that goes farther. */
static void stride(nav3d_stage *stage, nav3d_body *body)
{
    const tai_vec3 start = body->feet;
    const nav3d_hull hull = nav3d_hull_of(body);
    const float height = stage->physics.step_height;
    nav3d_body over = *body;
    if (!slide(stage, body)) {
        return;
    }
    over.feet = nav3d_trace(stage, hull, start, nav3d_raised(start, height), body->self).end;
    slide(stage, &over);
    const nav3d_hit down =
        nav3d_trace(stage, hull, over.feet, nav3d_raised(over.feet, -height), body->self);
    if (!down.stuck && down.fraction < 1.0F && down.normal.z >= NAV3D_FLOOR_SLOPE &&
        nav3d_span(start, down.end) > nav3d_span(start, body->feet)) {
        body->feet = down.end;
        body->velocity = tai_vec(over.velocity.x, over.velocity.y, body->velocity.z);
    }
}

static void accelerate(const nav3d_stage *stage, nav3d_body *body, tai_vec3 wished, float rate,
                       float limit)
{
    const tai_vec3 direction = tai_unit(wished);
    const float speed = tai_length(wished);
    const float room = nav3d_min(speed, limit) - tai_dot(body->velocity, direction);
    body->velocity =
        nav3d_along(body->velocity, direction, nav3d_clamp(room, 0, rate * speed * stage->step_s));
}

static void slow_down(const nav3d_stage *stage, nav3d_body *body, float least_speed)
{
    const float speed = tai_length(body->velocity);
    const float loss = nav3d_max(speed, least_speed) * stage->physics.friction * stage->step_s;
    body->velocity = tai_scale(tai_unit(body->velocity), nav3d_max(speed - loss, 0));
}

static void set_posture(nav3d_stage *stage, nav3d_body *body, bool crouch)
{
    const float tuck = body->grounded ? 0.0F : stage->physics.tuck_height;
    if (crouch && !body->crouched) {
        body->feet.z += tuck;
        body->crouched = true;
    } else if (!crouch && body->crouched) {
        const tai_vec3 feet = nav3d_raised(body->feet, -tuck);
        if (!nav3d_trace(stage, NAV3D_STANDING, feet, feet, body->self).stuck) {
            body->feet = feet;
            body->crouched = false;
        }
    }
}

static void climb(nav3d_stage *stage, nav3d_body *body, const nav3d_input *input)
{
    body->velocity = tai_scale(input->wish, LADDER_SIDE_SPEED);
    body->velocity.z = input->face.z > 0 ? stage->physics.climb_speed : -stage->physics.climb_speed;
    slide(stage, body);
}

/* Is there a bank ahead that is above the waist and below the top of the head? */
static bool at_bank(nav3d_stage *stage, const nav3d_body *body, tai_vec3 face)
{
    const tai_vec3 reach = tai_scale(tai_unit(nav3d_flat(face)), BANK_REACH);
    const tai_vec3 chest = nav3d_raised(body->feet, stage->physics.centre_height + 8.0F);
    const tai_vec3 crown = nav3d_raised(body->feet, stage->physics.height);
    return nav3d_trace(stage, NAV3D_POINT, chest, tai_add(chest, reach), body->self).fraction < 1 &&
           nav3d_trace(stage, NAV3D_POINT, crown, tai_add(crown, reach), body->self).fraction >= 1;
}

static void swim(nav3d_stage *stage, nav3d_body *body, const nav3d_input *input)
{
    const nav3d_physics *physics = &stage->physics;
    if (body->depth == NAV3D_TO_THE_WAIST && tai_length(input->face) > 0 &&
        at_bank(stage, body, input->face)) {
        body->velocity = nav3d_raised(tai_scale(input->wish, HAUL_SPEED), physics->jump_speed);
    } else {
        const tai_vec3 wished = tai_length(input->wish) > 0
                                    ? tai_scale(input->wish, physics->swim_speed)
                                    : tai_vec(0, 0, -SINK_SPEED);
        slow_down(stage, body, 0);
        accelerate(stage, body, wished, physics->acceleration, physics->swim_speed);
    }
    stride(stage, body);
}

static void run_or_fly(nav3d_stage *stage, nav3d_body *body, const nav3d_input *input)
{
    const nav3d_physics *physics = &stage->physics;
    const tai_vec3 wished = tai_scale(nav3d_flat(input->wish),
                                      body->crouched ? physics->crouch_speed : physics->run_speed);
    if (body->grounded && input->jump && !body->jump_held) {
        body->grounded = false;
        body->velocity.z = physics->jump_speed;
    }
    if (body->grounded) {
        body->velocity.z = 0;
        slow_down(stage, body, physics->stop_speed);
        accelerate(stage, body, wished, physics->acceleration, physics->run_speed);
        stride(stage, body);
        return;
    }
    const float half_pull = physics->gravity * stage->step_s / 2.0F;
    accelerate(stage, body, wished, physics->air_acceleration, physics->air_speed_limit);
    body->velocity.z -= half_pull;
    slide(stage, body);
    body->velocity.z -= half_pull;
}

void nav3d_model_step(nav3d_stage *stage, nav3d_body *body, const nav3d_input *input)
{
    set_posture(stage, body, input->crouch);
    if (fabsf(input->face.z) > STEEP_VIEW && tai_dot(input->wish, input->face) > 0 &&
        nav3d_at_ladder_volume(stage, body->feet)) {
        climb(stage, body, input);
    } else if (nav3d_swimming(body)) {
        swim(stage, body, input);
    } else {
        run_or_fly(stage, body, input);
    }
    body->jump_held = input->jump;
    nav3d_take_stock(stage, body);
    if (body->grounded) {
        body->velocity.z = 0;
    }
}
