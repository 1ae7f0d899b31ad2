/* Tests that are wrong on purpose. scripts/checks/guards expects each to be caught. */
#include <criterion/criterion.h>

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

static void *volatile block;
static volatile int largest = INT_MAX;

Test(good, passes)
{
    cr_assert_eq(largest, INT_MAX);
}

Test(bad, leaks)
{
    for (int i = 0; i < 100; i++) {
        block = malloc(64);
    }
    block = NULL;
}

Test(bad, overflows)
{
    largest = largest + 1;
}

Test(bad, has_no_time_limit)
{
    sleep(3);
}

/* Run side by side, the second test's shorter limit would cancel the first's. */
Test(race, a_outlasts_its_limit, .timeout = 1)
{
    sleep(3);
}

Test(race, b_has_a_shorter_limit, .timeout = 0.8)
{
}

Test(skip, lacks_its_server)
{
    cr_skip_test("no server here");
}
