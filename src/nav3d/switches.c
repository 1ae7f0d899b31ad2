#include "nav3d/switches.h"

/* From the body's box to the switch's. */
static const float REACHES[] = {
    [TAI_NAV3D_BY_TOUCH] = 24.0F, [TAI_NAV3D_BY_USE] = 24.0F, [TAI_NAV3D_BY_SHOT] = 2048.0F};

static const float SIGHT_SLACK = 12.0F;

bool tai_nav3d_switch_in_reach(nav3d_sim *sim, const nav3d_switch *lever, tai_vec3 feet,
                               const void *self)
{
    tai_box reach = tai_box_grown(tai_nav3d_body_box(sim, feet, false), REACHES[lever->trigger]);
    if (lever->trigger == TAI_NAV3D_BY_TOUCH) {
        reach.low.z = feet.z - sim->physics.step_height;
        reach.high.z = feet.z + sim->physics.height + nav3d_jump_height(&sim->physics) * 0.8F;
    }
    if (!tai_boxes_meet(reach, lever->box)) {
        return false;
    }
    const tai_vec3 eye = tai_raised(feet, sim->physics.eye_height);
    const tai_vec3 mark = lever->trigger == TAI_NAV3D_BY_TOUCH ? tai_box_nearest(lever->box, eye)
                                                               : tai_box_centre(lever->box);
    const nav3d_hit hit = tai_nav3d_trace(sim, TAI_NAV3D_POINT, eye, mark, self);
    if (lever->trigger == TAI_NAV3D_BY_SHOT && lever->mover != NAV3D_NO_MOVER) {
        return hit.mover == lever->mover;
    }
    return tai_within(tai_box_nearest(lever->box, hit.end), hit.end, SIGHT_SLACK);
}

tai_nav3d_input tai_nav3d_switch_press(const nav3d_sim *sim, const tai_nav3d_body *body,
                                       const nav3d_switch *lever, bool pulse)
{
    const tai_box box = lever->box;
    const tai_vec3 centre = tai_box_centre(box);
    const tai_vec3 face = tai_direction(nav3d_eye_of(sim, body), centre);
    if (lever->trigger == TAI_NAV3D_BY_SHOT) {
        return (tai_nav3d_input){
            .wish = tai_nav3d_steer_at(sim, body, tai_vec(0, 0, 0)), .face = face, .fire = true};
    }
    const tai_vec3 rim = tai_box_nearest(box, tai_raised(body->feet, sim->physics.radius));
    const tai_vec3 into = tai_advance(rim, tai_heading(rim, centre), sim->physics.radius / 2.0F);
    tai_nav3d_input input = {.wish = tai_nav3d_steer_to(sim, body, into, sim->physics.run_speed),
                             .face = lever->facing};
    if (lever->trigger == TAI_NAV3D_BY_USE) {
        input.face = face;
        input.use = pulse;
    } else {
        input.jump = pulse && box.low.z > body->feet.z + sim->physics.height;
    }
    return input;
}

bool tai_nav3d_switch_is_down(const nav3d_sim *sim, const nav3d_switch *lever)
{
    if (lever->mover == NAV3D_NO_MOVER) {
        return false;
    }
    const nav3d_mover *button = &sim->level.movers[lever->mover];
    return tai_length(tai_nav3d_mover_motion(button, &sim->game).offset) > 0 ||
           tai_distance(button->seen.pose.angles, button->rest.angles) > 0;
}
