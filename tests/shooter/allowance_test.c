#include "shooter/allowance.h"

#include <criterion/criterion.h>

static uint32_t allowed(uint32_t frame, uint32_t busy, uint64_t played, bool lost)
{
    tai_allowance allowance = {.played = played, .left_at = 1};
    return tai_allowance_for(&allowance, frame, 1 + busy, lost);
}

Test(allowance, the_survey_gets_half_of_what_is_spare_within_bounds)
{
    cr_expect_eq(allowed(10000, 6000, 0, false), 2000);
    cr_expect_eq(allowed(100000, 1000, 0, false), 3200);
    cr_expect_eq(allowed(10000, 12000, 0, false), 500);
}

Test(allowance, lost_bots_get_more_in_the_first_second_only)
{
    cr_expect_eq(allowed(100000, 20000, 900000, true), 40000);
    cr_expect_eq(allowed(100000, 20000, 1000000, true), 3200);
}
