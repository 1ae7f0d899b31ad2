#include "nav3d/stage.h"

#include "nav3d/model.h"

enum { STEP_EFFORT = 8, SHORT_STEPS = 4 };

static const float GROUND_GAP = 0.5F;
static const float RISING_SPEED = 180.0F; /* any faster, and the ground is left behind */
static const float ENTRANCE_DEPTH = 8.0F;

nav3d_hit nav3d_trace(nav3d_stage *stage, nav3d_hull hull, tai_vec3 from, tai_vec3 to,
                      const void *self)
{
    stage->effort++;
    return stage->game.trace(stage->game.user, hull, from, to, self);
}

nav3d_liquid nav3d_liquid_at(nav3d_stage *stage, tai_vec3 point)
{
    return stage->game.liquid_at(stage->game.user, point);
}

void nav3d_step(nav3d_stage *stage, nav3d_body *body, const nav3d_input *input)
{
    if (stage->game.move) {
        stage->effort += input->fine ? SHORT_STEPS * STEP_EFFORT : STEP_EFFORT;
        stage->game.move(stage->game.user, body, input);
    } else {
        nav3d_model_step(stage, body, input);
    }
}

void nav3d_take_stock(nav3d_stage *stage, nav3d_body *body)
{
    const nav3d_physics *physics = &stage->physics;
    const nav3d_hit below = nav3d_trace(stage, nav3d_hull_of(body), body->feet,
                                        nav3d_raised(body->feet, -GROUND_GAP), body->self);
    body->grounded = body->velocity.z <= RISING_SPEED && below.fraction < 1.0F &&
                     below.normal.z >= NAV3D_FLOOR_SLOPE;
    body->liquid = nav3d_liquid_at(stage, nav3d_raised(body->feet, 1.0F));
    body->depth = body->liquid == NAV3D_DRY ? NAV3D_NOT_IN : NAV3D_TO_THE_FEET;
    const float eye =
        physics->eye_height - (body->crouched ? physics->height - physics->crouched_height : 0.0F);
    if (body->depth && nav3d_liquid_at(stage, nav3d_raised(body->feet, eye / 2.0F))) {
        body->depth = nav3d_liquid_at(stage, nav3d_raised(body->feet, eye)) ? NAV3D_OVER_THE_HEAD
                                                                            : NAV3D_TO_THE_WAIST;
    }
}

nav3d_body nav3d_body_at(nav3d_stage *stage, tai_vec3 feet, bool crouched)
{
    nav3d_body body = {.feet = feet, .crouched = crouched};
    nav3d_take_stock(stage, &body);
    return body;
}

nav3d_box nav3d_body_box(const nav3d_stage *stage, tai_vec3 feet, bool crouched)
{
    const nav3d_physics *physics = &stage->physics;
    const float height = crouched ? physics->crouched_height : physics->height;
    return (nav3d_box){tai_add(feet, tai_vec(-physics->radius, -physics->radius, 0)),
                       tai_add(feet, tai_vec(physics->radius, physics->radius, height))};
}

int nav3d_volume_in(const nav3d_stage *stage, nav3d_box box)
{
    const nav3d_volume *volumes = stage->level.volumes;
    int found = NAV3D_NO_VOLUME;
    for (int i = 0; i < stage->level.volume_count; i++) {
        if (nav3d_boxes_meet(box, volumes[i].box) && volumes[i].kind != NAV3D_LADDER &&
            (found == NAV3D_NO_VOLUME || volumes[i].kind > volumes[found].kind)) {
            found = i;
        }
    }
    return found;
}

int nav3d_volume_touched(const nav3d_stage *stage, const nav3d_body *body)
{
    return nav3d_volume_in(stage, nav3d_body_box(stage, body->feet, body->crouched));
}

bool nav3d_at_ladder_volume(const nav3d_stage *stage, tai_vec3 feet)
{
    const nav3d_box box = nav3d_body_box(stage, feet, false);
    for (int i = 0; i < stage->level.volume_count; i++) {
        const nav3d_volume *volume = &stage->level.volumes[i];
        if (volume->kind == NAV3D_LADDER && nav3d_boxes_meet(box, volume->box)) {
            return true;
        }
    }
    return false;
}

tai_vec3 nav3d_volume_entrance(const nav3d_stage *stage, int volume, tai_vec3 from)
{
    const nav3d_box box = stage->level.volumes[volume].box;
    const tai_vec3 rim = nav3d_box_nearest(box, from);
    const tai_vec3 centre = nav3d_box_centre(box);
    tai_vec3 entrance = nav3d_along(rim, nav3d_heading(rim, centre),
                                    nav3d_min(ENTRANCE_DEPTH, nav3d_span(rim, centre)));
    entrance.z = nav3d_clamp(from.z, box.low.z - stage->physics.height + ENTRANCE_DEPTH,
                             nav3d_max(box.low.z, box.high.z - stage->physics.height));
    return entrance;
}
