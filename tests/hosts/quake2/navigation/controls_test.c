#include "hosts/quake2/navigation.h"

#include <criterion/criterion.h>

static const int16_t DELTA[3] = {1000, -20000, 0};

/* The wished velocity as Pmove works it out from a command. */
static tai_vec3 wished_by(q2_usercmd command, bool swimming)
{
    const float turn = 6.2831853F / 65536;
    const float pitch =
        (float)(int16_t)(command.angles[0] + DELTA[0]) * turn / (swimming ? 1.0F : 3.0F);
    const float yaw = (float)(int16_t)(command.angles[1] + DELTA[1]) * turn;
    const tai_vec3 keys = tai_vec(command.forward, command.side, command.up);
    const float forward = keys.x * cosf(pitch);
    return tai_vec(forward * cosf(yaw) + keys.y * sinf(yaw),
                   forward * sinf(yaw) - keys.y * cosf(yaw),
                   swimming ? keys.z - keys.x * sinf(pitch) : 0);
}

static q2_usercmd command_for(tai_nav3d_input input, tai_nav3d_body body, tai_vec3 view)
{
    q2_usercmd commands[Q2_MAX_COMMANDS];
    cr_assert_eq(q2_commands_for(&input, &body, tai_unit(view), DELTA, commands), 1);
    return commands[0];
}

Test(controls, a_bot_runs_and_dives_the_same_way_wherever_it_looks)
{
    static const tai_vec3 views[] = {{1, 0, 0}, {-1, 2, 0}, {-3, -1, 4}, {0, 1, -0.5F}};
    for (size_t i = 0; i < sizeof views / sizeof *views; i++) {
        const tai_nav3d_input run = {.wish = {0.6F, -0.8F, 0}};
        const tai_vec3 ran = wished_by(command_for(run, (tai_nav3d_body){0}, views[i]), false);
        cr_expect_lt(tai_distance(ran, tai_vec(180, -240, 0)), 2);

        const tai_nav3d_input dive = {.wish = {0.6F, 0, -0.8F}, .swimming = true};
        const tai_nav3d_body swimmer = {.depth = TAI_NAV3D_OVER_THE_HEAD};
        const tai_vec3 swum = wished_by(command_for(dive, swimmer, views[i]), true);
        cr_expect_lt(tai_distance(swum, tai_vec(180, 0, -240)), 2);
    }
}

Test(controls, a_slight_rise_in_water_is_not_sent_as_a_jump)
{
    const tai_nav3d_body swimmer = {.depth = TAI_NAV3D_TO_THE_WAIST};
    cr_expect_lt(command_for((tai_nav3d_input){.wish = {0.9F, 0, 0.2F}, .swimming = true}, swimmer,
                             tai_vec(1, 0, 0))
                     .up,
                 10);
    cr_expect_geq(command_for((tai_nav3d_input){.wish = {0, 0, 1}, .swimming = true}, swimmer,
                              tai_vec(1, 0, 0))
                      .up,
                  10);
}

Test(controls, a_fine_step_is_four_commands_that_fill_the_frame)
{
    q2_usercmd commands[Q2_MAX_COMMANDS];
    const tai_nav3d_input input = {.jump = true, .fine = true};
    cr_assert_eq(q2_commands_for(&input, &(tai_nav3d_body){0}, tai_vec(0, 0, 1), DELTA, commands),
                 4);
    cr_expect(commands[3].msec == 25 && commands[3].up >= 10);
}
