#include "nav3d/switches.h"

#include "nav3d/steer.h"

/* From the body's box to the switch's. */
static const float reaches[] = {
    [NAV3D_BY_TOUCH] = 24.0F, [NAV3D_BY_USE] = 24.0F, [NAV3D_BY_SHOT] = 320.0F};

static const float SIGHT_SLACK = 12.0F;

static tai_vec3 eye_of(const nav3d_stage *stage, const nav3d_body *body)
{
    const nav3d_physics *physics = &stage->physics;
    const float stoop = body->crouched ? physics->height - physics->crouched_height : 0;
    return nav3d_raised(body->feet, physics->eye_height - stoop);
}

const nav3d_switch *nav3d_switch_at(nav3d_stage *stage, int mover, tai_vec3 feet, const void *self)
{
    const nav3d_box body = nav3d_body_box(stage, feet, false);
    const tai_vec3 eye = nav3d_raised(feet, stage->physics.eye_height);
    for (int i = 0; i < stage->level.switch_count; i++) {
        const nav3d_switch *lever = &stage->level.switches[i];
        if (lever->mover != mover || lever->trigger > NAV3D_BY_SHOT ||
            !nav3d_boxes_meet(nav3d_box_grown(body, reaches[lever->trigger]), lever->box)) {
            continue;
        }
        const tai_vec3 mark = lever->trigger == NAV3D_BY_TOUCH ? nav3d_box_nearest(lever->box, eye)
                                                               : nav3d_box_centre(lever->box);
        const tai_vec3 end = nav3d_trace(stage, NAV3D_POINT, eye, mark, self).end;
        if (tai_distance(nav3d_box_nearest(lever->box, end), end) <= SIGHT_SLACK) {
            return lever;
        }
    }
    return NULL;
}

nav3d_input nav3d_switch_press(const nav3d_stage *stage, const nav3d_body *body,
                               nav3d_trigger trigger, nav3d_box box, bool pulse)
{
    const tai_vec3 centre = nav3d_box_centre(box);
    const tai_vec3 face = tai_unit(tai_sub(centre, eye_of(stage, body)));
    if (trigger == NAV3D_BY_SHOT) {
        return (nav3d_input){
            .wish = nav3d_steer_at(stage, body, tai_vec(0, 0, 0)), .face = face, .fire = true};
    }
    const tai_vec3 rim = nav3d_box_nearest(box, nav3d_raised(body->feet, stage->physics.radius));
    const tai_vec3 into =
        nav3d_along(rim, nav3d_heading(rim, centre), stage->physics.radius / 2.0F);
    nav3d_input input = {.wish = nav3d_steer_to(stage, body, into, stage->physics.run_speed)};
    if (trigger == NAV3D_BY_USE) {
        input.face = face;
        input.use = pulse;
    } else {
        input.jump = pulse && box.low.z > body->feet.z + stage->physics.height;
    }
    return input;
}
