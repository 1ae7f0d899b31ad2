#include "cli/ab/report.h"

#include <criterion/criterion.h>

static void add_pair(ab_tally *tally, int first_margin, int second_margin)
{
    const ab_match pair[] = {{.results = {{.score = 10 + first_margin}, {.score = 10}}},
                             {.results = {{.score = 10 + second_margin}, {.score = 10}}}};
    ab_tally_add(tally, pair);
}

Test(tally, a_draw_counts_half)
{
    ab_tally tally = {0};
    add_pair(&tally, 3, 0);
    add_pair(&tally, 2, -1);
    cr_expect(tally.wins == 2 && tally.draws == 1 && tally.losses == 1);
    cr_expect_eq(tally.red_wins, 3);
    cr_expect_eq(ab_tally_share(&tally).mean, 0.625);
    cr_expect_eq(ab_tally_margin(&tally).mean, 1);
    cr_expect(isinf(ab_tally_margin(&tally).high));
}

Test(tally, the_margin_has_students_interval)
{
    ab_tally tally = {0};
    for (int margin = 1; margin <= 5; margin++) {
        add_pair(&tally, margin, margin);
    }
    /* t is 2.776 for four degrees of freedom, and the standard error is the root of a half. */
    cr_expect_float_eq(ab_tally_margin(&tally).high, 3 + 2.776 * sqrt(0.5), 0.005);
}

Test(tally, a_short_clean_sweep_proves_nothing_but_a_longer_one_does)
{
    ab_tally tally = {0};
    for (int pairs = 1; pairs <= 8; pairs++) {
        add_pair(&tally, -1, -1);
        cr_expect_eq(ab_tally_is_significant(&tally), pairs >= 6, "%d pairs", pairs);
    }
}

static int draw_margin(tai_random *random, float chance)
{
    return tai_random_unit(random) < chance ? 1 : -1;
}

/* How often the interval holds the truth, when a pair's matches are twins or are independent. */
static double coverage(float chance, int pairs, bool twins)
{
    enum { EXPERIMENTS = 2000 };
    tai_random random = {1};
    int covered = 0;
    for (int i = 0; i < EXPERIMENTS; i++) {
        ab_tally tally = {0};
        while (tally.pairs < pairs) {
            const int first = draw_margin(&random, chance);
            add_pair(&tally, first, twins ? first : draw_margin(&random, chance));
        }
        const ab_estimate share = ab_tally_share(&tally);
        covered += share.low <= chance && chance <= share.high;
    }
    return (double)covered / EXPERIMENTS;
}

Test(tally, the_interval_holds_the_truth_19_times_in_20)
{
    const float chances[] = {0.5F, 0.75F, 0.95F};
    for (int i = 0; i < 6; i++) {
        const float chance = chances[i / 2];
        cr_expect_geq(coverage(chance, 10, i % 2), 0.93, "case %d", i);
        cr_expect_float_eq(coverage(chance, 200, i % 2), 0.95, 0.025, "case %d", i);
    }
}

Test(tally, pairs_that_all_end_alike_give_the_margin_no_bounds)
{
    ab_tally tally = {0};
    for (int i = 0; i < 5; i++) {
        add_pair(&tally, 1, -1);
    }
    cr_expect(isinf(ab_tally_margin(&tally).low) && isinf(ab_tally_margin(&tally).high));
}
