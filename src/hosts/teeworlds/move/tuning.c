#include "hosts/teeworlds/move/physics.h"

/* Places in the server's list (Teeworlds 0.7.5, src/game/tuning.h). Weapons fill the gap. */
enum {
    GROUND_SPEED,
    GROUND_ACCELERATION,
    GROUND_FRICTION,
    GROUND_JUMP,
    AIR_JUMP,
    AIR_SPEED,
    AIR_ACCELERATION,
    AIR_FRICTION,
    HOOK_LENGTH,
    HOOK_FLIGHT_SPEED,
    HOOK_ACCELERATION,
    HOOK_DRAG_SPEED,
    GRAVITY,
    RAMP_START,
    RAMP_RANGE,
    RAMP_CURVATURE,
    BODIES_COLLIDE = 30,
    BODIES_HOOKABLE
};

/* In hundredths. Within them the simulation stays finite and a tick stays cheap. */
enum {
    MAX_SPEED = 20000,
    MAX_FRICTION = 100,
    MAX_HOOK = 400000,
    MIN_RAMP_RANGE = 50000,
    MIN_RAMP_CURVATURE = 100,
    MAX_RAMP_CURVATURE = 1000
};

static float within(int32_t hundredths, int low, int high)
{
    return (float)tw_clamp(hundredths, low, high) / 100.0F;
}

tw_tuning tw_tuning_from_list(const int32_t hundredths[TW_TUNING_COUNT])
{
    return (tw_tuning){
        .ground_speed = within(hundredths[GROUND_SPEED], 1, MAX_SPEED),
        .ground_acceleration = within(hundredths[GROUND_ACCELERATION], 0, MAX_SPEED),
        .ground_friction = within(hundredths[GROUND_FRICTION], 0, MAX_FRICTION),
        .ground_jump = within(hundredths[GROUND_JUMP], 0, MAX_SPEED),
        .air_jump = within(hundredths[AIR_JUMP], 0, MAX_SPEED),
        .air_speed = within(hundredths[AIR_SPEED], 0, MAX_SPEED),
        .air_acceleration = within(hundredths[AIR_ACCELERATION], 0, MAX_SPEED),
        .air_friction = within(hundredths[AIR_FRICTION], 0, MAX_FRICTION),
        .hook_length = within(hundredths[HOOK_LENGTH], 0, MAX_HOOK),
        .hook_flight_speed = within(hundredths[HOOK_FLIGHT_SPEED], 1, MAX_HOOK),
        .hook_acceleration = within(hundredths[HOOK_ACCELERATION], -MAX_SPEED, MAX_SPEED),
        .hook_drag_speed = within(hundredths[HOOK_DRAG_SPEED], 0, MAX_SPEED),
        .gravity = within(hundredths[GRAVITY], -MAX_SPEED, MAX_SPEED),
        .ramp_start = within(hundredths[RAMP_START], 0, INT32_MAX),
        .ramp_range = within(hundredths[RAMP_RANGE], MIN_RAMP_RANGE, INT32_MAX),
        .ramp_curvature =
            within(hundredths[RAMP_CURVATURE], MIN_RAMP_CURVATURE, MAX_RAMP_CURVATURE),
        .bodies_collide = hundredths[BODIES_COLLIDE] != 0,
        .bodies_hookable = hundredths[BODIES_HOOKABLE] != 0,
    };
}

tw_tuning tw_tuning_default(void)
{
    static const int32_t defaults[TW_TUNING_COUNT] = {
        [GROUND_SPEED] = 1000,
        [GROUND_ACCELERATION] = 200,
        [GROUND_FRICTION] = 50,
        [GROUND_JUMP] = 1320,
        [AIR_JUMP] = 1200,
        [AIR_SPEED] = 500,
        [AIR_ACCELERATION] = 150,
        [AIR_FRICTION] = 95,
        [HOOK_LENGTH] = 38000,
        [HOOK_FLIGHT_SPEED] = 8000,
        [HOOK_ACCELERATION] = 300,
        [HOOK_DRAG_SPEED] = 1500,
        [GRAVITY] = 50,
        [RAMP_START] = 55000,
        [RAMP_RANGE] = 200000,
        [RAMP_CURVATURE] = 140,
        [BODIES_COLLIDE] = 100,
        [BODIES_HOOKABLE] = 100,
    };
    return tw_tuning_from_list(defaults);
}
