#include "hosts/quake2/move/controls.h"

#include "nav3d/space.h"

static const float RUN_SPEED = 300.0F;
static const float CROUCH_SPEED = 100.0F;
static const float STEEPEST_PITCH = 1.5F; /* radians; the game stops at 89 degrees */
static const float SHORTS_PER_RADIAN = 10430.378F;
static const float JUMP_THRESHOLD = 10.0F;
static const float LONGEST_MOVE = 4000.0F;

nav3d_physics q2_physics(float gravity, float air_acceleration)
{
    const bool quakeworld = air_acceleration != 0;
    return (nav3d_physics){.step_ms = Q2_FRAME_MS,
                           .radius = 16,
                           .height = 56,
                           .crouched_height = 28,
                           .centre_height = 24,
                           .eye_height = 46,
                           .step_height = 18,
                           .run_speed = RUN_SPEED,
                           .crouch_speed = CROUCH_SPEED,
                           .swim_speed = RUN_SPEED / 2,
                           .climb_speed = 200,
                           .jump_speed = 270,
                           .gravity = tai_clamp(gravity, 50, 4000),
                           .friction = 6,
                           .stop_speed = 100,
                           .acceleration = 10,
                           .air_acceleration = quakeworld ? 10 : 1,
                           .air_speed_limit = quakeworld ? 30 : RUN_SPEED,
                           .painful_fall_speed = 550,
                           .deadly_fall_speed = 1300,
                           .breath_s = 12};
}

static int16_t angle_short(float radians, int16_t delta)
{
    return (int16_t)(uint16_t)((int)lroundf(radians * SHORTS_PER_RADIAN) - delta);
}

static int16_t move_short(float speed)
{
    return (int16_t)lroundf(tai_clamp(speed, -LONGEST_MOVE, LONGEST_MOVE));
}

int q2_commands_for(const nav3d_input *input, const nav3d_body *body, tai_vec3 view,
                    const int16_t delta_angles[3], q2_usercmd commands[Q2_MAX_COMMANDS])
{
    const float level = tai_length(nav3d_flat(view));
    const tai_vec3 ahead =
        level > 1e-4F ? tai_scale(nav3d_flat(view), 1 / level) : tai_vec(1, 0, 0);
    const float pitch = tai_clamp(atan2f(-view.z, level), -STEEPEST_PITCH, STEEPEST_PITCH);
    const bool swimming = body->depth >= NAV3D_TO_THE_WAIST;
    const bool crouched = !swimming && (body->crouched || (input->crouch && body->grounded));
    const tai_vec3 wished =
        tai_scale(input->wish, crouched && input->crouch ? CROUCH_SPEED : RUN_SPEED);

    /* Going forward follows the whole pitch in water, and a third of it elsewhere. */
    const float forward = tai_dot(wished, ahead) / cosf(swimming ? pitch : pitch / 3);
    float up = input->jump ? RUN_SPEED : input->crouch ? -RUN_SPEED : 0;
    if (swimming) {
        up = wished.z + forward * sinf(pitch);
        /* Any real upward move is a jump, and in water that is a kick far stronger than asked. */
        up = up < RUN_SPEED / 2 ? tai_min(up, JUMP_THRESHOLD - 1) : up;
    }
    const int count = input->fine ? Q2_MAX_COMMANDS : 1;
    commands[0] = (q2_usercmd){.msec = (uint8_t)(Q2_FRAME_MS / count),
                               .angles = {angle_short(pitch, delta_angles[0]),
                                          angle_short(atan2f(ahead.y, ahead.x), delta_angles[1]),
                                          angle_short(0, delta_angles[2])},
                               .forward = move_short(forward),
                               .side = move_short(-tai_dot(wished, nav3d_left_of(ahead))),
                               .up = move_short(up),
                               .buttons = input->fire ? Q2_BUTTON_ATTACK : 0};
    for (int i = 1; i < count; i++) {
        commands[i] = commands[0];
    }
    return count;
}
