#include "cli/bench/bench.h"
#include "harness/command.h"

#include <criterion/criterion.h>

#include <string.h>

Test(bench, one_step_in_a_hundred_may_exceed_the_99th_percentile)
{
    double times_us[200];
    for (int i = 0; i < 200; i++) {
        times_us[i] = 200 - i;
    }
    bench_cost cost;
    bench_summarise(times_us, 200, &cost);
    cr_expect_eq(cost.mean_us, 100.5);
    cr_expect_eq(cost.p99_us, 198);
    cr_expect_eq(cost.worst_us, 200);
}

Test(bench, every_size_runs_without_allocating)
{
    const command_result *result =
        run_shell("teamai bench --seconds 1 --json | jq -c '.runs[] | [.bots, .step_allocations, "
                  ".core.bytes > 100 * .bots and .core.mean_us > 0 and .with_arena.mean_us > "
                  ".core.mean_us]'");
    cr_expect_str_eq(result->out, "[8,0,true]\n[32,0,true]\n[320,0,true]\n[1024,0,true]\n", "%s%s",
                     result->out, result->err);
}

Test(bench, the_table_has_the_core_and_the_arena)
{
    const command_result *result = run_shell("teamai bench --bots 3 --seconds 60 --repeat 2");
    cr_assert_eq(result->status, 0, "%s", result->err);
    cr_expect_not_null(strstr(result->out, "The core alone"));
    cr_expect_not_null(strstr(result->out, "With the arena"));
    cr_expect_not_null(strstr(result->out, "Allocations in steps: 0"));
    cr_expect_eq(run_shell("teamai bench --map nowhere")->status, 2);
}
