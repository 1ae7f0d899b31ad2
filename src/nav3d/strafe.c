#include "nav3d/strafe.h"

static const float LEAST_PACE = 0.93F; /* of running speed */
static const float MOST_PACE = 1.7F;
static const float GAIN_PER_JUMP = 1.25F;
static const float LANDING_ROOM = 64.0F;
static const float IN_LINE = 0.96F;
static const float IN_VIEW = 0.85F;
static const float RUNWAY_HALF_WIDTH = 40.0F;

/* The corridor's node that is at least `length` away, if all up to it is level, safe and walked. */
static int runway_end(const nav3d_follow_step *step, float length)
{
    const nav3d_corridor *corridor = step->corridor;
    const tai_vec3 feet = step->body->feet;
    for (int i = 1; i < corridor->count; i++) {
        const nav3d_link *link = tai_nav3d_link_ahead(step, i - 1);
        const nav3d_node *node = tai_nav3d_node_ahead(step, i);
        if (link->def.style != NAV3D_WALK || link->door != NAV3D_NO_MOVER ||
            nav3d_node_is(node, NAV3D_EDGE) || node->mover != NAV3D_NO_MOVER ||
            node->liquid != TAI_NAV3D_DRY || node->volume != NAV3D_NO_VOLUME ||
            fabsf(node->feet.z - feet.z) > step->sim->physics.step_height) {
            return 0;
        }
        if (tai_distance_2d(node->feet, feet) >= length) {
            return i;
        }
    }
    return 0;
}

static bool is_clear(const nav3d_follow_step *step, int end)
{
    const tai_nav3d_body *body = step->body;
    const tai_vec3 to = tai_nav3d_node_ahead(step, end)->feet;
    const tai_vec3 heading = tai_heading(body->feet, to);
    if (tai_dot(heading, tai_unit(tai_flat(body->velocity))) < IN_LINE) {
        return false;
    }
    for (int i = 1; i < end; i++) {
        const tai_vec3 aside = tai_sub(tai_nav3d_node_ahead(step, i)->feet, body->feet);
        if (fabsf(tai_dot(aside, tai_left_of(heading))) > RUNWAY_HALF_WIDTH) {
            return false;
        }
    }
    const float height = step->sim->physics.step_height + 2.0F;
    return tai_nav3d_trace(step->sim, TAI_NAV3D_STANDING, tai_raised(body->feet, height),
                           tai_raised(to, height), body->self)
               .fraction >= 1.0F;
}

static bool can_take_off(nav3d_strafe *strafe, const nav3d_follow_step *step)
{
    const tai_nav3d_physics *physics = &step->sim->physics;
    const tai_nav3d_body *body = step->body;
    const float speed = tai_length(tai_flat(body->velocity));
    if (!physics->strafe_jumps || speed < LEAST_PACE * physics->run_speed || body->jump_held ||
        step->intent.speed < 1.0F || step->intent.target.bits != 0) {
        return false;
    }
    const float length =
        GAIN_PER_JUMP * speed * tai_nav3d_flight_s(step->sim, physics->jump_speed, 0);
    const int end = runway_end(step, length + LANDING_ROOM);
    if (end == 0 || !is_clear(step, end)) {
        return false;
    }
    strafe->runway_end = tai_nav3d_node_ahead(step, end)->feet;
    return true;
}

/* A leap goes where the view points, so the bot must be looking along the runway already. */
static bool can_leap(nav3d_strafe *strafe, const nav3d_follow_step *step)
{
    const tai_nav3d_physics *physics = &step->sim->physics;
    const tai_nav3d_body *body = step->body;
    if (!body->can_leap || physics->leap_speed <= physics->run_speed || body->jump_held ||
        body->crouched || step->intent.speed < 1.0F || step->intent.target.bits != 0 ||
        tai_length(body->velocity) < physics->run_speed / 2.0F) {
        return false;
    }
    const float flight_s = tai_nav3d_flight_s(step->sim, physics->leap_jump_speed, 0);
    const int end = runway_end(step, physics->leap_speed * flight_s + 1.5F * LANDING_ROOM);
    if (end == 0 || !is_clear(step, end)) {
        return false;
    }
    strafe->runway_end = tai_nav3d_node_ahead(step, end)->feet;
    return tai_dot(step->intent.aim, tai_heading(body->feet, strafe->runway_end)) > IN_VIEW;
}

bool tai_nav3d_strafe_jump(nav3d_strafe *strafe, const nav3d_follow_step *step,
                           tai_nav3d_input *input)
{
    const tai_nav3d_body *body = step->body;
    if (nav3d_supported(body)) {
        strafe->leaping = body->grounded && can_leap(strafe, step);
        strafe->jumping = strafe->leaping || (body->grounded && can_take_off(strafe, step));
    }
    const tai_vec3 heading = tai_heading(body->feet, strafe->runway_end);
    const float speed = tai_length(tai_flat(body->velocity));
    /* A blast, or a change of mind, ends it in mid-air. */
    strafe->jumping =
        strafe->jumping && tai_dot(heading, body->velocity) > 0.85F * speed && step->intent.moving;
    if (strafe->jumping && strafe->leaping) {
        *input = (tai_nav3d_input){.wish = heading,
                                   .face = body->grounded ? heading : tai_vec(0, 0, 0),
                                   .jump = body->grounded,
                                   .crouch = body->grounded};
    } else if (strafe->jumping) {
        const bool fast_enough = speed > MOST_PACE * step->sim->physics.run_speed;
        *input = (tai_nav3d_input){
            .wish = fast_enough ? heading
                                : tai_nav3d_steer_strafing(step->sim, body, strafe->runway_end),
            .jump = body->grounded};
    }
    return strafe->jumping;
}
