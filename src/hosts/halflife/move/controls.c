#include "hosts/halflife/move/controls.h"

#include "common/view.h"
#include "nav3d/space.h"

static const float STEEPEST_PITCH = 85.0F;
static const float KEY_SHARE = 0.38F; /* of the wish: eight directions */

/* On a ladder the game reads these keys, and not the speeds. */
static int keys_for(float forward, float side)
{
    const float least = KEY_SHARE * sqrtf(forward * forward + side * side);
    return (forward > least ? HL_IN_FORWARD : 0) | (forward < -least ? HL_IN_BACK : 0) |
           (side > least ? HL_IN_MOVE_RIGHT : 0) | (side < -least ? HL_IN_MOVE_LEFT : 0);
}

hl_controls hl_controls_for(const nav3d_input *input, const hl_edict *player, tai_vec3 look,
                            float speed)
{
    hl_controls controls = {
        .view = {tai_clamp(view_pitch(look), -STEEPEST_PITCH, STEEPEST_PITCH), view_yaw(look), 0}};
    /* Pressing toward a ladder climbs it, unless the view is well below 45 degrees. */
    if (player->v.move_type == HL_MOVE_FLY && input->face.z < 0) {
        controls.view.pitch = STEEPEST_PITCH;
    }
    const tai_vec3 ahead = view_direction(0, controls.view.yaw);
    const tai_vec3 wish = tai_scale(input->wish, speed);
    controls.forward = tai_dot(wish, ahead);
    controls.side = -tai_dot(wish, nav3d_left_of(ahead));
    if (player->v.water_level >= NAV3D_TO_THE_WAIST) {
        /* A swimmer's forward follows the pitch. */
        const tai_vec3 forward = view_direction(controls.view.pitch, 0);
        controls.forward /= forward.x;
        controls.up = wish.z - controls.forward * forward.z;
    }
    controls.buttons = keys_for(controls.forward, controls.side) | (input->jump ? HL_IN_JUMP : 0) |
                       (input->crouch ? HL_IN_DUCK : 0);
    return controls;
}
