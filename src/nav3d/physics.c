#include "nav3d/physics.h"

#include "base/sized.h"
#include "nav3d/game.h"

/* The Quake II figures are those of pmove.c and p_view.c in id Software's release 3.20, the
 * Half-Life ones those of pm_shared.c in its SDK, and the Quake III ones those of bg_pmove.c. */
static const tai_nav3d_physics PRESETS[] = {[TAI_NAV3D_HUMAN] = {.step_ms = 50,
                                                                 .radius = 0.35F,
                                                                 .height = 1.8F,
                                                                 .crouched_height = 1.1F,
                                                                 .eye_height = 1.65F,
                                                                 .crouched_eye_height = 0.95F,
                                                                 .centre_height = 0.9F,
                                                                 .step_height = 0.35F,
                                                                 .snap_height = 0.35F,
                                                                 .run_speed = 5,
                                                                 .crouch_speed = 2,
                                                                 .swim_speed = 2.5F,
                                                                 .climb_speed = 2.5F,
                                                                 .jump_speed = 4.5F,
                                                                 .gravity = 9.81F,
                                                                 .acceleration = INFINITY,
                                                                 .swim_acceleration = INFINITY,
                                                                 .air_acceleration = INFINITY,
                                                                 .friction = 6,
                                                                 .swim_friction = 3,
                                                                 .stop_speed = 1.5F,
                                                                 .air_speed_limit = 5,
                                                                 .lowest_bank = 0.35F,
                                                                 .highest_bank = 1.8F,
                                                                 .water_jump_speed = 4.5F,
                                                                 .breath_s = 30,
                                                                 .painful_fall_speed = 9,
                                                                 .deadly_fall_speed = 16,
                                                                 .pain_s = 1.5F},
                                            [TAI_NAV3D_QUAKE2] = {.step_ms = 100,
                                                                  .radius = 16,
                                                                  .height = 56,
                                                                  .crouched_height = 28,
                                                                  .eye_height = 46,
                                                                  .crouched_eye_height = 22,
                                                                  .centre_height = 24,
                                                                  .step_height = 18,
                                                                  .run_speed = 300,
                                                                  .crouch_speed = 100,
                                                                  .swim_speed = 150,
                                                                  .climb_speed = 200,
                                                                  .jump_speed = 270,
                                                                  .gravity = 800,
                                                                  .acceleration = 10,
                                                                  .swim_acceleration = 10,
                                                                  .air_acceleration = 1,
                                                                  .friction = 6,
                                                                  .swim_friction = 2.5F,
                                                                  .stop_speed = 100,
                                                                  .air_speed_limit = 300,
                                                                  .lowest_bank = 28,
                                                                  .highest_bank = 44,
                                                                  .water_jump_speed = 350,
                                                                  .breath_s = 12,
                                                                  .painful_fall_speed = 550,
                                                                  .deadly_fall_speed = 1300,
                                                                  .pain_s = 1.5F,
                                                                  .steps_in_air = true,
                                                                  .strafe_jumps = true},
                                            [TAI_NAV3D_HALFLIFE] = {.step_ms = 100,
                                                                    .radius = 16,
                                                                    .height = 72,
                                                                    .crouched_height = 36,
                                                                    .eye_height = 64,
                                                                    .crouched_eye_height = 30,
                                                                    .centre_height = 36,
                                                                    .step_height = 18,
                                                                    .tuck_height = 18,
                                                                    .run_speed = 320,
                                                                    .crouch_speed = 106,
                                                                    .swim_speed = 256,
                                                                    .climb_speed = 200,
                                                                    .jump_speed = 268,
                                                                    .gravity = 800,
                                                                    .acceleration = 10,
                                                                    .swim_acceleration = 10,
                                                                    .air_acceleration = 10,
                                                                    .friction = 4,
                                                                    .swim_friction = 4,
                                                                    .stop_speed = 100,
                                                                    .air_speed_limit = 30,
                                                                    .lowest_bank = 44,
                                                                    .highest_bank = 72,
                                                                    .water_jump_speed = 268,
                                                                    .breath_s = 12,
                                                                    .painful_fall_speed = 580,
                                                                    .deadly_fall_speed = 1024,
                                                                    .pain_s = 1.5F,
                                                                    .lift_run_up = 64,
                                                                    .leap_speed = 560,
                                                                    .leap_jump_speed = 299,
                                                                    .strafe_jumps = true},
                                            [TAI_NAV3D_QUAKE3] = {.step_ms = 50,
                                                                  .radius = 15,
                                                                  .height = 56,
                                                                  .crouched_height = 40,
                                                                  .eye_height = 50,
                                                                  .crouched_eye_height = 36,
                                                                  .centre_height = 24,
                                                                  .step_height = 18,
                                                                  .run_speed = 320,
                                                                  .crouch_speed = 80,
                                                                  .swim_speed = 160,
                                                                  .jump_speed = 270,
                                                                  .gravity = 800,
                                                                  .acceleration = 10,
                                                                  .swim_acceleration = 4,
                                                                  .air_acceleration = 1,
                                                                  .friction = 6,
                                                                  .swim_friction = 2.5F,
                                                                  .stop_speed = 100,
                                                                  .air_speed_limit = 320,
                                                                  .lowest_bank = 28,
                                                                  .highest_bank = 44,
                                                                  .water_jump_speed = 350,
                                                                  .breath_s = 12,
                                                                  .painful_fall_speed = 632,
                                                                  .deadly_fall_speed = INFINITY,
                                                                  .pain_s = 0.5F,
                                                                  .rides_slopes = true,
                                                                  .steps_in_air = true,
                                                                  .strafe_jumps = true}};

/* A number of the physics, and its bounds. Those of a length or a speed are in radii. */
typedef struct measure {
    const char *name;
    size_t offset;
    float least, most;
} measure;

#define FIELD(name) #name, offsetof(tai_nav3d_physics, name)

static const measure LENGTHS[] = {{FIELD(radius), 1, 1},
                                  {FIELD(height), 1, 16},
                                  {FIELD(crouched_height), 1, 16},
                                  {FIELD(eye_height), 0.5F, 16},
                                  {FIELD(crouched_eye_height), 0.5F, 16},
                                  {FIELD(centre_height), 0, 16},
                                  {FIELD(step_height), 0, 4},
                                  {FIELD(snap_height), 0, 4},
                                  {FIELD(tuck_height), 0, 8},
                                  {FIELD(run_speed), 1, 500},
                                  {FIELD(crouch_speed), 0.25F, 500},
                                  {FIELD(swim_speed), 0.25F, 500},
                                  {FIELD(climb_speed), 0, 500},
                                  {FIELD(jump_speed), 0, 500},
                                  {FIELD(gravity), 0.05F, 1000},
                                  {FIELD(stop_speed), 0, 500},
                                  {FIELD(air_speed_limit), 0, INFINITY},
                                  {FIELD(lowest_bank), 0, 16},
                                  {FIELD(highest_bank), 0, 16},
                                  {FIELD(water_jump_speed), 0, 500},
                                  {FIELD(painful_fall_speed), 1, INFINITY},
                                  {FIELD(deadly_fall_speed), 1, INFINITY},
                                  {FIELD(lift_run_up), 0, 16},
                                  {FIELD(leap_speed), 0, 500},
                                  {FIELD(leap_jump_speed), 0, 500},
                                  {FIELD(hook_speed), 0, 1000},
                                  {FIELD(hook_pull_speed), 0, 500}};

static const measure RATES_AND_TIMES[] = {{FIELD(acceleration), 0.1F, INFINITY},
                                          {FIELD(swim_acceleration), 0.1F, INFINITY},
                                          {FIELD(air_acceleration), 0, INFINITY},
                                          {FIELD(friction), 0, 1000},
                                          {FIELD(swim_friction), 0, 1000},
                                          {FIELD(breath_s), 6, INFINITY},
                                          {FIELD(pain_s), 0, 60},
                                          {FIELD(jump_s), 0, 60},
                                          {FIELD(peril_s), 0, 60}};

enum { SHORTEST_STEP_MS = 10, LONGEST_STEP_MS = 100 };

static const float SMALLEST_RADIUS = 1e-3F;
static const float LARGEST_RADIUS = 1e6F;

/* Just over one, so that rounding cannot leave a body short of the velocity that it wished for. */
static const float WHOLE_STEP = 1.001F;

static float *field_of(tai_nav3d_physics *physics, const measure *which)
{
    return (void *)((char *)physics + which->offset);
}

static void scale(tai_nav3d_physics *physics, float factor)
{
    for (size_t i = 0; i < sizeof LENGTHS / sizeof *LENGTHS; i++) {
        *field_of(physics, &LENGTHS[i]) *= factor;
    }
}

tai_status tai_nav3d_physics_init(tai_nav3d_physics *physics, size_t size, tai_nav3d_preset preset)
{
    if (!physics || !tai_sized_is_set(&(uint32_t){(uint32_t)size}) ||
        (size_t)preset >= sizeof PRESETS / sizeof *PRESETS) {
        return TAI_ERR_ARGUMENT;
    }
    tai_nav3d_physics chosen = PRESETS[preset];
    chosen.size = sizeof chosen;
    memset(physics, 0, size);
    physics->size = (uint32_t)size;
    tai_sized_copy(physics, &chosen);
    return TAI_OK;
}

tai_status tai_nav3d_physics_scale(tai_nav3d_physics *physics, float factor)
{
    tai_nav3d_physics whole = {.size = sizeof whole};
    if (!(factor > 0 && isfinite(factor)) || !tai_sized_copy(&whole, physics)) {
        return TAI_ERR_ARGUMENT;
    }
    scale(&whole, factor);
    tai_sized_copy(physics, &whole);
    return TAI_OK;
}

static tai_status check_range(const char *name, float value, float least, float most,
                              tai_error *error)
{
    return value >= least && value <= most
               ? TAI_OK
               : tai_fail(error, TAI_ERR_ARGUMENT,
                          "the physics' %s is %g; it must be from %g to %g", name, (double)value,
                          (double)least, (double)most);
}

static bool are_in_range(tai_nav3d_physics *physics, const measure *measures, size_t count,
                         float unit, tai_error *error)
{
    for (const measure *each = measures; each < measures + count; each++) {
        if (check_range(each->name, *field_of(physics, each), each->least * unit, each->most * unit,
                        error) != TAI_OK) {
            return false;
        }
    }
    return true;
}

tai_status tai_nav3d_physics_read(tai_nav3d_physics *physics, const tai_nav3d_physics *given,
                                  tai_error *error)
{
    *physics = (tai_nav3d_physics){.size = sizeof *physics};
    if (!tai_sized_copy(physics, given)) {
        return tai_fail(error, TAI_ERR_ARGUMENT,
                        "the physics is NULL or has no size: call tai_nav3d_physics_init");
    }
    const float radius = physics->radius;
    const bool sound =
        check_range("step_ms", (float)physics->step_ms, SHORTEST_STEP_MS, LONGEST_STEP_MS, error) ==
            TAI_OK &&
        check_range("radius", radius, SMALLEST_RADIUS, LARGEST_RADIUS, error) == TAI_OK &&
        are_in_range(physics, LENGTHS, sizeof LENGTHS / sizeof *LENGTHS, radius, error) &&
        are_in_range(physics, RATES_AND_TIMES, sizeof RATES_AND_TIMES / sizeof *RATES_AND_TIMES, 1,
                     error) &&
        check_range("crouched_height", physics->crouched_height, radius, physics->height, error) ==
            TAI_OK &&
        check_range("deadly_fall_speed", physics->deadly_fall_speed, physics->painful_fall_speed,
                    INFINITY, error) == TAI_OK;
    return sound ? TAI_OK : TAI_ERR_ARGUMENT;
}

tai_nav3d_physics tai_nav3d_physics_normalised(tai_nav3d_physics physics)
{
    scale(&physics, NAV3D_RADIUS / physics.radius);
    physics.radius = NAV3D_RADIUS;
    /* To start and stop at once is to lose all speed in each step, and gain the wished speed. */
    const float at_once = WHOLE_STEP * 1000.0F / (float)physics.step_ms;
    if (isinf(physics.acceleration)) {
        physics.acceleration = physics.friction = at_once;
    }
    if (isinf(physics.swim_acceleration)) {
        physics.swim_acceleration = physics.swim_friction = at_once;
    }
    physics.hook_speed = physics.hook_pull_speed > 0 ? physics.hook_speed : 0;
    physics.strafe_jumps = physics.strafe_jumps && physics.jump_speed > 0 &&
                           physics.air_acceleration > 0 && isfinite(physics.air_acceleration);
    return physics;
}

tai_nav3d_physics tai_nav3d_physics_at_speed(tai_nav3d_physics physics, float run_speed)
{
    const float share = run_speed / physics.run_speed;
    if (share >= 0.5F && share <= 2.0F) {
        physics.run_speed *= share;
        physics.crouch_speed *= share;
        physics.swim_speed *= share;
    }
    return physics;
}
