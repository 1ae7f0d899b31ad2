/* For the fuzzers, which are linked to call this. */
#include "teamai/shooter.h"

/* With the double's fixed seed, each run would begin with the whole survey. */
/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
tai_status __real_tai_shooter_create(const tai_shooter_def *def, tai_shooter **made,
                                     tai_error *error);
tai_status __wrap_tai_shooter_create(const tai_shooter_def *def, tai_shooter **made,
                                     tai_error *error);

tai_status __wrap_tai_shooter_create(const tai_shooter_def *def, tai_shooter **made,
                                     tai_error *error)
{
    tai_shooter_def gradual = *def;
    gradual.repeatable = false;
    return __real_tai_shooter_create(&gradual, made, error);
}
/* NOLINTEND(bugprone-reserved-identifier) */
