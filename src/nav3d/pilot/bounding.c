#include "nav3d/pilot/bounding.h"

static const float LEAST_PACE = 0.93F; /* of running speed */
static const float MOST_PACE = 1.7F;
static const float GAIN_PER_JUMP = 1.25F;
static const float LANDING_ROOM = 64.0F;
static const float IN_LINE = 0.96F;
static const float RUNWAY_HALF_WIDTH = 40.0F;

/* The route's node that is at least `length` away, if all up to it is level, safe and walked. */
static int runway_end(const nav3d_drive_step *step, float length)
{
    const nav3d_route *route = &step->pilot->route;
    const tai_vec3 feet = step->body->feet;
    for (int i = 1; i < route->count; i++) {
        const nav3d_link *link = nav3d_link_ahead(step, i - 1);
        const nav3d_node *node = nav3d_node_ahead(step, i);
        if (link->recipe.style != NAV3D_WALK || link->door != NAV3D_NO_MOVER ||
            nav3d_node_is(node, NAV3D_BRINK) || node->mover != NAV3D_NO_MOVER ||
            node->liquid != NAV3D_DRY || node->volume != NAV3D_NO_VOLUME ||
            fabsf(node->feet.z - feet.z) > step->stage->physics.step_height) {
            return 0;
        }
        if (nav3d_span(node->feet, feet) >= length) {
            return i;
        }
    }
    return 0;
}

static bool is_clear(const nav3d_drive_step *step, int end)
{
    const nav3d_body *body = step->body;
    const tai_vec3 to = nav3d_node_ahead(step, end)->feet;
    const tai_vec3 heading = nav3d_heading(body->feet, to);
    if (tai_dot(heading, tai_unit(nav3d_flat(body->velocity))) < IN_LINE) {
        return false;
    }
    for (int i = 1; i < end; i++) {
        const tai_vec3 aside = tai_sub(nav3d_node_ahead(step, i)->feet, body->feet);
        if (fabsf(tai_dot(aside, nav3d_left_of(heading))) > RUNWAY_HALF_WIDTH) {
            return false;
        }
    }
    const float height = step->stage->physics.step_height + 2.0F;
    return nav3d_trace(step->stage, NAV3D_STANDING, nav3d_raised(body->feet, height),
                       nav3d_raised(to, height), body->self)
               .fraction >= 1.0F;
}

static bool can_take_off(const nav3d_drive_step *step)
{
    const nav3d_physics *physics = &step->stage->physics;
    const nav3d_body *body = step->body;
    const float speed = tai_length(nav3d_flat(body->velocity));
    if (speed < LEAST_PACE * physics->run_speed || body->jump_held || step->intent.speed < 1.0F ||
        step->intent.target.bits != 0) {
        return false;
    }
    const float length =
        GAIN_PER_JUMP * speed * nav3d_flight_s(step->stage, physics->jump_speed, 0);
    const int end = runway_end(step, length + LANDING_ROOM);
    if (end == 0 || !is_clear(step, end)) {
        return false;
    }
    step->pilot->runway_end = nav3d_node_ahead(step, end)->feet;
    return true;
}

bool nav3d_bound(const nav3d_drive_step *step, nav3d_input *input)
{
    nav3d_pilot *pilot = step->pilot;
    const nav3d_body *body = step->body;
    if (nav3d_supported(body)) {
        pilot->bounding = body->grounded && can_take_off(step);
    }
    const tai_vec3 heading = nav3d_heading(body->feet, pilot->runway_end);
    const float speed = tai_length(nav3d_flat(body->velocity));
    /* A blast, or a change of mind, ends it in mid-air. */
    pilot->bounding =
        pilot->bounding && tai_dot(heading, body->velocity) > 0.85F * speed && step->intent.moving;
    if (pilot->bounding) {
        const bool fast_enough = speed > MOST_PACE * step->stage->physics.run_speed;
        *input = (nav3d_input){
            .wish =
                fast_enough ? heading : nav3d_steer_strafing(step->stage, body, pilot->runway_end),
            .jump = body->grounded};
    }
    return pilot->bounding;
}
